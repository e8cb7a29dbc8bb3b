//! Everything that the player has entered on the Goldfish page. Links store these field names.

use serde::{Deserialize, Serialize};

use super::{Engine, Growth};
use crate::stored::StoredFormat;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Sheet {
    /// The score in the converter.
    pub score: String,
    pub base: String,
    pub engine: Engine,
    /// The player's own engines that a preset has replaced, latest last.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub set_aside: Vec<Engine>,
    pub extra: ExtraTurns,
    pub board: Vec<ScoreEntry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ExtraTurns {
    /// Blank to start from the engine's final score.
    pub score: String,
    pub growth: Growth,
    pub constant: String,
    pub turns: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ScoreEntry {
    pub name: String,
    pub score: String,
}

impl Sheet {
    pub(crate) const LINK: StoredFormat = StoredFormat { migrations: &[] };
    pub(crate) const MAX_ENTRIES: usize = 32;

    pub(crate) fn choose_preset(&mut self, preset: Engine) {
        let own = self.replace_engine(preset);
        self.set_aside.extend(own);
    }

    /// Brings back the engine last set aside. If the one on screen is the player's too, it takes the
    /// last place in the queue.
    pub(crate) fn bring_back_engine(&mut self) {
        if let Some(own) = self.set_aside.pop().and_then(|engine| self.replace_engine(engine)) {
            self.set_aside.insert(0, own);
        }
    }

    /// Returns the old engine, unless that was a preset.
    fn replace_engine(&mut self, engine: Engine) -> Option<Engine> {
        let old = std::mem::replace(&mut self.engine, engine);
        Engine::presets().iter().all(|(_, preset)| *preset != old).then_some(old)
    }
}

impl Default for Sheet {
    /// The source's examples.
    fn default() -> Self {
        let [(_, engine), ..] = Engine::presets();
        let board = [
            ("Wolves", "1e149"),
            ("Doublers", "2↑↑6"),
            ("Extra turns", "10^^3.5"),
            ("Copies", "2↑↑↑4"),
        ];
        let [score, constant, turns] = ["10^149", "10^50", "2"].map(str::to_owned);
        Self {
            score,
            base: "10".to_owned(),
            engine,
            set_aside: Vec::new(),
            extra: ExtraTurns { score: String::new(), growth: Growth::Multiplied, constant, turns },
            board: board
                .map(|(name, score)| ScoreEntry { name: name.to_owned(), score: score.to_owned() })
                .into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stored::link;

    #[test]
    fn no_engine_of_the_players_is_lost_to_a_preset() {
        let mut sheet = Sheet::default();
        for name in ["first", "second"] {
            sheet.engine.quantities[0].name = name.to_owned();
            Engine::presets().into_iter().for_each(|(_, preset)| sheet.choose_preset(preset));
        }
        let mut sheet: Sheet =
            link::unpack(Sheet::LINK, &link::pack(Sheet::LINK, &sheet).unwrap()).unwrap();
        for name in ["second", "first", "second"] {
            sheet.bring_back_engine();
            assert_eq!(sheet.engine.quantities[0].name, name);
        }
    }

    #[test]
    fn version_1_links_still_open_whole() {
        let stored =
            |name| std::fs::read_to_string(format!("tests/fixtures/stored/{name}")).unwrap();
        let sheet: Sheet = link::unpack(Sheet::LINK, stored("goldfish-link-1.txt").trim()).unwrap();
        assert_eq!(serde_json::to_string(&sheet).unwrap(), stored("goldfish-1.json").trim());
    }
}
