//! Frank Karsten's test of whether a deck has enough sources of a colour, computed exactly.
//!
//! The test asks how often a player has enough sources, given that they have enough lands. Games
//! are on the play, with the engine's mulligans, except that lands of other colours go to the
//! bottom first.

use crate::{
    magic::{
        exact::kept_hands,
        rules::{Format, GameRules, OPENING_HAND, Settings},
    },
    odds::Hypergeometric,
};

#[derive(Clone, Copy, Debug)]
pub(crate) struct SourceTest {
    pub deck_size: u32,
    pub deck_lands: u32,
    pub format: Format,
    /// How many symbols of the tested colour the cost has.
    pub pips: u32,
    /// How many lands the spell needs: at least `pips`, and at most `turn`.
    pub lands: u32,
    pub turn: u32,
}

impl SourceTest {
    /// The chance that Karsten asks for: 90% on turn one and a point more each turn. We cap it at
    /// 99%.
    pub(crate) fn target(self) -> f64 {
        f64::from(89 + self.turn.min(10)) / 100.0
    }

    /// The fewest sources that reach the target. `None` if the deck can never have enough lands.
    pub(crate) fn fewest_sources(self) -> Option<u32> {
        let sources: Vec<_> = (0..=self.deck_lands).collect();
        let too_few =
            sources.partition_point(|&sources| self.chance(sources) < Some(self.target()));
        sources.get(too_few).copied()
    }

    pub(crate) fn chance(self, sources: u32) -> Option<f64> {
        let Self { deck_size, deck_lands, format, pips, lands, turn } = self;
        let rules = GameRules::in_format(format, &Settings::default());
        let library = deck_size - OPENING_HAND;
        let draws = rules.draws_by(turn).min(library);

        let (mut has_lands, mut has_both) = (0.0, 0.0);
        for kept in kept_hands(deck_size, deck_lands, rules) {
            let lands_left = deck_lands - kept.lands_dealt;
            let dealt = Hypergeometric { pile: deck_lands, hits: sources, draws: kept.lands_dealt };
            let later = Hypergeometric { pile: library, hits: lands_left, draws };
            for (drawn, chance) in later.outcomes().filter(|(drawn, _)| kept.lands + drawn >= lands)
            {
                has_lands += kept.chance * chance;
                for (sources_dealt, deal) in dealt.outcomes() {
                    let missing = pips.saturating_sub(sources_dealt.min(kept.lands));
                    let found = Hypergeometric {
                        pile: lands_left,
                        hits: sources - sources_dealt,
                        draws: drawn,
                    };
                    has_both += kept.chance * chance * deal * found.at_least(missing);
                }
            }
        }
        (has_lands > 0.0).then(|| has_both / has_lands)
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    /// The generic mana and the pips of each column of Karsten's table.
    fn costs() -> impl Iterator<Item = (u32, u32)> {
        (1..)
            .zip([5, 5, 4, 1])
            .flat_map(|(pips, most)| (0..=most).map(move |generic| (generic, pips)))
    }

    fn on_curve(deck_size: u32, deck_lands: u32, (generic, pips): (u32, u32)) -> SourceTest {
        let turn = generic + pips;
        SourceTest {
            deck_size,
            deck_lands,
            format: Format::new(deck_size == 99, false),
            pips,
            lands: turn,
            turn,
        }
    }

    /// From "How Many Sources Do You Need to Consistently Cast Your Spells? A 2022 Update".
    #[test]
    fn all_but_one_cell_of_his_table_comes_out() {
        let table = [
            (40, 17, [9, 9, 8, 7, 6, 6, 14, 12, 11, 10, 9, 8, 16, 14, 13, 11, 10, 17, 15]),
            (60, 25, [14, 13, 12, 10, 9, 9, 21, 18, 16, 15, 13, 12, 23, 21, 19, 17, 16, 24, 22]),
            (80, 35, [19, 18, 16, 15, 14, 12, 28, 25, 23, 20, 19, 17, 32, 29, 26, 24, 22, 34, 31]),
            (99, 41, [19, 19, 18, 16, 15, 14, 30, 28, 26, 23, 22, 20, 36, 33, 30, 28, 26, 39, 36]),
        ];
        let mut differing = Vec::new();
        for (size, lands, row) in table {
            for (cost, printed) in costs().zip_eq(row) {
                let computed = on_curve(size, lands, cost).fewest_sources().unwrap();
                differing.extend((computed != printed).then_some((size, cost, computed)));
            }
        }
        assert_eq!(differing, [(80, (4, 1), 13)]);

        let percent =
            |test: SourceTest, sources| format!("{:.4}", 100.0 * test.chance(sources).unwrap());
        assert!(percent(on_curve(80, 35, (4, 1)), 13).starts_with("94.34"));
        assert_eq!(percent(on_curve(60, 25, (0, 1)), 14), "91.2864");
        assert_eq!(percent(on_curve(60, 25, (1, 2)), 18), "92.4909");
    }

    /// The same chance by brute force. Cards are numbered: sources first, then other lands, then
    /// spells.
    fn by_dealing_every_hand(test: SourceTest, sources: u32) -> f64 {
        let below =
            |cards: &[u32], limit| cards.iter().filter(|card| **card < limit).count() as u32;
        let sevens = (0..test.deck_size).combinations(7).collect_vec();
        let attempts = [(7, 3..=5), (7, 2..=5), (6, 2..=4), (5, 2..=4), (4, 0..=4)];
        let (mut reached, mut has_lands, mut has_both) = (1.0, 0.0, 0.0);
        for (size, keep) in attempts.into_iter().skip(usize::from(!test.format.is_multiplayer())) {
            let chance = std::mem::take(&mut reached) / sevens.len() as f64;
            for seven in &sevens {
                let mut lands = seven[..below(seven, test.deck_lands) as usize].to_vec();
                for _ in (7 - lands.len()..4).take(7 - size) {
                    lands.pop();
                }
                if !keep.contains(&lands.len()) {
                    reached += chance;
                    continue;
                }
                let library = (0..test.deck_size).filter(|card| !seven.contains(card));
                let draws = library
                    .combinations((test.turn - u32::from(!test.format.is_multiplayer())) as usize)
                    .collect_vec();
                for seen in draws.iter().map(|drawn| [&lands[..], drawn].concat()) {
                    let weight = f64::from(below(&seen, test.deck_lands) >= test.lands) * chance
                        / draws.len() as f64;
                    has_lands += weight;
                    has_both += weight * f64::from(below(&seen, sources) >= test.pips);
                }
            }
        }
        has_both / has_lands
    }

    #[test]
    fn equals_dealing_every_hand() {
        for (deck_lands, multiplayer, turn) in itertools::iproduct!([3, 8], [false, true], 2..=3) {
            let test = SourceTest {
                deck_size: 11,
                deck_lands,
                format: Format::new(multiplayer, false),
                pips: 2,
                lands: turn,
                turn,
            };
            for sources in 0..=deck_lands {
                let (fast, slow) =
                    (test.chance(sources).unwrap(), by_dealing_every_hand(test, sources));
                assert!(
                    (fast - slow).abs() < 1e-12,
                    "{test:?} with {sources}: {fast} against {slow}"
                );
            }
        }
    }
}
