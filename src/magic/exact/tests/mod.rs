mod brute_force;
mod large_decks;
mod memory;
mod oracle;
mod plays;
mod sampling;

use std::{ops::RangeInclusive, rc::Rc, sync::LazyLock};

use itertools::Itertools;
use proptest::{collection::vec, prelude::*, sample::select};

use self::brute_force::{BruteForce, Chances, Extra, Honour};
use super::{
    hands::{Deal, LandsSeen},
    query::TappedLands,
    sweep::{Numbers, Room},
    *,
};
use crate::{
    magic::{
        cards::{CardIndex, Cost, Face, Trait},
        deck::Deck,
        rules::{ManaRequirement, Settings, Turn, X},
    },
    seeded::seeded,
};

static CARDS: LazyLock<CardIndex> = LazyLock::new(|| {
    let mut cards = CardIndex::embedded();
    let invented = "curveout-cards 1
Early Town\t\t?\tmakes WUB; untapped until turn 3
Deep Vault\t\t?\tis Snow; makes B; makes 2 U with Island; untapped with Plains Swamp
New Keep\t\t?\tmakes C; makes UB with basic; makes UB on entering
Wary Keep\t\t?\tis Plains; makes U on entering; untapped with Island
Shy Keep\t\t?\tmakes B; makes 2 W on entering; untapped revealing Swamp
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
    "Mirrex",
    "New Keep",
    "Wary Keep",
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
    "Shy Keep",
];
/// Lands that change what the others can do, with those that they matter most to. The few lands
/// that turn one mana into one are left out, since beside a filter land they rest on an assumption.
const HELPED_LANDS: &[&str] = &[
    "Urborg, Tomb of Yawgmoth",
    "Urborg, Tomb of Yawgmoth",
    "Yavimaya, Cradle of Growth",
    "Mystic Gate",
    "Sunken Ruins",
    "Fetid Heath",
    "Skycloud Expanse",
    "Darkwater Catacombs",
    "Azorius Chancery",
    "Azorius Chancery",
    "Dimir Aqueduct",
    "Guildless Commons",
    "Witch's Cottage",
    "Maze of Ith",
    "Ancient Tomb",
    "Ancient Ziggurat",
    "Mishra's Workshop",
];
const SYMBOLS: &[&str] = &[
    "{W}", "{W}", "{U}", "{U}", "{U}", "{B}", "{B}", "{1}", "{1}", "{2}", "{X}", "{C}", "{S}",
    "{W/U}", "{U/B}", "{B/P}", "{2/W}", "{2/U}",
];

/// A third of these mana bases have only lands that make one mana, as most decks do.
fn lands(count: RangeInclusive<usize>) -> impl Strategy<Value = Vec<&'static str>> {
    let any_land = prop_oneof![select(LANDS), select(UNEVEN_LANDS)];
    prop_oneof![
        vec(select(LANDS), count.clone()),
        vec(any_land, count.clone()),
        helped_lands(count)
    ]
}

fn helped_lands(count: RangeInclusive<usize>) -> impl Strategy<Value = Vec<&'static str>> {
    vec(prop_oneof![select(LANDS), select(HELPED_LANDS)], count)
}

fn cast(requirement: &ManaRequirement, turn: Turn, zone: Zone) -> Cast {
    Cast { requirement: requirement.clone(), turn, zone, pitch: None }
}

impl ExactEngine<'_> {
    pub(crate) fn odds(&mut self, requirement: &ManaRequirement, turn: Turn, zone: Zone) -> Odds {
        self.all_odds(&[cast(requirement, turn, zone)], &mut |_, _| {})[0]
    }
}

fn twin<'a>(base: &'a ManaBase, rules: GameRules, cost: &'a Cost, turn: Turn) -> BruteForce<'a> {
    let (spell_kinds, turn) = (requirement(cost).spell_kinds, turn.get().into());
    BruteForce { base, rules, cost, spell_kinds, x: 1, turn, extra: Extra::Nothing }
}

fn query(requirement: &ManaRequirement, turn: Turn) -> Query {
    Query::new(requirement, turn, TappedLands::Honoured)
}

/// The chance that so many random lands pay. Bounce lands count as one mana.
fn chance(base: &ManaBase, query: &Query, earlier: u32, just_drew_one: bool) -> f64 {
    let weights = [(LandsSeen { earlier, just_drew_one, schedule: 0 }, 1.0)].into();
    let mut engine = ExactEngine::new(base, GameRules::new(&Settings::default(), false));
    let hands = Holding {
        held_back: None,
        deal: <_>::default(),
        weights: Rc::new(weights),
        chance: 1.0,
        is_simplified: false,
    };
    engine.count(query, &hands).unwrap()
}

fn check_against(odds: Odds, slow: Chances) -> Result<(), TestCaseError> {
    prop_assert!(odds.exact);
    for (figure, fast, slow) in [
        ("draw and cast", odds.draw_and_cast, slow.cast),
        ("when drawn", odds.cast_when_drawn, slow.cast / slow.drawn),
        ("too few", odds.misses.too_few_lands, 1.0 - slow.enough_lands / slow.drawn),
        (
            "colours",
            odds.misses.wrong_colours,
            (slow.enough_lands - slow.right_colours) / slow.drawn,
        ),
        ("tapped", odds.misses.tapped_land, (slow.right_colours - slow.cast) / slow.drawn),
    ] {
        prop_assert!((fast - slow).abs() < 1e-12, "{figure}: {fast} against {slow}");
    }
    Ok(())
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

fn rules() -> impl Strategy<Value = GameRules> {
    (any::<[bool; 3]>(), proptest::bool::weighted(0.1)).prop_map(
        |([on_the_draw, mulligans, multiplayer], ignore_tapped)| {
            let settings =
                Settings { no_mulligan: !mulligans, ignore_tapped, ..Settings::default() };
            GameRules { on_the_draw, ..GameRules::new(&settings, multiplayer) }
        },
    )
}

fn deck(lands: &[&str], spells: usize) -> Deck<'static> {
    let names = lands.iter().copied().chain(std::iter::repeat_n("Opt", spells));
    let deck = Deck::read(&names.map(|name| format!("1 {name}")).join("\n"), &CARDS).unwrap();
    assert_eq!(deck.problems(), []);
    deck
}

