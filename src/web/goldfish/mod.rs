//! The Goldfish Draft page. No expression takes long, so it needs no worker.

mod board;
mod converter;
mod engine;
mod extra_turns;
mod game;
mod readout;

use std::rc::Rc;

use yew::prelude::*;

use self::{board::Board, converter::Converter, engine::EngineSheet, extra_turns::Extra};
use super::{
    components::{CopyLink, Editing},
    linked::{Linked, use_linked},
    route::Route,
};
use crate::{
    goldfish::{Engine, Sheet},
    stored::StoredFormat,
};

impl Linked for Sheet {
    const FORMAT: StoredFormat = Self::LINK;
    const ROUTE: fn(String) -> Route = Route::Goldfish;
}

#[component]
pub(crate) fn GoldfishPage() -> Html {
    let (visit, onchange, undo) = use_linked::<Sheet>();
    let edit = Editing { state: Sheet::clone(&visit.state), onchange };
    let played = use_memo(edit.state.engine.clone(), Engine::play);
    let final_score = Result::as_ref(&played).ok().and_then(|game| game.scores.last().cloned());
    let shared = Rc::new(Sheet { set_aside: Vec::new(), ..edit.state.clone() });
    html! {
        <main class="goldfish">
            <div class="aside">
                {visit.notice()}
                <section class="card help" aria-labelledby="help">
                    <h2 id="help">{"Writing a score"}</h2>
                    <p class="hint">{"In Goldfish Draft, a Magic format, you score all that you can against an opponent who does nothing."}</p>
                    <dl>
                        for (example, meaning) in EXAMPLES { <dt><code>{example}</code></dt><dd>{meaning}</dd> }
                    </dl>
                    <p class="hint">{"Powers and arrows group to the right. Whole numbers are exact to 1,000 digits; ≈ marks the rest."}</p>
                </section>
                <CopyLink<Sheet> state={shared} />
            </div>
            <div class="results">
                <Converter edit={edit.clone()} />
                <EngineSheet sheet={edit.clone()} {played} />
                <Extra edit={edit.part(|sheet| &mut sheet.extra)} {final_score} />
                <Board edit={edit.part(|sheet| &mut sheet.board)} />
            </div>
            {undo}
        </main>
    }
}

const EXAMPLES: [(&str, &str); 7] = [
    ("3e50", "or 3 × 10^50"),
    ("2^^5", "or 2↑↑5: a tower of five twos"),
    ("10^^2.337", "between 10↑↑2 and 10↑↑3"),
    ("10{5}3", "five arrows; up to 1,000"),
    ("(10↑)^9 50", "nine tens stacked under 50"),
    ("log*(1e149)", "the height of its tower of tens"),
    ("log**(10^^^3)", "the same for three arrows: 3"),
];
