//! What kinds of card a face is.

use crate::magic::cards::{
    Card, Mana, ManaType, Trait, Traits,
    behaviour::{CardKind, CardKinds},
};

/// A coloured spell of unknown type that costs up to this much is taken for an instant.
const CHEAP: u32 = 2;

const TRAITS: [(Trait, CardKind); 5] = [
    (Trait::Artifact, CardKind::Artifact),
    (Trait::Creature, CardKind::Creature),
    (Trait::Instant, CardKind::Instant),
    (Trait::Sorcery, CardKind::Sorcery),
    (Trait::Legendary, CardKind::Legendary),
];
const COLOURS: [(ManaType, CardKind); 5] = [
    (ManaType::White, CardKind::White),
    (ManaType::Blue, CardKind::Blue),
    (ManaType::Black, CardKind::Black),
    (ManaType::Red, CardKind::Red),
    (ManaType::Green, CardKind::Green),
];

/// The kinds of a card's front. `stays` says that its abilities show it to be a permanent.
pub(super) fn of_card(card: &Card, stays: bool) -> CardKinds {
    if card.land.is_some() && !card.is_spell_land() {
        let artifact = card.is_any(Trait::Artifact).unwrap_or(false).then_some(CardKind::Artifact);
        return CardKinds::from_iter(artifact)
            | CardKind::Land
            | CardKind::Permanent
            | CardKind::Colourless;
    }
    let guess = match () {
        () if card.colours().is_empty() => Trait::Artifact,
        () if card.front_value() <= CHEAP && !stays => Trait::Instant,
        () => Trait::Creature,
    };
    of_spell(card.traits.first().copied().unwrap_or(guess.into()), card.colours())
}

pub(super) fn of_spell(traits: Traits, colours: Mana) -> CardKinds {
    let types = TRAITS.into_iter().filter(|it| traits.contains(it.0)).map(|it| it.1);
    let coloured = COLOURS.into_iter().filter(|it| colours.contains(it.0)).map(|it| it.1);
    let is_permanent = traits.is_disjoint(Trait::Instant | Trait::Sorcery);
    let others = [
        (CardKind::Nonland, true),
        (CardKind::Permanent, is_permanent),
        (
            CardKind::Enchantment,
            is_permanent && traits.is_disjoint(Trait::Artifact | Trait::Creature),
        ),
        (CardKind::Noncreature, !traits.contains(Trait::Creature)),
        (CardKind::Colourless, colours.is_empty()),
    ];
    types.chain(coloured).chain(others.into_iter().filter(|it| it.1).map(|it| it.0)).collect()
}
