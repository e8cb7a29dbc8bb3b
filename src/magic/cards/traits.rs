//! What kind of spell a face is, as far as any figure or a card's tile depends on it.

use enumset::{EnumSet, EnumSetType};

#[derive(Debug, EnumSetType)]
pub(crate) enum Trait {
    Legendary,
    Colourless,
    Artifact,
    Creature,
    Instant,
    Sorcery,
    Eldrazi,
    Vehicle,
    Equipment,
    Enchantment,
    Planeswalker,
    Battle,
}

pub(crate) type Traits = EnumSet<Trait>;

/// The spells that a land's restricted mana may pay for.
#[derive(Debug, Hash, EnumSetType)]
#[enumset(repr = "u8")]
pub(crate) enum SpellKind {
    Artifact,
    Creature,
    InstantOrSorcery,
    Legendary,
    Colourless,
    ColourlessEldrazi,
}

pub(crate) type SpellKinds = EnumSet<SpellKind>;

impl Trait {
    pub(super) fn word(self) -> &'static str {
        match self {
            Self::Legendary => "Legendary",
            Self::Colourless => "Colourless",
            Self::Artifact => "Artifact",
            Self::Creature => "Creature",
            Self::Instant => "Instant",
            Self::Sorcery => "Sorcery",
            Self::Eldrazi => "Eldrazi",
            Self::Vehicle => "Vehicle",
            Self::Equipment => "Equipment",
            Self::Enchantment => "Enchantment",
            Self::Planeswalker => "Planeswalker",
            Self::Battle => "Battle",
        }
    }
}

/// The traits that a type line names. Other words are passed over.
pub(crate) fn named(words: &str) -> Traits {
    let is_named = |one: &Trait| words.split_whitespace().any(|word| word == one.word());
    Traits::all().iter().filter(is_named).collect()
}

/// The traits as words. Never blank, since a blank column means that the traits are unknown.
pub(crate) fn words(traits: Traits) -> String {
    let words: Vec<_> = traits.iter().map(Trait::word).collect();
    if words.is_empty() { "Other".to_owned() } else { words.join(" ") }
}

impl SpellKind {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Artifact => "artifact",
            Self::Creature => "creature",
            Self::InstantOrSorcery => "instant or sorcery",
            Self::Legendary => "legendary",
            Self::Colourless => "colourless",
            Self::ColourlessEldrazi => "colourless Eldrazi",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        SpellKinds::all().iter().find(|kind| kind.name().eq_ignore_ascii_case(name))
    }

    /// The kinds that a spell belongs to. A spell of unknown traits is assumed to belong to all.
    pub(crate) fn met_by(traits: Option<Traits>) -> SpellKinds {
        let is_met = |kind: &Self| traits.is_none_or(|traits| kind.allows(traits));
        SpellKinds::all().iter().filter(is_met).collect()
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
