//! The jobs that search for better lands. Each may take seconds.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::Progress;
use crate::magic::{
    Analysis, Deck, DeckDocument, LARGEST_DECK,
    advice::{
        self, Asked, Build, Cents, CountAdvice, LandStep, MAX_STEPS, NoAdvice, NoBuild,
        OptimiserOptions, Prices, Proof, Proposal, SourceNeed, Start, Tried, Upgrades,
    },
    playtest::{CountTrial, Playtest},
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
    /// As played: a sentence, if the deck has far fewer lands than such decks play, or far more.
    pub odd_count: Option<String>,
}

/// As played, in place of [`VaryLands`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TryLandCounts(pub Rc<DeckDocument>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LandCounts {
    pub advice: CountAdvice,
    pub trials: Vec<CountTrial>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct FindUpgrades {
    pub document: Rc<DeckDocument>,
    pub owned: String,
    pub budget: Option<(Cents, Rc<Prices>)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct BuildLands {
    pub document: Rc<DeckDocument>,
    pub size: u32,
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
        let count = settings
            .as_played
            .then(|| CountAdvice::of(deck, settings, self.0.cheap.into()))
            .flatten();
        let odd_count = count.and_then(|count| count.warning(deck.land_count()));
        Ok(Advice { proposal, has_basics, sources: advice::sources(deck, settings)?, odd_count })
    }
}

impl Advice {
    /// One sentence on what to do, and what it rests on.
    pub(crate) fn verdict(&self, deck: &Analysis) -> [String; 2] {
        let split = match &self.proposal {
            Ok(split) => split,
            Err(cause) => return [cause.to_string(), String::new()],
        };
        let is_best = split.proof == Proof::Optimum;
        if !split.changes.is_empty() {
            let why = match (self.has_basics, is_best) {
                (false, _) => {
                    "The list has no basic lands. This is the best way found to add some."
                }
                (true, true) if deck.as_played => {
                    "That is the best split of your basics that respects the deck."
                }
                (true, true) => "That is the best of all splits of your basic lands.",
                (true, false) => {
                    "That is the best split of basic lands found. There are too many to try them all."
                }
            };
            return [format!("{}: On curve {}", split.headline(), split.gain()), why.to_owned()];
        }
        if deck.as_played {
            let tried = if self.has_basics { Tried::SplitOfBasics } else { Tried::SwapForBasic };
            let [verdict, why] = split.verdict(tried, deck);
            return [
                self.odd_count.clone().unwrap_or(verdict),
                why + " Other lands were not tried.",
            ];
        }
        let verdict = match (self.has_basics, is_best) {
            (false, _) => "The list has no basic lands, and no swap for one was found to help.",
            (true, true) => "No other split of your basic lands does better.",
            (true, false) => {
                "No better split of your basic lands was found, but there are too many to try them all."
            }
        };
        [verdict.to_owned(), String::new()]
    }
}

impl VaryLands {
    pub(crate) fn serve(&self, deck: &Deck) -> Result<Vec<LandStep>, NoAdvice> {
        check_is_deck(deck)?;
        advice::land_steps(deck, &self.0.settings)
    }
}

impl TryLandCounts {
    pub(crate) const GAMES: u32 = 8_000;

    pub(crate) fn serve(
        &self,
        deck: &Deck,
        progress: impl Fn(Progress),
    ) -> Result<LandCounts, NoAdvice> {
        check_is_deck(deck)?;
        let DeckDocument { settings, playtest, cheap, .. } = &*self.0;
        let playtest = Playtest::new(deck, settings, playtest)?;
        let advice =
            CountAdvice::of(deck, settings, u32::from(*cheap)).ok_or(NoAdvice::NoSpells)?;
        let changes = -MAX_STEPS..=MAX_STEPS;
        let total = changes.clone().count();
        let trials = changes.enumerate().filter_map(|(done, change)| {
            progress(Progress { done, total });
            playtest.with_more_lands(change, Self::GAMES)
        });
        Ok(LandCounts { advice, trials: trials.collect() })
    }
}

impl FindUpgrades {
    pub(crate) fn serve(
        &self,
        deck: &Deck,
        progress: impl Fn(Progress),
    ) -> Result<Rc<Upgrades>, NoAdvice> {
        check_is_deck(deck)?;
        let budget = self.budget.as_ref().map(|(cents, prices)| (*cents, &**prices));
        let progress = &mut |done, total| progress(Progress { done, total });
        advice::upgrades(asked(deck, &self.document), &self.owned, budget, progress).map(Rc::new)
    }
}

impl BuildLands {
    pub(crate) fn serve(&self, deck: &Deck) -> Result<Build, NoBuild> {
        advice::build(asked(deck, &self.document), self.size)
    }
}

impl Optimise {
    pub(crate) fn serve(
        &self,
        deck: &Deck,
        progress: impl Fn(Progress),
    ) -> Result<Proposal, NoAdvice> {
        let Self(document, start) = self;
        advice::search(asked(deck, document), &[*start], &mut |done, total| {
            progress(Progress { done, total })
        })
    }
}

fn asked<'a>(deck: &'a Deck, document: &'a DeckDocument) -> Asked<'a> {
    let DeckDocument { settings, optimiser, playtest, .. } = document;
    Asked { deck, settings, options: optimiser, playtest }
}

fn check_is_deck(deck: &Deck) -> Result<(), NoAdvice> {
    (deck.counts().library <= LARGEST_DECK).then_some(()).ok_or(NoAdvice::NoDeck)
}
