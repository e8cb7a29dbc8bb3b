//! Everything that the player has entered on the Goldfish page. Links store these field names.

use serde::{Deserialize, Serialize};

use super::{Engine, Growth};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sheet {
    /// The converter's.
    pub score: String,
    pub base: String,
    pub engine: Engine,
    pub extra: ExtraTurns,
    pub board: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExtraTurns {
    pub score: String,
    pub growth: Growth,
    pub constant: String,
    pub turns: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub name: String,
    pub score: String,
}

impl Sheet {
    pub const MOST_ENTRIES: usize = 32;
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
            score: score.clone(),
            base: "10".to_owned(),
            engine,
            extra: ExtraTurns { score, growth: Growth::Multiplied, constant, turns },
            board: board
                .map(|(name, score)| Entry { name: name.to_owned(), score: score.to_owned() })
                .into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::share::link;

    #[test]
    fn version_1_links_still_open_whole() {
        let stored =
            |name| std::fs::read_to_string(format!("tests/fixtures/stored/{name}")).unwrap();
        let sheet: Sheet = link::unpack(stored("goldfish-link-1.txt").trim()).unwrap();
        assert_eq!(serde_json::to_string(&sheet).unwrap(), stored("goldfish-1.json").trim());
    }
}
