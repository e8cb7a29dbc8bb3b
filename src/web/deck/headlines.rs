//! The three figures that sum a deck up.

use std::rc::Rc;

use yew::prelude::*;

use super::misses;
use crate::{
    magic::{Analysis, Odds, Settings, Spell},
    web::components::caution,
    words::{chance, counted, listed},
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub analysis: Rc<Analysis>,
    pub settings: Settings,
    pub onsettings: Callback<Settings>,
    /// The cards that the player has described, in this list or not.
    pub described: Vec<String>,
    /// The number of cards that a playtest would count as ramp or card draw.
    pub helpers: u32,
    pub onplaytest: Callback<()>,
    /// The commander's chances in the playtest.
    pub children: Html,
}

#[component]
pub(crate) fn Headlines(
    Props { analysis, settings, onsettings, described, helpers, onplaytest, children }: &Props,
) -> Html {
    let exact = analysis.is_exact();
    let is_changed = |name: &String| {
        settings.spells.contains_key(name)
            || analysis.as_played && settings.plays.contains_key(name)
    };
    let rated = analysis.spells.iter().filter(|it| is_changed(&it.name)).map(Spell::title);
    let unrated = analysis.unrated.iter().filter(|it| is_changed(&it.name)).map(|it| &*it.name);
    let changed: Vec<_> = rated.chain(unrated).collect();
    let weak = Spell::weak_spots(&analysis.spells).into_iter().take(3).collect();
    let as_played = Settings { as_played: true, ..settings.clone() };
    let certainty = html! { <small>{" "}{analysis.certainty(exact)}</small> };
    let names = analysis
        .spells
        .iter()
        .map(|spell| &*spell.name)
        .chain(analysis.mana_sources.iter().map(|land| &*land.name));
    let by_hand: Vec<_> = names.filter(|name| described.iter().any(|own| own == name)).collect();
    html! {
        <section class="card headlines" aria-label="Headlines">
            {uncastable(analysis)}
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
                    if analysis.on_curve.is_some() { {certainty.clone()} }
                </p>
                <p>
                    if analysis.as_played { {"How often you can play a spell in your hand on its turn, the way that your deck \
                        means to. Ramp and card draw are not counted."} }
                    else { {"How often your lands can pay for a spell in your hand on the turn of its mana \
                        value. Ramp, card draw and cost reductions are not counted."} }
                </p>
            </div>
            <div>
                <h2>{"Colours"}</h2>
                <p class="figure">
                    <output id="colours" aria-live="off">{analysis.given_enough_lands().map_or("–".to_owned(), |it| chance(it, exact))}</output>
                    if analysis.given_enough_lands().is_some() { {certainty} }
                </p>
                <p>{"The same chance, given enough lands. This is the figure that judges your mana base."}</p>
            </div>
            if !analysis.as_played {
                <p class="notice printed">
                    {"These figures use printed costs, even where a deck would pay another. "}
                    <button class="quiet" onclick={onsettings.reform(move |_| as_played.clone())}>{"Rate it as played"}</button>
                </p>
            }
            if let Some(warning) = &analysis.size_warning { <p class="notice size">{warning}</p> }
            if !analysis.format_notes.is_empty() { <p class="notice format">{analysis.format_notes.join(" ")}</p> }
            <dl>
                <dt>{"Deck"}</dt>
                <dd>
                    <span>{facts(analysis)}</span>
                    if analysis.unknown > 0 {
                        <strong>{format!("{} not recognised, so not rated", counted(analysis.unknown, "card"))}</strong>
                    }
                </dd>
                if let Some(missed) = analysis.misses {
                    <dt>{"Misses"}</dt><dd>{misses::list(missed, exact, None)}</dd>
                }
                {spells("Commander", analysis.spells.iter().filter(|spell| spell.commander).collect(), |odds| odds.cast_when_drawn)}
                {children.clone()}
                {spells("Weakest", weak, |odds| odds.given_enough_lands().unwrap_or(0.0))}
                if *helpers > 0 {
                    <dt>{if analysis.as_played { "Ramp, draw" } else { "Ramp" }}</dt>
                    <dd>
                        <span>{format!("{}, left out of these figures", counted(*helpers, "card"))}</span>
                        <button class="quiet" onclick={onplaytest.reform(drop)}>{if analysis.as_played { "Play real games" } else { "Playtest with ramp" }}</button>
                    </dd>
                }
            </dl>
            if !changed.is_empty() {
                <p class="notice">{format!("Rated with a play, an X or a turn of your choice: {}.", changed.join("; "))}</p>
            }
            if !by_hand.is_empty() {
                <p class="notice">{format!("Described by hand: {}.", by_hand.join("; "))}</p>
            }
        </section>
    }
}

fn facts(analysis: &Analysis) -> String {
    let mut facts = vec![
        analysis.format.name().to_owned(),
        counted(analysis.deck_size, "card"),
        counted(analysis.lands, "land"),
    ];
    if analysis.sideboard > 0 {
        facts.push(format!("{} in the sideboard", analysis.sideboard));
    }
    if analysis.assumed_lands() > 0 {
        facts
            .push(format!("{} read with an assumption", counted(analysis.assumed_lands(), "land")));
    }
    facts.join(" · ")
}

/// A warning about any spells that the lands can never pay for.
pub(super) fn uncastable(analysis: &Analysis) -> Html {
    const MAX_NAMED: usize = 4;
    let spells = Spell::uncastable(&analysis.spells);
    let mut names: Vec<_> = spells.iter().take(MAX_NAMED).map(|it| it.title().to_owned()).collect();
    names.extend((spells.len() > MAX_NAMED).then(|| format!("{} more", spells.len() - MAX_NAMED)));
    let advice = "Add sources, or open the spell’s row to say how it is played.";
    listed(&names)
        .map(|names| caution(format!("Your lands can never cast {names} on curve. {advice}")))
        .unwrap_or_default()
}

fn spells(label: &str, spells: Vec<&Spell>, figure: fn(Odds) -> f64) -> Html {
    html! {
        if !spells.is_empty() {
            <dt>{label}</dt>
            <dd>
                for Spell { face, odds, .. } in spells {
                    <span><b>{chance(figure(*odds), odds.exact)}</b>{" "}{&face.name}</span>
                }
            </dd>
        }
    }
}
