//! Finding the commanders, and a companion that stands beside them.

use std::ops::RangeInclusive;

use super::{Decklist, Entry, Fix, Note, Problem, Section, quoted, sections::COMMANDER_DECK};
use crate::magic::cards::{Card, Mana, Tag, Trait};

/// The sizes accepted for a Commander deck, which may be a few cards off while it is being edited.
const NEAR_COMMANDER_DECK: RangeInclusive<u32> = 95..=105;
const COMMANDER_SPELLS: RangeInclusive<u32> = 50..=75;
const MAX_COMMANDERS: u32 = 2;

pub(crate) fn settle_headed(list: &mut Decklist) {
    part_companion_from_commanders(list);
    limit_commanders(list);
}

pub(crate) fn guess_by_layout(list: &mut Decklist) {
    if !list.no_commander
        && let Some(index) = hundred_and_first_card(list)
    {
        take_as_companion(list, index);
    }
    if lacks_commander(list)
        && let Some(indices) = set_apart(list)
    {
        take_as_commanders(list, &indices, "set apart from the other cards");
    }
}

/// Guesses the commander from the order or the colours of the cards. The sideboard must already be
/// settled.
pub(crate) fn guess_by_content(list: &mut Decklist) {
    let size = list.copies(|entry| entry.section == Section::Main);
    if lacks_commander(list) && NEAR_COMMANDER_DECK.contains(&size) && is_singleton(list) {
        let by_order = ahead_of_the_alphabet(list).zip(Some("ahead of an alphabetical list"));
        let by_colours = || {
            only_fitting_legend(list)
                .filter(|_| size == COMMANDER_DECK)
                .zip(Some("the only legend with all the deck’s colours"))
        };
        match by_order.or_else(by_colours) {
            Some((indices, reason)) => take_as_commanders(list, &indices, reason),
            None => list.notes.push(Note {
                message: "No commander is marked, so Commander’s rules do not apply. \
                          Write “Commander:” before its line."
                    .to_owned(),
                fix: Some(no_commander()),
            }),
        }
    }
}

fn lacks_commander(list: &Decklist) -> bool {
    !list.has(Section::Commander) && !list.no_commander
}

fn is_companion(entry: &Entry) -> bool {
    entry.copies() == 1 && entry.card.is_some_and(|card| card.tags.contains(Tag::Companion))
}

/// Moves a companion out of the commanders. No companion has partner, so one listed beside a
/// commander cannot be a second commander.
fn part_companion_from_commanders(list: &mut Decklist) {
    let leads = |entry: &Entry| entry.section == Section::Commander;
    if let [index] = indices(list, |entry| leads(entry) && is_companion(entry))[..]
        && (2..=MAX_COMMANDERS + 1).contains(&list.copies(leads))
    {
        take_as_companion(list, index);
    }
}

/// The index of a companion that brings a Commander deck to 101 cards, and is listed where a
/// commander might be.
fn hundred_and_first_card(list: &Decklist) -> Option<usize> {
    let most_beside = MAX_COMMANDERS as usize + 1;
    let is_surplus = |&index: &usize| {
        let own = &list.entries[index];
        let is_beside = |entry: &Entry| (entry.section, entry.block) == (own.section, own.block);
        let beside = list.copies(is_beside);
        let is_apart = beside as usize <= most_beside;
        match own.section {
            Section::Main => {
                (is_apart || index < most_beside) && list.deck_size() == COMMANDER_DECK + 1
            }
            // MTGO keeps the commanders in the sideboard.
            Section::Sideboard => {
                is_apart && beside > 1 && list.deck_size() + beside == COMMANDER_DECK + 1
            }
            _ => false,
        }
    };
    let surplus: Vec<_> = indices(list, is_companion).into_iter().filter(is_surplus).collect();
    (surplus.len() == 1 && !list.has(Section::Companion) && is_singleton(list)).then(|| surplus[0])
}

fn take_as_companion(list: &mut Decklist, index: usize) {
    let entry = &mut list.entries[index];
    entry.section = Section::Companion;
    let message = format!("Taken as the companion, outside the deck: {}.", quoted(&entry.name));
    list.notes.push(Note { message, fix: None });
}

