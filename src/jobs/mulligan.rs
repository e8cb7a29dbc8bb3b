//! The jobs of the Mulligan tab, and of a goal in Draws.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::magic::{
    Deck, DeckDocument, Refusal,
    draws::{DrawQuery, GoalPolicy, GoalVerdict, Unanswerable},
    playtest::mulligans::{DeckValues, Effort, KeptHand, Mulligans},
    rules::{BadHand, GameRules, Hand, Library},
};

/// What a mulligan is worth in a deck.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ValueDeck {
    pub document: Rc<DeckDocument>,
    pub effort: Effort,
}

/// What a hand is worth if it is kept.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct KeepHand {
    pub document: Rc<DeckDocument>,
    pub hand: Hand,
    pub effort: Effort,
}

/// The best mulligans for a goal, and the verdict on a hand if there is one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct AimAtGoal {
    pub document: Rc<DeckDocument>,
    pub goal: DrawQuery,
    pub hand: Option<Hand>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct GoalAnswer {
    pub policy: GoalPolicy,
    pub verdict: Option<Result<GoalVerdict, NoVerdict>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub(crate) enum NoVerdict {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Hand(#[from] BadHand),
    #[error(transparent)]
    Goal(#[from] Unanswerable),
}

fn set_up(deck: &Deck, document: &DeckDocument) -> Result<Mulligans, Refusal> {
    Mulligans::new(deck, &document.settings, &document.playtest)
}

impl ValueDeck {
    pub(crate) fn serve(&self, deck: &Deck) -> Result<Rc<DeckValues>, Refusal> {
        Ok(Rc::new(set_up(deck, &self.document)?.deck_values(self.effort)))
    }
}

impl KeepHand {
    pub(crate) fn serve(&self, deck: &Deck) -> Result<Rc<KeptHand>, NoVerdict> {
        let (games, settings) = (set_up(deck, &self.document)?, &self.document.settings);
        let hand =
            self.hand.checked(&Library::of(deck, settings), GameRules::of(deck, settings))?;
        Ok(Rc::new(games.keep(&hand, self.effort)))
    }
}

impl AimAtGoal {
    pub(crate) fn serve(&self, deck: &Deck) -> Result<Rc<GoalAnswer>, NoVerdict> {
        let settings = &self.document.settings;
        let (library, rules) = (&Library::of(deck, settings), GameRules::of(deck, settings));
        let policy = self.goal.best_mulligans(library, rules)?;
        let judge = |hand: &Hand| {
            Ok(self.goal.judge(&hand.checked(library, rules)?, &policy, library, rules)?)
        };
        Ok(Rc::new(GoalAnswer { verdict: self.hand.as_ref().map(judge), policy }))
    }
}
