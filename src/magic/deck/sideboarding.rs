//! Swapping cards between the sideboard and the library.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Copies, Deck};
use crate::stored::is_default;

/// What a player changes for one match-up. Cards are stored by full Oracle name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SideboardPlan {
    pub name: String,
    /// The game is played on the draw.
    #[serde(skip_serializing_if = "is_default")]
    pub draw: bool,
    #[serde(rename = "in")]
    pub brought_in: BTreeMap<String, u32>,
    #[serde(rename = "out")]
    pub taken_out: BTreeMap<String, u32>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("The plan moves {wanted} {card}, and the {section} has {has}.")]
pub(crate) struct BadPlan {
    card: String,
    wanted: u32,
    has: u32,
    section: &'static str,
}

impl Deck<'_> {
    /// Makes all the plan's swaps, or none. The deck's text stays that of the list as typed.
    pub(crate) fn follow(&mut self, plan: &SideboardPlan) -> Result<(), BadPlan> {
        let (mut sideboard, mut library) = (self.sideboard_cards.clone(), self.library.clone());
        let brought = take(&mut sideboard, &plan.brought_in, "sideboard")?;
        let taken = take(&mut library, &plan.taken_out, "main deck")?;
        (self.sideboard_cards, self.library) = (sideboard, library);
        for copies in taken {
            copies.add_to(&mut self.sideboard_cards);
            self.sideboard += copies.count;
        }
        for copies in brought {
            copies.add_to(&mut self.library);
            self.sideboard -= copies.count;
        }
        Ok(())
    }

    /// The names and copies of the known cards that a plan can take out, and that it can bring in.
    pub(crate) fn swappable(&self) -> [Vec<(String, u32)>; 2] {
        [&self.library, &self.sideboard_cards]
            .map(|cards| cards.iter().map(|it| (it.card.name.clone(), it.count)).collect())
    }
}

fn take<'a>(
    cards: &mut Vec<Copies<'a>>,
    wanted: &BTreeMap<String, u32>,
    section: &'static str,
) -> Result<Vec<Copies<'a>>, BadPlan> {
    let mut taken = Vec::new();
    for (name, &wanted) in wanted.iter().filter(|(_, copies)| **copies > 0) {
        match cards.iter_mut().find(|copies| copies.card.name == *name) {
            Some(copies) if copies.count >= wanted => {
                copies.count -= wanted;
                taken.push(Copies { count: wanted, ..*copies });
            }
            found => {
                let has = found.map_or(0, |copies| copies.count);
                return Err(BadPlan { card: name.clone(), wanted, has, section });
            }
        }
    }
    cards.retain(|copies| copies.count > 0);
    Ok(taken)
}
