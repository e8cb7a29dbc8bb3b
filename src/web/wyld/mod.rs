//! The Wyld Magic page: the deck's rules on one side, and its odds on the other.

mod casting;
mod circles;
mod hand;
mod in_play;
mod maxima;
mod rules;

use std::rc::Rc;

use yew::prelude::*;

use self::{
    casting::{Casting, Rounds},
    circles::Circles,
    hand::Hand,
    in_play::InPlay,
    maxima::Maxima,
    rules::Rules,
};
use super::{
    components::{CopyLink, Editing, pool_status, warning},
    linked::{Linked, use_linked},
    route::Route,
    workers::{Status, use_pool},
};
use crate::{
    stored::StoredFormat,
    wyld::{Chunk, Odds, Sheet},
};

impl Linked for Sheet {
    const FORMAT: StoredFormat = Self::LINK;
    const ROUTE: fn(String) -> Route = Route::Wyld;
}

/// The properties of every panel of figures.
#[derive(Clone, PartialEq, Properties)]
pub(crate) struct Panel {
    odds: Rc<Odds>,
    edit: Editing<Sheet>,
    status: Status,
}

impl Panel {
    fn is_partial(&self) -> bool {
        self.status != Status::Done
    }

    /// What stands in for a figure that has not arrived.
    fn missing(&self) -> &'static str {
        match self.status {
            Status::Cancelled | Status::Failed => "Not counted. Choose Try again, above.",
            _ => "Counting hands…",
        }
    }
}

#[component]
pub(crate) fn WyldPage() -> Html {
    let (visit, onchange, undo) = use_linked::<Sheet>();
    let sheet = &visit.state;
    let pool = use_pool(Chunk::all(sheet));
    let edit = Editing { state: Sheet::clone(sheet), onchange };
    let pile = edit.part(|sheet| &mut sheet.pile);
    let odds = Rc::new(Odds { sheet: sheet.clone(), counted: pool.answers() });
    let panel = Panel { odds, edit, status: pool.status() };
    let fault = sheet.pile.check().err();
    let chances = if fault.is_none() { casting::in_brief(&panel.odds) } else { String::new() };
    html! {
        <main class="wyld">
            <div class="aside">
                {visit.notice()}
                <Rules edit={pile.clone()} />
                <CopyLink<Sheet> state={sheet} />
            </div>
            <section class="results" aria-label="Results" aria-busy={matches!(pool.status(), Status::Slow(_)).to_string()}>
                {pool_status(&pool, "Counting hands…")}
                if let Some(fault) = &fault { {warning(fault)} } else { <Casting ..panel.clone() /> }
                <InPlay edit={pile} {chances} />
                if fault.is_none() {
                    <Rounds ..panel.clone() />
                    <Hand ..panel.clone() />
                    <Circles ..panel.clone() />
                    <Maxima ..panel />
                }
            </section>
            {undo}
        </main>
    }
}
