//! The job that follows every keystroke: read the list and rate it.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::Progress;
use crate::magic::{
    Analysis, CardIndex, Deck, DeckDocument, EngineMemory, Note, PlayTimeline, Problem, Refusal,
    Settings, SideboardPlan,
    advice::{Unfinished, kept_by_default},
    cards::CardTiles,
    rules::Library,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Rate {
    pub document: Rc<DeckDocument>,
    /// The spell whose later turns are wanted.
    pub open_spell: Option<SpellRow>,
    /// The swaps to make before rating the deck.
    pub plan: Option<SideboardPlan>,
}

/// A spell by its full name, and the group that it is listed in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SpellRow {
    pub name: String,
    pub in_sideboard: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Report {
    pub reading: Rc<Reading>,
    pub analysis: Result<Rc<Analysis>, Refusal>,
    pub timeline: Option<Rc<Timeline>>,
}

/// The result of parsing the list: its problems, its unknown names and the cards that were found.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Reading {
    pub problems: Rc<[Problem]>,
    pub notes: Rc<[Note]>,
    pub unknown_names: Rc<[String]>,
    /// Present where too many cards are unknown to judge the deck.
    pub shortfall: Option<Shortfall>,
    /// Known cards that a look-up could say more about.
    pub incomplete_names: Rc<[String]>,
    /// Spells that a look-up could find more plays for.
    pub unread_names: Rc<[String]>,
    /// The cards that a plan can take out, and those that it can bring in.
    pub swappable: Rc<[Vec<(String, u32)>; 2]>,
    /// Why the job's plan cannot be carried out. The report is then of the deck as listed.
    pub plan_fault: Option<String>,
    /// Present if the list is waiting for its lands.
    pub unfinished: Option<Unfinished>,
    /// The lands that advice keeps unless the player unlocks them.
    pub kept_lands: Vec<String>,
    pub needs_other_names: bool,
    pub arena: String,
    pub library: Rc<Library>,
    pub tiles: Rc<CardTiles>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Shortfall {
    pub unknown: u32,
    pub deck_size: u32,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Timeline {
    pub spell: SpellRow,
    pub plays: Vec<PlayTimeline>,
}

/// What a worker keeps of its most recent rating.
#[derive(Default)]
pub(crate) struct LastRating {
    /// Opening a row does not rate the whole deck again.
    analysis: Option<(Rc<DeckDocument>, Rc<Analysis>)>,
    counts: EngineMemory,
}

impl Rate {
    pub(crate) fn of(document: Rc<DeckDocument>) -> Self {
        Self { document, open_spell: None, plan: None }
    }

    pub(crate) fn serve(
        &self,
        cards: &CardIndex,
        last: &mut LastRating,
        mut progress: impl FnMut(Progress),
    ) -> Report {
        let DeckDocument { list, settings, .. } = &*self.document;
        let additions = self.document.additions_to(cards);
        let mut deck = match Deck::read_with(list, cards, Some(&additions)) {
            Ok(deck) => deck,
            Err(refusal) => {
                return Report { reading: Rc::default(), analysis: Err(refusal), timeline: None };
            }
        };
        let plan_fault = self.plan.as_ref().and_then(|plan| deck.follow(plan).err());
        let analysis = match last.analysis.take().filter(|_| self.plan.is_none()) {
            Some((document, analysis)) if document == self.document => Ok(analysis),
            _ => Analysis::resuming(&deck, settings, &mut last.counts, &mut |done, total| {
                progress(Progress { done, total })
            })
            .map(Rc::new),
        };
        last.analysis = analysis
            .clone()
            .ok()
            .filter(|_| self.plan.is_none())
            .map(|analysis| (self.document.clone(), analysis));

        let timeline = self.open_spell.clone().map(|spell| {
            let plays = PlayTimeline::of(
                &spell.name,
                spell.in_sideboard,
                &deck,
                settings,
                &mut last.counts,
            );
            Rc::new(Timeline { spell, plays })
        });
        let plan_fault = plan_fault.map(|fault| fault.to_string());
        let reading = Rc::new(Reading { plan_fault, ..Reading::of(&deck, settings, cards) });
        Report { reading, analysis, timeline }
    }
}

impl Report {
    /// With no lands every figure is zero, which says nothing about the deck.
    pub(crate) fn has_figures(&self) -> bool {
        self.analysis.is_ok() && self.reading.unfinished.is_none_or(|it| it.has_lands)
    }

    pub(crate) fn add_note(&mut self, note: Note) {
        let reading = Rc::make_mut(&mut self.reading);
        reading.notes = reading.notes.iter().cloned().chain([note]).collect();
    }
}

impl Reading {
    fn of(deck: &Deck, settings: &Settings, cards: &CardIndex) -> Self {
        let is_short = deck.is_partial() && !is_unfinished(deck, cards);
        Self {
            shortfall: is_short.then(|| Shortfall {
                unknown: deck.unknown_count(),
                deck_size: deck.counts().library,
            }),
            problems: deck.problems().into(),
            notes: deck.notes().into(),
            unknown_names: deck.unknown_names().map(str::to_owned).collect(),
            incomplete_names: deck.incomplete_names().map(str::to_owned).collect(),
            unread_names: deck.unread_names().map(str::to_owned).collect(),
            swappable: Rc::new(deck.swappable()),
            plan_fault: None,
            unfinished: Unfinished::of(deck, settings),
            kept_lands: kept_by_default(deck, settings),
            needs_other_names: needs_other_names(deck, cards),
            arena: deck.to_arena(),
            library: Rc::new(Library::of(deck, settings)),
            tiles: Rc::new(deck.tiles()),
        }
    }
}

/// Whether to load the foreign, Arena and flavour names. They take seconds to load, which is not
/// worth it for one English name that is still being typed.
pub(crate) fn needs_other_names(deck: &Deck, cards: &CardIndex) -> bool {
    deck.has_doubts() && !is_unfinished(deck, cards)
}

/// Whether the only unknown name is the start of a known one.
fn is_unfinished(deck: &Deck, cards: &CardIndex) -> bool {
    let unknown: Vec<_> = deck.unknown_names().collect();
    matches!(unknown[..], [only] if cards.has_name_starting_with(only))
}
