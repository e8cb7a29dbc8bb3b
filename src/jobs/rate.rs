//! The job that follows every keystroke: read the list and rate it.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::Progress;
use crate::{
    magic::{Analysis, CardIndex, Deck, FaceTimeline, Note, Problem, Refusal},
    share::Sheet,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rate {
    pub sheet: Rc<Sheet>,
    /// The full name of the spell whose later turns are wanted.
    pub open_spell: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub reading: Rc<Reading>,
    pub analysis: Result<Rc<Analysis>, Refusal>,
    pub timeline: Option<Rc<Timeline>>,
}

/// What became of the list's text.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    pub problems: Rc<[Problem]>,
    pub notes: Rc<[Note]>,
    pub unknown_names: Rc<[String]>,
    /// Known cards that a look-up could say more about.
    pub incomplete_names: Rc<[String]>,
    pub needs_other_names: bool,
    pub arena: String,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Timeline {
    pub spell: String,
    pub faces: Vec<FaceTimeline>,
}

/// So that opening a row does not rate the whole deck again.
#[derive(Default)]
pub struct LastRating(Option<(Rc<Sheet>, Rc<Analysis>)>);

impl Rate {
    pub fn serve(
        &self,
        cards: &CardIndex,
        last: &mut LastRating,
        mut progress: impl FnMut(Progress),
    ) -> Report {
        let Sheet { list, settings, .. } = &*self.sheet;
        let additions = self.sheet.additions_to(cards);
        let deck = match Deck::read_with(list, cards, Some(&additions)) {
            Ok(deck) => deck,
            Err(refusal) => {
                return Report { reading: Rc::default(), analysis: Err(refusal), timeline: None };
            }
        };
        let analysis = match last.0.take() {
            Some((sheet, analysis)) if sheet == self.sheet => Ok(analysis),
            _ => Analysis::reporting(&deck, settings, |done, total| {
                progress(Progress { done, total })
            })
            .map(Rc::new),
        };
        last.0 = analysis.clone().ok().map(|analysis| (self.sheet.clone(), analysis));

        let timeline = self.open_spell.as_ref().and_then(|name| {
            let spell = analysis.as_ref().ok()?.spells.iter().find(|spell| spell.name == *name)?;
            let faces = Analysis::timeline(spell, &deck, settings).ok()?;
            Some(Rc::new(Timeline { spell: name.clone(), faces }))
        });
        Report { reading: Rc::new(Reading::of(&deck, cards)), analysis, timeline }
    }
}

impl Report {
    #[cfg(feature = "web")]
    pub fn add_note(&mut self, note: Note) {
        let reading = Rc::make_mut(&mut self.reading);
        reading.notes = reading.notes.iter().cloned().chain([note]).collect();
    }
}

impl Reading {
    fn of(deck: &Deck, cards: &CardIndex) -> Self {
        Self {
            problems: deck.problems().into(),
            notes: deck.notes().into(),
            unknown_names: deck.unknown_names().map(str::to_owned).collect(),
            incomplete_names: deck.incomplete_names().map(str::to_owned).collect(),
            needs_other_names: needs_other_names(deck, cards),
            arena: deck.to_arena(),
        }
    }
}

/// They take seconds to load, which is not worth it for one English name that is still being typed.
pub fn needs_other_names(deck: &Deck, cards: &CardIndex) -> bool {
    let unknown: Vec<_> = deck.unknown_names().collect();
    deck.has_doubts() && !matches!(unknown[..], [only] if cards.has_name_starting_with(only))
}
