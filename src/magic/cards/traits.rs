//! What kind of spell a face is, as far as any figure depends on it.

use enumset::{EnumSet, EnumSetType};

#[derive(Debug, EnumSetType)]
pub enum Trait {
    Legendary,
    Colourless,
    Artifact,
    Creature,
    Instant,
    Sorcery,
    Eldrazi,
    /// Half of a split card, which goes by both its names.
    Split,
}

pub type Traits = EnumSet<Trait>;

/// The spells that a land's restricted mana may pay for.
#[derive(Debug, Hash, EnumSetType)]
#[enumset(repr = "u8")]
pub enum Purpose {
    Artifact,
    Creature,
    InstantOrSorcery,
    Legendary,
    Colourless,
    ColourlessEldrazi,
}

pub type Purposes = EnumSet<Purpose>;

impl Trait {
    fn word(self) -> &'static str {
        match self {
            Self::Legendary => "Legendary",
            Self::Colourless => "Colourless",
            Self::Artifact => "Artifact",
            Self::Creature => "Creature",
            Self::Instant => "Instant",
            Self::Sorcery => "Sorcery",
            Self::Eldrazi => "Eldrazi",
            Self::Split => "Split",
        }
    }
}

/// The traits that a type line names. Other words are passed over.
pub fn named(words: &str) -> Traits {
    let is_named = |one: &Trait| words.split_whitespace().any(|word| word == one.word());
    Traits::all().iter().filter(is_named).collect()
}

/// Never blank, since a blank stands for traits that are not known.
pub fn words(traits: Traits) -> String {
    let words: Vec<_> = traits.iter().map(Trait::word).collect();
    if words.is_empty() { "Other".to_owned() } else { words.join(" ") }
}

impl Purpose {
    pub fn name(self) -> &'static str {
        match self {
            Self::Artifact => "artifact",
            Self::Creature => "creature",
            Self::InstantOrSorcery => "instant or sorcery",
            Self::Legendary => "legendary",
            Self::Colourless => "colourless",
            Self::ColourlessEldrazi => "colourless Eldrazi",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Purposes::all().iter().find(|purpose| purpose.name().eq_ignore_ascii_case(name))
    }

    /// Those that a spell meets. One of unknown traits is assumed to meet them all.
    pub fn met_by(traits: Option<Traits>) -> Purposes {
        let is_met = |purpose: &Self| traits.is_none_or(|traits| purpose.allows(traits));
        Purposes::all().iter().filter(is_met).collect()
    }

    fn allows(self, traits: Traits) -> bool {
        match self {
            Self::Artifact => traits.contains(Trait::Artifact),
            Self::Creature => traits.contains(Trait::Creature),
            Self::InstantOrSorcery => !traits.is_disjoint(Trait::Instant | Trait::Sorcery),
            Self::Legendary => traits.contains(Trait::Legendary),
            Self::Colourless => traits.contains(Trait::Colourless),
            Self::ColourlessEldrazi => traits.is_superset(Trait::Colourless | Trait::Eldrazi),
        }
    }
}
