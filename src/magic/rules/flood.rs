//! What counts as drawing too few lands, or too many.

/// Mana screw: fewer than three lands drawn by turn four.
pub(crate) const SCREW_LANDS: u32 = 3;
pub(crate) const SCREW_TURN: u32 = 4;

/// Mana flood: eight or more lands drawn by turn seven.
pub(crate) const FLOOD_LANDS: u32 = 8;
pub(crate) const FLOOD_TURN: u32 = 7;
