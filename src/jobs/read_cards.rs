//! Reading Scryfall's answer to a look-up.

use serde::{Deserialize, Serialize};

use crate::magic::{LookedUpCards, cards::scryfall::ScryfallCard};

/// The JSON of an answer, and what was asked for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ReadCards(pub String, pub Asked);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Asked {
    /// The answer is a list of the cards that have these names.
    Collection(Vec<String>),
    /// The answer is one card, which counts only if it has this name.
    Fuzzy(String),
    /// The answer is one card, which Scryfall vouches for.
    Exact(String),
}

#[derive(Deserialize)]
struct Collection {
    data: Vec<ScryfallCard>,
}

impl ReadCards {
    /// `None` if the answer is not what Scryfall should send.
    pub(crate) fn serve(&self) -> Option<LookedUpCards> {
        let Self(answer, asked) = self;
        let card = || serde_json::from_str(answer).ok();
        Some(match asked {
            Asked::Collection(names) => {
                LookedUpCards::found(&serde_json::from_str::<Collection>(answer).ok()?.data, names)
            }
            Asked::Fuzzy(name) => LookedUpCards::found(&[card()?], std::slice::from_ref(name)),
            Asked::Exact(name) => LookedUpCards::found_as(&card()?, name),
        })
    }
}
