//! Sideboard plans: the swaps for a match-up, and what they do to the deck's figures.

use std::{collections::BTreeMap, rc::Rc};

use yew::prelude::*;

use super::{compare::table, overview::uncastable};
use crate::{
    jobs::{Rate, Reading, Report},
    magic::{Analysis, DeckDocument, SideboardPlan, cards::front_of},
    web::{
        components::{Editing, Switch, caution, job_status, pick_named, spelt, text_field},
        deck::cards::name_in_control,
        workers::use_job,
    },
};

/// More than any sideboard guide has.
const MAX_PLANS: usize = 40;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub document: Rc<DeckDocument>,
    pub plans: Editing<Vec<SideboardPlan>>,
    pub analysis: Rc<Analysis>,
    pub reading: Rc<Reading>,
}

#[component]
pub(crate) fn Plans(Props { document, plans, analysis, reading }: &Props) -> Html {
    let chosen = use_state(|| 0);
    let (count, [main, sideboard]) = (plans.state.len(), &*reading.swappable);
    let index = usize::min(*chosen, count.saturating_sub(1));
    let job = plans.state.get(index).map(|plan| {
        let mut document = DeckDocument::clone(document);
        (document.settings.draw, document.settings.format) = (plan.draw, Some(analysis.format));
        // A new name changes no figure, so it starts no job.
        Rate {
            plan: Some(SideboardPlan { name: String::new(), ..plan.clone() }),
            ..Rate::of(Rc::new(document))
        }
    });
    let (outcome, queue) = use_job(job);
    let choose = chosen.setter();
    let onnew = plans.with(move |plans, _| {
        choose.set(plans.len());
        plans.push(SideboardPlan { name: format!("Plan {}", plans.len() + 1), ..<_>::default() });
    });
    let tab = |(at, plan): (usize, &SideboardPlan)| {
        let (chosen, name) =
            (chosen.clone(), if plan.name.trim().is_empty() { "Untitled" } else { &plan.name });
        html! { <button aria-pressed={(at == index).to_string()} onclick={move |_| chosen.set(at)}>{name}</button> }
    };
    let editor = |plan: Editing<SideboardPlan>| {
        let [brought, taken] = [&plan.state.brought_in, &plan.state.taken_out].map(total);
        html! {
            <>
                <div class="buttons fields">
                    {text_field("Name", plan.part(|plan| &mut plan.name))}
                    <Switch label="This game on the" sides={["Play", "Draw"]} value={plan.state.draw} onchange={plan.field(|plan| &mut plan.draw)} />
                    <button class="quiet" onclick={plans.with(move |plans, _| drop(plans.remove(index)))}>{"Delete plan"}</button>
                </div>
                <div class="swaps">
                    {swaps("In", sideboard, plan.part(|plan| &mut plan.brought_in))}
                    {swaps("Out", main, plan.part(|plan| &mut plan.taken_out))}
                </div>
                if brought != taken { {caution(format!("{brought} in and {taken} out, so the deck changes size."))} }
                {job_status(outcome.status, "Counting hands…", &queue)}
                if let Some(report) = outcome.recent() { {effect(analysis, report)} }
            </>
        }
    };
    html! {
        <section class="card compare plans spaced" aria-labelledby="plans" aria-busy={(count > 0 && outcome.is_busy()).to_string()}>
            <h2 id="plans">{"Sideboard plans"}</h2>
            <p class="hint">
                if sideboard.is_empty() { {"The list has no sideboard. Add one under a “Sideboard” heading."} }
                else { {"Swap cards for a match-up, and see what that does to your mana. Copy link holds every plan."} }
            </p>
            <div class="buttons">
                {for plans.state.iter().enumerate().map(tab)}
                <button onclick={onnew} disabled={sideboard.is_empty() || count >= MAX_PLANS}>{"New plan"}</button>
            </div>
            if count > 0 { {editor(plans.part(move |plans| &mut plans[index]))} }
        </section>
    }
}

fn total(cards: &BTreeMap<String, u32>) -> u64 {
    cards.values().copied().map(u64::from).sum()
}

/// A count for each of the cards, and for any that the plan names and the list no longer has.
fn swaps(title: &str, cards: &[(String, u32)], moved: Editing<BTreeMap<String, u32>>) -> Html {
    let gone = moved.state.keys().filter(|name| cards.iter().all(|(card, _)| card != *name));
    let row = |(name, copies): (&String, u32)| {
        let (count, card) = (moved.state.get(name).copied().unwrap_or(0), name.clone());
        let onchange = moved.with(move |moved, count| match count {
            0 => drop(moved.remove(&card)),
            _ => drop(moved.insert(card.clone(), count)),
        });
        let counts = (0..=copies).chain(Some(count).filter(|count| *count > copies));
        html! { <div class={classes!((count > 0).then_some("moved"))}>{pick_named(name_in_control(front_of(name)), spelt(counts), count, onchange)}</div> }
    };
    let rows = cards.iter().map(|(name, copies)| (name, *copies)).chain(gone.map(|name| (name, 0)));
    html! { <fieldset><legend>{format!("{title}: {}", total(&moved.state))}</legend>{for rows.map(row)}</fieldset> }
}

fn effect(before: &Analysis, Report { reading, analysis, .. }: &Report) -> Html {
    match (&reading.plan_fault, analysis) {
        (Some(fault), _) => caution(fault),
        (None, Err(refusal)) => caution(refusal),
        (None, Ok(after)) => html! {
            <>{uncastable(after)}{table([before, after], ["Main deck", "Plan", "Change"])}</>
        },
    }
}
