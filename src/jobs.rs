//! What the page asks of its worker, and the answers. They travel as JSON text.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::{
    magic::{Analysis, CardIndex, Deck, FaceTimeline, Note, Problem, Refusal},
    share::Sheet,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Job {
    pub sheet: Rc<Sheet>,
    /// The full name of the spell whose later turns are wanted.
    pub open_spell: Option<String>,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Reply {
    /// Sent once. A job posted before this would be lost.
    Ready,
    Progress(Progress),
    Done(Report),
}

/// Counted in spells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub done: usize,
    pub total: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub problems: Rc<[Problem]>,
    pub notes: Rc<[Note]>,
    pub unknown_names: Rc<[String]>,
    pub analysis: Result<Rc<Analysis>, Refusal>,
    pub timeline: Option<Rc<Timeline>>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Timeline {
    pub spell: String,
    pub faces: Vec<FaceTimeline>,
}

/// Serves jobs, one after another.
pub struct Analyst {
    cards: CardIndex,
    /// So that opening a row does not rate the whole deck again.
    last: Option<(Rc<Sheet>, Rc<Analysis>)>,
}

impl Analyst {
    pub fn new(cards: CardIndex) -> Self {
        Self { cards, last: None }
    }

    pub fn serve(&mut self, job: &Job, mut progress: impl FnMut(Progress)) -> Report {
        let Sheet { list, settings, cards } = &*job.sheet;
        let additions = cards.to_index();
        let deck = match Deck::read_with(list, &self.cards, Some(&additions)) {
            Ok(deck) => deck,
            Err(refusal) => {
                let (problems, notes, unknown_names) = Default::default();
                return Report {
                    problems,
                    notes,
                    unknown_names,
                    analysis: Err(refusal),
                    timeline: None,
                };
            }
        };
        let analysis = match self.last.take() {
            Some((sheet, analysis)) if sheet == job.sheet => Ok(analysis),
            _ => Analysis::reporting(&deck, settings, |done, total| {
                progress(Progress { done, total })
            })
            .map(Rc::new),
        };
        self.last = analysis.clone().ok().map(|analysis| (job.sheet.clone(), analysis));

        let timeline = job.open_spell.as_ref().and_then(|name| {
            let spell = analysis.as_ref().ok()?.spells.iter().find(|spell| spell.name == *name)?;
            let faces = Analysis::timeline(spell, &deck, settings).ok()?;
            Some(Rc::new(Timeline { spell: name.clone(), faces }))
        });
        Report {
            problems: deck.problems().into(),
            notes: deck.notes().into(),
            unknown_names: deck.unknown_names().map(str::to_owned).collect(),
            analysis,
            timeline,
        }
    }
}
