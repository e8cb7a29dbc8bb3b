//! Single swaps of lands, ranked. Each can be made alone, and all can be made together.

mod search;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use self::search::{Search, Shop};
use super::{
    Asked, LandLimits, NoAdvice, Proof, Proposal,
    house_rules::HouseRules,
    land_worth::Swap,
    needs::Needs,
    quota::Quotas,
    review::GameCheck,
    search_space::{LandSearchSpace, RatedLands},
    shopping::{Cents, Owned, Prices},
};
use crate::{
    magic::{
        cards::land::Land,
        exact::{Budget, OverBudget},
        rules::Format,
    },
    sorting::{distinct, sort_by},
    words::counted,
};

/// The engine's work limit, which takes some seconds to reach.
const BUDGET: Budget = Budget(8_000_000_000);
/// A swap that gains less than a tenth of a point gets no line.
const SMALLEST_GAIN: f64 = 0.001;
const CHECKED_GAMES: u32 = 5_000;
/// What so few games cannot tell from no change in On curve.
const NOISE: f64 = 0.003;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Upgrades {
    pub format: Format,
    /// The best first.
    pub lines: Vec<Upgrade>,
    /// Every line at once. It has no changes if they gain under a point, or fail in the playtest.
    pub together: Proposal,
    /// The lands that were considered and would have to be bought.
    pub for_sale: Vec<String>,
    /// The most lands that may enter tapped, and that may cost life.
    pub limits: [u32; 2],
    pub owned_problem: Option<String>,
    pub caution: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Upgrade {
    pub cut: String,
    pub add: String,
    pub is_owned: bool,
    /// This swap alone.
    pub proposal: Proposal,
}

impl Upgrades {
    fn purchases(&self) -> impl Iterator<Item = &String> + Clone {
        self.lines.iter().filter(|line| !line.is_owned).map(|line| &line.add)
    }

    /// The lands that are not owned, in the form that shops read.
    pub(crate) fn to_buy(&self) -> String {
        let line = |name| format!("{} {name}\n", self.purchases().filter(|it| *it == name).count());
        distinct(self.purchases()).into_iter().map(line).collect()
    }

    /// What they cost. `None` if no price is known.
    pub(crate) fn bill(&self, prices: &Prices) -> Option<String> {
        let priced = self.purchases().filter_map(|name| prices.get(name).copied());
        let (total, known) = (priced.clone().sum::<Cents>(), priced.count());
        (known > 0).then(|| match self.purchases().count() - known {
            0 => format!("{total} in all."),
            unknown => format!("{total}, and {} with no price.", counted(unknown as u32, "land")),
        })
    }
}

/// With a budget, a land with no price is added only if it is owned.
pub(crate) fn upgrades(
    asked: Asked,
    owned: &str,
    budget: Option<(Cents, &Prices)>,
    progress: &mut dyn FnMut(usize, usize),
) -> Result<Upgrades, NoAdvice> {
    let mut space = asked.space(BUDGET)?;
    let owned = Owned::read(owned, asked.deck);
    let copies = offer_lands(&mut space, asked, &owned);
    let (format, land_limits) = (space.rules.format, asked.options.limits);
    let lands = asked.deck.land_count();
    let limits = Quotas::from_start(
        land_limits.quotas(&Needs::of(&space), format, lands).into(),
        &space.original,
    );
    let shop = Shop::new(&space, &owned, budget);
    let listed = space.rate_as_listed()?;
    let quotas = [Needs::of_listed_lands(&space), limits];
    let mut search =
        Search { space: &mut space, copies, quotas, shop, best: listed.clone(), swaps: Vec::new() };
    // If the work runs out, the swaps so far still stand.
    let proof = search
        .run(&mut |done, total| progress(done, 2 * total))
        .map_or(Proof::OutOfTime, |()| Proof::NoSwapHelps);
    let Search { swaps, shop, .. } = search;

    space.evaluator.budget = BUDGET;
    let swaps = sound_alone(&mut space, &listed, swaps, &mut |done, total| {
        progress(total + done, 2 * total)
    })?;
    let (mut all, mut lines) = (listed.counts.clone(), Vec::new());
    for (swap, alone) in swaps {
        let [cut, add] =
            [swap.out, swap.into].map(|index| space.cards[index].front_name().to_owned());
        let is_owned = all[swap.into] < shop.free[swap.into];
        all = swap.made_in(&all);
        lines.push(Upgrade {
            cut,
            add,
            is_owned,
            proposal: Proposal::unchecked(&mut space, &listed, &alone, proof),
        });
    }
    let all = space.rate(all)?;
    let for_sale = (0..space.cards.len()).filter(|&at| {
        !space.cards[at].is_basic() && space.most_copies(space.cards[at]) > space.original[at]
    });
    Ok(Upgrades {
        format,
        lines,
        for_sale: for_sale.map(|at| space.cards[at].front_name().to_owned()).collect(),
        limits: LandLimits::most(land_limits, format, lands),
        owned_problem: owned.problem,
        caution: space.legality_caution(),
        together: Proposal::new(&mut space, &listed, &all, proof),
    })
}

/// Returns the copies allowed of each of the space's cards.
fn offer_lands<'a>(
    space: &mut LandSearchSpace<'a>,
    asked: Asked,
    owned: &Owned<'a>,
) -> Vec<RangeInclusive<u32>> {
    let mut lands = HouseRules::of(space).wanted_lands(space);
    // A land that the engine flatters would be advised for the wrong reason.
    let is_plain = |land: &Land| {
        land.assumptions.is_empty()
            && land.faces.iter().flat_map(|it| &it.abilities).all(|it| it.only_for.is_none())
    };
    lands.extend(
        owned
            .lands
            .iter()
            .map(|it| it.card)
            .filter(|it| !it.is_spell_land() && it.land.iter().all(is_plain)),
    );
    lands.retain(|card| space.suits(card) && space.most_copies(card) > 0);
    let offered: Vec<_> = lands.into_iter().map(|card| space.offer(card)).collect();
    let copies = |index: usize| {
        let (card, listed) = (space.cards[index], space.original[index]);
        let most =
            if card.is_basic() || offered.contains(&index) { space.most_copies(card) } else { 0 };
        (if space.must_keep(index, asked.options) { listed } else { 0 })..=most.max(listed)
    };
    (0..space.cards.len()).map(copies).collect()
}

/// The swaps that gain enough when made alone and do no harm in the playtest, the best first.
fn sound_alone(
    space: &mut LandSearchSpace,
    listed: &RatedLands,
    swaps: Vec<Swap>,
    progress: &mut dyn FnMut(usize, usize),
) -> Result<Vec<(Swap, RatedLands)>, OverBudget> {
    let rated = swaps.into_iter().map(|swap| Ok((swap, space.rate(swap.made_in(&listed.counts))?)));
    let mut rated = rated.collect::<Result<Vec<_>, _>>()?;
    rated.retain(|(_, alone)| alone.on_curve >= listed.on_curve + SMALLEST_GAIN);
    if let Some(check) = (!rated.is_empty()).then(|| GameCheck::new(space, CHECKED_GAMES)).flatten()
    {
        let (total, mut done) = (rated.len(), 0);
        rated.retain(|(_, alone)| {
            done += 1;
            progress(done, total);
            check.compare(&alone.counts).is_none_or(|games| !games.is_worse(NOISE))
        });
    }
    sort_by(&mut rated, |one, other| other.1.on_curve.total_cmp(&one.1.on_curve));
    Ok(rated)
}
