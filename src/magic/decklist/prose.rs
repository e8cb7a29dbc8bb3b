//! Telling the titles and sentences of a forum post from its cards.

use super::{
    Decklist, Entry, Note, Section, quoted,
    sections::{COMMANDER_DECK, SMALLEST_DECK},
};

/// Whether text that is not a known card reads as a sentence. A card name is mostly capitalised
/// words, even if it ends in a full stop.
pub(crate) fn is_sentence(text: &str) -> bool {
    let words: Vec<_> = text.split_whitespace().collect();
    let plain = words.iter().filter(|word| word.starts_with(char::is_lowercase)).count();
    let fewest_words = if text.ends_with(['.', '!', '?', ':']) { 2 } else { 7 };
    words.len() >= fewest_words && 2 * plain >= words.len() && !text.contains("//")
}

/// Removes titles and passing mentions from the entries. In a list whose cards have counts, a line
/// without one may not be a card at all.
pub(crate) fn set_aside(list: &mut Decklist) {
    let (counted, bare): (Vec<_>, Vec<_>) = list.entries.iter().partition(|it| it.count.is_some());
    let is_counted_deck = counted.iter().map(|entry| entry.copies()).sum::<u32>() >= SMALLEST_DECK;
    let known_bare = bare.iter().filter(|entry| entry.card.is_some()).count();
    if counted.len() >= bare.len() || is_counted_deck && 2 * known_bare < bare.len() {
        drop_mentions(list);
        drop_titles(list);
        let is_doubtful = |entry: &mut Entry| entry.count.is_none() && entry.card.is_none();
        list.doubtful = list.entries.extract_if(.., is_doubtful).collect();
    }
    if let Some(first) = list.prose.iter().min() {
        let message = match list.prose.len() {
            1 => format!("Line {first} reads as prose, and is set aside."),
            count => format!(
                "{count} lines read as prose, and are set aside. The first is line {first}."
            ),
        };
        list.notes.push(Note { message, fix: None });
    }
}

/// Removes cards that a forum post names away from its list, to discuss or suggest them.
fn drop_mentions(list: &mut Decklist) {
    if list.prose.is_empty() {
        return;
    }
    let counted: Vec<_> = list.entries.iter().filter(|it| it.count.is_some()).cloned().collect();
    let is_apart = |entry: &Entry| counted.iter().all(|it| it.block.number != entry.block.number);
    let size = list.copies(|entry| !is_apart(entry));
    // A name that stands apart from a singleton deck of under 100 may be its commander.
    let is_singleton = counted.iter().all(|entry| entry.copies() == 1 || entry.is_land());
    let is_complete = size >= if is_singleton { COMMANDER_DECK } else { 60 };
    let is_mention = |entry: &mut Entry| {
        let is_spare = is_complete || counted.iter().any(|other| other.card == entry.card);
        entry.card.is_some() && !entry.section.holds_few_cards() && is_apart(entry) && is_spare
    };
    list.prose.extend(list.entries.extract_if(.., is_mention).map(|entry| entry.line));
}

fn drop_titles(list: &mut Decklist) {
    let blocks = list.entries.chunk_by(|one, next| one.block.number == next.block.number);
    let heads = blocks.filter_map(|block| match block {
        [head, next, ..] if head.count.is_none() && next.count.is_some() => Some(head),
        _ => None,
    });
    let heads: Vec<_> = heads.filter(|head| head.section != Section::Commander).collect();
    // If the player uses headings of their own, card names such as "Burn" and "Greed" are headings
    // too when they stand in the same position.
    let all = heads.iter().filter(|head| head.card.is_none()).count() >= 2;
    let titles: Vec<_> =
        heads.into_iter().filter(|head| all || head.card.is_none()).cloned().collect();

    if !titles.is_empty() {
        let names: Vec<_> = titles.iter().map(|title| quoted(&title.name)).collect();
        let message = format!("Taken as headings, since they have no count: {}.", names.join(", "));
        list.notes.push(Note { message, fix: None });
    }
    list.entries.retain(|entry| !titles.contains(entry));
    for entry in &mut list.entries {
        entry.block.titled |= titles.iter().any(|title| title.block.number == entry.block.number);
    }
}
