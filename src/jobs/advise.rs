//! The jobs that search for better lands. Each may take seconds.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::Progress;
use crate::{
    magic::{
        Deck,
        advice::{self, LandStep, NoAdvice, Proposal, SourceNeed, Start, Wishes},
    },
    share::Sheet,
};

/// The best basics, and the sources of each colour.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advise(pub Rc<Sheet>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    /// The best split of the basics, or if there are none, any that would help.
    pub proposal: Result<Proposal, NoAdvice>,
    pub has_basics: bool,
    pub sources: Vec<SourceNeed>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct VaryLands(pub Rc<Sheet>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Optimise(pub Rc<Sheet>, pub Start);

impl Advise {
    pub fn serve(&self, deck: &Deck, progress: impl Fn(Progress)) -> Result<Advice, NoAdvice> {
        let settings = &self.0.settings;
        let progress = &mut |done, total| progress(Progress { done, total });
        let has_basics = deck.has_basics();
        let proposal = if has_basics {
            advice::best_basics_reporting(deck, settings, progress)
        } else {
            let only_basics = Wishes { cycles: Some([].into()), ..Wishes::default() };
            advice::search(deck, settings, &only_basics, Start::AsListed, progress)
        };
        if proposal == Err(NoAdvice::TooManyUnknown) {
            return Err(NoAdvice::TooManyUnknown);
        }
        Ok(Advice { proposal, has_basics, sources: advice::sources(deck, settings)? })
    }
}

impl VaryLands {
    pub fn serve(&self, deck: &Deck) -> Result<Vec<LandStep>, NoAdvice> {
        advice::land_steps(deck, &self.0.settings)
    }
}

impl Optimise {
    pub fn serve(&self, deck: &Deck, progress: impl Fn(Progress)) -> Result<Proposal, NoAdvice> {
        let Self(sheet, start) = self;
        advice::search(deck, &sheet.settings, &sheet.wishes, *start, &mut |done, total| {
            progress(Progress { done, total })
        })
    }
}
