//! The editor's steps, and taking them back.

use std::mem;

use super::{EditorState, Effect, List, OpenDeck, Origin};
use crate::{history::Direction, magic::document::storage::Storage};

/// A change that one Undo takes back.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Step {
    /// Typing within the line at this index.
    Typing(List, usize),
    /// Typing the cost of the card with this name.
    TypingCost(String),
    /// Typing the name of a sideboard plan.
    NamingPlan,
    NamingDeck,
    /// Entering another deck, with words for the entries that were left behind.
    AnotherDeck(Option<String>),
    /// Applying a proposal, with its summary.
    Apply(String),
    KeepAsDraft,
    Navigate,
    /// Following the draft that another browser tab saves.
    OtherTab,
    Other,
}

/// One side of a step. The other is the next state along.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Snapshot {
    pub step: Step,
    pub deck: OpenDeck,
    /// The text of the stored draft, unless `deck` is the draft itself.
    draft: Option<String>,
}

impl Step {
    /// The step for a change to the text of a list.
    pub(super) fn editing(list: List, old: &str, new: &str) -> Self {
        let (old, new): (Vec<_>, Vec<_>) = (old.lines().collect(), new.lines().collect());
        let line = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
        let rest = old[line..].iter().rev().zip(new[line..].iter().rev());
        let same = line + rest.take_while(|(old, new)| old == new).count();
        let is_one_line = old.len().max(new.len()) <= same + 1;
        if is_one_line && !new.is_empty() { Self::Typing(list, line) } else { Self::Other }
    }

    fn can_continue(&self) -> bool {
        matches!(
            self,
            Self::Typing(..)
                | Self::TypingCost(_)
                | Self::NamingPlan
                | Self::NamingDeck
                | Self::OtherTab
        )
    }
}

impl Snapshot {
    fn new(step: Step, deck: OpenDeck, storage: &impl Storage) -> Self {
        let draft = (deck.origin != Origin::Draft).then(|| storage.draft_text()).flatten();
        Self { step, deck, draft }
    }
}

impl EditorState {
    /// The step that Undo would take back.
    pub(crate) fn last_step(&self) -> Option<&Step> {
        self.history.next(Direction::Undo).map(|snapshot| &snapshot.step)
    }

    /// The summary of the proposal that has just been applied.
    pub(crate) fn applied(&self) -> Option<&str> {
        if let Some(Step::Apply(summary)) = self.last_step() { Some(summary) } else { None }
    }

    /// Puts a deck on screen, as a step that can be undone.
    pub(super) fn take_step(&mut self, step: Step, deck: OpenDeck, storage: &impl Storage) {
        let before = mem::replace(&mut self.deck, deck);
        let continues = step.can_continue()
            && self.last_step() == Some(&step)
            && !self.history.available().redo
            && before.origin == self.deck.origin;
        if !continues {
            self.history.record(Snapshot::new(step, before, storage));
        }
    }

    pub(super) fn retrace(&mut self, direction: Direction, storage: &impl Storage) -> Vec<Effect> {
        let mut effects = Vec::new();
        self.history.step(direction, |Snapshot { step, mut deck, draft }| {
            deck.compare_with_saved(storage);
            if deck.origin == Origin::Draft {
                // Another browser tab may have changed the draft while this one was elsewhere.
                let was_stored = step == Step::Navigate && !deck.is_edited();
                if let Some(stored) = storage.draft().ok().flatten().filter(|_| was_stored) {
                    deck.document = stored.into();
                }
            } else if self.deck.origin == Origin::Draft && step != Step::Navigate {
                effects.push(Effect::RestoreDraft(draft));
            }
            effects.push(deck.effect());
            Snapshot::new(step, mem::replace(&mut self.deck, deck), storage)
        });
        effects
    }
}
