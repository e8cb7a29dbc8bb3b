//! What to tell the player about a proposal, as played.

use super::{Loss, Proof, Proposal, review::Withheld};
use crate::{
    magic::{analysis::Analysis, rules::Format},
    words::{listed, percent},
};

/// Of the plays that are hurt, this many have their figures given.
const WITH_FIGURES: usize = 3;

/// Nearly all tournament decks have a higher Colours figure, and four in five are above the second.
const WEAK_COLOURS: f64 = 0.85;
const MIDDLING_COLOURS: f64 = 0.92;
/// Without good duals, decks accept less.
const WEAK_WITHOUT_DUALS: f64 = 0.75;

/// The verdict for a deck whose basics are right, if its mana cannot be called fine.
pub(crate) fn weak_colours(analysis: &Analysis) -> Option<&'static str> {
    let has_good_duals = !matches!(analysis.format, Format::Limited | Format::Pauper);
    match (has_good_duals, analysis.given_enough_lands()?) {
        (true, ..WEAK_COLOURS) | (false, ..WEAK_WITHOUT_DUALS) => {
            Some("Colours are a weak point, and other basics gain little.")
        }
        (true, ..MIDDLING_COLOURS) => Some("Your basics are right, but other lands may do better."),
        _ => None,
    }
}

impl Proposal {
    /// The verdict on a proposal that has no changes, and what it rests on. `tried` is what was
    /// searched for, as in "split of your basics".
    pub(crate) fn verdict(&self, tried: &str) -> [String; 2] {
        let fine = "Your mana is fine.".to_owned();
        let best = match self.withheld {
            Some(Withheld::WorseInGames(games)) => {
                let [before, after] = games.on_curve.map(percent);
                let harm = match games.on_curve[1] < games.on_curve[0] {
                    true => format!("On curve fell from {before} to {after}"),
                    false => "less mana was spent".to_owned(),
                };
                let why = format!("The best {tried} on paper did worse in the playtest: {harm}.");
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
        [fine, why]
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
        let rest = rest.map(|names| format!(" Hurt less: {names}.")).unwrap_or_default();
        Some(format!("At a price: {worst}.{rest}"))
    }

    /// What the playtest made of the changes.
    pub(crate) fn in_games(&self) -> Option<String> {
        let games = self.games?;
        let ([before, after], count) =
            (games.on_curve.map(percent), crate::table::grouped(games.games));
        Some(format!("In {count} simulated games: {before} → {after}."))
    }
}
