//! How a list writes its cards, which settles what a doubtful line is.

use super::{
    Section,
    formats::{self, Item},
    prose::is_sentence,
    sections::SMALLEST_DECK,
};
use crate::magic::cards::Card;

#[derive(Clone, Copy)]
pub(crate) struct Style {
    /// Whether the list's cards have counts. If so, a line without one is seldom a card.
    has_counts: bool,
    /// Whether most counts are written as in "4 Opt". If so, a line like "Ramp (4)" is seldom a
    /// card.
    has_plain_counts: bool,
}

/// A line that looks like a card.
pub(crate) struct Line<'t> {
    pub text: &'t str,
    pub count: Option<u32>,
    pub is_like_a_total: bool,
    pub section: Section,
    /// Whether the line follows other cards with no blank line in between.
    pub follows_cards: bool,
}

/// What a [`Line`] turns out to be.
pub(crate) enum LineKind<'t, 'c> {
    /// The part of the text that is the name, and its card if that is known.
    Card(&'t str, Option<&'c Card>),
    Heading,
    Prose,
}

impl Style {
    /// Judges the style from the first items of a list.
    pub(crate) fn of(items: &[(usize, Item)]) -> Self {
        let (mut bare, mut plain, mut like_totals, mut copies) = (0, 0, 0, 0_u32);
        for (_, item) in items {
            match *item {
                Item::Card { count: None, .. } => bare += 1,
                Item::Card { is_like_a_total: true, .. } => like_totals += 1,
                Item::Card { count: Some(count), .. } => {
                    plain += 1;
                    copies = copies.saturating_add(count);
                }
                _ => {}
            }
        }
        Self {
            has_counts: plain >= bare || copies >= SMALLEST_DECK,
            has_plain_counts: plain > like_totals,
        }
    }

    pub(crate) fn meaning<'t, 'c>(
        self,
        line: Line<'t>,
        find: impl Fn(&str) -> Option<&'c Card>,
    ) -> LineKind<'t, 'c> {
        let Line { text, count, is_like_a_total, section, follows_cards } = line;
        // "4 Burn - the best" lists a card, where "Burn - 1st place" is a title.
        let is_listed =
            count.is_some() || section.holds_few_cards() || !self.has_counts && !is_sentence(text);
        let name = if is_listed { formats::bare(text) } else { formats::without_emphasis(text) };
        let before_a_remark = name.split_once(": ").filter(|_| is_listed && is_sentence(name));
        let mut spellings = [text, name].into_iter().chain(before_a_remark.map(|(name, _)| name));
        let found = spellings.find_map(|name| Some((name, find(name)?)));

        let is_a_playset = found.is_some_and(|(_, card)| card.land.is_some() || count <= Some(4));
        let is_a_year = count.is_some_and(|count| (1993..2100).contains(&count));
        match found {
            _ if is_like_a_total && self.has_plain_counts && !is_a_playset => LineKind::Heading,
            Some((name, card)) => LineKind::Card(name, Some(card)),
            None if is_a_year || is_sentence(name) && !(count.is_some() && follows_cards) => {
                LineKind::Prose
            }
            None => LineKind::Card(if name.is_empty() { text } else { name }, None),
        }
    }
}
