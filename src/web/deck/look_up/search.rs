//! One look-up: what is asked, in which order, and what has come of it so far.

use std::{collections::BTreeSet, rc::Rc};

use yew::prelude::*;

use crate::{
    magic::{LookedUpCards, document::storage::Storage},
    web::{
        scryfall::{self, LookUpError, MAX_NAMES},
        storage::LocalStorage,
    },
};

/// The most missed names to retry, at one request each. Text with more unknown names than a
/// Commander deck has cards is not a deck.
const MAX_ASKED_ALONE: usize = 100;

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Search {
    pub running: bool,
    /// The names that Scryfall has answered for, so any still unknown are not there either.
    pub answered: BTreeSet<String>,
    pub error: Option<LookUpError>,
    /// The number of consecutive failures for the same names.
    pub failures: u32,
}

pub(crate) enum Step {
    Start,
    Answered(Vec<String>),
    End(Option<LookUpError>),
    NewNames,
}

impl Reducible for Search {
    type Action = Step;

    fn reduce(mut self: Rc<Self>, step: Step) -> Rc<Self> {
        let next = Rc::make_mut(&mut self);
        match step {
            Step::Start => (next.running, next.error) = (true, None),
            Step::Answered(names) => next.answered.extend(names),
            Step::End(error) => {
                (next.running, next.error) = (false, error);
                next.failures = error.map_or(0, |_| next.failures + 1);
            }
            Step::NewNames => next.failures = 0,
        }
        self
    }
}

/// Passes any stored Scryfall answers for these names to `onfound`, and returns the other names.
pub(crate) fn recall(names: &[String], onfound: &Callback<LookedUpCards>) -> Vec<String> {
    let remembered = LocalStorage.looked_up_cards().named(|| names.to_vec());
    let left = remembered.lacking(names);
    if !remembered.is_empty() {
        onfound.emit(remembered);
    }
    left
}

pub(crate) async fn run(
    names: Vec<String>,
    search: UseReducerDispatcher<Search>,
    onfound: Callback<LookedUpCards>,
) {
    search.dispatch(Step::Start);
    let error = ask(recall(&names, &onfound), &search, &onfound).await.err();
    if error.is_none() {
        search.dispatch(Step::Answered(names));
    }
    search.dispatch(Step::End(error));
}

/// Asks Scryfall for the names in batches, and then singly for those it missed. The cards from each
/// request are kept even if a later one fails.
async fn ask(
    names: Vec<String>,
    search: &UseReducerDispatcher<Search>,
    onfound: &Callback<LookedUpCards>,
) -> Result<(), LookUpError> {
    let keep = |cards: LookedUpCards| {
        if !cards.is_empty() {
            LocalStorage.add_looked_up_cards(cards.clone());
            onfound.emit(cards);
        }
    };
    let spellings: Vec<_> = names.iter().flat_map(|name| scryfall::spellings(name)).collect();
    let mut missed = names.clone();
    for batch in spellings.chunks(MAX_NAMES) {
        let cards = scryfall::collection(batch, &names).await?;
        missed = cards.lacking(&missed);
        keep(cards);
    }
    if missed.len() <= MAX_ASKED_ALONE {
        for name in missed {
            keep(scryfall::by_other_name(&name).await?);
            search.dispatch(Step::Answered(vec![name]));
        }
    }
    Ok(())
}
