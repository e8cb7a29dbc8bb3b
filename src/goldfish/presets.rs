//! Engines to start from.

use super::{Engine, Quantity, Rule};

/// A quantity's name, its start, and each formula with its first turn.
type Row = (&'static str, &'static str, &'static [(u32, &'static str)]);

const PRESETS: [(&str, &[Row]); 3] = [
    (
        "Wolves",
        &[
            ("wolves", "100", &[(2, "wolves × 2")]),
            ("power", "50", &[(2, "power + 50")]),
            ("damage", "0", &[(1, "wolves × power")]),
        ],
    ),
    (
        "Ramp into tokens",
        &[
            ("lands", "0", &[(1, "lands + 1"), (4, "lands × 2")]),
            ("cards in hand", "7", &[(1, "cards_in_hand - 2"), (3, "cards_in_hand + lands - 3")]),
            ("mana", "0", &[(1, "lands - 1"), (4, "lands - 6")]),
            ("tokens", "0", &[(2, "tokens + 2"), (4, "tokens × 2^mana")]),
            ("damage", "0", &[(3, "last(tokens) × 3 + 2")]),
            ("mill", "0", &[(3, "lands × 4")]),
        ],
    ),
    (
        "Copied doublers",
        &[
            ("doublers", "1", &[(3, "doublers + 2^doublers")]),
            ("damage", "0", &[(3, "2^doublers")]),
            ("poison", "0", &[(2, "turn")]),
        ],
    ),
];

impl Engine {
    /// The preset engines, each with its name. The first is the source's example.
    pub fn presets() -> [(&'static str, Self); 3] {
        let quantity = |&(name, start, rules): &Row| Quantity {
            name: name.to_owned(),
            start: start.to_owned(),
            rules: rules
                .iter()
                .map(|&(from, formula)| Rule { from, formula: formula.to_owned() })
                .collect(),
        };
        let points = || ["1", "0.5", "2", "20"].map(str::to_owned);
        PRESETS.map(|(name, rows)| {
            (
                name,
                Self {
                    quantities: rows.iter().map(quantity).collect(),
                    turns: 7,
                    points: points(),
                },
            )
        })
    }
}
