//! Cards that a deck does not plan to cast. That takes evidence: the card's own text, or an enabler.

use super::{OUT_OF_REACH, Planner, USABLE, plays::Candidate};
use crate::magic::{
    cards::{
        Card, Trait,
        land::Amount,
        mechanic::{Mechanic, Role},
    },
    deck::Copies,
    rules::Zone,
};

/// A deck is built to cheat costly cards in if one card in this many does that: 4 in 60.
const CARDS_PER_ENABLER: u32 = 16;
/// The least mana value that is worth cheating in, and the least that an enabler must save.
const WORTH_CHEATING: u32 = 6;
const WORTH_SAVING: u32 = 3;
/// From this mana value on, fewer enablers are evidence in a deck whose lands make one mana each.
const BEYOND_LANDS: u32 = 10;
/// One in a 60-card deck. A Commander deck needs two, since its games do reach ten mana.
const CARDS_PER_RARE_ENABLER: u32 = 64;
/// A deck is built to fill its graveyard if one card in this many discards.
const CARDS_PER_DISCARD: u32 = 8;

impl Planner<'_> {
    /// The reason, as in "Reanimate brings it in". `main` is the play that it would otherwise have.
    pub(super) fn why_not_cast(
        &self,
        card: &Card,
        zone: Zone,
        main: Option<&Candidate>,
    ) -> Option<String> {
        let likelihood = main.map_or(0.0, |it| it.likelihood);
        let mana = main.map_or(u32::MAX, |it| it.play.mana_value);
        // A list without lands is unfinished, and says nothing about what it can cast.
        let is_unlikely = |limit| likelihood < limit && self.base.land_count() > 0;
        let discards = || self.copies(|it| it.has_role(Role::Discards));
        let ramps_to_it = || card.colours().is_empty() && self.has_big_mana();
        let own = match () {
            () if matches!(zone, Zone::SpellLand { .. }) => {
                return is_unlikely(USABLE).then(|| "it is played as a land".to_owned());
            }
            () if card.has_role(Role::StartsInPlay) => "it starts the game in play",
            () if card.has_role(Role::RevealedAtStart)
                && (is_unlikely(USABLE) || mana >= WORTH_CHEATING && !ramps_to_it()) =>
            {
                "it is revealed from the opening hand"
            }
            () if card.has_role(Role::ReturnsItself)
                && (is_unlikely(USABLE)
                    || discards() * CARDS_PER_DISCARD >= self.base.deck_size) =>
            {
                "it comes back from the graveyard"
            }
            () if card.has_role(Role::WorksFromGraveyard) && is_unlikely(OUT_OF_REACH) => {
                "it works from the graveyard"
            }
            () => return self.enabler(card, mana, is_unlikely(OUT_OF_REACH)),
        };
        Some(own.to_owned())
    }

    fn enabler(&self, card: &Card, mana: u32, is_out_of_reach: bool) -> Option<String> {
        if card.castable_faces().next().is_none() {
            let cascade = self.commonest(&|it| it.has_role(Role::Cascades))?;
            return Some(format!("{} cascades into it", cascade.card.front_name()));
        }
        if mana < WORTH_CHEATING && !is_out_of_reach {
            return None;
        }
        let brings = |it: &Card| {
            brings_in(it, card) && (is_out_of_reach || it.front_value() + WORTH_SAVING <= mana)
        };
        let frees = |it: &Card| {
            it != card && it.has_role(Role::FreesSpells) && self.copies(|by| brings_in(by, it)) > 0
        };
        let is_beyond_lands = mana >= BEYOND_LANDS && !self.has_big_mana();
        let per = if is_beyond_lands { CARDS_PER_RARE_ENABLER } else { CARDS_PER_ENABLER };
        let enablers = self.copies(|it| brings(it) || frees(it));
        (is_out_of_reach || enablers * per >= self.base.deck_size).then_some(())?;
        Some(match self.commonest(&brings) {
            Some(it) => format!("{} brings it in", it.card.front_name()),
            None => format!("{} makes it free", self.commonest(&frees)?.card.front_name()),
        })
    }

    /// Of the library's cards that pass a test, the one with most copies, and then the cheapest.
    fn commonest(&self, passes: &dyn Fn(&Card) -> bool) -> Option<&Copies<'_>> {
        let cards = self.deck.library.iter().filter(|it| passes(it.card));
        cards.min_by_key(|it| (u32::MAX - it.count, it.card.front_value(), &it.card.name))
    }

    /// Whether a third of the lands can make several mana, as in Tron.
    fn has_big_mana(&self) -> bool {
        let big = self.base.lands.iter().filter(|land| {
            land.modes.iter().flat_map(|mode| &mode.abilities).any(|it| it.amount > Amount::One)
        });
        3 * big.map(|land| land.copies).sum::<u32>() >= self.base.land_count().max(1)
    }
}

/// A card of unknown types is not taken to be a target: that would be a guess, not evidence.
fn brings_in(enabler: &Card, card: &Card) -> bool {
    let is_permanent = card.is_any(Trait::Instant | Trait::Sorcery) == Some(false);
    let fits = |mechanic: &Mechanic| matches!(mechanic, Mechanic::BringsIn(wanted) if card.traits[0].is_superset(*wanted));
    is_permanent && enabler != card && enabler.mechanics.iter().any(fits)
}
