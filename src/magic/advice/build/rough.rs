//! A rough score for any mana base, thousands of times quicker than On curve. It only chooses where
//! the exact search starts, and no player sees it.

use crate::{
    magic::{
        advice::search_space::LandSearchSpace,
        cards::{
            Mana, SpellKinds,
            land::{EntryRule, TwoMana},
        },
        rules::{LandMode, ManaBase},
    },
    odds::choose,
};

/// Later turns are scored as this one.
const TURNS: usize = 4;
/// What mana that depends on other lands is worth, against mana that does not.
const CONDITIONAL: f64 = 0.7;
/// How often a spell's last land is the only one left to play, so that it must enter untapped.
const LAST_LAND_MATTERS: f64 = 0.4;
/// The chance of having no lands to spare, one and two, given enough.
const SPARE_LANDS: [f64; 3] = [0.4, 0.35, 0.25];

pub(super) struct RoughScore {
    /// For each land, its ways to be played.
    lands: Vec<Vec<Way>>,
    demands: Vec<Demand>,
    /// The different sets of colours that the demands ask for.
    colours: Vec<Mana>,
}

struct Way {
    /// The land that the deck must have: itself, or the one that is fetched.
    needs: usize,
    /// How good a source it is of each of [`RoughScore::colours`].
    source: Vec<f64>,
    untapped: [f64; TURNS],
}

/// The spells that have one turn and the same coloured symbols.
#[derive(PartialEq)]
struct Demand {
    turn: usize,
    lands: u32,
    /// Indices of [`RoughScore::colours`], with how many symbols.
    symbols: Vec<(usize, u32)>,
    share: f64,
}

impl RoughScore {
    pub(super) fn new(space: &LandSearchSpace, all: &ManaBase) -> Self {
        let all_copies: u32 = space.spells.iter().map(|spell| spell.zone.copies()).sum();
        let (mut demands, mut colours) = (Vec::<Demand>::new(), Vec::new());
        for spell in space.spells.iter().filter(|it| it.play.pitch().is_none()) {
            let mut pips = spell.play.requirement().strict_pips();
            if pips.len() > 1 {
                // Between them the colours need as many coloured lands as there are symbols.
                pips.push((pips.iter().map(|it| it.0).collect(), pips.iter().map(|it| it.1).sum()));
            }
            let index = |(mana, count)| (crate::sorting::index_in(&mut colours, mana), count);
            let symbols = pips.into_iter().map(index).collect();
            let turn = usize::from(spell.play.turn.get());
            let (lands, share) =
                (turn.max(2) as u32, f64::from(spell.zone.copies()) / f64::from(all_copies));
            match demands.iter_mut().find(|it| it.turn == turn && it.symbols == symbols) {
                Some(alike) => alike.share += share,
                None => demands.push(Demand { turn, lands, symbols, share }),
            }
        }
        let ways = all.lands.iter().enumerate().map(|(index, land)| {
            land.modes
                .iter()
                .map(|mode| Way::new(index, mode, &colours, space.rules.ignore_tapped))
                .collect()
        });
        Self { lands: ways.collect(), demands, colours }
    }

    /// With fewer than `total` lands, the rest count as making no colour.
    pub(super) fn of(&self, counts: &[u32], total: u32) -> f64 {
        let mut sources = vec![[0.0; 2]; self.colours.len()];
        let mut tapped = [0.0; TURNS];
        for (ways, &count) in self.lands.iter().zip(counts).filter(|(_, count)| **count > 0) {
            let share = f64::from(count) / f64::from(total);
            let best = |worth: &dyn Fn(&Way) -> f64| {
                ways.iter().filter(|way| counts[way.needs] > 0).map(worth).fold(0.0, f64::max)
            };
            for (colour, [at_once, later]) in sources.iter_mut().enumerate() {
                *at_once += share * best(&|way| way.source[colour].floor() * way.untapped[0]);
                *later += share * best(&|way| way.source[colour]);
            }
            for (turn, tapped) in tapped.iter_mut().enumerate() {
                *tapped += share * (1.0 - best(&|way| way.untapped[turn]));
            }
        }
        let score = |Demand { turn, lands, symbols, share }: &Demand| {
            let chance = |&(colour, count): &(usize, u32)| {
                at_least(count, *lands, sources[colour][usize::from(*turn > 1)])
            };
            let is_in_time = 1.0 - LAST_LAND_MATTERS * tapped[turn.min(&TURNS) - 1];
            share * is_in_time * symbols.iter().map(chance).product::<f64>()
        };
        self.demands.iter().map(score).sum()
    }
}

impl Way {
    fn new(land: usize, mode: &LandMode, colours: &[Mana], ignore_tapped: bool) -> Self {
        let is_sure = !matches!(mode.two_mana, Some(TwoMana::Filter | TwoMana::Signet));
        let source = |&mana: &Mana| match mode.mana(SpellKinds::empty()).is_disjoint(mana) {
            true => 0.0,
            false if is_sure && !mode.makes.is_disjoint(mana) => 1.0,
            false => CONDITIONAL,
        };
        let untapped = |others: usize| match mode.entry {
            _ if ignore_tapped => 1.0,
            EntryRule::Untapped => 1.0,
            EntryRule::Tapped | EntryRule::InMultiplayer => 0.0,
            EntryRule::OthersAtMost(most) => f64::from(others <= most.into()),
            EntryRule::OthersAtLeast(least) => f64::from(others >= least.into()),
            EntryRule::UntilTurn(last) => f64::from(others < last.into()),
            EntryRule::With(_) => [0.0, 0.5, 0.7, 0.8][others],
            EntryRule::Revealing(_) => [0.6, 0.5, 0.3, 0.2][others],
            EntryRule::WithTwoBasics | EntryRule::WithThree(_) => [0.0, 0.0, 0.1, 0.3][others],
        };
        Self {
            needs: mode.fetches.map_or(land, usize::from),
            source: colours.iter().map(source).collect(),
            untapped: std::array::from_fn(untapped),
        }
    }
}

/// The chance of `wanted` sources among `lands` lands or a few more, if each is one with `chance`.
fn at_least(wanted: u32, lands: u32, chance: f64) -> f64 {
    let with_spare = |(weight, lands): (&f64, u32)| {
        let exactly = |hits: u32| {
            choose(lands, hits)
                * chance.powi(hits as i32)
                * (1.0 - chance).powi((lands - hits) as i32)
        };
        weight * (1.0 - (0..wanted.min(lands + 1)).map(exactly).sum::<f64>())
    };
    SPARE_LANDS.iter().zip(lands..).map(with_spare).sum()
}
