//! Finding a sideboard that has no heading.

use std::ops::RangeInclusive;

use super::{
    Block, Decklist, Entry, Fix, Note, Section,
    sections::{COMMANDER_DECK, SMALLEST_DECK, is_usual_size},
};

/// The most cards that a Constructed sideboard may have.
const MAX_CARDS: u32 = 15;
/// The spells of a Limited deck.
const DRAFTED_SPELLS: RangeInclusive<u32> = 21..=27;
/// With more, the spell-lands are the deck's lands.
const MAX_SPELL_LANDS: u32 = 10;

pub(crate) fn guess(list: &mut Decklist) {
    let Some(top) = on_top(list) else { return guess_at_the_end(list) };
    let line =
        list.move_to(Section::Sideboard, |it| it.section == Section::Main && it.block == top);
    let message = format!(
        "The cards from line {line} to the blank line stand ahead of a whole deck, so they are \
         taken as the sideboard."
    );
    list.notes
        .push(Note { message, fix: Some(Fix::prefix("Count them in the deck", line, "Deck\n")) });
}

/// The first block, if it looks like a sideboard: removing it leaves a whole deck, and removing the
/// last block instead does not.
fn on_top(list: &Decklist) -> Option<Block> {
    let mut main = list.entries.iter().filter(|entry| entry.section == Section::Main);
    let (first, last) = (main.next()?.block, main.next_back()?.block);
    let size = list.deck_size();
    let leaves_a_deck = |block: Block| {
        let side = list.copies(|entry| entry.section == Section::Main && entry.block == block);
        side <= MAX_CARDS && matches!(size - side, 60 | 61 | 80 | COMMANDER_DECK)
    };
    let is_on_top = |entry: &Entry| entry.section == Section::Main && entry.block == first;
    let (side, lands) = (list.copies(is_on_top), list.copies(|it| is_on_top(it) && it.is_land()));
    // Among several blocks, the first is more often the creatures than a short sideboard.
    let stands_out = last.number == first.number + 1 || side == MAX_CARDS && !first.titled;
    let is_in_deck =
        first.stated || first.titled && last.titled || 2 * lands > side || is_usual_size(size);
    (stands_out && !is_in_deck && leaves_a_deck(first) && !leaves_a_deck(last)).then_some(first)
}

/// MTGO and older Arena lists mark the sideboard by a blank line alone. A blank line that only
/// groups cards is told apart by the sizes on either side, and by where the lands are.
fn guess_at_the_end(list: &mut Decklist) {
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

    let (deck, side) = (before().map(Entry::copies).sum::<u32>(), list.copies(is_last));
    let commanders = list.copies(|entry| entry.section == Section::Commander);
    let one_break = before().all(|entry| entry.block.number == first.block.number);
    let complete_without = is_usual_size(deck + commanders);
    let complete_with = matches!(deck + side + commanders, 60 | 80 | COMMANDER_DECK);
    let certain = deck + commanders >= 60 && complete_without && side <= MAX_CARDS;
    let lands_after = list.copies(|entry| is_last(entry) && entry.is_land());
    let lands_before: u32 = before().filter(|entry| entry.is_land()).map(Entry::copies).sum();
    let is_after_spells = one_break
        && !last.titled
        && commanders == 0
        && 2 * lands_after < side
        && !(complete_with && lands_before > MAX_SPELL_LANDS)
        && are_spells_with_sideboard(&Vec::from_iter(before()), side);
    if lands_after > lands_before && !certain && !is_after_spells || last.titled && !one_break {
        return;
    }
    let is_sideboard = match deck {
        _ if is_after_spells => true,
        ..SMALLEST_DECK => false,
        // So few lands suggest a Limited deck, whose sideboard (the rest of the pool) can be any
        // size.
        SMALLEST_DECK if one_break && lands_before <= 18 => true,
        _ if complete_with || commanders > 0 && !complete_without && side > MAX_CARDS => false,
        _ => one_break || side <= MAX_CARDS && (complete_without || deck > 60),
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
    } else if !is_sideboard
        && one_break
        && (complete_without || side <= MAX_CARDS && deck >= SMALLEST_DECK)
    {
        note(
            "complete the deck, so they are counted in it",
            "Make them the sideboard",
            "Sideboard\n",
        );
    }
    if is_sideboard {
        list.move_to(Section::Sideboard, is_last);
    }
}

/// Whether these are a deck's spells without its lands, so that `side` more cards are its sideboard
/// or its pool rather than more of its spells.
fn are_spells_with_sideboard(entries: &[&Entry], side: u32) -> bool {
    let spells: u32 = entries.iter().map(|entry| entry.copies()).sum();
    let is_drafted = DRAFTED_SPELLS.contains(&spells) && 3 * entries.len() as u32 >= 2 * spells;
    let is_constructed = matches!((spells, side), (24.., MAX_CARDS) | (33.., 13..=MAX_CARDS));
    (is_drafted || is_constructed) && !entries.iter().any(|entry| entry.is_plain_land())
}
