//! What a mulligan is worth in this deck, and how often it takes one.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    jobs::ValueDeck,
    magic::{
        DeckDocument,
        playtest::mulligans::{DeckValues, Effort},
        rules::GameRules,
    },
    web::{
        components::{pool_status, table_head},
        workers::{Pool, Status, use_pool},
    },
    words::percent,
};

#[derive(Clone, PartialEq)]
pub(crate) struct DeckStudy {
    /// The best values so far, on the play and on the draw.
    sides: [Option<Rc<DeckValues>>; 2],
    status: Status,
    progress: Html,
}

/// Starts when `rules` are given, and goes on in other tabs until the deck changes.
#[hook]
pub fn use_deck_study(whole: &Rc<DeckDocument>, rules: Option<GameRules>) -> DeckStudy {
    let sides = use_memo(whole.clone(), |whole| {
        [false, true].map(|draw| Rc::new(whole.for_mulligans(draw)))
    });
    let (jobs, last_pool) =
        (use_mut_ref(Vec::<ValueDeck>::new), use_mut_ref(|| None::<Pool<ValueDeck>>));
    let mut jobs = jobs.borrow_mut();
    match rules {
        Some(rules) => {
            let now = usize::from(rules.on_the_draw);
            let order =
                [now, 1 - now].into_iter().take(if rules.format.is_multiplayer() { 1 } else { 2 });
            let of = |effort| {
                order
                    .clone()
                    .map(|side| sides[side].clone())
                    .map(move |document| ValueDeck { document, effort })
            };
            *jobs = of(Effort::Quick).chain(of(Effort::Thorough)).collect();
            // A verdict waits only for the first job, so that one has the cores to itself.
            let answered = last_pool
                .borrow()
                .iter()
                .flat_map(Pool::answers)
                .any(|(job, _)| jobs.contains(&job));
            if !answered {
                jobs.truncate(1);
            }
        }
        None => jobs.retain(|job| sides.contains(&job.document)),
    }
    let pool = use_pool(jobs.clone());
    last_pool.replace(Some(pool.clone()));
    let answers = pool.answers();
    let best = |side: &Rc<DeckDocument>| {
        answers.iter().rfind(|(job, _)| job.document == *side)?.1.clone().ok()
    };
    let sides = sides.each_ref().map(best);
    let doing = if answers.is_empty() { "Playing games…" } else { "Sharpening the figures…" };
    DeckStudy { sides, status: pool.status(), progress: pool_status(&pool, doing) }
}

impl DeckStudy {
    pub(super) fn values(&self, rules: GameRules) -> Option<&DeckValues> {
        self.sides[usize::from(rules.on_the_draw)].as_deref()
    }

    pub(super) fn is_busy(&self) -> bool {
        matches!(self.status, Status::Slow(_))
    }

    pub(super) fn view(&self, rules: GameRules) -> Html {
        html! {
            <section class="card spaced" aria-labelledby="deck-mulligans">
                <h2 id="deck-mulligans">{"How often this deck keeps its first seven"}</h2>
                {self.table(rules)}
                {self.progress.clone()}
            </section>
        }
    }

    fn table(&self, rules: GameRules) -> Option<Html> {
        let (headings, sides) = match rules.format.is_multiplayer() {
            true => (&["Lands", "Dealt", "Keep"][..], &self.sides[1..]),
            false => (&["Lands", "Dealt", "On the play", "On the draw"][..], &self.sides[..]),
        };
        let rows = &sides.iter().flatten().next()?.first_hands;
        let cells = |cell: &dyn Fn(&DeckValues) -> Html| -> Html {
            sides
                .iter()
                .map(|side| html! { <td>{side.as_deref().map_or(html! { {"…"} }, cell)}</td> })
                .collect()
        };
        let kept = |row: usize| {
            cells(&|values| {
                let hands = &values.first_hands[row];
                let close =
                    (hands.close >= 0.005).then(|| format!("({} close)", rounded(hands.close)));
                html! { <><b>{rounded(hands.kept)}</b>{" "}<small>{close}</small></> }
            })
        };
        Some(html! {
            <>
                <table class="figures keeps">
                    {table_head(headings)}
                    <tbody>
                        for (row, hands) in rows.iter().enumerate() {
                            <tr><th scope="row">{hands.lands}</th><td>{percent(hands.chance)}</td>{kept(row)}</tr>
                        }
                        <tr class="totals">
                            <th scope="row" colspan="2">{"It mulligans"}</th>
                            {cells(&|values| html! { <><b>{rounded(values.mulligan_rate())}</b>{" "}<small /></> })}
                        </tr>
                    </tbody>
                </table>
                <p class="hint">
                    {"Estimates, from the verdicts on a sample of hands. A close hand counts as kept with two to five lands, or with one and a cheap way to find more mana. "}
                    if rules.format.has_free_mulligan() { {"The first mulligan is free, so the first seven has to match an average one."} }
                </p>
            </>
        })
    }
}

fn rounded(share: f64) -> String {
    format!("{:.0}%", 100.0 * share)
}
