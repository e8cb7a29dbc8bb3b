//! The checks that a change of lands must pass, as played, before it is advised.

use serde::{Deserialize, Serialize};

use super::{Loss, search_space::LandSearchSpace};
use crate::{
    magic::{
        playtest::{Comparison, Played, Playtest},
        rules::{Casting, Planner, Play},
    },
    sorting::sort_by,
};

/// A smaller gain in On curve is not worth a player's attention.
pub(super) const WORTH_ADVISING: f64 = 0.01;
/// A play that loses this much is named.
const HURT: f64 = 0.01;
/// A costly spell has little chance to lose, so half as much counts if it is this share of that.
const HURT_SHARE: f64 = 0.05;

/// Why the best change that was found is not advised.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Withheld {
    /// It gains this much, which is under [`WORTH_ADVISING`].
    Small(f64),
    WorseInGames(Comparison),
}

/// Plays changed lands against the listed ones.
pub(super) struct GameCheck<'s, 'a> {
    space: &'s LandSearchSpace<'a>,
    listed: Playtest,
    played: Played,
}

impl<'s, 'a> GameCheck<'s, 'a> {
    pub(super) fn new(space: &'s LandSearchSpace<'a>, games: u32) -> Option<Self> {
        let listed = Playtest::new(space.deck, &space.settings, &space.playtest).ok()?;
        Some(Self { space, played: listed.play_as_listed(games), listed })
    }

    pub(super) fn compare(&self, counts: &[u32]) -> Option<Comparison> {
        let LandSearchSpace { deck, settings, playtest, .. } = self.space;
        let changed =
            Playtest::new(&deck.with_lands(&self.space.lands(counts)), settings, playtest);
        self.listed.compare(&self.played, &changed.ok()?)
    }
}

impl Comparison {
    /// Whether On curve falls by more than `noise`, or mana spent by more than its margin.
    pub(super) fn is_worse(&self, noise: f64) -> bool {
        let [before, after] = self.on_curve;
        after < before - noise || self.mana_spent.value < -self.mana_spent.margin
    }
}

impl Loss {
    pub(super) fn is_worth_naming(&self) -> bool {
        self.lost() >= (HURT_SHARE * self.before).clamp(HURT / 2.0, HURT)
    }
}

/// Every play that these copies make harder, the worst first: main plays, other plays that the
/// deck could make as listed, and the sideboard's.
pub(super) fn hurt_plays(space: &mut LandSearchSpace, counts: &[u32]) -> Vec<Loss> {
    // Estimates of every spell would take longer than the search did.
    if space.evaluator.is_estimating {
        return Vec::new();
    }
    let bases = [space.base(&space.original), space.base(counts)];
    let planner = Planner::new(space.deck, &bases[0], &space.settings);
    let sideboard: Vec<_> =
        planner.sideboard().flatten().filter(|_| space.rules.format.has_sideboard()).collect();
    let (mut names, mut casts) = (Vec::new(), Vec::new());
    let mut add = |spell: &Casting, play: &Play, which: Option<&str>| {
        let name = &play.face.name;
        names.push(which.map_or(name.clone(), |which| format!("{name} ({which})")));
        casts.push(play.cast(spell.zone));
    };
    for spell in &space.spells {
        add(spell, &spell.play, None);
        for play in &spell.other_plays {
            // Another face is told apart by its name.
            let is_same_face = play.face.name == spell.play.face.name;
            add(spell, play, is_same_face.then_some(&play.name.words));
        }
    }
    let is_new = |it: &&Casting| space.spells.iter().all(|main| main.name != it.name);
    sideboard.iter().filter(is_new).for_each(|spell| add(spell, &spell.play, Some("sideboard")));

    let [before, after] = bases.each_ref().map(|base| space.evaluator.each_spell(&casts, base));
    let losses = names.into_iter().zip(before).zip(after).map(|((spell, before), after)| Loss {
        spell,
        before: before.cast_when_drawn,
        after: after.cast_when_drawn,
    });
    let mut losses: Vec<_> = losses.filter(Loss::is_worth_naming).collect();
    sort_by(&mut losses, |one, other| other.lost().total_cmp(&one.lost()));
    losses
}
