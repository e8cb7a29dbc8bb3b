//! One spell's term of Jeff Holt's Curve Efficiency Rating.
//!
//! ```text
//! m · Π C(sources of s, count of s) · C(L − P, g) · C(N − m − U, n − 1 − M) / C(N, n)
//! ```
//!
//! `docs/magic.md` defines the letters.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    magic::{
        cards::{Mana, ManaType, Symbol},
        rules::{ManaBase, OPENING_HAND, PrintedSpell},
    },
    odds::choose,
};

/// Holt's formula with one spell's numbers: the product of `factors`, divided by `hands`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Working {
    /// The copies, the sources of each symbol, the lands for generic mana, and the other cards.
    pub factors: Vec<Choose>,
    /// Every way to draw the cards seen.
    pub hands: Choose,
}

/// A binomial coefficient, and what it picks from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Choose {
    /// How many cards there are to pick from.
    pub of: u32,
    /// How many are picked.
    pub pick: u32,
    /// What the cards are, such as "black sources".
    pub label: String,
}

impl Choose {
    fn new(of: u32, pick: u32, label: impl Into<String>) -> Self {
        Self { of, pick, label: label.into() }
    }

    fn ways(&self) -> f64 {
        choose(self.of, self.pick)
    }
}

impl Working {
    pub(super) fn new(
        &PrintedSpell { ref faces, x, copies, .. }: &PrintedSpell,
        base: &ManaBase,
    ) -> Self {
        let face = &faces[0];
        let (cost, sources) = (&face.cost, |mana| base.sources(mana, face.spell_kinds()));
        // `{2/W}` adds two to the mana value, so it counts as generic mana.
        let typed = cost.symbols().filter(|symbol| !matches!(symbol, Symbol::Twobrid(_)));
        let mut symbols = BTreeMap::<Mana, u32>::new();
        for types in typed.map(Symbol::types).filter(|types| !types.is_empty()) {
            *symbols.entry(types).or_default() += 1;
        }
        let mana_value = cost.mana_value(x.get());
        let pips: u32 = symbols.values().sum();
        let generic = mana_value - pips;
        let seen = OPENING_HAND - 1 + mana_value.max(1);

        let mut factors = vec![Choose::new(copies, 1, "copies")];
        for (&types, &count) in &symbols {
            let names: Vec<_> = types.iter().map(ManaType::name).collect();
            let label = format!("{} sources", names.join(" or "));
            factors.push(Choose::new(sources(types), count, label));
        }
        let useful_lands = if generic > 0 {
            let label = if pips > 0 { "other lands" } else { "lands" };
            factors.push(Choose::new(base.land_count().saturating_sub(pips), generic, label));
            base.land_count()
        } else {
            sources(symbols.keys().copied().collect())
        };
        let rest = base.deck_size - copies - useful_lands;
        factors.push(Choose::new(rest, seen - 1 - mana_value, "other cards"));
        Self { factors, hands: Choose::new(base.deck_size, seen, "all cards") }
    }

    /// The formula's value, or 0 if the library has fewer cards than would be seen.
    pub(super) fn term(&self) -> f64 {
        let hands = self.hands.ways();
        if hands == 0.0 {
            0.0
        } else {
            self.factors.iter().map(Choose::ways).product::<f64>() / hands
        }
    }
}
