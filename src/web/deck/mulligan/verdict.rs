//! The verdict on a hand, and its reasons.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    jobs::{GoalAnswer, NoVerdict},
    magic::{
        draws::{DrawQuery, GoalVerdict},
        playtest::{
            Mean,
            mulligans::{Decision, DeckValues, KeptHand},
        },
        rules::{GameRules, Hand},
    },
    table::grouped,
    web::{
        components::warning,
        deck::cards::{card_name, with_cards},
    },
    words::{capitalised, percent, rough_chance},
};

const DROPS_SHOWN: usize = 5;

#[derive(Default)]
pub(super) struct Shown {
    pub decision: Option<Decision>,
    pub bottom: Vec<String>,
    pub view: Html,
}

fn refused(cause: &NoVerdict) -> Shown {
    Shown { view: warning(cause), ..Shown::default() }
}

pub(super) fn by_mana_spent(
    kept: &Result<Rc<KeptHand>, NoVerdict>,
    values: Option<&DeckValues>,
) -> Shown {
    let kept = match kept {
        Ok(kept) => kept,
        Err(cause) => return refused(cause),
    };
    let verdict = values.map(|values| values.judge(kept));
    let decision = verdict.map(|verdict| verdict.decision());
    let sentence = verdict
        .map_or("The verdict waits for what a mulligan is worth in this deck.".to_owned(), |it| {
            it.sentence(kept)
        });
    let figure = |mean: Mean| {
        let [value, margin] = mean.words();
        html! { <>{value}{" "}<small>{margin}</small></> }
    };
    let bottom =
        KeptHand::bottom_sentence(&kept.bottom).into_iter().chain(kept.next_best_sentence());
    let view = html! {
        <>
            {headline(decision, sentence)}
            {both_choices([kept.size, kept.next_size], [Some(kept.mana_spent), verdict.map(|it| it.mulligan)].map(|it| it.map(figure)))}
            <p class="hint">{format!("Mana spent by turn seven, where an earlier spell counts for more. An estimate, from {} games with this hand.", grouped(kept.games))}</p>
            if !kept.bottom.is_empty() { <p>{with_cards(bottom.collect::<Vec<_>>().join(" "))}</p> }
            {reasons(kept)}
            <p class="hint">{kept.limits()}{" For a combo deck, judge by a goal."}</p>
        </>
    };
    Shown { decision, bottom: kept.bottom.clone(), view }
}

pub(super) fn by_goal(
    answer: Option<&Result<Rc<GoalAnswer>, NoVerdict>>,
    goal: &DrawQuery,
    hand: &Hand,
    rules: GameRules,
) -> Option<Shown> {
    let verdict @ GoalVerdict { keep, mulligan, bottom, missing } = match answer? {
        Ok(answer) => match answer.verdict.as_ref()? {
            Ok(verdict) => verdict,
            Err(cause) => return Some(refused(cause)),
        },
        Err(_) => {
            return Some(Shown {
                view: html! { <p>{"The goal below cannot be worked out."}</p> },
                ..Shown::default()
            });
        }
    };
    let sizes = [hand.size(), rules.hand_size(hand.mulligans() + 1)];
    let mulligan = mulligan.map_or("Below your smallest hand".to_owned(), percent);
    let view = html! {
        <>
            {headline(Some(verdict.decision()), format!("The goal is {}.", goal.in_words()))}
            {both_choices(sizes, [percent(*keep), mulligan].map(|it| Some(it.into())))}
            <p class="hint">{"The exact chance of the goal. It sees nothing else: no cantrip, no other card and no opponent."}</p>
            if let Some(sentence) = KeptHand::bottom_sentence(bottom) { <p>{with_cards(sentence)}</p> }
            if !missing.is_empty() { <p>{with_cards(format!("Still to draw: {}.", missing.join("; ")))}</p> }
        </>
    };
    Some(Shown { decision: Some(verdict.decision()), bottom: bottom.clone(), view })
}

fn headline(decision: Option<Decision>, sentence: String) -> Html {
    html! {
        <p class="decision" role="status">
            if let Some(word) = decision.map(Decision::word) { <strong data-decision={word}>{word} if decision == Some(Decision::Close) { {" call"} }</strong> }
            <span>{with_cards(sentence)}</span>
        </p>
    }
}

fn both_choices([size, next]: [u32; 2], [keep, mulligan]: [Option<Html>; 2]) -> Html {
    let other =
        if next == size { "Free mulligan".to_owned() } else { format!("Mulligan to {next}") };
    html! {
        <dl class="both-choices">
            <div><dt>{format!("Keep these {size}")}</dt><dd>{keep}</dd></div>
            <div><dt>{other}</dt><dd>{mulligan.unwrap_or("…".into())}</dd></div>
        </dl>
    }
}

fn reasons(KeptHand { land_drops, spells, outs, .. }: &KeptHand) -> Html {
    let rounded = |chance| rough_chance(chance, true);
    html! {
        <div class="thirds">
            <div>
                <h3>{"Every land drop"}</h3>
                <table class="figures"><tbody>
                    for (turn, chance) in (1..).zip(land_drops).take(DROPS_SHOWN) {
                        <tr><th scope="row">{format!("To turn {turn}")}</th><td>{rounded(*chance)}</td></tr>
                    }
                </tbody></table>
                <p class="hint">{"With the help of cantrips and landcyclers."}</p>
            </div>
            if !spells.is_empty() {
                <div>
                    <h3>{"Spells on time"}</h3>
                    <table class="figures"><tbody>
                        for spell in spells {
                            <tr>
                                <th scope="row">{card_name(&spell.name)}{" "}<small>{format!("{}turn\u{a0}{}", if spell.is_commander { "commander, " } else { "" }, spell.turn)}</small></th>
                                <td>{rounded(spell.chance)}</td>
                            </tr>
                        }
                    </tbody></table>
                    <p class="hint">{"Each by itself, with lands played for the whole hand."}</p>
                </div>
            }
            <div>
                <h3>{"Outs"}</h3>
                for outs in outs { <p class="outs"><b>{outs.heading()}{". "}</b>{with_cards(capitalised(&outs.sentence()))}</p> }
                <p class="hint">{if outs.is_empty() { "It needs none: its lands, with any ramp that survives, cast its spells." } else { "Counting only each turn’s draw." }}</p>
            </div>
        </div>
    }
}
