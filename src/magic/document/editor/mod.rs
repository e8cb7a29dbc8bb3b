//! The deck being edited, where its changes are kept, and their undo history.
//!
//! The draft is the list that the browser keeps between visits, and changes to it go to storage.
//! Changes to any other deck go to the address bar, so that they too survive a reload and leave the
//! draft alone. The editor only reads storage: it returns each write as an [`Effect`].

mod action;
mod error;
mod open_deck;
#[cfg(test)]
mod tests;
mod undo;

use std::{mem, rc::Rc};

use self::undo::Snapshot;
pub(crate) use self::{
    action::{Action, Address, Edit, Effect, List, NewLands, PanelEdit},
    error::{EditorError, FileError},
    open_deck::{OpenDeck, Origin},
    undo::Step,
};
use super::{belonging::is_another_deck, deck_document::DeckDocument, storage::Storage, tab::Tab};
use crate::{
    history::{Available, Direction, History},
    magic::cards::Description,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct EditorState {
    pub deck: OpenDeck,
    /// Whether storage holds a draft.
    pub has_draft: bool,
    /// Incremented whenever a list changes other than by typing, so that the text boxes start
    /// afresh.
    pub generation: u32,
    pub error: Option<EditorError>,
    pub tab: Tab,
    /// Whether the player has asked to see the list since the last link was opened.
    is_unfolded: bool,
    history: History<Snapshot>,
}

impl EditorState {
    /// Opens the deck that the address names. Failing that it opens the draft, or else the first
    /// sample.
    pub(crate) fn open(address: Address, tab: Tab, storage: &impl Storage) -> Self {
        let is_unfolded = !matches!(address, Address::Link(_));
        let (named, draft) = (OpenDeck::at(address, storage), OpenDeck::at(Address::Home, storage));
        let error = named.as_ref().err().or(draft.as_ref().err()).cloned();
        let draft = draft.unwrap_or_default();
        Self {
            has_draft: draft.is_some(),
            deck: named.unwrap_or_default().or(draft).unwrap_or_else(OpenDeck::first_sample),
            generation: 0,
            error,
            tab,
            is_unfolded,
            history: History::default(),
        }
    }

    /// Whether to show the results alone. Someone who opens a link has come to read them.
    pub(crate) fn is_reading(&self) -> bool {
        self.deck.origin == Origin::Link && !self.is_unfolded
    }

    pub(crate) fn available(&self) -> Available {
        self.history.available()
    }

    /// Applies an action. Returns what the browser must then do, in order.
    pub(crate) fn update(&mut self, action: Action, storage: &impl Storage) -> Vec<Effect> {
        let before = self.deck.document.clone();
        let is_typing = matches!(action, Action::Edit(Edit::Type(..)));
        let effects = self.apply(action, storage);
        let DeckDocument { list, versus, .. } = &*self.deck.document;
        if !is_typing && (*list != before.list || *versus != before.versus) {
            self.generation += 1;
        }
        effects
    }

    fn apply(&mut self, action: Action, storage: &impl Storage) -> Vec<Effect> {
        let before = self.deck.effect();
        match action {
            Action::Edit(edit) => return self.edit(edit, storage),
            Action::Retrace(direction) => return self.retrace(direction, storage),
            Action::ShowTab(tab) => {
                self.tab = tab;
                return vec![Effect::ShowTab(tab)];
            }
            Action::Unfold => {
                self.is_unfolded = true;
                return Vec::new();
            }
            Action::Navigate(address, tab) => {
                let Self { deck, has_draft, error, is_unfolded, .. } =
                    Self::open(address, tab, storage);
                (self.has_draft, self.error, self.tab) = (has_draft, error, tab);
                if deck != self.deck {
                    self.is_unfolded = is_unfolded;
                    self.take_step(Step::Navigate, deck, storage);
                }
                return Vec::new();
            }
            Action::StorageChanged if self.deck.origin == Origin::Draft => {
                self.follow_stored_draft(storage);
                return Vec::new();
            }
            Action::StorageChanged => self.has_draft = storage.has_draft(),
            Action::Written(worked) => {
                self.error = (!worked).then_some(EditorError::Unsaved);
                self.has_draft = storage.has_draft();
                if self.deck.origin == Origin::Draft {
                    self.deck.address = worked.then_some(Address::Home);
                }
            }
            Action::FileRefused(list, error) => self.error = Some(EditorError::File(list, error)),
            // Cards arrive by themselves, so they are no step: it would come straight back.
            Action::AddCards(cards) => {
                Rc::make_mut(&mut self.deck.document).cards.merge(cards);
                self.deck.address = None;
            }
            Action::SavedAs(name) => {
                self.deck.saved_as = Some(name);
                if self.deck.origin != Origin::Draft {
                    self.deck.origin = Origin::Saved;
                }
            }
            Action::Renamed { old, new } => {
                self.deck
                    .saved_as
                    .iter_mut()
                    .filter(|name| **name == old)
                    .for_each(|name| name.clone_from(&new));
            }
        }
        self.deck.compare_with_saved(storage);
        Vec::from_iter(Some(self.deck.effect()).filter(|effect| *effect != before))
    }

    fn edit(&mut self, edit: Edit, storage: &impl Storage) -> Vec<Effect> {
        if let Edit::Type(List::A, list) = &edit
            && self.takes_back_another_deck(list)
        {
            return self.retrace(Direction::Undo, storage);
        }
        let mut deck = self.deck.clone();
        let step = self.change(&mut deck, edit, storage);
        if deck == self.deck {
            return Vec::new();
        }
        deck.address = None;
        self.take_step(step, deck, storage);
        vec![self.deck.effect()]
    }

    fn change(&self, deck: &mut OpenDeck, edit: Edit, storage: &impl Storage) -> Step {
        let document = Rc::make_mut(&mut deck.document);
        match edit {
            Edit::Type(List::A, list) => return self.enter(deck, list, Origin::Typed, storage),
            Edit::OpenFile(List::A, list) => return self.enter(deck, list, Origin::File, storage),
            Edit::Type(List::B, list) => {
                let old = mem::replace(&mut document.versus, list);
                return Step::editing(List::B, &old, &document.versus);
            }
            Edit::OpenFile(List::B, list) => document.versus = list,
            Edit::SwapLists => mem::swap(&mut document.list, &mut document.versus),
            Edit::Name(name) => {
                document.name = name;
                return Step::NamingDeck;
            }
            Edit::Configure(settings) => document.settings = settings,
            Edit::Describe((name, Some(description))) => {
                let is_cost = matches!(description, Description::Cost(_));
                let old = document.described.insert(name.clone(), description);
                if is_cost && !matches!(old, Some(Description::Land(_))) {
                    return Step::TypingCost(name);
                }
            }
            Edit::Describe((name, None)) => drop(document.described.remove(&name)),
            Edit::Apply(NewLands { list, summary }) => {
                document.list = list;
                return Step::Apply(summary);
            }
            Edit::SetUpOptimiser(options) => document.optimiser = options,
            Edit::SetUpPlaytest(options) => document.playtest = options,
            Edit::SetCheapSpells(cheap) => document.cheap = cheap,
            Edit::SetQuestion(question) => document.question = Some(question),
            Edit::SetHand(hand) => document.hand = hand,
            Edit::SetPlans(plans) => {
                let old = mem::replace(&mut document.plans, plans);
                let mut pairs = old.iter().zip(&document.plans);
                let renamed = pairs.find(|(old, new)| old.name != new.name);
                if renamed.is_some() && old.len() == document.plans.len() {
                    return Step::NamingPlan;
                }
            }
            Edit::KeepEntries => {
                if let Some(Snapshot { step: Step::AnotherDeck(_), deck: last, .. }) =
                    self.history.next(Direction::Undo)
                {
                    let DeckDocument { list, cards, .. } = mem::take(document);
                    *document = DeckDocument { list, cards, ..DeckDocument::clone(&last.document) };
                }
            }
            Edit::KeepAsDraft => {
                deck.origin = Origin::Draft;
                return Step::KeepAsDraft;
            }
        }
        Step::Other
    }

    /// Replaces list A with text that was typed, pasted or read from a file.
    fn enter(
        &self,
        deck: &mut OpenDeck,
        list: String,
        how: Origin,
        storage: &impl Storage,
    ) -> Step {
        let old = &self.deck.document;
        let mut step = Step::editing(List::A, &old.list, &list);
        let is_keystroke = step != Step::Other && !is_blank(&old.list) && how == Origin::Typed;
        let is_another = !is_keystroke
            && !is_blank(&list)
            && self.last_list().is_some_and(|last| is_another_deck(last, &list));
        if is_another {
            deck.document = Rc::new(old.for_another_deck(list, self.tab));
            deck.saved_as = None;
            step = Step::AnotherDeck(old.entries_beyond(&deck.document));
        } else {
            Rc::make_mut(&mut deck.document).list = list;
        }
        // A player without a draft gets one as soon as they enter a list. A file never replaces one.
        let stays_draft = deck.origin == Origin::Draft && how == Origin::Typed;
        if stays_draft || !storage.has_draft() {
            deck.origin = Origin::Draft;
        } else if is_another || how == Origin::File {
            deck.origin = how;
        }
        if how == Origin::File && !is_another { Step::Other } else { step }
    }

    /// List A, or what it last held if it has been cleared.
    fn last_list(&self) -> Option<&str> {
        let earlier = self.history.earlier().map(|snapshot| &snapshot.deck);
        let mut lists = [&self.deck].into_iter().chain(earlier).map(|deck| &*deck.document.list);
        lists.find(|list| !is_blank(list))
    }

    /// Whether this text is the list that another deck has just replaced, as after the text box's
    /// own Undo. Its entries should then come back with it.
    fn takes_back_another_deck(&self, list: &str) -> bool {
        self.history.next(Direction::Undo).is_some_and(|last| {
            matches!(last.step, Step::AnotherDeck(_)) && last.deck.document.list == list
        })
    }

    /// Switches to the draft that another browser tab has saved, unless this one has unsaved changes.
    fn follow_stored_draft(&mut self, storage: &impl Storage) {
        let Ok(Some(stored)) = OpenDeck::at(Address::Home, storage) else { return };
        if !self.deck.is_edited() && stored.document != self.deck.document {
            let is_same_list = stored.document.list == self.deck.document.list;
            let saved_as = self.deck.saved_as.clone().filter(|_| is_same_list);
            self.take_step(Step::OtherTab, OpenDeck { saved_as, ..stored }, storage);
        }
    }
}

fn is_blank(list: &str) -> bool {
    list.trim().is_empty()
}
