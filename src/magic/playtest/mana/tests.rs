use itertools::Itertools;
use proptest::{collection::vec, prelude::*, sample::select};

use super::*;
use crate::{
    magic::{
        cards::{Cost, Face, Mana, letters},
        rules::{ManaRequirement, X},
    },
    seeded::seeded,
};

/// Symbols of one colour and hybrids, and then generic mana.
type Symbols = (Vec<Mana>, usize);

fn symbols() -> impl Strategy<Value = Symbols> {
    (vec(select(&[1_u8, 2, 4, 8, 3, 6][..]).prop_map(Mana::from_repr), 0..4), 0..3_usize)
}

fn units() -> impl Strategy<Value = Vec<Mana>> {
    vec((1..16_u8).prop_map(Mana::from_repr), 0..8)
}

fn each((pips, generic): &Symbols) -> Vec<Mana> {
    [pips.clone(), vec![Mana::all(); *generic]].concat()
}

fn payable((pips, generic): &Symbols, sets: &ColourSets) -> PayableCost {
    let pips = pips.iter().map(|&pip| format!("{{{}}}", letters(pip).chars().join("/"))).join("");
    let cost = Cost::parse_lenient(&format!("{{{generic}}}{pips}")).unwrap();
    let face = Face { name: String::new(), cost, traits: None };
    PayableCost::new(&ManaRequirement::new(&face, X::default()), sets)
}

fn available<'a>(units: &[Mana], sets: &'a ColourSets) -> AvailableMana<'a> {
    let mut mana = AvailableMana::new(sets);
    units.iter().for_each(|&unit| mana.add_unit(ManaUnit::plain(unit)));
    mana
}

/// Tries every unit for every symbol, with Signets in any order.
fn pays_somehow(units: &[Mana], symbols: &[Mana], signets: &[[Mana; 2]]) -> bool {
    let without = |index| [&units[..index], &units[index + 1..]].concat();
    let Some((symbol, rest)) = symbols.split_first() else { return true };
    (0..units.len()).any(|unit| {
        !units[unit].is_disjoint(*symbol) && pays_somehow(&without(unit), rest, signets)
            || (0..signets.len()).any(|used| {
                let others = [&signets[..used], &signets[used + 1..]].concat();
                pays_somehow(&[&without(unit)[..], &signets[used]].concat(), symbols, &others)
            })
    })
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn paying_equals_trying_every_way(
        units in units(),
        cost in symbols(),
        less in 0..3_usize,
        signet in prop::option::of((0..4_u8, 0..4_u8)),
    ) {
        let sets = ColourSets::of(Mana::from_repr(15));
        let signets = signet.map(|(one, other)| [one, other].map(|bit: u8| Mana::from_repr(1 << bit)));
        let converter = signets.map(|makes| {
            ManaConverter::new(payable(&(vec![], 1), &sets), makes.map(ManaUnit::plain).into(), &sets)
        });
        let mut mana = available(&units, &sets);
        converter.iter().for_each(|signet| mana.add_source(signet));
        let reduced = each(&(cost.0.clone(), cost.1.saturating_sub(less)));
        prop_assert_eq!(
            mana.can_pay(payable(&cost, &sets).less(less as u32)),
            pays_somehow(&units, &reduced, signets.as_slice())
        );
    }

    #[test]
    fn two_spells_are_paid_for_whenever_any_way_pays_for_both(
        units in units(),
        costs in [symbols(), symbols()],
    ) {
        let sets = ColourSets::of(Mana::from_repr(15));
        let expected = pays_somehow(&units, &costs.iter().flat_map(each).sorted().collect_vec(), &[]);
        let [first, second] = costs.map(|cost| payable(&cost, &sets));
        let mut mana = available(&units, &sets);
        prop_assert_eq!(mana.counts.covers(first.counts + second.counts), expected);
        let pays_both = mana.can_pay(first.less(0)) && {
            mana.pay(first.less(0), &[]);
            mana.can_pay(second.less(0))
        };
        prop_assert_eq!(pays_both, expected);
    }
}
