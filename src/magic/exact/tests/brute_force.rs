//! The engine's brute-force twin: it deals every shuffle and tries every order of land drops, straight
//! from the rules. It shares only the lands' modes with the engine.

use std::collections::HashMap;

use itertools::Itertools;

use crate::magic::{
    cards::{
        COLOURS, Cost, Mana, ManaType, SpellKinds, Symbol,
        land::{
            ActivationCondition, Amount, EntryRule, LandFilter, LandType, LandTypes, ManaAbility,
            TwoMana,
        },
    },
    rules::{DeckLand, GameRules, LandMode, ManaBase, MulliganPolicy, Zone},
};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Item {
    /// An index in the mana base.
    Land(usize),
    Target,
    /// Another spell of the colour to pitch.
    Pitchable,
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
    pub extra: Extra,
}

/// What the play has besides its cost.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Extra {
    Nothing,
    Domain(u8),
    LandsInPlay(u8, LandType),
    /// The blue cards to exile, and how many other blue spells the deck has. The spell is blue.
    Pitch {
        needed: u32,
        others: u32,
    },
}

/// A land on the battlefield.
#[derive(Clone, Copy)]
struct Permanent<'a> {
    index: usize,
    mode: Option<&'a LandMode>,
    is_untapped: bool,
}

/// One mana, and whether it is restricted to the spell.
type Unit = (Mana, bool);

/// What one land is tapped for: its mana, after any fee.
#[derive(Clone)]
struct Tapping {
    fee: Option<Mana>,
    makes: Vec<Unit>,
    /// A land such as Shimmering Grotto, whose fee counts as more generic mana.
    adds_generic: bool,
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
        if let Extra::Pitch { others, .. } = self.extra {
            deck.extend((0..others).map(|_| Item::Pitchable));
        }
        deck.resize(self.base.deck_size as usize, Item::Blank);

        let first_draw = if self.rules.on_the_draw { 1 } else { 2 };
        let mut games = HashMap::<(Vec<Arrival>, bool), f64>::new();
        for ((hand, library), chance) in self.kept_hands(&deck) {
            let draws = ((self.turn + 1 - first_draw) as usize).min(library.len());
            let orders = library.iter().permutations(draws).collect_vec();
            for order in &orders {
                let drawn = order.iter().copied().zip(first_draw..);
                let seen = hand.iter().map(|item| (item, 1)).chain(drawn).collect_vec();
                let hands = self.lands_beside(zone, &seen);
                let share = chance / (orders.len() * hands.len()) as f64;
                for lands in hands {
                    *games.entry((lands, self.can_pitch(zone, &seen))).or_default() += share;
                }
            }
        }

