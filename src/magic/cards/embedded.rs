//! The cards that ship with the source: a list of names and costs, and our tables of what it lacks.
//!
//! The files are part of the build and a test reads them whole, so a fault in one is a bug.

use std::{fmt::Debug, str::FromStr};

use rustc_hash::FxHashMap;

use super::{
    Behaviour, Card, Cost, ManaType, Ramp, Tag, Tags,
    card::{self, FACE_SEPARATOR},
    file::gunzip,
    land::{Land, LandType},
    mechanic::Mechanic,
    tags, traits,
};

/// The date of the list of costs.
pub(crate) const DATE: &str = "2025-04";
const COSTS: &[u8] = include_bytes!("../../../data/package-costs.tsv.gz");
const LANDS: &str = include_str!("../../../data/lands.txt");
const RAMP: &str = include_str!("../../../data/ramp.txt");
const PLAYS: &str = include_str!("../../../data/plays.txt");
const BEHAVIOURS: &str = include_str!("../../../data/behaviours.txt");
const TRAITS: &str = include_str!("../../../data/traits.txt");
const TAGS: &str = include_str!("../../../data/tags.txt");
const FRONT_ONLY: &str = include_str!("../../../data/front-only.txt");

pub(crate) fn cards() -> Vec<Card> {
    let lands: FxHashMap<_, Land> = table(LANDS).collect();
    let ramp: FxHashMap<_, Ramp> = table(RAMP).collect();
    let behaviours: FxHashMap<_, Behaviour> = table(BEHAVIOURS).collect();
    let (traits, tags) = (by_heading(TRAITS, traits::named), by_heading(TAGS, tags::named));
    let mut mechanics = FxHashMap::<_, Vec<Mechanic>>::default();
    for (name, mechanic) in table(PLAYS) {
        mechanics.entry(name).or_default().push(mechanic);
    }
    let front_only: Vec<_> = table_lines(FRONT_ONLY).collect();

    let card = |row: &str| {
        let (name, columns) = row.split_once('\t')?;
        let (costs, kinds) = columns.split_once('\t')?;
        let costs = costs.split(FACE_SEPARATOR).map(Cost::parse_optional);
        let mut costs = costs.collect::<Result<Vec<_>, _>>().ok()?;
        let front = card::front_of(name);
        let mut tags: Tags = tags.get(name).copied().unwrap_or_default();
        if front != name && front_only.contains(&name) {
            costs[1..].fill(None);
            tags |= Tag::Split;
        }
        // A card with a land only on its back is assumed to transform, and so is not a land, unless
        // the table of lands lists it.
        let land =
            lands.get(front).cloned().or_else(|| kinds.starts_with("land").then(Land::unread));
        let traits = traits.get(front).copied().into_iter().collect();
        let ramp = ramp.get(front).cloned().map(Box::new);
        let mechanics = mechanics.get(front).cloned().unwrap_or_default();
        tags.extend((!mechanics.is_empty()).then_some(Tag::TextRead));
        let behaviour = behaviours.get(front).cloned().unwrap_or_default();
        Some(Card { costs, traits, land, ramp, tags, mechanics, behaviour, ..Card::named(name) })
    };
    let list = gunzip(COSTS).expect("the list is sound gzip");
    let rows = str::from_utf8(&list).expect("the list is UTF-8").lines().skip(1);
    rows.map(|row| card(row).expect("a row has a name, a cost and a kind")).collect()
}

/// Maps each name in a table to the heading above it, as parsed by `read`.
fn by_heading<T: Copy>(table: &str, read: fn(&str) -> T) -> FxHashMap<&str, T> {
    let rows = headed_rows(table).map(|(heading, names)| (read(heading), names));
    rows.flat_map(|(value, names)| names.split(" | ").map(move |name| (name, value))).collect()
}

/// Each card's front name with its parsed notation. The comment at the top of each table explains
/// the layout.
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
        .replace("$value", colours)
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
