//! The decks that the page offers.

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Sample {
    /// The sample's id. It is part of an address, so it must never change.
    pub slug: &'static str,
    pub name: &'static str,
    pub list: &'static str,
}

macro_rules! sample {
    ($slug:literal, $name:literal) => {
        Sample {
            slug: $slug,
            name: $name,
            list: include_str!(concat!("../../../samples/", $slug, ".txt")),
        }
    };
}

pub(crate) static SAMPLES: [Sample; 4] = [
    sample!("jund-2013", "2013 Jund"),
    sample!("modern", "Modern"),
    sample!("limited", "Limited"),
    sample!("commander", "Commander"),
];
