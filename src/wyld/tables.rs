//! The figures as tables, for the page, for CSV and for the command line. A cell is blank until
//! its hands have been counted.

use num_bigint::BigUint;

use super::{Card, Circle, Distribution, Impossible, Odds, Rank, Score, Verdict};
use crate::table::{Cell, Table};

/// The numbers of cards a round that the source's tables of maximum points cover.
const USUAL_DRAWS: std::ops::RangeInclusive<u32> = 3..=10;

impl Odds {
    /// For each number of points, the hands and their share by each score.
    pub fn distribution_table(&self) -> Result<Table, Impossible> {
        let (all, orders) = (self.for_the_hand()?, self.orders());
        let ranges = || all.iter().flatten().filter_map(|hands| hands.scores());
        let points = ranges()
            .map(|range| *range.start())
            .min()
            .zip(ranges().map(|range| *range.end()).max());
        let row = |points: u32| {
            let counts =
                all.map(|hands| hands.map(|hands| (hands, self.sheet.view.hands(hands, points))));
            let shares = counts.iter().map(|count| {
                count.as_ref().map(|(hands, count)| Cell::Chance(hands.share(count))).into()
            });
            let exact =
                counts.iter().map(|count| count.as_ref().map(|(_, count)| count * &orders).into());
            [points.into()].into_iter().chain(shares).chain(exact).collect()
        };
        let counts = self.score_names().map(|name| format!("{name} hands"));
        let headings = ["Points".to_owned()].into_iter().chain(self.score_names()).chain(counts);
        Ok(Table::new(
            headings,
            points.into_iter().flat_map(|(lowest, highest)| lowest..=highest).map(row),
        ))
    }

    /// Each score's mean, median and mode, and the hands in all.
    pub fn summary_table(&self) -> Result<Table, Impossible> {
        let row = |(name, hands): (String, Option<&Distribution>)| {
            vec![
                Cell::Text(name),
                hands.and_then(Distribution::mean).into(),
                hands.and_then(Distribution::median).into(),
                hands.and_then(Distribution::mode).into(),
                hands.map(|hands| hands.hands() * self.orders()).into(),
            ]
        };
        let rows = self.score_names().zip(self.for_the_hand()?).map(row);
        Ok(Table::new(["Score", "Mean", "Median", "Mode", "Hands"], rows))
    }

    /// The chance of being at or above the target after each round, by each score.
    pub fn casting_table(&self) -> Result<Table, Impossible> {
        let row = |(round, drawn): (u32, u32)| {
            let chances = Score::ALL
                .map(|score| self.chance(score, drawn, self.sheet.target).map(Cell::Chance).into());
            [round.into(), drawn.into()].into_iter().chain(chances).collect()
        };
        let headings = ["Round", "Cards"].map(str::to_owned).into_iter().chain(self.score_names());
        Ok(Table::new(headings, (1..).zip(self.open_rounds()?).map(row)))
    }

    /// Each score's [`Verdict`], with its mean rounds where it has one.
    pub fn verdict_table(&self) -> Result<Table, Impossible> {
        let row = |score| {
            let verdict = self.verdict(score)?;
            let rounds =
                if let Some(Verdict::Rounds(mean)) = verdict { mean.into() } else { Cell::Blank };
            Ok(vec![
                self.sheet.pile.name_of(score).into(),
                rounds,
                verdict.map(|verdict| Cell::Text(verdict.to_string())).into(),
            ])
        };
        let rows: Result<Vec<_>, _> = Score::ALL.into_iter().map(row).collect();
        Ok(Table::new(["Score", "Mean rounds", "Verdict"], rows?))
    }

    /// The targets that suit a circle, with the chance of each a round early and on time.
    pub fn circle_table(&self, circle: &Circle) -> Result<Table, Impossible> {
        let row = |target| {
            let after = |rounds| {
                self.chance(self.sheet.score, circle.per_round * rounds, target)
                    .map(Cell::Chance)
                    .into()
            };
            vec![target.into(), after(circle.rounds - 1), after(circle.rounds)]
        };
        Ok(Table::new(
            ["Target", "A round early", "On time"],
            self.targets(circle)?.into_iter().flatten().map(row),
        ))
    }

    /// The most that the total or the favoured suit can be after each round, until it stops rising.
    pub fn maximum_table(&self, favoured_only: bool) -> Result<Table, Impossible> {
        let sheet = &self.sheet;
        sheet.pile.check()?;
        let maxima = sheet.pile.maxima(if favoured_only { Score::Favoured } else { Score::Total });
        let cards_to_top = maxima.partition_point(|most| Some(most) < maxima.last()).max(1);
        let own = Some(sheet.per_round).filter(|cards| {
            !USUAL_DRAWS.contains(cards) && (1..=sheet.pile.size()).contains(cards)
        });
        let mut draws: Vec<_> = USUAL_DRAWS.chain(own).map(|cards| cards as usize).collect();
        draws.sort_unstable();
        let row = |round: usize| {
            let most = |cards: &usize| {
                ((round - 1) * cards < cards_to_top)
                    .then(|| maxima[(round * cards).min(maxima.len() - 1)])
                    .into()
            };
            [(round as u32).into()].into_iter().chain(draws.iter().map(most)).collect()
        };
        let headings = ["Round".to_owned()]
            .into_iter()
            .chain(draws.iter().map(|cards| format!("{cards} cards")));
        Ok(Table::new(headings, (1..=cards_to_top.div_ceil(draws[0])).map(row)))
    }

    /// Each rank's cards and points in what is left of the deck, and then the whole of it.
    pub fn points_table(&self) -> Result<Table, Impossible> {
        let pile = &self.sheet.pile;
        pile.check()?;
        let sums = |rank: Option<Rank>| {
            let cards = Card::all().filter(|card| rank.is_none_or(|rank| card.rank() == rank));
            cards.fold((0, 0), |(cards, points), card| {
                (cards + pile.left(card), points + pile.left(card) * pile.worth(card, Score::Total))
            })
        };
        let row = |rank: Option<Rank>| {
            let (cards, points) = sums(rank);
            let mean = (cards > 0).then(|| f64::from(points) / f64::from(cards));
            let each = rank.map_or(mean.into(), |rank| pile.points[rank.place()].into());
            vec![rank.map_or("All", Rank::name).into(), cards.into(), each, points.into()]
        };
        Ok(Table::new(
            ["Rank", "Cards", "Points each", "Points in all"],
            Rank::all().map(Some).chain([None]).map(row),
        ))
    }

    pub(crate) fn for_the_hand(&self) -> Result<[Option<&Distribution>; 3], Impossible> {
        self.sheet.check_draw("The cards drawn", self.sheet.hand)?;
        Ok(Score::ALL.map(|score| self.get(score, self.sheet.counting(), self.sheet.hand)))
    }

    /// How many times each hand counts: once, or once for each order if the sheet asks for that.
    fn orders(&self) -> BigUint {
        (1..=if self.sheet.ordered { self.sheet.hand } else { 1 }).map(BigUint::from).product()
    }

    fn score_names(&self) -> impl Iterator<Item = String> {
        Score::ALL.into_iter().map(|score| self.sheet.pile.name_of(score).to_owned())
    }
}