fn limit_commanders(list: &mut Decklist) {
    let under_heading = |entry: &Entry| entry.section == Section::Commander;
    if list.copies(under_heading) <= MAX_COMMANDERS {
        return;
    }
    let entries = list.entries.iter_mut().filter(|entry| under_heading(entry));
    let mut surplus =
        entries.enumerate().filter(|(index, entry)| *index > 0 || entry.copies() > 1).peekable();
    if let Some((_, first)) = surplus.peek() {
        let message = "A deck has at most two commanders, so the main deck is taken to start here. \
                       Put a “Deck” heading where it starts.";
        list.problems.push(Problem::new(first.line, message));
    }
    surplus.for_each(|(_, entry)| entry.section = Section::Main);
}

fn take_as_commanders(list: &mut Decklist, indices: &[usize], reason: &str) {
    indices.iter().for_each(|&index| list.entries[index].section = Section::Commander);
    part_companion_from_commanders(list);
    let commanders = list.entries.iter().filter(|entry| entry.section == Section::Commander);
    let names: Vec<_> = commanders.map(|entry| quoted(&entry.name)).collect();
    let message = format!("Taken as commander: {}, {reason}.", names.join(" and "));
    list.notes.push(Note { message, fix: Some(no_commander()) });
}

fn no_commander() -> Fix {
    Fix::prefix("It has no commander", 1, "No commander\n")
}

/// The indices of one or two cards set apart from the rest of 100: as the first block, the last
/// block or the sideboard.
fn set_apart(list: &Decklist) -> Option<Vec<usize>> {
    let last_in = |section| list.entries.iter().rfind(|entry| entry.section == section);
    let first = list.entries.iter().find(|entry| entry.section == Section::Main);
    let mut ends =
        [last_in(Section::Sideboard), last_in(Section::Main), first].into_iter().flatten();
    ends.find_map(|end| {
        let is_apart = |entry: &Entry| (entry.section, entry.block) == (end.section, end.block);
        let apart = indices(list, is_apart);
        let size = list.copies(|entry| entry.section == Section::Main || is_apart(entry));
        let is_near = end.section == Section::Main
            && (NEAR_COMMANDER_DECK.contains(&size) || is_spells_alone(list, size, &apart))
            && is_singleton(list);
        ((size == COMMANDER_DECK || is_near) && could_lead(list, &apart)).then_some(apart)
    })
}

/// Whether the list is a Commander deck's spells without its lands, and those `apart` are legends.
fn is_spells_alone(list: &Decklist, size: u32, apart: &[usize]) -> bool {
    let is_legend = |card: &Card| card.is_any(Trait::Legendary) != Some(false);
    COMMANDER_SPELLS.contains(&size)
        && !list.entries.iter().any(Entry::is_plain_land)
        && apart.iter().all(|&index| list.entries[index].card.is_some_and(is_legend))
}

/// The indices of one or two cards ahead of an otherwise alphabetical list, which is how Moxfield
/// writes commanders.
fn ahead_of_the_alphabet(list: &Decklist) -> Option<Vec<usize>> {
    let mut main = indices(list, |entry| entry.section == Section::Main);
    let initial = |&index: &usize| list.entries[index].name.to_lowercase().chars().next();
    let sorted_from = |start: &usize| main.iter().skip(*start).is_sorted_by_key(initial);
    main.truncate((0..=MAX_COMMANDERS as usize).find(sorted_from)?);
    could_lead(list, &main).then_some(main)
}

fn only_fitting_legend(list: &Decklist) -> Option<Vec<usize>> {
    let main = list.entries.iter().filter(|entry| entry.section == Section::Main);
    let colours: Mana =
        main.filter_map(|entry| entry.card).map(|card| card.identity).collect::<Option<_>>()?;
    let is_legend = |card: &Card| {
        card.traits
            .first()
            .is_some_and(|traits| traits.is_superset(Trait::Legendary | Trait::Creature))
    };
    let fits = |card: &Card| is_legend(card) && card.identity == Some(colours);
    let fitting =
        indices(list, |entry| entry.section == Section::Main && entry.card.is_some_and(fits));
    (fitting.len() == 1).then_some(fitting)
}

fn could_lead(list: &Decklist, indices: &[usize]) -> bool {
    let mut entries = indices.iter().map(|&index| &list.entries[index]);
    (1..=MAX_COMMANDERS as usize).contains(&indices.len())
        && entries.all(|entry| entry.copies() == 1 && !entry.is_land())
}

fn indices(list: &Decklist, wanted: impl Fn(&Entry) -> bool) -> Vec<usize> {
    (0..list.entries.len()).filter(|&index| wanted(&list.entries[index])).collect()
}

fn is_singleton(list: &Decklist) -> bool {
    list.entries
        .iter()
        .all(|entry| entry.section != Section::Main || entry.is_land() || entry.copies() == 1)
}
