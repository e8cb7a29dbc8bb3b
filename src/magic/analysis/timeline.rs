//! One spell's odds on later turns.

use serde::{Deserialize, Serialize};

use crate::magic::{
    deck::Deck,
    exact::{EngineMemory, Odds},
    rules::{Cast, Casting, Planner, Play, Settings, Turn, set_up},
};

const LATER_TURNS: u32 = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PlayTimeline {
    /// The face's name, with the play in words if the card has several.
    pub title: String,
    /// The odds on each turn, in order.
    pub turns: Vec<(Turn, Odds)>,
}

impl PlayTimeline {
    /// A timeline for each play of the main deck's or the sideboard's spell of this name, up to a
    /// few turns past the turn it is due. Empty if no such spell is rated.
    pub(crate) fn of(
        name: &str,
        in_sideboard: bool,
        deck: &Deck,
        settings: &Settings,
        memory: &mut EngineMemory,
    ) -> Vec<Self> {
        let Ok((base, rules)) = set_up(deck, settings) else { return Vec::new() };
        let planner = Planner::new(deck, &base, settings);
        let spells =
            if in_sideboard { planner.sideboard().flatten().collect() } else { planner.rated() };
        let Some(Casting { play, usual_turn, other_plays, zone, .. }) =
            spells.into_iter().find(|spell| spell.name == name)
        else {
            return Vec::new();
        };
        let main_turns = [play.turn, usual_turn];
        let timeline = |(index, play): (usize, &Play)| {
            // Faces share their turns, so that their charts compare. Plays may be far apart.
            let own = if settings.as_played && index > 0 { [play.turn; 2] } else { main_turns };
            let [first, last] =
                [own[0].min(own[1]), own[0].max(own[1])].map(|it| u32::from(it.get()));
            let turns = Turn::all()
                .filter(|turn| (first..=last + LATER_TURNS).contains(&turn.get().into()));
            let casts = Vec::from_iter(turns.map(|turn| Cast { turn, ..play.cast(zone) }));
            let odds =
                memory.with_engine(&base, rules, &mut |it| it.all_odds(&casts, &mut |_, _| {}));
            let is_one_of_several = settings.as_played && !other_plays.is_empty();
            Self {
                title: match is_one_of_several {
                    true => format!("{} ({})", play.face.name, play.name.words),
                    false => play.face.name.clone(),
                },
                turns: casts
                    .iter()
                    .zip(odds)
                    .map(|(it, odds)| (it.turn, odds.for_play(play)))
                    .collect(),
            }
        };
        [&play].into_iter().chain(&other_plays).enumerate().map(timeline).collect()
    }
}

#[cfg(test)]
mod tests {
    use crate::magic::{analysis::Analysis, cards::CardIndex, deck::Deck, rules::Settings};

    #[test]
    fn starts_at_the_rows_figure_and_covers_both_faces() {
        let (cards, settings) = (CardIndex::embedded(), Settings::default());
        let list = "4 Bonecrusher Giant\n32 Opt\n12 Mountain\n12 Island";
        let deck = Deck::read(list, &cards).unwrap();
        let giant = &Analysis::of(&deck, &settings).unwrap().spells[0];
        let [stomp, creature] =
            &super::PlayTimeline::of(&giant.name, false, &deck, &settings, &mut <_>::default())[..]
        else {
            panic!("the card has two faces");
        };
        assert_eq!((&*stomp.title, &*creature.title), ("Stomp", "Bonecrusher Giant"));
        assert_eq!(stomp.turns[0], (giant.turn, giant.odds));
        assert_eq!(stomp.turns.len(), 7);
        assert!(stomp.turns.is_sorted_by(|a, b| a.1.draw_and_cast < b.1.draw_and_cast));
        assert_eq!(creature.turns[0].1.cast_when_drawn, 0.0);
    }
}
