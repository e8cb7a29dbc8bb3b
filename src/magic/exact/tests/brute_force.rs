//! The engine's brute-force twin: it deals every shuffle and tries every order of land drops, straight
//! from the rules. It shares only the lands' modes with the engine.

use std::collections::HashMap;

use itertools::Itertools;

use crate::magic::{
    cards::{
        Cost, Mana, SpellKinds, Symbol,
        land::{ActivationCondition, Amount, EntryRule, LandFilter, ManaAbility},
    },
    rules::{DeckLand, GameRules, LandMode, ManaBase, MulliganPolicy, Zone},
};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Item {
    /// An index in the mana base.
    Land(usize),
    Target,
    Blank,
}

/// A land, and the first turn on which it is in hand.
pub(crate) type Arrival = (usize, u32);

pub(crate) struct BruteForce<'a> {
    pub base: &'a ManaBase<'a>,
    pub rules: GameRules,
    pub cost: &'a Cost,
    pub spell_kinds: SpellKinds,
    pub x: u8,
    pub turn: u32,
}

/// The chance that a copy is in hand, and with it enough lands, the right colours and untapped mana.
#[derive(Debug, Default)]
pub(crate) struct Chances {
    pub drawn: f64,
    pub enough_lands: f64,
    pub right_colours: f64,
    pub cast: f64,
}

#[derive(Clone, Copy)]
pub(crate) struct Honour {
    pub colours: bool,
    pub tapped: bool,
}

