//! One chunk of a playtest.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::{
    magic::{
        Deck, Refusal,
        playtest::{Playtest, Tally},
    },
    share::Sheet,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Play {
    pub chunk: u32,
    pub sheet: Rc<Sheet>,
}

impl Play {
    pub fn all(sheet: Sheet) -> Vec<Self> {
        let sheet = Rc::new(sheet);
        sheet.playtest.games.chunks().map(|chunk| Self { chunk, sheet: sheet.clone() }).collect()
    }

    pub fn serve(&self, deck: &Deck) -> Result<Rc<Tally>, Refusal> {
        let playtest = Playtest::new(deck, &self.sheet.settings, &self.sheet.playtest)?;
        Ok(Rc::new(playtest.play(self.chunk)))
    }
}
