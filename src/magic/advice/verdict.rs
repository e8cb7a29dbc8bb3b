//! What to tell the player about a proposal, as played.

use super::{Loss, Proof, Proposal, review::Withheld};
use crate::{
    magic::{
        analysis::{Analysis, Spell},
        rules::Format,
    },
    words::{counted, listed, percent},
};

/// Of the plays that are hurt, this many have their figures given.
const WITH_FIGURES: usize = 3;

/// Nearly all tournament decks have a higher Colours figure, and four in five are above the second.
const WEAK_COLOURS: f64 = 0.85;
const MIDDLING_COLOURS: f64 = 0.92;
/// Without good duals, decks accept less.
const WEAK_WITHOUT_DUALS: f64 = 0.75;

/// What a search looked for.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Tried {
    SplitOfBasics,
    SwapForBasic,
    SetOfSwaps,
    ChangeOfLands,
}

impl Tried {
    fn words(self) -> &'static str {
        match self {
            Self::SplitOfBasics => "split of your basics",
            Self::SwapForBasic => "swap for a basic land",
            Self::SetOfSwaps => "set of swaps",
            Self::ChangeOfLands => "change of lands",
        }
    }

    /// The verdict on a deck that this could not improve, if its mana cannot be called fine.
    fn weakness(self, deck: &Analysis) -> Option<String> {
        let only_basics = matches!(self, Self::SplitOfBasics | Self::SwapForBasic);
        let has_good_duals = !matches!(deck.format, Format::Limited | Format::Pauper);
        let never_cast = Spell::uncastable(&deck.spells).len() as u32;
        Some(match (has_good_duals, deck.given_enough_lands()?) {
            (true, ..WEAK_COLOURS) | (false, ..WEAK_WITHOUT_DUALS) => {
                let others = if only_basics { "basics" } else { "lands" };
                format!("Colours are a weak point, and other {others} gain little.")
            }
            (true, ..MIDDLING_COLOURS) if only_basics => {
                "Your basics are right, but other lands may do better.".to_owned()
            }
            _ if never_cast > 0 => {
                format!("Your mana is fine for all but {}.", counted(never_cast, "spell"))
            }
            _ => return None,
        })
    }
}

impl Proposal {
    /// The verdict on a proposal that has no changes, and what it rests on.
    pub(crate) fn verdict(&self, tried: Tried, deck: &Analysis) -> [String; 2] {
        let verdict = tried.weakness(deck).unwrap_or("Your mana is fine.".to_owned());
        let tried = tried.words();
        let best = match self.withheld {
            Some(Withheld::WorseInGames(games)) => {
                let [before, after] = games.on_curve.map(percent);
                let harm = match games.on_curve[1] < games.on_curve[0] {
                    true => format!("On curve fell from {before} to {after}"),
                    false => "less mana was spent".to_owned(),
                };
                let why = format!("The best {tried} on paper did worse in the playtest: {harm}.");
                // Games have just overruled the figures that a weakness rests on.
                return ["Keep your lands.".to_owned(), why];
            }
            Some(Withheld::Small(gain)) if gain >= 0.0005 => {
                format!(" The best gains {:.1}.", (1000.0 * gain).floor().max(1.0) / 10.0)
            }
            _ => String::new(),
        };
        let why = match self.proof {
            Proof::Optimum => format!("No {tried} that respects the deck gains a point.{best}"),
            _ => format!("No {tried} was found that respects the deck and gains a point.{best}"),
        };
        [verdict, why]
    }

    /// The plays that the changes make harder.
    pub(crate) fn harm(&self) -> Option<String> {
        let hurt = if self.hurt.is_empty() { self.worst_loss.as_slice() } else { &self.hurt };
        let (worst, rest) = hurt.split_at(hurt.len().min(WITH_FIGURES));
        let falls = |Loss { spell, before, after }: &Loss| {
            format!("{spell} falls from {} to {}", percent(*before), percent(*after))
        };
        let worst = listed(&Vec::from_iter(worst.iter().map(falls)))?;
        let rest = listed(&Vec::from_iter(rest.iter().map(|loss| &*loss.spell)));
        let rest = rest.map(|names| format!(" Smaller losses: {names}.")).unwrap_or_default();
        Some(format!("But {worst}.{rest}"))
    }

    /// What the playtest made of the changes.
    pub(crate) fn in_games(&self) -> Option<String> {
        let games = self.games?;
        let ([before, after], count) =
            (games.on_curve.map(percent), crate::table::grouped(games.games));
        Some(format!("In {count} simulated games: {before} → {after}."))
    }
}
