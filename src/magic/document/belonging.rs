//! Which of a document's entries belong to its deck, so that they neither pass to the next deck nor
//! travel unseen in a link.

use rustc_hash::FxHashSet;

use super::{deck_document::DeckDocument, tab::Tab};
use crate::{
    magic::{
        analysis::Analysis,
        cards::{NameKey, front_of},
        decklist::names,
        playtest,
        rules::Settings,
    },
    words::listed,
};

/// Whether `new` is another deck than `old`, and not a revision of it: under two thirds of the
/// shorter list's names are in the other. Changing a single name is always a revision.
pub(super) fn is_another_deck(old: &str, new: &str) -> bool {
    let (old, new) = (keys(&names(old)), keys(&names(new)));
    let shared = old.iter().filter(|name| new.contains(name)).count();
    let changed = old.len() + new.len() - 2 * shared;
    changed > 2 && (shared == 0 || 3 * shared < 2 * old.len().min(new.len()))
}

fn keys(names: &[String]) -> FxHashSet<NameKey> {
    names.iter().map(|name| key(name)).collect()
}

fn key(name: &str) -> NameKey {
    NameKey::new(front_of(name))
}

impl DeckDocument {
    /// A document for another deck, with the settings that suit any deck. It is rated as played,
    /// since printed costs may only be what an old link opened with. List B and the Draws
    /// question stay only while their tab is open, since the player can then see them.
    pub(super) fn for_another_deck(&self, list: String, tab: Tab) -> Self {
        let Settings { draw, no_mulligan, ignore_tapped, duel, x, .. } = self.settings;
        let playtest::Options { seed, games, keep, .. } = self.playtest;
        let mut new = Self {
            settings: Settings { draw, no_mulligan, ignore_tapped, duel, x, ..Settings::played() },
            cards: self.cards.clone(),
            playtest: playtest::Options { seed, games, keep, ..<_>::default() },
            ..Self::new(list)
        };
        if tab == Tab::Compare {
            let in_versus = keys(&names(&self.versus));
            (new.versus, new.described) = (self.versus.clone(), self.described.clone());
            new.described.retain(|name, _| in_versus.contains(&key(name)));
        }
        if tab == Tab::Draws {
            new.question = self.question.clone();
            new.question.iter_mut().for_each(|question| question.deck_size = None);
        }
        new
    }

    /// A copy without its entries for cards that are in neither list. The `analysis` supplies the
    /// English names of cards that the list calls by another.
    pub(crate) fn for_sharing(&self, analysis: Option<&Analysis>) -> Self {
        let mut shared = self.clone();
        let Self { described, settings, optimiser, playtest, .. } = &mut shared;
        let entries = described.len()
            + settings.spells.len()
            + settings.plays.len()
            + optimiser.locks.len()
            + playtest.ramp.len()
            + playtest.behaviours.len();
        if entries == 0 && playtest.focus.is_none() && playtest.cut.is_none() {
            return shared;
        }
        let mut present = [names(&self.list), names(&self.versus)].concat();
        if let Some(analysis @ Analysis { spells, unrated, mana_sources, .. }) = analysis {
            present
                .extend(spells.iter().chain(&analysis.sideboard_spells).map(|it| it.name.clone()));
            present.extend(
                unrated.iter().chain(&analysis.sideboard_unrated).map(|it| it.name.clone()),
            );
            present.extend(mana_sources.iter().map(|land| land.name.clone()));
        }
        let present = keys(&present);
        let is_present = |name: &String| present.contains(&key(name));
        described.retain(|name, _| is_present(name));
        settings.spells.retain(|name, _| is_present(name));
        settings.plays.retain(|name, _| is_present(name));
        optimiser.locks.retain(|name, _| is_present(name));
        playtest.ramp.retain(|name, _| is_present(name));
        playtest.behaviours.retain(|name, _| is_present(name));
        playtest.cut.take_if(|name| !is_present(name));
        playtest.focus.take_if(|name| !is_present(name));
        shared
    }

    /// In words, the entries about its deck in which this document differs from `other`.
    pub(crate) fn entries_beyond(&self, other: &Self) -> Option<String> {
        let [ours, theirs] = [&self.playtest, &other.playtest]
            .map(|it| (&it.ramp, &it.behaviours, &it.focus, &it.cut));
        let entries = [
            ("name", self.name != other.name),
            ("list B", self.versus != other.versus),
            ("card descriptions", self.described != other.described),
            (
                "changes to single spells",
                self.settings.spells != other.settings.spells
                    || self.settings.plays != other.settings.plays,
            ),
            ("sideboard plans", self.plans != other.plans),
            ("land search choices", self.optimiser != other.optimiser || self.cheap != other.cheap),
            ("Draws question", self.question != other.question),
            ("opening hand", self.hand.cards != other.hand.cards),
            ("playtest changes", ours != theirs),
        ];
        let words: Vec<_> = entries.iter().filter(|entry| entry.1).map(|entry| entry.0).collect();
        listed(&words)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::magic::{CardIndex, Deck, Description, document::samples::SAMPLES};

    #[test]
    fn a_revision_is_told_from_another_deck() {
        for (index, one) in SAMPLES.iter().enumerate() {
            let lines: Vec<_> = one.list.lines().collect();
            let revised = lines[2..].join("\n").to_uppercase() + "\n2 Negate\n2 Abrade";
            assert!(!is_another_deck(one.list, &revised));
            assert!(!is_another_deck(&lines[..5].join("\n"), one.list));
            assert!(is_another_deck(one.list, "4"));
            assert!(SAMPLES[..index].iter().all(|other| is_another_deck(one.list, other.list)));
        }
        assert!(!is_another_deck("4 Op", "4 Opt"));
    }

    #[test]
    fn only_entries_for_listed_cards_are_shared() {
        let mut document = DeckDocument::new("4 fire\n4 Secret Tech\n52 Island");
        document.versus = "4 Other Tech".to_owned();
        for name in ["Fire // Ice", "Old Tech", "Opt", "Other Tech", "Secret Tech"] {
            document.described.insert(name.into(), Description::Cost("{U}".parse().unwrap()));
            document.optimiser.locks.insert(name.into(), true);
        }
        document.playtest.focus = Some("Old Tech".to_owned());
        let cards = CardIndex::embedded();
        let deck = Deck::read("4 Opt\n56 Island", &cards).unwrap();
        let shared = document.for_sharing(Analysis::of(&deck, &Settings::default()).ok().as_ref());
        let expected = ["Fire // Ice", "Opt", "Other Tech", "Secret Tech"];
        assert_eq!(Vec::from_iter(shared.described.keys()), expected);
        assert_eq!(Vec::from_iter(shared.optimiser.locks.keys()), expected);
        assert_eq!(shared.playtest.focus, None);
    }
}
