//! The ways in which a reading may simplify a land.

use enumset::EnumSetType;

#[derive(Debug, EnumSetType)]
pub enum Assumption {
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
    pub fn keyword(self) -> &'static str {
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

    pub fn sentence(self) -> &'static str {
        match self {
            Self::OneMana => "Counted as one mana, though it can make more.",
            Self::Filter => "Assumed to have the mana that it needs to make its colours.",
            Self::Restricted => "Assumed to pay for any spell, though its mana is restricted.",
            Self::Available => "Assumed to make its mana, though that depends on the game.",
            Self::LeftOut => {
                "Mana or lands that it gives only sometimes, or at a price, are left out."
            }
            Self::Tapped => "Assumed to enter tapped, since its condition looks past your lands.",
            Self::Drawback => "The land or mana that it takes to keep is ignored.",
            Self::Grants => "What it does for your other lands is left out.",
            Self::Unread => "Its text is not in the card data: assumed untapped and colourless.",
        }
    }
}
