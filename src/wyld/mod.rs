//! Wyld Magic, Wordman's sorcery for Exalted, in which spells are paid for with playing cards. "The
//! source" in these modules is his page of tables, and a "face" is a jack, queen or king.
//!
//! ```
//! use curveout::wyld::{Counting, Pile, Score};
//!
//! let three_cards = &Pile::default().distributions(Score::Total, Counting::True, 3..=3)?[0];
//! assert_eq!(three_cards.at_least(13), 11_688_u32.into());
//! # Ok::<(), curveout::wyld::Impossible>(())
//! ```

mod card;
mod casting;
mod count;
mod distribution;
mod odds;
mod pile;
mod sheet;
mod tables;
#[cfg(test)]
mod tests;

pub use self::{
    card::{BadCard, Card, Rank, Suit},
    casting::Verdict,
    distribution::Distribution,
    odds::Odds,
    pile::{Counting, Impossible, Pile, Score},
    sheet::{Circle, Sheet, View},
};
pub(crate) use self::{odds::Chunk, pile::Place};
