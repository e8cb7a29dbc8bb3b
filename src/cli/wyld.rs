//! `curveout wyld`

use std::{
    collections::BTreeMap,
    io::{self, Write},
};

use anyhow::{Context, Result};
use clap::ValueEnum;
use serde_json::{Value, json};

use super::output::Output;
use crate::wyld::{Card, Circle, Counting, Odds, Rank, Score, Sheet, Suit, View};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// What to show
    #[arg(value_enum, default_value = "hand")]
    topic: Topic,
    /// The cards to draw: in all for `hand`, and each round for `cast` and `max`
    #[arg(long, short = 'n', value_name = "N", default_value_t = 3)]
    cards: u32,
    /// Show the distributions for a hand of this size. With --json, each score's counts are one
    /// array
    #[arg(long, value_name = "N", conflicts_with_all = ["topic", "cards"])]
    hand: Option<u32>,
    /// For `hand`: whether a row counts the hands with exactly, at least or at most its points
    #[arg(long, value_enum, default_value = "exactly")]
    view: Rows,
    /// For `hand`: count each order of drawing the same cards as a separate hand
    #[arg(long)]
    ordered: bool,
    /// For `hand`: leave out hands with two face cards of one suit, as Wordman's tables do
    #[arg(long)]
    as_published: bool,
    /// For `cast`: the points that the spell costs
    #[arg(long, value_name = "POINTS", default_value_t = 13)]
    target: u32,
    /// For `circles`: a circle of sorcery. May be repeated [default: Terrestrial:3:2,
    /// Celestial:4:3, Solar:5:4]
    #[arg(long, value_name = "NAME:CARDS:ROUNDS", value_parser = circle)]
    circle: Vec<Circle>,
    /// For `circles`: the score that pays for spells
    #[arg(long, value_enum, default_value = "total")]
    score: Scoring,
    /// How many decks are shuffled together, up to 8
    #[arg(long, value_name = "N", default_value_t = 1)]
    decks: u32,
    /// The jokers in each deck, up to 4
    #[arg(long, value_name = "N", default_value_t = 2)]
    jokers: u32,
    /// Changes to what ranks score, such as A=11,K=10
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = rank_points)]
    points: Vec<(Rank, u32)>,
    /// The favoured suit
    #[arg(long, default_value = "diamonds")]
    suit: Suit,
    /// Cards already in hand, such as 10D,QS,Joker
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    held: Vec<Card>,
    /// Cards that have left the deck
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    gone: Vec<Card>,
    #[command(flatten)]
    output: Output,
}

#[derive(Clone, Copy, ValueEnum)]
enum Topic {
    /// The distributions of the three scores
    Hand,
    /// The chance of reaching a target by each round
    Cast,
    /// The spell costs that take each circle its intended number of rounds
    Circles,
    /// The most points by each round
    Max,
    /// The points of each rank
    Points,
}

#[derive(Clone, Copy, ValueEnum)]
enum Rows {
    Exactly,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy, ValueEnum)]
enum Scoring {
    Total,
    Negated,
    #[value(alias = "diamonds")]
    Favoured,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let sheet = arguments.sheet();
    if arguments.hand.is_some() && arguments.output.json {
        return Ok(writeln!(io::stdout(), "{}", counts(&sheet)?)?);
    }
    let odds = Odds::of(sheet.clone());
    let tables = match arguments.topic {
        Topic::Hand => {
            vec![("Distribution", odds.distribution_table()?), ("Summary", odds.summary_table()?)]
        }
        Topic::Cast => vec![("Rounds", odds.casting_table()?), ("Verdicts", odds.verdict_table()?)],
        Topic::Circles => {
            let tables = sheet.circles.iter().map(|circle| {
                Ok((&*circle.name, odds.circle_table(circle).with_context(|| circle.name.clone())?))
            });
            tables.collect::<Result<_>>()?
        }
        Topic::Max => vec![
            ("Total", odds.maximum_table(false)?),
            (sheet.pile.favoured.name(), odds.maximum_table(true)?),
        ],
        Topic::Points => vec![("Points", odds.points_table()?)],
    };
    arguments.output.print(&tables)
}

fn counts(sheet: &Sheet) -> Result<Value> {
    let counting = if sheet.as_published { Counting::AsPublished } else { Counting::True };
    let favoured = sheet.pile.favoured.name().to_lowercase();
    let mut report = json!({});
    for (score, key) in Score::ALL.into_iter().zip(["total", "negated", &favoured]) {
        for hands in sheet.pile.distributions(score, counting, sheet.hand..=sheet.hand)? {
            let points = hands.scores().into_iter().flat_map(|scores| 0..=*scores.end());
            let counts = Value::from_iter(points.map(|points| hands.exactly(points).to_string()));
            report["hands"] = hands.hands().to_string().into();
            report[key] = json!({ "counts": counts, "mean": hands.mean(), "median": hands.median(), "mode": hands.mode() });
        }
    }
    Ok(report)
}

impl Arguments {
    fn sheet(&self) -> Sheet {
        let mut sheet = Sheet::default();
        (sheet.hand, sheet.per_round, sheet.target) =
            (self.hand.unwrap_or(self.cards), self.cards, self.target);
        (sheet.ordered, sheet.as_published) = (self.ordered, self.as_published);
        (sheet.view, sheet.score) =
            (View::ALL[self.view as usize], Score::ALL[self.score as usize]);
        if !self.circle.is_empty() {
            sheet.circles.clone_from(&self.circle);
        }
        let pile = &mut sheet.pile;
        (pile.decks, pile.jokers, pile.favoured) = (self.decks, self.jokers, self.suit);
        (pile.held, pile.gone) = (tally(&self.held), tally(&self.gone));
        self.points.iter().for_each(|&(rank, points)| pile.points[rank.place()] = points);
        sheet
    }
}

fn tally(cards: &[Card]) -> BTreeMap<Card, u32> {
    let mut copies = BTreeMap::new();
    cards.iter().for_each(|&card| *copies.entry(card).or_default() += 1);
    copies
}

fn circle(text: &str) -> Result<Circle> {
    let [rounds, per_round, name] = text.rsplitn(3, ':').collect::<Vec<_>>()[..] else {
        anyhow::bail!("write it as NAME:CARDS:ROUNDS, such as Terrestrial:3:2");
    };
    Ok(Circle { name: name.to_owned(), per_round: per_round.parse()?, rounds: rounds.parse()? })
}

fn rank_points(text: &str) -> Result<(Rank, u32)> {
    let (rank, points) = text.split_once('=').context("write it as RANK=POINTS, such as A=11")?;
    Ok((rank.parse()?, points.trim().parse()?))
}
