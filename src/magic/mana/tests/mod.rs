mod brute_force;

use std::{ops::RangeInclusive, sync::LazyLock};

use itertools::Itertools;
use proptest::{collection::vec, prelude::*, sample::select};

use self::brute_force::{Game, Honour};
use super::*;
use crate::{
    magic::{CardIndex, Cost, Deck, Face, Settings, X, cards::Trait},
    seeded::seeded,
};

static CARDS: LazyLock<CardIndex> = LazyLock::new(|| {
    let mut cards = CardIndex::embedded();
    let invented = "curveout-cards 1
Early Town\t\t?\tmakes WUB; untapped until turn 3
Deep Vault\t\t?\tis Snow; makes B; makes 2 U with Island; untapped with Plains Swamp
Late Well\t\t?\tmakes 2 W; untapped from 2 lands
Quick Well\t\t?\tmakes 3 U; untapped up to 1 lands
Shy Well\t\t?\tis Swamp; makes 2 B; untapped revealing Island";
    cards.import(invented.as_bytes()).unwrap();
    cards
});

/// Every kind of land, in few enough colours that they meet each other's conditions.
const LANDS: &[&str] = &[
    "Plains",
    "Island",
    "Island",
    "Swamp",
    "Snow-Covered Island",
    "Wastes",
    "Hallowed Fountain",
    "Raffine's Tower",
    "Undercity Sewers",
    "Dimir Guildgate",
    "Caves of Koilos",
    "Glacial Fortress",
    "Castle Locthwain",
    "Darkslick Shores",
    "Hall of Storm Giants",
    "Deserted Beach",
    "Prairie Stream",
    "Mystic Sanctuary",
    "Port Town",
    "Choked Estuary",
    "Gloomlake Verge",
    "Bleachbone Verge",
    "Tainted Isle",
    "Nimbus Maze",
    "Brightclimb Pathway",
    "Jwari Disruption",
    "Flooded Strand",
    "Marsh Flats",
    "Evolving Wilds",
    "Fabled Passage",
    "Contaminated Landscape",
    "Sea of Clouds",
    "Maze of Ith",
    "Early Town",
];
/// Lands that make more mana than one, or less, or only for some spells.
const UNEVEN_LANDS: &[&str] = &[
    "Ancient Tomb",
    "Saprazzan Skerry",
    "Remote Farm",
    "Urza's Mine",
    "Urza's Power Plant",
    "Urza's Tower",
    "Planar Nexus",
    "Planar Nexus",
    "Shimmering Grotto",
    "Cavern of Souls",
    "Ancient Ziggurat",
    "Mishra's Workshop",
    "Eldrazi Temple",
    "Deep Vault",
    "Late Well",
    "Quick Well",
    "Shy Well",
];
const SYMBOLS: &[&str] = &[
    "{W}", "{W}", "{U}", "{U}", "{U}", "{B}", "{B}", "{1}", "{1}", "{2}", "{X}", "{C}", "{S}",
    "{W/U}", "{U/B}", "{B/P}", "{2/W}", "{2/U}",
];

/// Half of these mana bases have only lands that make one mana, as most decks do.
fn lands(count: RangeInclusive<usize>) -> impl Strategy<Value = Vec<&'static str>> {
    let any_land = prop_oneof![select(LANDS), select(UNEVEN_LANDS)];
    prop_oneof![vec(select(LANDS), count.clone()), vec(any_land, count)]
}

/// A cost with X = 1, and a turn that is most often its mana value.
fn cost_and_turn(latest: u32) -> impl Strategy<Value = (Cost, Turn)> {
    (vec(select(SYMBOLS), 1..=4), select(&[-2, -1, 0, 0, 0, 0, 1, 1, 2])).prop_map(
        move |(symbols, delay)| {
            let cost: Cost = symbols.concat().parse().unwrap();
            let turn = cost.mana_value(1).saturating_add_signed(delay).clamp(1, latest);
            (cost, turn.try_into().unwrap())
        },
    )
}

fn rules() -> impl Strategy<Value = Rules> {
    any::<[bool; 3]>().prop_flat_map(|[on_the_draw, mulligans, multiplayer]| {
        let ignore_tapped = proptest::bool::weighted(0.1);
        ignore_tapped.prop_map(move |ignore_tapped| Rules {
            on_the_draw,
            mulligans,
            ignore_tapped,
            multiplayer,
        })
    })
}

fn deck(lands: &[&str], spells: usize) -> Deck<'static> {
    let names = lands.iter().copied().chain(std::iter::repeat_n("Opt", spells));
    let deck = Deck::read(&names.map(|name| format!("1 {name}")).join("\n"), &CARDS).unwrap();
    assert_eq!(deck.problems(), []);
    deck
}

