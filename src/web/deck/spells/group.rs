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

    pub(super) fn heading(self, rows: usize, is_open: bool, ontoggle: Callback<Self>) -> Html {
        let words = match self {
            Self::Problems => "Weak spots".to_owned(),
            Self::Turn(turn) => format!("Turn {turn}"),
            Self::NotCast => "Not rated".to_owned(),
        };
        // No card's name starts with a line break, so the key is unique among the rows.
        html! {
            <tbody key={format!("\n{words}")} class="group">
                <tr><th scope="colgroup" colspan={Column::ALL.len().to_string()}>
                    <button aria-expanded={is_open.to_string()} onclick={ontoggle.reform(move |_| self)}>
                        {words.clone()}{" "}<small>{counted(rows as u32, "card")}</small>
                    </button>
                </th></tr>
            </tbody>
        }
    }
}
