//! The parts of a list, and guessing them where no heading says.

use super::{Decklist, Entry, Problem, quoted};

const COMMANDER_DECK: u32 = 100;
const MOST_COMMANDERS: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Main,
    Sideboard,
    Commander,
    Companion,
    Maybeboard,
    /// Arena's preamble, which holds the deck's name.
    About,
}

impl Section {
    pub(super) fn named(lower_case: &str) -> Option<Self> {
        Some(match lower_case {
            "deck" | "main" | "maindeck" | "main deck" | "mainboard" => Self::Main,
            "sideboard" | "side" | "sb" => Self::Sideboard,
            "commander" => Self::Commander,
            "companion" => Self::Companion,
            "maybeboard" | "considering" => Self::Maybeboard,
            "about" => Self::About,
            _ => return None,
        })
    }

    /// Whether it holds a card or two, so that the main deck may follow without a heading.
    pub(super) fn is_short(self) -> bool {
        matches!(self, Self::Commander | Self::Companion)
    }
}

pub fn settle(list: &mut Decklist) {
    limit_commanders(list);
    if !has(list, Section::Commander) {
        guess_commanders(list);
    }
    if !has(list, Section::Sideboard) {
        guess_sideboard(list);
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
        list.problems.push(Problem { line: first.line, message: message.to_owned() });
    }
    surplus.for_each(|(_, entry)| entry.section = Section::Main);
}

/// A card or two set apart from the rest of a hundred: first, last or as the sideboard.
fn guess_commanders(list: &mut Decklist) {
    let in_play = |entry: &Entry| matches!(entry.section, Section::Main | Section::Sideboard);
    if copies(list, in_play) != COMMANDER_DECK {
        return;
    }
    let part = |entry: &Entry| (entry.section, entry.block);
    let parts: Vec<_> = list.entries.iter().filter(|entry| in_play(entry)).map(part).collect();
    for &apart in [parts.last(), parts.first()].into_iter().flatten() {
        let is_apart = |entry: &Entry| part(entry) == apart;
        let rest = copies(list, |entry| entry.section == Section::Main && !is_apart(entry));
        let size = copies(list, is_apart);
        if size <= MOST_COMMANDERS && rest + size == COMMANDER_DECK {
            for entry in list.entries.iter_mut().filter(|entry| is_apart(entry)) {
                entry.section = Section::Commander;
                let name = quoted(entry.name);
                list.notes.push(format!(
                    "{name} stands apart from {rest} cards, so it is taken as a commander."
                ));
            }
            return;
        }
    }
}

/// MTGO and older Arena lists mark the sideboard by a blank line alone. A blank line that only
/// groups cards is told apart by the sizes on either side, and by where the lands are.
fn guess_sideboard(list: &mut Decklist) {
    let main = || list.entries.iter().filter(|entry| entry.section == Section::Main);
    let Some(last_block) = main().map(|entry| entry.block).max() else { return };
    let is_last = |entry: &Entry| entry.section == Section::Main && entry.block == last_block;
    let before = || main().filter(|entry| entry.block < last_block);
    let (Some(first), Some(start)) = (before().next(), main().find(|entry| is_last(entry))) else {
        return;
    };

    let (deck, side) = (before().map(Entry::copies).sum::<u32>(), copies(list, is_last));
    let commanders = copies(list, |entry| entry.section == Section::Commander);
    let one_break = before().all(|entry| entry.block == first.block);
    let complete_without = matches!(deck + commanders, 40 | 60 | 80 | COMMANDER_DECK);
    let complete_with = matches!(deck + side + commanders, 60 | 80 | COMMANDER_DECK);
    let certain = deck + commanders >= 60 && complete_without && side <= 15;
    let lands_after = copies(list, |entry| is_last(entry) && entry.is_land());
    let lands_before: u32 = before().filter(|entry| entry.is_land()).map(Entry::copies).sum();
    if lands_after > lands_before && !certain {
        return;
    }
    let is_sideboard = match deck {
        ..40 => false,
        _ if complete_with || commanders > 0 && !complete_without && side > 15 => false,
        _ => one_break || side <= 15 && (complete_without || deck > 60),
    };

    let line = start.line;
    if is_sideboard && !certain {
        list.notes.push(format!(
            "The cards from line {line} on follow a blank line, so they are taken as the sideboard. \
             Remove the blank line if they are in the deck."
        ));
    } else if !is_sideboard && one_break && (complete_without || side <= 15 && deck >= 40) {
        list.notes.push(format!(
            "The cards from line {line} on complete the deck, so they are counted in it. \
             Put a “Sideboard” heading above them if they are not."
        ));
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
