//! The cards that ship with the source: a list of names and costs, and our tables of what it lacks.
//!
//! The files are part of the build and a test reads them whole, so a fault in one is a bug.

use std::{fmt::Debug, str::FromStr};

use rustc_hash::FxHashMap;

use super::{
    Card, Cost, ManaType, Ramp,
    card::{self, FACE_SEPARATOR},
    land::{Land, LandType},
    packed, traits,
};

const COSTS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/package-costs"));
const LANDS: &str = include_str!("../../../data/lands.txt");
const RAMP: &str = include_str!("../../../data/ramp.txt");
const TRAITS: &str = include_str!("../../../data/traits.txt");
const FRONT_ONLY: &str = include_str!("../../../data/front-only.txt");

pub fn cards() -> Vec<Card> {
    let lands: FxHashMap<_, Land> = table(LANDS).collect();
    let ramp: FxHashMap<_, Ramp> = table(RAMP).collect();
    let rows = headed_rows(TRAITS).map(|(heading, names)| (traits::named(heading), names));
    let traits: FxHashMap<_, _> = rows
        .flat_map(|(traits, names)| names.split(" | ").map(move |name| (name, traits)))
        .collect();
    let front_only: Vec<_> = table_lines(FRONT_ONLY).collect();

    let costs_and_kind = |columns: &str| {
        let (costs, kinds) = columns.split_once('\t')?;
        let costs = costs.split(FACE_SEPARATOR).map(Cost::parse_optional);
        Some((costs.collect::<Result<Vec<_>, _>>().ok()?, kinds.starts_with("land")))
    };
    let card = |(name, (mut costs, is_land)): (String, (Vec<_>, bool))| {
        let front = card::front_of(&name);
        if front != name && front_only.contains(&&*name) {
            costs[1..].fill(None);
        }
        // A land on the back alone is taken to transform, unless the table has the card.
        let land = lands.get(front).cloned().or_else(|| is_land.then(Land::unread));
        let traits = traits.get(front).copied().into_iter().collect();
        let ramp = ramp.get(front).cloned().map(Box::new);
        Card { name, costs, traits, land, ramp, identity: None }
    };
    let rows = packed::rows(COSTS, costs_and_kind).expect("a row has a name, a cost and a kind");
    rows.into_iter().map(card).collect()
}

/// Each card's front name with its reading. The head of each table explains its layout.
fn table<T: FromStr<Err: Debug> + Clone>(table: &str) -> impl Iterator<Item = (&str, T)> {
    headed_rows(table).flat_map(|(template, row)| {
        let (colours, names) = row.split_once(' ').expect("a row has colours and names");
        let reading: T = fill(template, colours).parse().expect("a heading is sound notation");
        names.split('|').map(move |name| (name.trim(), reading.clone()))
    })
}

/// Each row with the heading that it stands under.
fn headed_rows(table: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut heading = "";
    table_lines(table).filter_map(move |line| {
        heading = line.strip_prefix("= ").unwrap_or(heading);
        (!line.starts_with("= ")).then_some((heading, line))
    })
}

fn fill(template: &str, colours: &str) -> String {
    let types = colours.chars().filter_map(ManaType::from_letter).filter_map(LandType::making);
    let types: Vec<_> = types.map(LandType::name).collect();
    let (first, rest) = colours.split_at(1);
    template
        .replace("$colours", colours)
        .replace("$each", &colours.replace("", " "))
        .replace("$first", first)
        .replace("$rest", rest)
        .replace("$types", &types.join(" "))
}

fn table_lines(table: &str) -> impl Iterator<Item = &str> {
    table.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

#[cfg(test)]
mod tests;
