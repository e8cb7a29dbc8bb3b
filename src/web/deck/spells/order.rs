//! The table's columns, and sorting by them.

use std::cmp::Ordering;

use crate::magic::Spell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Column {
    Name,
    Cost,
    Turn,
    Term,
    DrawAndCast,
    WhenDrawn,
    Colours,
    Misses,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Order {
    pub column: Column,
    pub descending: bool,
}

impl Column {
    pub(crate) const ALL: [Self; 8] = [
        Self::Name,
        Self::Cost,
        Self::Turn,
        Self::Term,
        Self::DrawAndCast,
        Self::WhenDrawn,
        Self::Colours,
        Self::Misses,
    ];

    pub(crate) fn heading(self) -> &'static str {
        match self {
            Self::Name => "Spell",
            Self::Cost => "Cost",
            Self::Turn => "Turn",
            Self::Term => "CER term",
            Self::DrawAndCast => "Draw & cast",
            Self::WhenDrawn => "When drawn",
            Self::Colours => "Colours",
            Self::Misses => "Misses",
        }
    }

    fn figure(self, spell: &Spell) -> f64 {
        match self {
            Self::Name => 0.0,
            Self::Cost => spell.mana_value.into(),
            Self::Turn => spell.turn.get().into(),
            Self::Term => spell.cer_term,
            Self::DrawAndCast => spell.odds.draw_and_cast,
            Self::WhenDrawn => spell.odds.cast_when_drawn,
            Self::Colours => spell.odds.given_enough_lands().unwrap_or(1.0),
            Self::Misses => -spell.odds.cast_when_drawn,
        }
    }
}

impl Order {
    pub(crate) const BY_TURN: Self = Self { column: Column::Turn, descending: false };

    pub(crate) fn after_click(self, column: Column) -> Self {
        let largest_first = matches!(column, Column::Term | Column::Misses);
        Self {
            column,
            descending: if column == self.column { !self.descending } else { largest_first },
        }
    }

    pub(crate) fn compare(self, one: &Spell, other: &Spell) -> Ordering {
        let by_figure = self.column.figure(one).total_cmp(&self.column.figure(other));
        let ascending = by_figure.then_with(|| one.name.cmp(&other.name));
        if self.descending { ascending.reverse() } else { ascending }
    }
}
