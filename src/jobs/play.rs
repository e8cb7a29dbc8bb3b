//! One chunk of a playtest.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::magic::{
    Deck, DeckDocument, Refusal,
    playtest::{Playtest, Tally},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PlayChunk {
    pub chunk: u32,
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
        let playtest = Playtest::new(deck, &self.document.settings, &self.document.playtest)?;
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
