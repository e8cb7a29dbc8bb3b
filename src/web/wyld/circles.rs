//! For the game master: which targets make spells take the rounds that they should.

use std::rc::Rc;

use yew::prelude::*;

use super::{Panel, in_play};
use crate::{
    web::components::{Count, DataTable, entered, pick, warning},
    wyld::{Circle, Score, Sheet},
};

#[component]
pub(crate) fn Circles(panel: &Panel) -> Html {
    let (edit, sheet) = (&panel.edit, &panel.edit.state);
    let add = edit.with(|sheet, _| {
        sheet.circles.push(Circle {
            name: "New circle".to_owned(),
            per_round: sheet.per_round,
            rounds: 2,
        })
    });
    html! {
        <section class="card circles" aria-labelledby="circles">
            <h2 id="circles">{"What should a spell cost?"}</h2>
            <p class="hint">{"Say how many rounds a circle’s spells should take. The table lists the costs that average draws \
                reach in that round. Terrestrial is Wordman’s example; the others are ours."}</p>
            {in_play::reminder(&sheet.pile)}
            <div class="fields">
                {pick("Paid with", Score::ALL.map(|score| (score, sheet.pile.name_of(score).to_owned())).to_vec(),
                    sheet.score, edit.field(|sheet| &mut sheet.score))}
                if sheet.circles.len() < Sheet::MAX_CIRCLES { <button onclick={add}>{"Add a circle"}</button> }
            </div>
            <div class="thirds">{for (0..sheet.circles.len().min(Sheet::MAX_CIRCLES)).map(|index| circle(panel, index))}</div>
        </section>
    }
}

fn circle(panel @ Panel { odds, edit, .. }: &Panel, index: usize) -> Html {
    let circle = &edit.state.circles[index];
    let own = edit.part(move |sheet| &mut sheet.circles[index]);
    let oninput = own.with(|circle, event: InputEvent| circle.name = entered(event));
    html! {
        <div role="group" aria-label={format!("Circle {}", index + 1)}>
            <div class="buttons">
                <input aria-label="Name" value={circle.name.clone()} maxlength="40" {oninput} />
                <button class="quiet" onclick={edit.with(move |sheet, _| drop(sheet.circles.remove(index)))}>{"Remove"}</button>
            </div>
            <div class="fields">
                <Count label="Cards each round" value={circle.per_round} onchange={own.field(|circle| &mut circle.per_round)} />
                <Count label="Rounds" value={circle.rounds} onchange={own.field(|circle| &mut circle.rounds)} />
            </div>
            {match odds.targets(circle).and_then(|targets| Ok((targets, odds.circle_table(circle)?))) {
                Err(cause) => warning(cause),
                Ok((None, _)) => html! { <p class="hint">{panel.missing()}</p> },
                Ok((Some(targets), _)) if targets.is_empty() => html! {
                    <p class="notice">{"The last of those rounds adds less than a point on average, so no cost takes exactly that long."}</p>
                },
                Ok((Some(targets), table)) => html! {
                    <DataTable title={format!("{}: {} to {}", circle.name, targets.start(), targets.end())} table={Rc::new(table)} is_partial={panel.is_partial()} />
                },
            }}
        </div>
    }
}
