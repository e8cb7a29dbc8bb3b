//! The ways to play a land, and what its conditions mean on a battlefield.

use enumset::EnumSet;

use crate::magic::cards::{
    Mana, ManaType, SpellKinds,
    land::{
        ActivationCondition, Amount, EntryRule, LandFilter, LandType, LandTypes, ManaAbility,
        Subtypes, TronPiece, TwoMana,
    },
};

/// A land's index in its mana base.
pub(crate) type LandId = u16;

/// One way to play a land: a face of a pathway, a chosen type, or a fetch land with one target.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct LandMode {
    /// The land that this takes from the library. The other fields then describe that land.
    pub fetches: Option<LandId>,
    pub subtypes: Subtypes,
    /// The one mana that it makes for any spell. Empty if all its mana is restricted.
    pub makes: Mana,
    pub abilities: Vec<ManaAbility>,
    /// Never [`EntryRule::InMultiplayer`]: the format has already decided that.
    pub entry: EntryRule,
    /// How it really makes the colours of `makes`, if it is a filter land or a bounce land.
    pub two_mana: Option<TwoMana>,
    /// The types that it gives to every land in play. `subtypes` has them too.
    pub each_land_is: LandTypes,
}

impl LandMode {
    pub(crate) fn makes_mana(&self) -> bool {
        !self.makes.is_empty() || self.abilities.iter().any(ManaAbility::stands_alone)
    }

    /// The same land for a cost that counts land types: always ready, and paying for the colour of
    /// each of its types.
    pub(crate) fn counting_types(&self) -> Self {
        let types: Mana = self.subtypes.types.iter().map(LandType::mana).collect();
        let Self { subtypes, each_land_is, .. } = *self;
        Self { subtypes, each_land_is, makes: types | ManaType::Colourless, ..Self::default() }
    }

    /// The abilities whose mana may be spent on a spell of these kinds.
    pub(crate) fn abilities_for(
        &self,
        kinds: SpellKinds,
    ) -> impl Iterator<Item = &ManaAbility> + Clone {
        self.abilities.iter().filter(move |ability| ability.pays_for(kinds))
    }

    /// The types of mana that it is a source of. A filter is no source, since it needs other mana.
    pub(crate) fn mana(&self, kinds: SpellKinds) -> Mana {
        let free = self.abilities_for(kinds).filter(|ability| ability.amount != Amount::Filtered);
        self.makes | free.map(|ability| ability.makes).collect::<Mana>()
    }
}

impl EntryRule {
    /// Whether a land enters untapped beside `others`. `can_reveal` says whether another land in
    /// the hand passes a filter.
    pub(crate) fn is_untapped(
        self,
        others: impl ExactSizeIterator<Item = Subtypes>,
        turn: u8,
        can_reveal: impl Fn(LandFilter) -> bool,
    ) -> bool {
        let (filter, needed) = match self {
            Self::Untapped => return true,
            Self::Tapped | Self::InMultiplayer => return false,
            Self::Revealing(types) => return can_reveal(LandFilter::AnyOf(types)),
            Self::OthersAtMost(most) => return others.len() <= most.into(),
            Self::OthersAtLeast(least) => return others.len() >= least.into(),
            Self::UntilTurn(last) => return turn <= last,
            Self::With(filter) => (filter, 1),
            Self::WithTwoBasics => (LandFilter::Basic, 2),
            Self::WithThree(land) => (LandFilter::AnyOf(land.into()), 3),
        };
        others.filter(|&land| filter.includes(land)).count() >= needed
    }
}

impl ActivationCondition {
    /// `lands` are all those on the battlefield, the ability's own land included.
    pub(crate) fn is_met(
        self,
        mut lands: impl Iterator<Item = Subtypes>,
        entered_this_turn: bool,
    ) -> bool {
        match self {
            Self::JustEntered => entered_this_turn,
            Self::Controls(filter) => lands.any(|land| filter.includes(land)),
            Self::Tron => {
                lands.map(|land| land.tron).collect::<EnumSet<TronPiece>>() == EnumSet::all()
            }
        }
    }
}
