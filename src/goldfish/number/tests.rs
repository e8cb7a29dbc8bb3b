use num_bigint::BigInt;
use proptest::{prelude::*, sample::select};

use super::*;
use crate::{
    goldfish::{Base, Notation},
    seeded::seeded,
};

/// Positive numbers of every kind of size.
fn numbers() -> impl Strategy<Value = Number> {
    let arrows = prop_oneof![1..=4_u32, 1..=4_u32, 5..=999_u32];
    let tower = (4.0..30_f64, arrows, 1.0..6_f64)
        .prop_map(|(base, arrows, height)| Number::real(base).arrow(arrows, &Number::real(height)));
    let tower = tower.prop_map(Result::unwrap);
    let on_a_tower = (tower.clone(), 1..=4_u32)
        .prop_map(|(height, arrows)| Number::from(3).arrow(arrows, &height).unwrap());
    let whole = (1..1000_u32, 0..400_u32)
        .prop_map(|(base, exponent)| Number::from(BigInt::from(base).pow(exponent)));
    prop_oneof![whole, (1e-6..1e6_f64).prop_map(Number::real), tower, on_a_tower]
}

/// Whether their heights agree to seven digits, at the fewest arrows that make those plain.
fn agree(one: &Number, other: &Number) -> bool {
    let arrows = one.arrows().max(other.arrows()) + 1;
    let [one, other] =
        [one, other].map(|number| number.height(arrows, 10.0).unwrap().plain().unwrap());
    (one - other).abs() <= 1e-7 * one.abs().max(1.0)
}

/// Knuth's definition, for results that fit.
fn knuth(base: u32, arrows: u32, height: u32) -> Option<BigInt> {
    match (arrows, height) {
        (_, 0) => Some(1.into()),
        (1, ..=3000) => Some(BigInt::from(base).pow(height)),
        (_, 3001..) => None,
        _ => knuth(base, arrows - 1, knuth(base, arrows, height - 1)?.to_u32()?),
    }
}

#[test]
fn small_arrows_and_factorials_equal_big_integers() {
    let mut checked = 0;
    for (base, arrows, height) in itertools::iproduct!(0..=9, 1..=6, 0..=5) {
        if let Some(whole) =
            knuth(base, arrows, height).filter(|whole| whole.bits() < MAX_EXACT_BITS)
        {
            assert_eq!(
                Number::from(base).arrow(arrows, &height.into()).unwrap().exact(),
                Some(&whole),
                "{base}{{{arrows}}}{height}"
            );
            checked += 1;
        }
    }
    assert!(checked > 200);
    for factors in [0, 1, 20, 449, 450, 3000] {
        let whole = Number::from((1..=factors).product::<BigInt>());
        assert!(Number::from(factors).factorial().unwrap().ties(&whole), "{factors}!");
    }
    assert!("2↑↑5".parse::<Number>().unwrap().ties(&BigInt::from(2).pow(65536).into()));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn arithmetic_equals_big_integers(one in (-999..999_i32, 0..700_u32), other in (1..999_i32, 0..700_u32)) {
        let [one, other] = [one, other].map(|(base, exponent)| BigInt::from(base).pow(exponent));
        let [left, right] = [&one, &other].map(|whole| Number::from(whole.clone()));
        prop_assert_eq!(left.cmp(&right), one.cmp(&other));
        prop_assert!(left.plus(&right).unwrap().ties(&(&one + &other).into()));
        let product = Number::from(&one * &other);
        prop_assert!(left.times(&right).unwrap().ties(&product));
        let quotient = product.over(&right).unwrap();
        prop_assert!(quotient.is_negative() == left.is_negative() && (left.is(0.0) || agree(&quotient.abs(), &left.abs())));
    }

    #[test]
    fn the_order_is_total_and_every_operation_keeps_it(mut three in [numbers(), numbers(), numbers()], arrows in 1..=5_u32) {
        three.sort();
        let [low, middle, high] = &three;
        prop_assert!(low <= middle && middle <= high && low <= high && -high.clone() <= -low.clone());
        let operations: [&dyn Fn(&Number) -> Outcome; 5] = [
            &|number| number.plus(middle),
            &|number| number.times(middle),
            &|number| number.to_the(middle),
            &|number| Number::from(3).arrow(arrows, number),
            &|number| number.height(arrows, 10.0),
        ];
        for (which, operation) in operations.into_iter().enumerate() {
            if let (Ok(lower), Ok(higher)) = (operation(low), operation(high)) {
                prop_assert!(lower <= higher || lower.ties(&higher), "operation {which}: {lower} and {higher}");
            }
        }
    }

    #[test]
    fn a_greater_height_never_gives_less(base in 1.01..12_f64, arrows in 2..=6_u32, height in 0.0..7_f64, more in select(&[1e-7, 0.01, 1.0])) {
        let at = |height| Number::real(base).arrow(arrows, &Number::real(height));
        if let (Ok(lower), Ok(higher)) = (at(height), at(height + more)) {
            prop_assert!(lower <= higher || lower.ties(&higher), "{lower} and {higher}");
        }
    }

    #[test]
    fn a_height_undoes_its_arrows(base in 2.0..50_f64, arrows in 1..=4_u32, height in 0.0..9_f64) {
        let tower = Number::real(base).arrow(arrows, &Number::real(height)).unwrap();
        prop_assert!((tower.height(arrows, base).unwrap().plain().unwrap() - height).abs() < 1e-9);
    }

    #[test]
    fn whatever_is_printed_reads_back(number in numbers(), base in select(&["10", "2", "2.5"])) {
        let notations = Notation::all(&number, base.parse::<Base>().unwrap());
        for text in notations.into_iter().map(|notation| notation.text).chain([number.to_string()]) {
            let read: Number = text.parse().unwrap_or_else(|fault| panic!("{text}: {fault}"));
            prop_assert!(agree(&read, &number), "{text} reads as {read}, not {number}");
        }
        prop_assert!((-number).to_string().parse::<Number>().unwrap().is_negative());
    }
}