impl BruteForce<'_> {
    pub(crate) fn every_shuffle(&self, zone: Zone) -> Chances {
        let mut deck = Vec::new();
        for (index, land) in self.base.lands.iter().enumerate() {
            deck.extend((0..land.copies).map(|_| Item::Land(index)));
        }
        if let Zone::Library { copies } = zone {
            deck.extend((0..copies).map(|_| Item::Target));
        }
        deck.resize(self.base.deck_size as usize, Item::Blank);

        let first_draw = if self.rules.on_the_draw { 1 } else { 2 };
        let mut games = HashMap::<Vec<Arrival>, f64>::new();
        for ((hand, library), chance) in self.kept_hands(&deck) {
            let draws = ((self.turn + 1 - first_draw) as usize).min(library.len());
            let orders = library.iter().permutations(draws).collect_vec();
            for order in &orders {
                let drawn = order.iter().copied().zip(first_draw..);
                let seen = hand.iter().map(|item| (item, 1)).chain(drawn).collect_vec();
                if zone == Zone::Command || seen.iter().any(|(item, _)| **item == Item::Target) {
                    let lands = seen.into_iter().filter_map(|(item, turn)| match item {
                        Item::Land(index) => Some((*index, turn)),
                        _ => None,
                    });
                    *games.entry(lands.sorted().collect()).or_default() +=
                        chance / orders.len() as f64;
                }
            }
        }

        let mut chances = Chances::default();
        for (lands, chance) in games {
            let pays =
                |colours, tapped| f64::from(self.can_pay(&lands, Honour { colours, tapped }));
            chances.drawn += chance;
            chances.enough_lands += chance * pays(false, false);
            chances.right_colours += chance * pays(true, false);
            chances.cast += chance * pays(true, !self.rules.ignore_tapped);
        }
        chances
    }

    /// Each kept hand with the cards left to draw, by the mulligan table.
    fn kept_hands(&self, deck: &[Item]) -> HashMap<(Vec<Item>, Vec<Item>), f64> {
        let mut attempts = vec![(7, 0..=7)];
        if self.rules.mulligans != MulliganPolicy::KeepEveryHand {
            attempts = vec![(7, 2..=5), (6, 2..=4), (5, 2..=4), (4, 0..=4)];
            if self.rules.format.is_multiplayer() {
                attempts.insert(0, (7, 3..=5));
            }
        }
        let sevens = (0..deck.len()).combinations(7).collect_vec();
        let mut kept = HashMap::new();
        let mut reached = 1.0;
        for (size, keep) in attempts {
            let chance = std::mem::take(&mut reached) / sevens.len() as f64;
            for seven in &sevens {
                let is_land = |item: &Item| matches!(item, Item::Land(_));
                let (lands, spells): (Vec<_>, Vec<_>) =
                    seven.iter().map(|&at| deck[at]).partition(is_land);
                let lands_bottomed = match (size, spells.len()) {
                    (7, _) | (_, 4..) => 0,
                    (6, _) | (_, 3) => 1,
                    (5, _) | (_, 2) => 2,
                    _ => 3,
                };
                let lands_kept = lands.len() - lands_bottomed;
                if !keep.contains(&lands_kept) {
                    reached += chance;
                    continue;
                }
                let library = (0..deck.len())
                    .filter(|at| !seven.contains(at))
                    .map(|at| deck[at])
                    .collect_vec();
                let spells = spells.into_iter().combinations(size - lands_kept).collect_vec();
                let hands = lands
                    .into_iter()
                    .combinations(lands_kept)
                    .cartesian_product(spells)
                    .collect_vec();
                for (lands, spells) in &hands {
                    let hand = [&lands[..], spells].concat();
                    *kept.entry((hand, library.clone())).or_default() +=
                        chance / hands.len() as f64;
                }
            }
        }
        kept
    }

    pub(crate) fn can_pay(&self, lands: &[Arrival], honour: Honour) -> bool {
        self.play_from(1, lands, &mut Vec::new(), honour)
    }

    /// Tries every land drop on `turn`, and none. The flag beside a land says that it is untapped.
    fn play_from<'a>(
        &'a self,
        turn: u32,
        hand: &[Arrival],
        in_play: &mut Vec<(Option<&'a LandMode>, bool)>,
        honour: Honour,
    ) -> bool {
        for (at, &(index, _)) in hand.iter().enumerate().filter(|(_, land)| land.1 <= turn) {
            let rest = [&hand[..at], &hand[at + 1..]].concat();
            let modes = self.base.lands[index].modes.iter().map(Some).pad_using(1, |_| None);
            for mode in modes {
                let untapped = turn < self.turn
                    || !honour.tapped
                    || mode.is_some_and(|mode| self.enters_untapped(mode.entry, in_play, &rest));
                in_play.push((mode, untapped));
                let paid = match turn == self.turn {
                    true => self.tap_out(in_play, Some(in_play.len() - 1), honour),
                    false => self.play_from(turn + 1, &rest, in_play, honour),
                };
                in_play.pop();
                if paid {
                    return true;
                }
            }
        }
        match turn == self.turn {
            true => self.tap_out(in_play, None, honour),
            false => self.play_from(turn + 1, hand, in_play, honour),
        }
    }

    fn enters_untapped(
        &self,
        entry: EntryRule,
        others: &[(Option<&LandMode>, bool)],
        hand: &[Arrival],
    ) -> bool {
        let in_hand = || hand.iter().map(|&(index, _)| &self.base.lands[index]);
        match entry {
            EntryRule::Untapped => true,
            EntryRule::Tapped => false,
            EntryRule::With(filter) => controlled(others, filter) >= 1,
            EntryRule::WithTwoBasics => controlled(others, LandFilter::Basic) >= 2,
            EntryRule::WithThree(land) => controlled(others, LandFilter::AnyOf(land.into())) >= 3,
            EntryRule::Revealing(types) => in_hand()
                .map(DeckLand::front_subtypes)
                .any(|land| LandFilter::AnyOf(types).includes(land)),
            EntryRule::OthersAtMost(limit) => others.len() <= limit.into(),
            EntryRule::OthersAtLeast(limit) => others.len() >= limit.into(),
            EntryRule::UntilTurn(last) => self.turn <= last.into(),
            EntryRule::InMultiplayer => self.rules.format.is_multiplayer(),
        }
    }

    /// Tries every choice of one ability for each untapped land.
    fn tap_out(
        &self,
        in_play: &[(Option<&LandMode>, bool)],
        just_entered: Option<usize>,
        honour: Honour,
    ) -> bool {
        let pieces =
            in_play.iter().filter_map(|(mode, _)| *mode).flat_map(|mode| mode.subtypes.tron);
        let is_open = |ability: &ManaAbility, index| match ability.condition {
            None => true,
            Some(ActivationCondition::JustEntered) => just_entered == Some(index),
            Some(ActivationCondition::Controls(filter)) => controlled(in_play, filter) >= 1,
            Some(ActivationCondition::Tron) => {
                pieces.clone().unique_by(|piece| *piece as u8).count() == 3
            }
        };
        let choices = |(index, mode): (usize, &LandMode)| {
            let abilities = mode.abilities.iter().copied().chain([ManaAbility::plain(mode.makes)]);
            let usable = abilities
                .filter(|ability| !ability.makes.is_empty() && ability.pays_for(self.spell_kinds));
            Some(usable.filter(|ability| is_open(ability, index)).collect_vec())
                .filter(|choices| !choices.is_empty())
        };
        let untapped = in_play
            .iter()
            .enumerate()
            .filter_map(|(index, &(mode, untapped))| Some((index, mode.filter(|_| untapped)?)));
        untapped.filter_map(choices).multi_cartesian_product().any(|chosen| {
            let (mut pool, mut fees) = (Vec::new(), 0);
            for ManaAbility { makes, amount, .. } in chosen {
                let count = match amount {
                    Amount::Filtered | Amount::One => 1,
                    Amount::Two => 2,
                    Amount::Three => 3,
                };
                fees += u32::from(amount == Amount::Filtered);
                pool.extend(vec![if honour.colours { makes } else { Mana::all() }; count]);
            }
            self.pay(&self.cost.symbols().collect_vec(), &pool, fees)
        })
    }

    fn pay(&self, symbols: &[Symbol], pool: &[Mana], generic: u32) -> bool {
        let Some((&symbol, rest)) = symbols.split_first() else {
            return pool.len() >= generic as usize;
        };
        let with_its_type = || {
            let mut fitting = pool.iter().positions(|mana| !mana.is_disjoint(symbol.types()));
            fitting.any(|at| self.pay(rest, &[&pool[..at], &pool[at + 1..]].concat(), generic))
        };
        match symbol {
            Symbol::Generic(_) | Symbol::X => {
                self.pay(rest, pool, generic + symbol.mana_value(self.x))
            }
            Symbol::Phyrexian(..) => self.pay(rest, pool, generic),
            Symbol::Twobrid(_) => with_its_type() || self.pay(rest, pool, generic + 2),
            Symbol::Typed(_) | Symbol::Hybrid(..) => with_its_type(),
        }
    }
}

fn controlled(in_play: &[(Option<&LandMode>, bool)], filter: LandFilter) -> usize {
    in_play
        .iter()
        .filter_map(|(mode, _)| *mode)
        .filter(|mode| filter.includes(mode.subtypes))
        .count()
}