/// Of a creature, which some restricted mana pays for and some does not.
fn requirement(cost: &Cost) -> ManaRequirement {
    let face =
        Face { name: String::new(), cost: cost.clone(), traits: Some(Trait::Creature.into()) };
    ManaRequirement::new(&face, X::try_from(1).unwrap())
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn merging_lands_that_play_alike_changes_no_chance(
        lands in lands(6..=16),
        (cost, turn) in cost_and_turn(3),
        rules in rules(),
    ) {
        let base = ManaBase::new(&deck(&lands, 20), rules.format);
        let [apart, merged] = [&base, &base.merged()].map(|base| {
            ExactEngine::new(base, rules).odds(&requirement(&cost), turn, Zone::Command)
        });
        prop_assert_eq!(apart, merged);
    }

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
        let base = ManaBase::new(&deck(&lands, spells), rules.format);
        let odds = ExactEngine::new(&base, rules).odds(&requirement(&cost), turn, zone);
        check_against(odds, twin(&base, rules, &cost, turn).every_shuffle(zone))?;

        let mut engine = ExactEngine::new(&base, rules);
        let hands = &engine.counts.hands.holding(&cast(&requirement(&cost), turn, zone))[0];
        let query = query(&requirement(&cost), turn);
        let bounded = [LandConditions::NoneMet, LandConditions::Checked, LandConditions::AllMet]
            .map(|conditions| engine.count(&Query { conditions, ..query.clone() }, hands).unwrap());
        prop_assert!(bounded.is_sorted_by(|low, high| *low < high + 1e-12), "{bounded:?}");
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
        let base = ManaBase::new(&deck(&lands, 0), rules.format);
        // A bounce land depends on when each land arrives, which only whole shuffles vary.
        prop_assume!(base.two_mana_lands(crate::magic::land::TwoMana::Bounce).is_empty());
        let query = query(&requirement(&cost), turn);
        let (game, turn) = (twin(&base, rules, &cost, turn), u32::from(turn.get()));
        let indices = base.lands.iter().enumerate();
        let pile = indices.flat_map(|(index, land)| (0..land.copies).map(move |_| index)).collect_vec();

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
            let fast = chance(&base, &query, earlier as u32, just_drew_one);
            prop_assert!((fast * dealt - paid).abs() < 1e-9, "{earlier}, {just_drew_one}: {paid} of {dealt}");
        }
    }
}

#[test]
fn a_collection_counts_lands_that_play_alike_as_one() {
    let lands = ["Underground River", "City of Brass", "Mana Confluence", "Darkslick Shores"];
    let rules = GameRules::new(&Settings::default(), false);
    let copies = |spells| {
        let base = ManaBase::new(&deck(&lands, spells), rules.format);
        Vec::from_iter(ExactEngine::new(&base, rules).base.lands.iter().map(|land| land.copies))
    };
    assert_eq!(copies(246), [1, 1, 1, 1]);
    assert_eq!(copies(247), [1, 2, 1]);
}

#[test]
fn a_revealed_land_is_not_also_played() {
    let rules = GameRules::new(&Settings::default(), false);
    let base =
        ManaBase::new(&deck(&["Port Town", "Raffine's Tower", "Dimir Guildgate"], 0), rules.format);
    let (requirement, turn) = (requirement(&"{1}{W}".parse().unwrap()), Turn::try_from(2).unwrap());
    // It fails only when the Guildgate comes last, since the Tower must then be played first.
    assert!((chance(&base, &query(&requirement, turn), 2, true) - 2.0 / 3.0).abs() < 1e-12);
}

#[test]
fn the_worked_example_in_the_manual_holds() {
    let list = "40 Ornithopter\n6 Plains\n6 Island\n4 Glacial Fortress\n2 Swamp\n2 Mountain";
    let rules = GameRules::new(&Settings { no_mulligan: true, ..Settings::default() }, false);
    let base = ManaBase::new(&Deck::read(list, &CARDS).unwrap(), rules.format);
    let (requirement, turn) = (requirement(&"{W}{U}".parse().unwrap()), Turn::try_from(2).unwrap());
    let query = query(&requirement, turn);
    assert_eq!(CompiledQuery::new(&base, &query, &Deal::default()).classes.len(), 4);

    for (just_drew_one, on_paper) in [(false, 84.0 / 190.0), (true, 2556.0 / (190.0 * 18.0))] {
        assert!((chance(&base, &query, 2, just_drew_one) - on_paper).abs() < 1e-12);
    }
    let Odds { cast_when_drawn, misses, .. } =
        ExactEngine::new(&base, rules).odds(&requirement, turn, Zone::Library { copies: 4 });
    let figures = [cast_when_drawn, misses.too_few_lands, misses.wrong_colours, misses.tapped_land];
    assert_eq!(figures.map(|it| format!("{:.1}", 100.0 * it)), ["51.6", "22.2", "24.4", "1.9"]);
}
