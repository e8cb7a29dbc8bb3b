//! Keeping tokens out of the deck. A "Tokens" heading is ambiguous, since players also put it over
//! the cards that make tokens.

use super::{Decklist, Entry, Fix, Note, Section, sections::is_usual_size};

pub(crate) fn settle(list: &mut Decklist) {
    for entry in list.entries.iter_mut().filter(|entry| entry.card.is_none()) {
        let name = entry.name.to_lowercase();
        entry.under_tokens |=
            name.ends_with(" token") || name.ends_with(" tokens") || name.starts_with("token:");
    }

    let is_listed = |entry: &Entry| entry.under_tokens && entry.section != Section::Maybeboard;
    let (known, all) =
        (list.copies(|it| is_listed(it) && it.card.is_some()), list.copies(is_listed));
    let in_deck = list.copies(|entry| entry.under_tokens && entry.section == Section::Main);
    // Some tokens share a card's name, and some cards are too new to be known.
    let are_cards =
        match (is_usual_size(list.deck_size()), is_usual_size(list.deck_size() - in_deck)) {
            (true, false) => known > 0,
            (false, true) => false,
            _ => 2 * known > all,
        };
    if !are_cards && all > 0 {
        let line = list.move_to(Section::Maybeboard, is_listed);
        let message =
            format!("Taken as tokens, outside the deck: the {all} listed from line {line} on.");
        let fix = Fix::prefix("Count them in the deck", line, "Deck\n");
        list.notes.push(Note { message, fix: Some(fix) });
    }
}
