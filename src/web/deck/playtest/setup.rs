//! How the games are played.

use yew::prelude::*;

use super::Controls;
use crate::{
    magic::playtest::{Games, Keep},
    table::grouped,
    web::components::{Count, pick},
};

const GAMES: [u32; 4] = [20_000, 200_000, 1_000_000, 5_000_000];

#[component]
pub(crate) fn Setup(Controls { edit, analysis, .. }: &Controls) -> Html {
    let options = &edit.state;
    let mut games: Vec<Games> =
        GAMES.into_iter().filter_map(|games| games.try_into().ok()).collect();
    if !games.contains(&options.games) {
        games.push(options.games);
    }
    let games: Vec<_> = games.into_iter().map(|games| (games, grouped(games.get()))).collect();
    let [least, most] = options.keep.get();
    let keep = |range: [u8; 2], shown: usize| {
        Some((Keep::try_from(range).ok()?, range[shown].to_string()))
    };
    let fewest: Vec<_> = (0..=7).filter_map(|least| keep([least, most], 0)).collect();
    let at_most: Vec<_> = (0..=7).filter_map(|most| keep([least, most], 1)).collect();
    let spells =
        analysis.spells.iter().map(|spell| (Some(spell.name.clone()), spell.title().to_owned()));
    let aims: Vec<_> = [(None, "The whole hand".to_owned())].into_iter().chain(spells).collect();
    let focus = options
        .focus
        .clone()
        .filter(|name| analysis.spells.iter().any(|spell| spell.name == *name));
    html! {
        <div class="fields">
            {pick("Games", games, options.games, edit.field(|it| &mut it.games))}
            {pick("Fewest lands to keep", fewest, options.keep, edit.field(|it| &mut it.keep))}
            {pick("Most lands to keep", at_most, options.keep, edit.field(|it| &mut it.keep))}
            {pick("Play lands for", aims, focus, edit.field(|it| &mut it.focus))}
            <Count label="Seed" value={options.seed} onchange={edit.field(|it| &mut it.seed)} />
        </div>
    }
}