        let mut chances = Chances::default();
        for ((lands, can_pitch), chance) in games {
            let pays = |colours: bool, tapped| {
                f64::from(
                    (can_pitch || !colours) && self.can_pay(&lands, Honour { colours, tapped }),
                )
            };
            chances.drawn += chance;
            chances.enough_lands += chance * pays(false, false);
            chances.right_colours += chance * pays(true, false);
            chances.cast += chance * pays(true, !self.rules.ignore_tapped);
        }
        chances
    }

    /// The lands of a hand, for each copy of the spell that it could cast. Copies that are not
    /// lands count as one.
    fn lands_beside(&self, zone: Zone, seen: &[(&Item, u32)]) -> Vec<Vec<Arrival>> {
        let lands = seen.iter().filter_map(|&(item, turn)| match item {
            Item::Land(index) => Some((*index, turn)),
            _ => None,
        });
        let lands = lands.sorted().collect_vec();
        match zone {
            Zone::SpellLand { position, .. } => {
                let mut spell_lands =
                    self.base.lands.iter().positions(|it| it.card.is_spell_land());
                let spell = spell_lands.nth(position.into()).unwrap();
                let copies = lands.iter().positions(|(index, _)| *index == spell);
                copies.map(|at| [&lands[..at], &lands[at + 1..]].concat()).collect()
            }
            Zone::Library { .. } if seen.iter().all(|(item, _)| **item != Item::Target) => vec![],
            _ => vec![lands],
        }
    }

    fn can_pitch(&self, zone: Zone, seen: &[(&Item, u32)]) -> bool {
        let Extra::Pitch { needed, .. } = self.extra else { return true };
        let is_blue = |(item, _): &&(&Item, u32)| match item {
            Item::Land(index) => self.base.lands[*index].card.colours().contains(ManaType::Blue),
            Item::Target | Item::Pitchable => true,
            Item::Blank => false,
        };
        seen.iter().filter(is_blue).count() as u32 >= needed + u32::from(zone != Zone::Command)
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
        self.play_from(1, lands, &[], honour)
    }

    /// Tries every land drop on `turn`, and none.
    fn play_from(
        &self,
        turn: u32,
        hand: &[Arrival],
        in_play: &[Permanent],
        honour: Honour,
    ) -> bool {
        let go_on =
            |hand: &[Arrival], in_play: &[Permanent], has_dropped: bool| match turn == self.turn {
                true => self.tap_out(in_play, has_dropped.then(|| in_play.len() - 1), honour),
                false => self.play_from(turn + 1, hand, in_play, honour),
            };
        for (at, &(index, _)) in hand.iter().enumerate().filter(|(_, land)| land.1 <= turn) {
            let rest = [&hand[..at], &hand[at + 1..]].concat();
            let modes = self.base.lands[index].modes.iter().map(Some).pad_using(1, |_| None);
            for mode in modes {
                let is_untapped = turn < self.turn
                    || !honour.tapped
                    || mode.is_some_and(|mode| self.enters_untapped(mode.entry, in_play, &rest));
                let played = [Permanent { index, mode, is_untapped }];
                let bounces = mode.is_some_and(|mode| mode.two_mana == Some(TwoMana::Bounce))
                    && !matches!(self.extra, Extra::LandsInPlay(..));
                let after_returning = |at: usize| {
                    let hand = [&rest[..], &[(in_play[at].index, turn)]].concat();
                    go_on(&hand, &[&in_play[..at], &in_play[at + 1..], &played].concat(), true)
                };
                let pays = match bounces {
                    true => (0..in_play.len()).any(after_returning),
                    false => go_on(&rest, &[in_play, &played].concat(), true),
                };
                if pays {
                    return true;
                }
            }
        }
        go_on(hand, in_play, false)
    }

    fn enters_untapped(&self, entry: EntryRule, others: &[Permanent], hand: &[Arrival]) -> bool {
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
    fn tap_out(&self, in_play: &[Permanent], just_entered: Option<usize>, honour: Honour) -> bool {
        let count = |land: LandType| controlled(in_play, LandFilter::AnyOf(land.into()));
        let less = match self.extra {
            Extra::LandsInPlay(needed, land) => {
                let any = in_play.iter().filter(|land| land.mode.is_some()).count();
                return if honour.colours { count(land) } else { any } >= needed.into();
            }
            Extra::Domain(each) => {
                let types = LandTypes::all().iter().filter(|&it| !honour.colours || count(it) > 0);
                u32::from(each) * types.count() as u32
            }
            Extra::Nothing | Extra::Pitch { .. } => 0,
        };
        let (generic, symbols): (Vec<_>, Vec<_>) =
            self.cost.symbols().partition(|it| matches!(it, Symbol::Generic(_) | Symbol::X));
        let generic =
            generic.iter().map(|it| it.mana_value(self.x)).sum::<u32>().saturating_sub(less);

        let untapped = in_play.iter().enumerate().filter(|(_, land)| land.is_untapped);
        let choices = untapped.filter_map(|(at, land)| {
            Some(self.tappings(land.mode?, in_play, just_entered == Some(at)))
                .filter(|it| !it.is_empty())
        });
        choices.multi_cartesian_product().any(|chosen| {
            let generic = generic + chosen.iter().filter(|it| it.adds_generic).count() as u32;
            let (filters, plain): (Vec<_>, Vec<_>) =
                chosen.into_iter().partition(|it| it.fee.is_some());
            let pool = plain.into_iter().flat_map(|it| it.makes).collect_vec();
            after_any_filters(&pool, &filters, &|pool| {
                let types =
                    pool.iter().map(|&(mana, _)| if honour.colours { mana } else { Mana::all() });
                pay(&symbols, &types.collect_vec(), generic)
            })
        })
    }

    fn tappings(&self, mode: &LandMode, in_play: &[Permanent], is_new: bool) -> Vec<Tapping> {
        let pieces = in_play.iter().filter_map(|it| it.mode).flat_map(|mode| mode.subtypes.tron);
        let is_open = |ability: &ManaAbility| match ability.condition {
            None => true,
            Some(ActivationCondition::JustEntered) => is_new,
            Some(ActivationCondition::Controls(filter)) => controlled(in_play, filter) >= 1,
            Some(ActivationCondition::Tron) => {
                pieces.clone().unique_by(|piece| *piece as u8).count() == 3
            }
        };
        let one_of_each = mode.makes.iter().cycle().take(2).map(|it| (it.into(), false)).collect();
        let either = mode.makes & COLOURS;
        let (alone, two) = match mode.two_mana {
            None => (mode.makes, None),
            Some(TwoMana::Filter) => {
                (mode.makes - either, Some((Some(either), vec![(either, false); 2])))
            }
            Some(TwoMana::Signet) => (Mana::empty(), Some((Some(Mana::all()), one_of_each))),
            Some(TwoMana::Bounce) => (Mana::empty(), Some((None, one_of_each))),
        };
        let granted = each_land_is(in_play).iter().map(|land| land.mana().into());
        let abilities =
            mode.abilities.iter().copied().chain(granted.chain([alone]).map(ManaAbility::plain));
        let usable = abilities
            .filter(|it| !it.makes.is_empty() && it.pays_for(self.spell_kinds) && is_open(it));
        let tapping = |ManaAbility { makes, amount, only_for, .. }| {
            let count = match amount {
                Amount::Filtered | Amount::One => 1,
                Amount::Two => 2,
                Amount::Three => 3,
            };
            let makes = vec![(makes, only_for.is_some()); count];
            Tapping { fee: None, makes, adds_generic: amount == Amount::Filtered }
        };
        let two = two.map(|(fee, makes)| Tapping { fee, makes, adds_generic: false });
        usable.map(tapping).chain(two).collect()
    }
}

