//! What a player must know before trusting the figures.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    magic::{
        Analysis, CardReading, DeckDocument, Settings, Spell,
        document::tab::Tab,
        editor::{Action, Edit},
    },
    web::deck::{cards::with_cards, playtest::CommanderSummary},
    words::{counted, listed},
};

/// `deck_only` is the part of the `whole` document that jobs depend on.
pub(super) fn view(
    analysis: &Analysis,
    whole: &DeckDocument,
    deck_only: &Rc<DeckDocument>,
    act: &Callback<Action>,
) -> Html {
    let as_played = Settings { as_played: true, ..whole.settings.clone() };
    let cards = CardReading::corrected(analysis, &whole.playtest);
    let helpers: u32 =
        cards.iter().filter(|card| card.helps() && !card.is_land).map(|card| card.copies).sum();
    let kind = if analysis.as_played { "ramp or draw card" } else { "ramp card" };
    html! {
        <>
            {uncastable(analysis)}
            if analysis.unknown > 0 {
                <p class="notice warning">{format!("{} not recognised, so not rated.", counted(analysis.unknown, "card"))}</p>
            }
            if !analysis.as_played {
                <p class="notice printed">
                    {"These figures use printed costs, even where a deck would pay another. "}
                    <button class="quiet" onclick={act.reform(move |_| Edit::Configure(as_played.clone()).into())}>{"Rate it as played"}</button>
                </p>
            }
            if let Some(warning) = &analysis.size_warning { <p class="notice size">{warning}</p> }
            if !analysis.format_notes.is_empty() { <p class="notice format"><span>{with_cards(analysis.format_notes.join(" "))}</span></p> }
            {own_changes(analysis, whole)}
            if helpers > 0 {
                <p class="helpers">
                    <span>{format!("Not counted: {}. ", counted(helpers, kind))}</span>
                    <button class="quiet" onclick={act.reform(|_| Action::ShowTab(Tab::Playtest))}>{"Count them in games"}</button>
                </p>
            }
            if analysis.spells.iter().any(|spell| spell.commander) {
                <CommanderSummary document={deck_only} options={whole.playtest.clone()} />
            }
        </>
    }
}

/// A warning about any spells that the lands can never pay for.
pub(crate) fn uncastable(analysis: &Analysis) -> Html {
    const MAX_NAMED: usize = 4;
    let spells = Spell::uncastable(&analysis.spells);
    let mut names: Vec<_> = spells.iter().take(MAX_NAMED).map(|it| it.title().to_owned()).collect();
    names.extend((spells.len() > MAX_NAMED).then(|| format!("{} more", spells.len() - MAX_NAMED)));
    let advice = "Add sources, or open the spell’s row to say how it is played.";
    html! {
        if let Some(names) = listed(&names) {
            <p class="notice warning"><span>{with_cards(format!("Your lands can never cast {names} on curve. {advice}"))}</span></p>
        }
    }
}

fn own_changes(
    analysis: &Analysis,
    DeckDocument { settings, described, .. }: &DeckDocument,
) -> Html {
    let is_changed = |name: &String| {
        settings.spells.contains_key(name)
            || analysis.as_played && settings.plays.contains_key(name)
    };
    let rated = analysis.spells.iter().filter(|it| is_changed(&it.name)).map(Spell::title);
    let unrated = analysis.unrated.iter().filter(|it| is_changed(&it.name)).map(|it| &*it.name);
    let spells = analysis.spells.iter().map(|spell| &*spell.name);
    let names = spells.chain(analysis.mana_sources.iter().map(|land| &*land.name));
    let notice = |heading: &str, names: Vec<&str>| {
        html! {
            if !names.is_empty() { <p class="notice"><span>{with_cards(format!("{heading}: {}.", names.join("; ")))}</span></p> }
        }
    };
    html! {
        <>
            {notice("Rated with a play, an X or a turn of your choice", rated.chain(unrated).collect())}
            {notice("Described by hand", names.filter(|name| described.contains_key(*name)).collect())}
        </>
    }
}
