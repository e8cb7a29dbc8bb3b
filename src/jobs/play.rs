//! The playtest's jobs.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::Progress;
use crate::magic::{
    Deck, DeckDocument, Refusal,
    playtest::{Chapter, OneMore, Playtest, Tally},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PlayChunk {
    pub chunk: u32,
    pub document: Rc<DeckDocument>,
}

/// Tries one more land, rock or cantrip in place of a spell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TryOneMore {
    pub cut: String,
    pub document: Rc<DeckDocument>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct WatchGame {
    /// Counted from 0.
    pub number: u32,
    pub document: Rc<DeckDocument>,
}

/// A worker's most recent playtest, kept so that it is set up only once for its many chunks.
#[derive(Default)]
pub(crate) struct LastPlaytest(Option<(Rc<DeckDocument>, Playtest)>);

impl PlayChunk {
    pub(crate) fn all(document: DeckDocument) -> Vec<Self> {
        let document = Rc::new(document);
        document
            .playtest
            .games
            .chunks()
            .map(|chunk| Self { chunk, document: document.clone() })
            .collect()
    }

    pub(crate) fn serve(&self, deck: &Deck, last: &mut LastPlaytest) -> Result<Rc<Tally>, Refusal> {
        let playtest = set_up(deck, &self.document)?;
        let (_, playtest) = last.0.insert((self.document.clone(), playtest));
        Ok(Rc::new(playtest.play(self.chunk)))
    }

    /// Plays this chunk without reading the list again. Returns `None` unless the worker's last
    /// chunk was of the same playtest.
    pub(crate) fn resume(&self, last: &LastPlaytest) -> Option<Rc<Tally>> {
        let (_, playtest) = last.0.as_ref().filter(|(document, _)| *document == self.document)?;
        Some(Rc::new(playtest.play(self.chunk)))
    }
}

impl TryOneMore {
    pub(crate) fn serve(
        &self,
        deck: &Deck,
        mut progress: impl FnMut(Progress),
    ) -> Result<Option<Rc<OneMore>>, Refusal> {
        let mut report = |done, total| progress(Progress { done, total });
        Ok(set_up(deck, &self.document)?.one_more(&self.cut, &mut report).map(Rc::new))
    }
}

impl WatchGame {
    pub(crate) fn serve(&self, deck: &Deck) -> Result<Rc<[Chapter]>, Refusal> {
        Ok(set_up(deck, &self.document)?.watch(self.number).into())
    }
}

fn set_up(deck: &Deck, document: &DeckDocument) -> Result<Playtest, Refusal> {
    Playtest::new(deck, &document.settings, &document.playtest)
}
