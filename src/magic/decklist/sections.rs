//! The parts of a list, and guessing them where no heading says.

use std::ops::RangeInclusive;

use super::{Decklist, Entry, Fix, Note, Problem, quoted};
use crate::magic::cards::{Card, Mana, Trait};

pub const SMALLEST_DECK: u32 = 40;
const COMMANDER_DECK: u32 = 100;
/// A Commander deck that is being edited is a few cards off.
const NEAR_COMMANDER_DECK: RangeInclusive<u32> = 95..=105;
const MOST_COMMANDERS: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Main,
    Sideboard,
    Commander,
    Companion,
    /// And whatever else is listed but not played, such as tokens.
    Maybeboard,
    /// Arena's preamble, which holds the deck's name.
    About,
}

impl Section {
    pub(super) fn heading(self) -> &'static str {
        match self {
            Self::Main => "Deck",
            Self::Sideboard => "Sideboard",
            Self::Commander => "Commander",
            Self::Companion => "Companion",
            Self::Maybeboard => "Maybeboard",
            Self::About => "About",
        }
    }

    /// Whether it holds a card or two, so that the main deck may follow without a heading.
    pub(super) fn is_short(self) -> bool {
        matches!(self, Self::Commander | Self::Companion)
    }
}

pub fn settle(list: &mut Decklist) {
    let lacks_commander = |list: &Decklist| !has(list, Section::Commander) && !list.no_commander;
    limit_commanders(list);
    if lacks_commander(list)
        && let Some(places) = set_apart(list)
    {
        take_as_commanders(list, &places, "set apart from the other cards");
    }
    if !has(list, Section::Sideboard) {
        guess_sideboard(list);
    }
    let size = copies(list, |entry| entry.section == Section::Main);
    if lacks_commander(list) && NEAR_COMMANDER_DECK.contains(&size) && is_singleton(list) {
        let by_order = ahead_of_the_alphabet(list).zip(Some("ahead of an alphabetical list"));
        let by_colours = || {
            only_fitting_legend(list)
                .filter(|_| size == COMMANDER_DECK)
                .zip(Some("the only legend with all the deck’s colours"))
        };
        match by_order.or_else(by_colours) {
            Some((places, reason)) => take_as_commanders(list, &places, reason),
            None => list.notes.push(Note {
                message: "No commander is marked, so Commander’s rules do not apply. \
                          Write “Commander:” before its line."
                    .to_owned(),
                fix: Some(no_commander()),
            }),
        }
    }
}

fn limit_commanders(list: &mut Decklist) {
    let under_heading = |entry: &Entry| entry.section == Section::Commander;
    if copies(list, under_heading) <= MOST_COMMANDERS {
        return;
    }
    let entries = list.entries.iter_mut().filter(|entry| under_heading(entry));
    let mut surplus =
        entries.enumerate().filter(|(place, entry)| *place > 0 || entry.copies() > 1).peekable();
    if let Some((_, first)) = surplus.peek() {
        let message = "A deck has at most two commanders, so the main deck is taken to start here. \
                       Put a “Deck” heading where it starts.";
        list.problems.push(Problem::new(first.line, message));
    }
    surplus.for_each(|(_, entry)| entry.section = Section::Main);
}

fn take_as_commanders(list: &mut Decklist, places: &[usize], reason: &str) {
    let mut names = Vec::new();
    for &place in places {
        list.entries[place].section = Section::Commander;
        names.push(quoted(&list.entries[place].name));
    }
    let message = format!("Taken as commander: {}, {reason}.", names.join(" and "));
    list.notes.push(Note { message, fix: Some(no_commander()) });
}

fn no_commander() -> Fix {
    Fix::prefix("It has no commander", 1, "No commander\n")
}

/// A card or two set apart from the rest of a hundred: first, last or as the sideboard.
fn set_apart(list: &Decklist) -> Option<Vec<usize>> {
    let last_in = |section| list.entries.iter().rfind(|entry| entry.section == section);
    let first = list.entries.iter().find(|entry| entry.section == Section::Main);
    let mut ends =
        [last_in(Section::Sideboard), last_in(Section::Main), first].into_iter().flatten();
    ends.find_map(|end| {
        let is_apart = |entry: &Entry| (entry.section, entry.block) == (end.section, end.block);
        let apart = places(list, is_apart);
        let size = copies(list, |entry| entry.section == Section::Main || is_apart(entry));
        let is_near = end.section == Section::Main
            && NEAR_COMMANDER_DECK.contains(&size)
            && is_singleton(list);
        ((size == COMMANDER_DECK || is_near) && could_lead(list, &apart)).then_some(apart)
    })
}