/// Tries using the filters in every order, with every mana that could pay each fee.
fn after_any_filters(pool: &[Unit], filters: &[Tapping], pays: &dyn Fn(&[Unit]) -> bool) -> bool {
    pays(pool)
        || (0..filters.len()).cartesian_product(0..pool.len()).any(|(filter, unit)| {
            let (Tapping { fee, makes, .. }, (mana, is_restricted)) =
                (&filters[filter], pool[unit]);
            let pool = [&pool[..unit], &pool[unit + 1..], makes].concat();
            !is_restricted
                && !mana.is_disjoint(fee.unwrap())
                && after_any_filters(
                    &pool,
                    &[&filters[..filter], &filters[filter + 1..]].concat(),
                    pays,
                )
        })
}

fn pay(symbols: &[Symbol], pool: &[Mana], generic: u32) -> bool {
    let Some((&symbol, rest)) = symbols.split_first() else {
        return pool.len() >= generic as usize;
    };
    let with_its_type = || {
        let mut fitting = pool.iter().positions(|mana| !mana.is_disjoint(symbol.types()));
        fitting.any(|at| pay(rest, &[&pool[..at], &pool[at + 1..]].concat(), generic))
    };
    match symbol {
        Symbol::Phyrexian(..) => pay(rest, pool, generic),
        Symbol::Twobrid(_) => with_its_type() || pay(rest, pool, generic + 2),
        _ => with_its_type(),
    }
}

fn each_land_is(in_play: &[Permanent]) -> LandTypes {
    in_play.iter().filter_map(|land| land.mode).map(|mode| mode.each_land_is).collect()
}

fn controlled(in_play: &[Permanent], filter: LandFilter) -> usize {
    let modes = in_play.iter().filter_map(|land| land.mode);
    let has_it = |mode: &&LandMode| {
        let mut subtypes = mode.subtypes;
        subtypes.types |= each_land_is(in_play);
        filter.includes(subtypes)
    };
    modes.filter(has_it).count()
}
