//! Recorders, which watch games and keep what they need of them.

mod figures;
mod mana_spent;
mod on_curve;
mod story;

#[cfg(test)]
pub(super) use self::on_curve::can_cast;
pub(crate) use self::{
    figures::Figures,
    mana_spent::{LAST_COUNTED_TURN, ManaSpent},
    story::{Chapter, Story},
};
