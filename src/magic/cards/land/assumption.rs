//! The ways in which a reading may simplify a land.

use enumset::EnumSetType;

#[derive(Debug, EnumSetType)]
pub(crate) enum Assumption {
    OneMana,
    Filter,
    Restricted,
    Available,
    LeftOut,
    Tapped,
    Drawback,
    Grants,
    Unread,
}

impl Assumption {
    /// Its word in land notation.
    pub(crate) fn keyword(self) -> &'static str {
        match self {
            Self::OneMana => "one-mana",
            Self::Filter => "filter",
            Self::Restricted => "restricted",
            Self::Available => "available",
            Self::LeftOut => "left-out",
            Self::Tapped => "tapped",
            Self::Drawback => "drawback",
            Self::Grants => "grants",
            Self::Unread => "unread",
        }
    }

    pub(crate) fn sentence(self) -> &'static str {
        match self {
            Self::OneMana => "Counted as one mana, though it can make more.",
            Self::Filter => {
                "Assumed to make its colours by itself, though that takes mana from another source."
            }
            Self::Restricted => "Assumed to pay for any spell, though its mana is restricted.",
            Self::Available => "Assumed to make its mana, though that depends on the game.",
            Self::LeftOut => {
                "Any mana or lands that it gives only sometimes, or for an extra cost, are not counted."
            }
            Self::Tapped => {
                "Assumed to enter tapped, since its condition depends on more than your lands."
            }
            Self::Drawback => {
                "Its drawback, such as a bounce, a sacrifice or staying tapped, is ignored."
            }
            Self::Grants => "What it does for your other lands is left out.",
            Self::Unread => "Its text is not in the card data: assumed untapped and colourless.",
        }
    }
}
