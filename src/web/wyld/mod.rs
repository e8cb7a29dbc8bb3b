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
    casting::Casting, circles::Circles, hand::Hand, in_play::InPlay, maxima::Maxima, rules::Rules,
};
use super::{
    components::{CopyLink, Editing, pool_status, warning},
    linked::{Linked, use_linked},
    route::Route,
    workers::{Status, use_pool},
};
use crate::wyld::{Chunk, Odds, Sheet};

impl Linked for Sheet {
    const ROUTE: fn(String) -> Route = Route::Wyld;
}

/// What every panel of figures takes.
#[derive(Clone, PartialEq, Properties)]
pub struct Panel {
    odds: Rc<Odds>,
    edit: Editing<Sheet>,
    is_partial: bool,
}

#[component]
pub fn WyldPage() -> Html {
    let (visit, onchange) = use_linked::<Sheet>();
    let sheet = &visit.state;
    let pool = use_pool(Chunk::all(sheet));
    let edit = Editing { state: Sheet::clone(sheet), onchange };
    let pile = edit.part(|sheet| &mut sheet.pile);
    let odds = Rc::new(Odds { sheet: sheet.clone(), counted: pool.answers() });
    let panel = Panel { odds, edit, is_partial: pool.status() != Status::Done };
    html! {
        <main class="wyld">
            <div class="aside">
                {visit.notice()}
                <Rules edit={pile.clone()} />
                <CopyLink<Sheet> state={sheet} />
            </div>
            <section class="results" aria-label="Results" aria-busy={matches!(pool.status(), Status::Slow(_)).to_string()}>
                {pool_status(&pool, "Counting hands…")}
                if let Err(cause) = sheet.pile.check() {
                    {warning(cause)}
                    <InPlay edit={pile} />
                } else {
                    <Casting ..panel.clone() />
                    <InPlay edit={pile} chances={casting::in_brief(&panel.odds)} />
                    <Hand ..panel.clone() />
                    <Circles ..panel.clone() />
                    <Maxima ..panel />
                }
            </section>
        </main>
    }
}
