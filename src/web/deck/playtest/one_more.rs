//! What one more land, rock or cantrip is worth.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    jobs::TryOneMore,
    magic::{
        Analysis, DeckDocument,
        cards::front_of,
        playtest::{OneMore, Tally, Trial},
    },
    table::grouped,
    web::{
        components::{Editing, job_status, pick, table_head},
        workers::use_job,
    },
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub document: Rc<DeckDocument>,
    /// The deck's own games, which say what helps least. `None` while they are being played.
    pub finished: Option<Rc<Tally>>,
    pub cut: Editing<Option<String>>,
    pub analysis: Rc<Analysis>,
}

#[component]
pub(crate) fn OneMoreCard(Props { document, finished, cut, analysis }: &Props) -> Html {
    let name = finished.as_ref().and_then(|tally| tally.spell_to_cut(cut.state.as_ref()));
    let (outcome, queue) =
        use_job(name.map(|name| TryOneMore { cut: name.clone(), document: document.clone() }));
    let fresh = outcome.fresh().filter(|_| name.is_some()).and_then(|it| it.clone().ok()?);
    // The last table stays until a new one comes, so that the panels below it do not move.
    let last = use_mut_ref(|| None);
    if fresh.is_some() {
        last.replace(fresh.clone());
    }
    let spells = analysis.spells.iter().filter(|spell| !spell.commander);
    let chosen = cut.state.clone().filter(|name| spells.clone().any(|spell| spell.name == *name));
    let spells = spells.map(|spell| (Some(spell.name.clone()), spell.title().to_owned()));
    let options =
        [(None, "The spell that helps least".to_owned())].into_iter().chain(spells).collect();
    let has_none = finished.is_some() && name.is_none();
    html! {
        <section class={classes!("card", "spaced", "one-more", fresh.is_none().then_some("stale"))} aria-labelledby="one-more"
            aria-busy={(finished.is_none() || name.is_some() && outcome.is_busy()).to_string()}>
            <h2 id="one-more">{"What one more card is worth"}</h2>
            <div class="fields">{pick("In place of", options, chosen, cut.onchange.clone())}</div>
            if has_none { <p>{"These games cannot judge any of the spells, so choose one to replace."}</p> }
            else if let Some(one_more) = &*last.borrow() { {table(one_more)} }
            if name.is_some() { {job_status(outcome.status, "Playing the same shuffles again…", &queue)} }
        </section>
    }
}

fn table(OneMore { cut, games, trials }: &OneMore) -> Html {
    let row = |trial: &Trial| {
        let [change, margin] = trial.change.signed_words();
        html! {
            <tr><th scope="row">{trial.addition.words()}</th><td><b>{change}</b>{" "}<small>{margin}</small></td><td>{trial.verdict()}</td></tr>
        }
    };
    html! {
        <>
            <table class="figures">
                {table_head(&[&format!("For one {}", front_of(cut)), "Mana spent", "Verdict"])}
                <tbody>{for trials.iter().map(row)}</tbody>
            </table>
            <p class="hint">{format!("Each list plays the same {} shuffles, and the margin is that of the difference. The spell \
                that helps least is the one whose games spend the least mana. That sees its cost and its card draw, but not \
                how strong it is, and it passes over free spells and cards that are only partly understood.", grouped(games))}</p>
        </>
    }
}
