//! The sentences about a hand, which the page and the command line share.

use super::{Decision, KeptHand, Verdict, verdict::CLOSE};
use crate::{magic::cards::front_of, words::listed};

impl Verdict {
    pub(crate) fn sentence(self, kept: &KeptHand) -> String {
        let (keep, mulligan, other) = (self.keep.value, self.mulligan.value, kept.next_mulligan());
        let gap = 100.0 * (keep - mulligan).abs() / mulligan;
        match self.decision() {
            Decision::Close if keep + mulligan == 0.0 => {
                "These games cast nothing that counts, with any hand. Judge it by a goal."
                    .to_owned()
            }
            Decision::Close => {
                let figures = match gap <= 100.0 * CLOSE {
                    true => format!("This hand is within {:.0}% of {other}.", 100.0 * CLOSE),
                    false if self.is_within_margin() => {
                        format!("The games cannot tell this hand from {other}.")
                    }
                    false => format!("This hand spends {gap:.0}% less mana than {other}."),
                };
                figures
                    + match self.works {
                        true => {
                            " It has the mana for its spells, so keep it unless they are poor in the matchup."
                        }
                        false => " Let the cards and the matchup decide.",
                    }
            }
            Decision::Keep if keep > 2.0 * mulligan => {
                format!("This hand spends over twice the mana of {other}.")
            }
            Decision::Keep => format!("This hand spends {gap:.0}% more mana than {other}."),
            Decision::Mulligan => format!("This hand spends {gap:.0}% less mana than {other}."),
        }
    }
}

impl KeptHand {
    fn next_mulligan(&self) -> String {
        match self.next_size {
            size if size == self.size => "a free mulligan".to_owned(),
            size => format!("a mulligan to {size}"),
        }
    }

    pub(crate) fn bottom_sentence(bottom: &[String]) -> Option<String> {
        Some(format!("If you keep, put {} on the bottom.", cards(bottom)?))
    }

    pub(crate) fn next_best_sentence(&self) -> Option<String> {
        let (bottom, spent) = self.next_best.as_ref()?;
        Some(match self.mana_spent.value - spent.value {
            loss if loss < self.mana_spent.margin.max(0.5) => {
                format!("{} would do as well.", cards(bottom)?)
            }
            loss => format!("The next best is {}, for {loss:.1} less mana.", cards(bottom)?),
        })
    }

    /// What the verdict cannot see.
    pub(crate) fn limits(&self) -> String {
        let mut words = "The games see neither how strong a card is nor the opponent.".to_owned();
        if let Some(names) = listed(&self.free_spells) {
            words += &format!(
                " They count a free spell as one mana, which is an assumption for {names}."
            );
        }
        if let Some(names) = listed(&self.partly_read) {
            words += &format!(" They leave out some of the cards or mana from {names}.");
        }
        words
    }
}

/// As in "2 Island and Opt". Copies of a card must be next to each other.
fn cards(names: &[String]) -> Option<String> {
    let words =
        names.chunk_by(String::eq).map(|copies| match (copies.len(), front_of(&copies[0])) {
            (1, name) => name.to_owned(),
            (copies, name) => format!("{copies} {name}"),
        });
    listed(&words.collect::<Vec<_>>())
}
