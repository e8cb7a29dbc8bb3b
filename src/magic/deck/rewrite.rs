//! Changing the lands in a list's own text.

use std::collections::BTreeMap;

use super::{Copies, Deck, arena};
use crate::magic::decklist::{Entry, Section, condensed, readable};

impl<'a> Deck<'a> {
    /// The deck with these lands in place of its library's, for rating. Its text is unchanged.
    pub(in crate::magic) fn with_lands(&self, lands: &[Copies<'a>]) -> Self {
        let library = self.library_spells().chain(lands.iter().copied()).collect();
        Self { library, ..self.clone() }
    }

    /// The list's text with these lands in place of its library's. Other lines stay as typed,
    /// unless the list is XML or a table, or the edit would change how it is read. Such a list is
    /// converted to plain text first.
    pub(in crate::magic) fn text_with_lands(&self, lands: &[Copies<'a>]) -> String {
        let spells: Vec<_> = self.library_spells().collect();
        let wanted = by_name(spells.iter().chain(lands));
        let counts = self.with_lands(lands).counts();
        let attempt = |before: &Self| {
            let edited = before.edited(lands)?;
            let deck = self.lookup.read(&edited).ok()?;
            (by_name(&deck.library) == wanted && deck.counts() == counts).then_some(edited)
        };
        if wanted == by_name(&self.library) {
            return self.text.clone();
        }
        let plain = || attempt(&self.lookup.read(&condensed(&self.text)).ok()?);
        attempt(self).or_else(plain).unwrap_or_else(|| self.arena_with_lands(lands))
    }

    /// As [`Self::text_with_lands`], with the added lands taken out of the sideboard. In
    /// Limited that is the pool, and a land that stayed there could be added twice.
    pub(in crate::magic) fn text_with_lands_from_pool(&self, lands: &[Copies<'a>]) -> String {
        let text = self.text_with_lands(lands);
        let listed = by_name(&self.library);
        let mut to_take = by_name(lands.iter().filter(|it| !it.card.is_basic()));
        for (name, copies) in &mut to_take {
            *copies = copies.saturating_sub(listed.get(name).copied().unwrap_or(0));
        }
        let mut taken = || {
            let (deck, text) = (self.lookup.read(&text).ok()?, readable(&text).ok()?);
            let mut lines: Vec<_> = text.split('\n').map(|line| Some(line.to_owned())).collect();
            for entry in deck.entries.iter().filter(|it| it.section == Section::Sideboard) {
                let left = entry.card.and_then(|card| to_take.get_mut(&*card.name));
                let Some(left) = left.filter(|left| **left > 0) else { continue };
                let (line, copies) = (lines.get_mut(entry.line - 1)?, entry.copies().min(*left));
                *line = recounted(line.as_ref()?, entry, entry.copies() - copies);
                *left -= copies;
            }
            let edited = lines.into_iter().flatten().collect::<Vec<_>>().join("\n");
            let library = self.lookup.read(&edited).ok()?.library;
            (by_name(&library) == by_name(&deck.library)).then_some(edited)
        };
        taken().unwrap_or_else(|| text.clone())
    }

    fn arena_with_lands(&self, lands: &[Copies<'a>]) -> String {
        let others = self.entries.iter().filter(|entry| !is_library_land(entry)).cloned();
        let lands = lands.iter().map(|copies| Entry::in_library(copies.card, copies.count));
        arena::text(&others.chain(lands).collect::<Vec<_>>(), arena::arena_name)
    }

    fn edited(&self, lands: &[Copies<'a>]) -> Option<String> {
        let text = readable(&self.text).ok()?;
        let mut lines: Vec<_> = text.split('\n').map(|line| vec![line.to_owned()]).collect();
        let mut left = by_name(lands);
        let entries: Vec<_> = self.entries.iter().filter(|entry| is_library_land(entry)).collect();
        for (index, entry) in entries.iter().enumerate() {
            let left = left.entry(&entry.card?.name).or_default();
            // If a card is on several lines, any extra copies go on the last of them.
            let has_later_line = entries[index + 1..].iter().any(|later| later.card == entry.card);
            let copies = if has_later_line { entry.copies().min(*left) } else { *left };
            *left -= copies;
            if copies != entry.copies() {
                let line = lines.get_mut(entry.line - 1)?;
                *line = recounted(line.first()?, entry, copies).into_iter().collect();
            }
        }
        let new = lands.iter().filter(|copies| left[&*copies.card.name] > 0);
        let new = new.map(|copies| format!("{} {}", copies.count, copies.card.front_name()));
        let last_spell = || self.entries.iter().rfind(|entry| entry.section == Section::Main);
        lines.get_mut(entries.last().copied().or_else(last_spell)?.line - 1)?.extend(new);
        Some(lines.concat().join("\n"))
    }
}

fn is_library_land(entry: &Entry) -> bool {
    entry.section == Section::Main && entry.is_land()
}

fn by_name<'c, 'a: 'c>(cards: impl IntoIterator<Item = &'c Copies<'a>>) -> BTreeMap<&'a str, u32> {
    cards.into_iter().map(|copies| (&*copies.card.name, copies.count)).collect()
}

/// The line with a new count, or `None` for no copies. Its printing and tags are kept if it starts
/// with the count.
fn recounted(line: &str, entry: &Entry, copies: u32) -> Option<String> {
    let indent = &line[..line.len() - line.trim_start().len()];
    let recounted = match line.trim_start().strip_prefix(&entry.copies().to_string()) {
        Some(rest) if entry.count.is_some() => format!("{indent}{copies}{rest}"),
        _ => format!("{indent}{copies} {}", entry.name),
    };
    (copies > 0).then_some(recounted)
}
