//! The plays that are more than a cost, and the lands that help each other, against the twin.

use super::*;
use crate::magic::{
    cards::{ManaType, land::LandType},
    rules::Pitch,
};

const SPELL_LANDS: &[&str] = &["Jwari Disruption", "Sink into Stupor", "Hagra Mauling"];
const TYPED_LANDS: &[&str] = &[
    "Raffine's Tower",
    "Ziatora's Proving Ground",
    "Stomping Ground",
    "Hallowed Fountain",
    "Swamp",
    "Flooded Strand",
    "Wooded Foothills",
];

fn with_some(of: &'static [&'static str]) -> impl Strategy<Value = Vec<&'static str>> {
    (vec(select(of), 1..=3), lands(0..=3)).prop_map(|(some, others)| [some, others].concat())
}

fn turn(latest: u32) -> impl Strategy<Value = Turn> {
    (1..=latest).prop_map(|turn| turn.try_into().unwrap())
}

proptest! {
    #![proptest_config(seeded(150))]

    /// Late turns and few lands, where the order in which they are drawn matters most.
    #[test]
    fn bounce_lands_equal_every_shuffle(
        bounce_lands in vec(select(&["Azorius Chancery", "Dimir Aqueduct"]), 1..=2),
        others in helped_lands(1..=3),
        (cost, turn) in cost_and_turn(5),
        rules in rules(),
    ) {
        let lands = [bounce_lands, others].concat();
        let base = ManaBase::new(&deck(&lands, 11 - lands.len()), rules.format);
        let odds = ExactEngine::new(&base, rules).odds(&requirement(&cost), turn, Zone::Command);
        check_against(odds, twin(&base, rules, &cost, turn).every_shuffle(Zone::Command))?;
    }

    #[test]
    fn a_spell_land_equals_holding_a_copy_back(
        lands in with_some(SPELL_LANDS),
        (cost, turn) in cost_and_turn(3),
        rules in rules(),
    ) {
        let base = ManaBase::new(&deck(&lands, 10 - lands.len()), rules.format);
        let zone = Zone::SpellLand { copies: base.lands[0].copies, position: 0 };
        let odds = ExactEngine::new(&base, rules).odds(&requirement(&cost), turn, zone);
        check_against(odds, twin(&base, rules, &cost, turn).every_shuffle(zone))?;
    }

    #[test]
    fn domain_equals_counting_the_types_in_play(
        lands in with_some(TYPED_LANDS),
        (cost, each) in select(&[("{5}{W}", 1), ("{12}", 2), ("{4}{U}{B}", 1), ("{3}", 1)]),
        turn in turn(4),
        rules in rules(),
    ) {
        let (base, cost) = (ManaBase::new(&deck(&lands, 10 - lands.len()), rules.format), cost.parse().unwrap());
        let mut requirement = requirement(&cost);
        requirement.domain = each;
        let odds = ExactEngine::new(&base, rules).odds(&requirement, turn, Zone::Command);
        let slow = BruteForce { extra: Extra::Domain(each), ..twin(&base, rules, &cost, turn) };
        check_against(odds, slow.every_shuffle(Zone::Command))?;
    }

    #[test]
    fn lands_in_play_equal_counting_those_of_the_type(
        lands in with_some(TYPED_LANDS),
        (count, land) in (1..=3_u8, select(&[LandType::Island, LandType::Swamp])),
        turn in turn(3),
        rules in rules(),
    ) {
        let (base, free) = (ManaBase::new(&deck(&lands, 10 - lands.len()), rules.format), Cost::zero());
        let zone = Zone::Library { copies: 2 };
        let odds = ExactEngine::new(&base, rules).odds(&ManaRequirement::lands_in_play(count, land), turn, zone);
        let slow = BruteForce { extra: Extra::LandsInPlay(count, land), ..twin(&base, rules, &free, turn) };
        check_against(odds, slow.every_shuffle(zone))?;
    }

    #[test]
    fn a_pitch_equals_counting_the_cards_of_the_colour(
        lands in with_some(SPELL_LANDS),
        (needed, others, copies) in (1..=2_u32, 0..=2_u32, 0..=3_u32),
        turn in turn(2),
        rules in rules(),
    ) {
        let (base, free) = (ManaBase::new(&deck(&lands, 11 - lands.len()), rules.format), Cost::zero());
        let zone = if copies == 0 { Zone::Command } else { Zone::Library { copies } };
        let (colour, own) = (ManaType::Blue, zone.copies() - 1);
        let blue = base.lands.iter().filter(|land| land.card.colours().contains(colour));
        let lands = blue.map(|land| land.copies).sum();
        let pitch = Some(Pitch { needed, colour, spells: others + own, own, lands });
        let cast = Cast { pitch, ..cast(&requirement(&free), turn, zone) };
        let odds = ExactEngine::new(&base, rules).all_odds(&[cast], &mut |_, _| {})[0];
        let slow = BruteForce { extra: Extra::Pitch { needed, others }, ..twin(&base, rules, &free, turn) };
        check_against(odds, slow.every_shuffle(zone))?;
    }
}

#[test]
fn sampling_agrees_with_counting_on_bounce_lands_filters_and_a_held_copy() {
    let rules = GameRules::new(&Settings::default(), false);
    let lands = [&["Jwari Disruption"; 3], &HELPED_LANDS[1..10], &["Plains"; 8]].concat();
    let base = ManaBase::new(&deck(&lands, 36), rules.format);
    let (cost, turn) = (requirement(&"{2}{W}{B}".parse().unwrap()), Turn::try_from(4).unwrap());
    let zone = Zone::SpellLand { copies: 3, position: 0 };
    let counted = ExactEngine::new(&base, rules).odds(&cost, turn, zone);
    let (budget, reserve, sampling) = (Budget(0), Budget(0), Budget(2_000_000_000));
    let mut engine = ExactEngine { budget, reserve, sampling, ..ExactEngine::new(&base, rules) };
    let sampled = engine.odds(&cost, turn, zone);
    assert!(counted.exact && (0.001..0.03).contains(&sampled.margin), "{counted:?} {sampled:?}");
    assert!((sampled.cast_when_drawn - counted.cast_when_drawn).abs() < sampled.margin);
}
