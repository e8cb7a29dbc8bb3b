//! The jobs that search for better lands. Each may take seconds.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::Progress;
use crate::magic::{
    Deck, DeckDocument, LARGEST_DECK,
    advice::{self, Asked, LandStep, NoAdvice, OptimiserOptions, Proposal, SourceNeed, Start},
};

/// The job that finds the best split of basics, and counts the sources of each colour.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Advise(pub Rc<DeckDocument>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Advice {
    /// The best split of the basics or, if the deck has none, the best way found to add some.
    pub proposal: Result<Proposal, NoAdvice>,
    pub has_basics: bool,
    pub sources: Vec<SourceNeed>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct VaryLands(pub Rc<DeckDocument>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Optimise(pub Rc<DeckDocument>, pub Start);

impl Advise {
    pub(crate) fn serve(
        &self,
        deck: &Deck,
        progress: impl Fn(Progress),
    ) -> Result<Advice, NoAdvice> {
        check_is_deck(deck)?;
        let asked @ Asked { settings, .. } = asked(deck, &self.0);
        let progress = &mut |done, total| progress(Progress { done, total });
        let has_basics = deck.has_basics();
        let proposal = if has_basics {
            advice::best_basics_with_progress(asked, progress)
        } else {
            let only_basics =
                &OptimiserOptions { cycles: Some([].into()), ..asked.options.clone() };
            advice::search(Asked { options: only_basics, ..asked }, &[Start::AsListed], progress)
        };
        if proposal == Err(NoAdvice::TooManyUnknown) {
            return Err(NoAdvice::TooManyUnknown);
        }
        Ok(Advice { proposal, has_basics, sources: advice::sources(deck, settings)? })
    }
}

impl VaryLands {
    pub(crate) fn serve(&self, deck: &Deck) -> Result<Vec<LandStep>, NoAdvice> {
        check_is_deck(deck)?;
        advice::land_steps(deck, &self.0.settings)
    }
}

impl Optimise {
    pub(crate) fn serve(
        &self,
        deck: &Deck,
        progress: impl Fn(Progress),
    ) -> Result<Proposal, NoAdvice> {
        let Self(document, start) = self;
        advice::search(
asked(deck, document),            &[*start],
            &mut |done, total| progress(Progress { done, total }),
        )
    }
}

fn asked<'a>(deck: &'a Deck, document: &'a DeckDocument) -> Asked<'a> {
    let DeckDocument { settings, optimiser, playtest, .. } = document;
    Asked { deck, settings, options: optimiser, playtest }
}

fn check_is_deck(deck: &Deck) -> Result<(), NoAdvice> {
    (deck.counts().library <= LARGEST_DECK).then_some(()).ok_or(NoAdvice::NoDeck)
}
