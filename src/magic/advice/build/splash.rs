//! A Limited deck's few cards of another colour: what playing them costs, and how often it works.

use serde::{Deserialize, Serialize};

use super::BuiltLands;
use crate::{
    magic::{
        advice::search_space::LandSearchSpace,
        cards::{COLOURS, Mana, ManaType, front_of},
        rules::{Casting, Settings, Turn},
    },
    words::{listed, percent},
};

/// Nobody splashes for a card to play on curve, so it is judged on this turn.
const LATE_TURN: u32 = 7;
/// A colour is splashed if at most one spell in this many needs it: 4 of 24.
const SPELLS_PER_SPLASHED: u32 = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Splash {
    pub spells: Vec<String>,
    pub turn: u32,
    /// The chance of casting such a spell by that turn, when drawn.
    pub chance: f64,
    /// On curve for the other spells: with the splash, and without.
    pub main_on_curve: [f64; 2],
    pub without: BuiltLands,
}

impl Splash {
    /// The colours that the deck only splashes.
    pub(super) fn colours(spells: &[Casting]) -> Mana {
        let copies = |passes: &dyn Fn(&Casting) -> bool| -> u32 {
            spells.iter().filter(|it| passes(it)).map(|it| it.zone.copies()).sum()
        };
        let is_splashed = |colour: &ManaType| {
            let needing = copies(&|spell| is_of(spell, (*colour).into()));
            needing > 0 && needing * SPELLS_PER_SPLASHED <= copies(&|_| true)
        };
        let splashed: Mana = COLOURS.iter().filter(is_splashed).collect();
        let has_main_colour = copies(&|spell| is_of(spell, COLOURS - splashed)) > 0;
        if has_main_colour { splashed } else { Mana::empty() }
    }

    /// The settings, with each splashed spell wanted late unless the player chose its turn.
    pub(super) fn judged_late(space: &LandSearchSpace, colours: Mana) -> Settings {
        let mut settings = space.settings.clone();
        for spell in space.spells.iter().filter(|spell| is_of(spell, colours)) {
            let late = Turn::try_from(LATE_TURN).expect("it is within the limit");
            settings.spells.entry(spell.name.clone()).or_default().turn =
                Some(spell.play.turn.max(late));
        }
        settings
    }

    /// The mean chance of the splashed spells, and that of the others.
    pub(super) fn chances(space: &mut LandSearchSpace, colours: Mana) -> [f64; 2] {
        let casts: Vec<_> = space.spells.iter().map(Casting::cast).collect();
        let base = space.base(&space.original);
        let odds = space.evaluator.each_spell(&casts, &base);
        [true, false].map(|is_splashed| {
            let spells =
                space.spells.iter().zip(&odds).filter(|it| is_of(it.0, colours) == is_splashed);
            let (copies, sum) = spells.fold((0.0, 0.0), |(copies, sum), (spell, odds)| {
                let more = f64::from(spell.zone.copies());
                (copies + more, sum + more * odds.cast_when_drawn)
            });
            sum / f64::max(copies, 1.0)
        })
    }

    pub(super) fn new(
        space: &LandSearchSpace,
        colours: Mana,
        chances: [[f64; 2]; 2],
        without: BuiltLands,
    ) -> Self {
        let spells = space.spells.iter().filter(|spell| is_of(spell, colours));
        Self {
            spells: spells.map(|spell| front_of(&spell.name).to_owned()).collect(),
            turn: LATE_TURN,
            chance: chances[0][0],
            main_on_curve: chances.map(|[_, main]| main),
            without,
        }
    }

    /// What to expect with the splash, and without it.
    pub(crate) fn sentences(&self) -> [String; 2] {
        let spells = listed(&self.spells).unwrap_or_default();
        let [with, without] = self.main_on_curve.map(percent);
        [
            format!(
                "When drawn, {spells} can be cast by turn {} in {} of games. Your other spells are {with} on curve.",
                self.turn,
                percent(self.chance)
            ),
            format!(
                "Your other spells are {without} on curve. Replace {spells} with cards of your main colours."
            ),
        ]
    }
}

/// Whether the spell cannot be cast without one of these colours.
fn is_of(spell: &Casting, colours: Mana) -> bool {
    spell.play.requirement().strict_pips().iter().any(|(mana, _)| mana.is_subset(colours))
}
