//! The two figures that sum a deck up.

use std::rc::Rc;

use yew::prelude::*;

use super::misses;
use crate::{
    magic::{Analysis, Spell, X},
    words::{chance, counted},
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub analysis: Rc<Analysis>,
    /// The deck's value for X, which a spell may override.
    pub x: X,
    /// The cards that the player has described, in this list or not.
    pub described: Vec<String>,
    /// The number of cards that a playtest would count as ramp.
    pub ramp: u32,
    pub onplaytest: Callback<()>,
}

#[component]
pub(crate) fn Headlines(Props { analysis, x, described, ramp, onplaytest }: &Props) -> Html {
    let exact = analysis.is_exact();
    let is_changed = |spell: &&Spell| !spell.is_on_curve() || spell.x != *x;
    let changed: Vec<_> = analysis.spells.iter().filter(is_changed).map(Spell::title).collect();
    let names = analysis
        .spells
        .iter()
        .map(|spell| &*spell.name)
        .chain(analysis.mana_sources.iter().map(|land| &*land.name));
    let by_hand: Vec<_> = names.filter(|name| described.iter().any(|own| own == name)).collect();
    html! {
        <section class="card headlines" aria-label="Headlines">
            <div>
                <h2><abbr title="Curve Efficiency Rating">{"CER"}</abbr></h2>
                <p class="figure"><output id="cer" aria-live="off">{format!("{:.3}", analysis.cer)}</output><small>{" points"}{analysis.is_partial().then_some(", partial")}</small></p>
                <p>{"Jeff Holt’s Curve Efficiency Rating: a score for how well your spells and lands \
                     fit together. It is not a chance, and it favours costly spells."}</p>
            </div>
            <div>
                <h2>{"On curve"}</h2>
                <p class="figure">
                    <output id="on-curve">{analysis.on_curve.map_or("No spells".to_owned(), |mean| chance(mean, exact))}</output>
                    if analysis.on_curve.is_some() { <small>{" "}{analysis.certainty(exact)}</small> }
                </p>
                <p>{"How often your lands can pay for a spell in your hand on the turn of its mana \
                     value, averaged over the deck. Ramp, card draw and cost reductions are not counted."}</p>
            </div>
            if let Some(warning) = analysis.size_warning() { <p class="notice size">{warning}</p> }
            <dl>
                <dt>{"Deck"}</dt>
                <dd>
                    <span>{facts(analysis)}</span>
                    if analysis.unknown > 0 {
                        <strong>{format!("{} not recognised, so not rated", counted(analysis.unknown, "card"))}</strong>
                    }
                </dd>
                if let Some(missed) = analysis.misses {
                    <dt>{"Misses"}</dt><dd>{misses::list(missed, exact)}</dd>
                }
                {spells("Commander", analysis.spells.iter().filter(|spell| spell.commander))}
                {spells("Weakest", analysis.weakest().into_iter().take(3))}
                if let Some(Spell { face, odds, .. }) = analysis.worst_served() {
                    <dt>{"Mana base"}</dt>
                    <dd><span>
                        {&face.name}{" loses most to colours and tapped lands: "}
                        <b>{chance(odds.misses.despite_enough_lands(), odds.exact)}</b>
                    </span></dd>
                }
                if *ramp > 0 {
                    <dt>{"Ramp"}</dt>
                    <dd>
                        <span>{format!("{}, left out of these figures", counted(*ramp, "card"))}</span>
                        <button class="quiet" onclick={onplaytest.reform(drop)}>{"Playtest with ramp"}</button>
                    </dd>
                }
            </dl>
            if !changed.is_empty() {
                <p class="notice">{format!("Rated with an X or a turn of their own: {}.", changed.join("; "))}</p>
            }
            if !by_hand.is_empty() {
                <p class="notice">{format!("Described by hand: {}.", by_hand.join("; "))}</p>
            }
        </section>
    }
}

fn facts(analysis: &Analysis) -> String {
    let mut facts = vec![counted(analysis.deck_size, "card"), counted(analysis.lands, "land")];
    if analysis.sideboard > 0 {
        facts.push(format!("{} in the sideboard", analysis.sideboard));
    }
    if analysis.assumed_lands() > 0 {
        facts
            .push(format!("{} read with an assumption", counted(analysis.assumed_lands(), "land")));
    }
    facts.join(" · ")
}

fn spells<'a>(label: &str, spells: impl Iterator<Item = &'a Spell>) -> Html {
    let mut spells = spells.peekable();
    html! {
        if spells.peek().is_some() {
            <dt>{label}</dt>
            <dd>
                for Spell { face, odds, .. } in spells {
                    <span><b>{chance(odds.cast_when_drawn, odds.exact)}</b>{" "}{&face.name}</span>
                }
            </dd>
        }
    }
}
