//! The groups of a long table.

use yew::prelude::*;

use super::order::Column;
use crate::{magic::Spell, words::counted};

/// In the order that they are shown.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Group {
    Problems,
    Turn(u8),
    NotCast,
}

impl Group {
    pub(super) fn of(spell: Option<&Spell>, problems: &[&Spell]) -> Self {
        match spell {
            Some(spell) if problems.contains(&spell) => Self::Problems,
            Some(spell) => Self::Turn(spell.turn.get()),
            None => Self::NotCast,
        }
    }
}

/// The groups whose rows are in sight.
pub(super) struct OpenGroups(UseStateHandle<Vec<Group>>);

/// The curve above already names every spell, so the turns start folded.
#[hook]
pub fn use_open_groups() -> OpenGroups {
    OpenGroups(use_state(|| vec![Group::Problems]))
}

impl OpenGroups {
    pub(super) fn has(&self, group: Group) -> bool {
        self.0.contains(&group)
    }

    /// The row that folds and unfolds a group of this many cards.
    pub(super) fn heading(&self, group: Group, cards: usize) -> Html {
        let words = match group {
            Group::Problems => "Weak spots".to_owned(),
            Group::Turn(turn) => format!("Turn {turn}"),
            Group::NotCast => "Not rated".to_owned(),
        };
        let (open, is_open) = (self.0.clone(), self.has(group));
        let onclick = move |_| {
            let others = open.iter().copied().filter(|it| *it != group);
            open.set(others.chain((!is_open).then_some(group)).collect());
        };
        // No card's name starts with a line break, so the key is unique among the rows.
        html! {
            <tbody key={format!("\n{words}")} class="group">
                <tr><th scope="colgroup" colspan={Column::ALL.len().to_string()}>
                    <button aria-expanded={is_open.to_string()} {onclick}>
                        {words.clone()}{" "}<small>{counted(cards as u32, "card")}</small>
                    </button>
                </th></tr>
            </tbody>
        }
    }
}
