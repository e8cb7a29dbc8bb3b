//! Why a playtest falls well below the exact figure.

use super::{Analysis, Spell};
use crate::{
    magic::playtest::{Miss, SpellTally, Tally},
    sorting::sort_by,
    words::listed,
};

/// A smaller gap is only what choosing lands without hindsight always costs.
const LARGE_GAP: f64 = 0.05;
/// A cause is named if it accounts for this share of the gap.
const MAIN_CAUSE: f64 = 0.2;
/// A reader who adds up the causes would notice that they exceed the gap by this much.
const NOTICED: f64 = 0.002;
const SPELLS_NAMED: usize = 2;

const CAUSES: [(Miss, &str); 4] = [
    (Miss::Lands, "Hands are kept on cantrips or ramp, and then run short of lands"),
    (
        Miss::Colours,
        "A land is played or fetched for one spell, and another then lacks its colours",
    ),
    (Miss::Tapped, "A tapped land has to be played on a turn when a spell needs its mana"),
    (
        Miss::Reduction,
        "The graveyard, the board or the land types often take too little off a cost",
    ),
];

impl Analysis {
    /// The causes in sentences, largest first. `None` unless the games are over five points below.
    pub(crate) fn explain_gap(&self, tally: &Tally) -> Option<String> {
        let gap = self.on_curve? - tally.on_curve()?.chance;
        (gap > LARGE_GAP).then_some(())?;
        let copies: f64 = self.spells.iter().map(|spell| f64::from(spell.copies)).sum();
        let mut causes = CAUSES.map(|(cause, words)| {
            let spells = self.spells.iter().filter_map(|exact| {
                let played = tally.spells.iter().find(|played| played.name == exact.name)?;
                Some((
                    exact.title(),
                    f64::from(exact.copies) / copies * excess(cause, played, exact),
                ))
            });
            let mut spells: Vec<_> = spells.collect();
            sort_by(&mut spells, |one, other| other.1.total_cmp(&one.1));
            (spells.iter().map(|(_, share)| share).sum::<f64>(), words, spells)
        });
        sort_by(&mut causes, |one, other| other.0.total_cmp(&one.0));
        let mut text =
            format!("The games are {:.1} points below the figure for lands alone.", 100.0 * gap);
        let mut named = 0.0;
        for (share, words, spells) in causes.iter().filter(|(share, ..)| *share >= MAIN_CAUSE * gap)
        {
            let hurt = spells.iter().take(SPELLS_NAMED).filter(|(_, share)| *share > 0.0);
            let names = listed(&Vec::from_iter(hurt.map(|(name, _)| *name)))?;
            text += &format!(" {words}: {:.1} points, most of all for {names}.", 100.0 * share);
            named += share;
        }
        if named > gap + NOTICED {
            text += " The games win some of that back in other ways.";
        }
        Some(text)
    }
}

/// How much more often the games miss a spell for this cause than the exact engine does.
fn excess(cause: Miss, played: &SpellTally, exact: &Spell) -> f64 {
    let misses = exact.odds.misses;
    played.missed(cause)
        - match cause {
            Miss::Lands => misses.too_few_lands,
            Miss::Colours => misses.wrong_colours,
            Miss::Tapped => misses.tapped_land,
            Miss::Reduction => 0.0,
        }
}