/// Moxfield writes the commanders first, and then the rest by the alphabet.
fn ahead_of_the_alphabet(list: &Decklist) -> Option<Vec<usize>> {
    let mut main = places(list, |entry| entry.section == Section::Main);
    let initial = |&place: &usize| list.entries[place].name.to_lowercase().chars().next();
    let sorted_from = |start: &usize| main.iter().skip(*start).is_sorted_by_key(initial);
    main.truncate((0..=MOST_COMMANDERS as usize).find(sorted_from)?);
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
        places(list, |entry| entry.section == Section::Main && entry.card.is_some_and(fits));
    (fitting.len() == 1).then_some(fitting)
}

fn could_lead(list: &Decklist, places: &[usize]) -> bool {
    let mut entries = places.iter().map(|&place| &list.entries[place]);
    (1..=MOST_COMMANDERS as usize).contains(&places.len())
        && entries.all(|entry| entry.copies() == 1 && !entry.is_land())
}

fn places(list: &Decklist, wanted: impl Fn(&Entry) -> bool) -> Vec<usize> {
    (0..list.entries.len()).filter(|&place| wanted(&list.entries[place])).collect()
}

fn is_singleton(list: &Decklist) -> bool {
    list.entries
        .iter()
        .all(|entry| entry.section != Section::Main || entry.is_land() || entry.copies() == 1)
}

/// MTGO and older Arena lists mark the sideboard by a blank line alone. A blank line that only
/// groups cards is told apart by the sizes on either side, and by where the lands are.
fn guess_sideboard(list: &mut Decklist) {
    let main = || list.entries.iter().filter(|entry| entry.section == Section::Main);
    let Some(last) = main().next_back().map(|entry| entry.block).filter(|block| !block.stated)
    else {
        return;
    };
    let is_last =
        |entry: &Entry| entry.section == Section::Main && entry.block.number == last.number;
    let before = || main().filter(|entry| entry.block.number < last.number);
    let (Some(first), Some(start)) = (before().next(), main().find(|entry| is_last(entry))) else {
        return;
    };

    let (deck, side) = (before().map(Entry::copies).sum::<u32>(), copies(list, is_last));
    let commanders = copies(list, |entry| entry.section == Section::Commander);
    let one_break = before().all(|entry| entry.block.number == first.block.number);
    let complete_without = matches!(deck + commanders, 40 | 60 | 80 | COMMANDER_DECK);
    let complete_with = matches!(deck + side + commanders, 60 | 80 | COMMANDER_DECK);
    let certain = deck + commanders >= 60 && complete_without && side <= 15;
    let lands_after = copies(list, |entry| is_last(entry) && entry.is_land());
    let lands_before: u32 = before().filter(|entry| entry.is_land()).map(Entry::copies).sum();
    if lands_after > lands_before && !certain || last.titled && !one_break {
        return;
    }
    let is_sideboard = match deck {
        ..SMALLEST_DECK => false,
        // So few lands suit a Limited deck, whatever the rest of its pool comes to.
        SMALLEST_DECK if one_break && lands_before <= 18 => true,
        _ if complete_with || commanders > 0 && !complete_without && side > 15 => false,
        _ => one_break || side <= 15 && (complete_without || deck > 60),
    };

    let line = start.line;
    let mut note = |guess: &str, label, heading| {
        let message = format!("The cards from line {line} on {guess}.");
        list.notes.push(Note { message, fix: Some(Fix::prefix(label, line, heading)) });
    };
    if is_sideboard && !certain {
        note(
            "follow a blank line, so they are taken as the sideboard",
            "Count them in the deck",
            "Deck\n",
        );
    } else if !is_sideboard && one_break && (complete_without || side <= 15 && deck >= 40) {
        note(
            "complete the deck, so they are counted in it",
            "Make them the sideboard",
            "Sideboard\n",
        );
    }
    if is_sideboard {
        for entry in list.entries.iter_mut().filter(|entry| is_last(entry)) {
            entry.section = Section::Sideboard;
        }
    }
}

fn has(list: &Decklist, section: Section) -> bool {
    list.entries.iter().any(|entry| entry.section == section)
}

fn copies(list: &Decklist, counts: impl Fn(&Entry) -> bool) -> u32 {
    list.entries.iter().filter(|entry| counts(entry)).map(Entry::copies).sum()
}
