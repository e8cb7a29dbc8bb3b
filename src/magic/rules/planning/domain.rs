//! The turn of a spell that costs less for each basic land type in play.

use super::Planner;
use crate::magic::{
    cards::{Card, land::LandTypes, mechanic::Mechanic},
    rules::{Need, Play, Turn},
};

/// The chance of each set of land types, indexed by its bits.
type Domains = [f64; 32];

impl Planner<'_> {
    /// The play on the first turn when the deck's lands usually make it cheap enough.
    pub(super) fn with_domain(&self, card: &Card) -> Option<Play> {
        let each = card.mechanics.iter().find_map(|mechanic| match mechanic {
            Mechanic::Domain(each) => Some(*each),
            _ => None,
        })?;
        let printed = card.costs.first()?.as_ref()?;
        let printed = printed.with_x(self.x_in(card, printed).get());
        let mut domains: Domains = std::array::from_fn(|types| f64::from(types == 0));
        Turn::all().find_map(|turn| {
            domains = self.after_a_land(&domains);
            let cost = printed.reduced(u16::from(each) * median_types(&domains));
            (cost.mana_value(0) <= turn.get().into()).then_some(())?;
            let words = format!("Domain: {{{each}}} less for each basic land type");
            let play = self.play(card, "domain", words, cost)?;
            Some(Play { need: Need::Domain(printed.clone(), each), turn, ..play })
        })
    }

    /// Plays a random land of the deck in the way that adds the most types.
    fn after_a_land(&self, before: &Domains) -> Domains {
        let (mut after, lands) = ([0.0; 32], f64::from(self.base.land_count()));
        for (bits, chance) in (0..).zip(before).filter(|(_, chance)| **chance > 0.0) {
            let had = LandTypes::from_repr(bits);
            for land in &self.base.lands {
                let ways = land.modes.iter().map(|mode| had | mode.subtypes.types);
                let best = ways.max_by_key(|types| types.len()).unwrap_or(had);
                after[usize::from(best.as_repr())] += chance * f64::from(land.copies) / lands;
            }
        }
        after
    }
}

fn median_types(domains: &Domains) -> u16 {
    let at_least = |types: u16| {
        let enough = (0_u32..).zip(domains).filter(|(bits, _)| bits.count_ones() >= types.into());
        enough.map(|(_, chance)| chance).sum::<f64>()
    };
    (1..=5).take_while(|&types| at_least(types) >= 0.5).count() as u16
}