/// Of a creature, which some restricted mana pays for and some does not.
fn price(cost: &Cost) -> Price {
    let face =
        Face { name: String::new(), cost: cost.clone(), traits: Some(Trait::Creature.into()) };
    Price::new(&face, X::try_from(1).unwrap())
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn equals_every_shuffle_and_every_order_of_land_drops(
        lands in lands(0..=6),
        size in 7..=11_usize,
        copies in 0..=3_u32,
        (cost, turn) in cost_and_turn(4),
        rules in rules(),
    ) {
        let spells = size - lands.len();
        let zone = match copies.min(spells as u32) {
            0 => Zone::Command,
            copies => Zone::Library { copies },
        };
        let base = ManaBase::new(&deck(&lands, spells), rules);
        let odds = Engine::new(&base, rules).odds(&price(&cost), turn, zone);
        let slow = Game { base: &base, rules, cost: &cost, purposes: price(&cost).purposes, x: 1, turn: turn.get().into() }.every_shuffle(zone);

        prop_assert!(odds.exact);
        let mut engine = Engine::new(&base, rules);
        let weights = engine.lands_beside_a_copy(turn, zone);
        let question = Question::new(&price(&cost), turn, Tapped::Honoured);
        let bounded = [Conditions::NoneMet, Conditions::Checked, Conditions::AllMet]
            .map(|conditions| engine.count(&Question { conditions, ..question.clone() }, &weights).unwrap());
        prop_assert!(bounded.is_sorted_by(|low, high| *low < high + 1e-12), "{bounded:?}");
        for (figure, fast, slow) in [
            ("draw and cast", odds.draw_and_cast, slow.cast),
            ("when drawn", odds.cast_when_drawn, slow.cast / slow.drawn),
            ("too few", odds.misses.too_few_lands, 1.0 - slow.enough_lands / slow.drawn),
            ("colours", odds.misses.wrong_colours, (slow.enough_lands - slow.right_colours) / slow.drawn),
            ("tapped", odds.misses.tapped_land, (slow.right_colours - slow.cast) / slow.drawn),
        ] {
            prop_assert!((fast - slow).abs() < 1e-12, "{figure}: {fast} against {slow}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    /// Reaches larger hands and later turns than whole shuffles can, with each land arriving as
    /// late as it could.
    #[test]
    fn the_sweep_equals_trying_every_hand_of_lands(
        lands in lands(1..=6),
        (cost, turn) in cost_and_turn(5),
        rules in rules(),
    ) {
        let base = ManaBase::new(&deck(&lands, 0), rules);
        let puzzle = Puzzle::new(&base, &Question::new(&price(&cost), turn, Tapped::Honoured));
        let chances = sweep::count(&puzzle, lands.len() as u32, &mut { MOST_ALLOWANCE }).unwrap();
        let turn = u32::from(turn.get());
        let game = Game { base: &base, rules, cost: &cost, purposes: price(&cost).purposes, x: 1, turn };
        let places = base.lands.iter().enumerate();
        let pile = places.flat_map(|(place, land)| (0..land.copies).map(move |_| place)).collect_vec();

        for (earlier, just_drew_one) in (0..=pile.len()).cartesian_product([false, true]) {
            let (mut paid, mut dealt) = (0.0, 0.0);
            for hand in (0..pile.len()).combinations(earlier) {
                let draws = (0..pile.len()).filter(|at| !hand.contains(at)).map(Some).collect_vec();
                for draw in if just_drew_one { draws } else { vec![None] } {
                    let arrivals = hand.iter().zip(1..).map(|(&at, back)| (pile[at], turn.saturating_sub(back)));
                    let arrivals = arrivals.chain(draw.map(|at| (pile[at], turn))).collect_vec();
                    paid += f64::from(game.can_pay(&arrivals, Honour { colours: true, tapped: true }));
                    dealt += 1.0;
                }
            }
            let seen = LandsSeen { earlier: earlier as u32, just_drew_one };
            prop_assert!((chances.of(seen) * dealt - paid).abs() < 1e-9, "{seen:?}: {paid} of {dealt}");
        }
    }
}

#[test]
fn past_the_budget_the_figure_is_a_close_and_repeatable_estimate() {
    let rules = Rules::new(&Settings::default(), false);
    let base = ManaBase::new(&deck(LANDS, 56), rules);
    let (price, turn) = (price(&"{1}{W}{U}".parse().unwrap()), Turn::try_from(3).unwrap());
    let zone = Zone::Library { copies: 4 };
    let counted = Engine::new(&base, rules).odds(&price, turn, zone);
    assert!(counted.exact);

    let sample = |least_allowance| {
        Engine { budget: 0, least_allowance, ..Engine::new(&base, rules) }.odds(&price, turn, zone)
    };
    let (without_bounds, with_bounds) = (sample(0), sample(200_000));
    for sampled in [without_bounds, with_bounds] {
        assert!(!sampled.exact);
        assert!((sampled.cast_when_drawn - counted.cast_when_drawn).abs() < 0.001, "{sampled:?}");
        assert_ne!(sampled.cast_when_drawn, counted.cast_when_drawn);
    }
    assert_eq!(with_bounds.misses.too_few_lands, counted.misses.too_few_lands);
    assert_eq!(with_bounds, sample(200_000));

    let mut engine = Engine { budget: 0, least_allowance: 200_000, ..Engine::new(&base, rules) };
    let of_a_commander = engine.odds(&price, turn, Zone::Command);
    assert_ne!(of_a_commander.cast_when_drawn, with_bounds.cast_when_drawn);
    assert_eq!([(); 2].map(|()| engine.odds(&price, turn, zone)), [with_bounds; 2]);
}

#[test]
fn a_revealed_land_is_not_also_played() {
    let rules = Rules::new(&Settings::default(), false);
    let base = ManaBase::new(&deck(&["Port Town", "Raffine's Tower", "Dimir Guildgate"], 0), rules);
    let (price, turn) = (price(&"{1}{W}".parse().unwrap()), Turn::try_from(2).unwrap());
    let chances = sweep::count(
        &Puzzle::new(&base, &Question::new(&price, turn, Tapped::Honoured)),
        2,
        &mut { MOST_ALLOWANCE },
    );
    // It fails only when the Guildgate comes last, since the Tower must then be played first.
    let chance = chances.unwrap().of(LandsSeen { earlier: 2, just_drew_one: true });
    assert!((chance - 2.0 / 3.0).abs() < 1e-12);
}
