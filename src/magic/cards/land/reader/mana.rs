//! Reading a land's mana abilities.

use super::LandReader;
use crate::magic::cards::{
    COLOURS, Mana, Symbol,
    land::{ActivationCondition, Amount, Assumption, ColoursFrom, ManaAbility, TwoMana},
    oracle::{
        Ability, Action, AddMana, Colours, Condition, CostPart, Label, Object, Quantity, Scale,
        Spending,
    },
};

/// What an ability costs beyond tapping, life and the counters that the land entered with.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ActivationCost {
    Free,
    OneGeneric,
    OneHybrid,
    OneOf(Mana),
    More,
}

/// What the rest of an ability says about the mana that it adds.
#[derive(Clone, Copy, Default)]
struct Limits<'a> {
    spending: Option<Spending>,
    activation: Option<&'a [Condition]>,
}

impl ActivationCost {
    pub(crate) fn of(ability: &Ability, has_counters: bool) -> Self {
        let is_free = |part: &&CostPart| match part {
            CostPart::Tap
            | CostPart::PayLife
            | CostPart::PayEnergy
            | CostPart::Exert
            | CostPart::Sacrifice(Object::Itself) => true,
            CostPart::RemoveOneCounter => has_counters,
            _ => false,
        };
        match ability.cost.iter().filter(|part| !is_free(part)).collect::<Vec<_>>()[..] {
            // An ability word such as "max speed" can be a condition in itself.
            _ if matches!(ability.label, Some(Label::AbilityWord(_))) => Self::More,
            [] => Self::Free,
            [CostPart::Mana(cost)] => match cost.symbols().collect::<Vec<_>>()[..] {
                [Symbol::Generic(1)] => Self::OneGeneric,
                [Symbol::Hybrid(..)] => Self::OneHybrid,
                [symbol @ Symbol::Typed(_)] => Self::OneOf(symbol.types()),
                _ => Self::More,
            },
            _ => Self::More,
        }
    }
}

impl LandReader {
    /// Records the mana that an ability adds. Returns whether it adds any.
    pub(super) fn mana_ability(&mut self, cost: ActivationCost, ability: &Ability) -> bool {
        let (mut limits, mut added) = (Limits::default(), Vec::new());
        for effect in &ability.effects {
            match &effect.action {
                Action::AddMana(mana) => added.push((mana, effect.only_if)),
                Action::SpendOnly(spending) => limits.spending = Some(*spending),
                Action::ActivateOnly(conditions) => limits.activation = Some(conditions),
                _ => {}
            }
        }
        let [(mana, only_if), ref later @ ..] = added[..] else { return false };
        let (makes, is_unlimited) =
            (types_offered(mana), limits.spending.is_none() && limits.activation.is_none());
        match cost {
            _ if limits.spending == Some(Spending::Abilities) => {}
            _ if only_if.is_some() => self.assumed |= Assumption::LeftOut,
            ActivationCost::Free if let Some(conditions) = limits.activation => {
                self.conditional_mana(mana, conditions, limits.spending)
            }
            ActivationCost::Free => {
                self.free_mana(mana, limits.spending);
                for &(other, only_if) in later.iter().filter(|(other, _)| other.is_instead) {
                    self.replacement(makes, other, only_if);
                }
            }
            ActivationCost::OneGeneric | ActivationCost::OneHybrid
                if mana.colours == Colours::Printed && mana.fixed_count() > Some(1) =>
            {
                self.face.makes |= makes;
                self.face.two_mana = match (cost, &mana.quantity) {
                    (ActivationCost::OneHybrid, Quantity::Choice(2)) => Some(TwoMana::Filter),
                    (ActivationCost::OneGeneric, _) if is_two_symbols(mana) => {
                        Some(TwoMana::Signet)
                    }
                    _ => None,
                };
                self.assumed.extend(self.face.two_mana.is_none().then_some(Assumption::Filter));
            }
            ActivationCost::OneGeneric if is_unlimited && is_one_plain_mana(mana) => {
                self.face
                    .add(ManaAbility { amount: Amount::Filtered, ..ManaAbility::plain(makes) });
            }
            // Paying one mana for two of the same type nets one, which the land makes anyway.
            ActivationCost::OneOf(paid)
                if paid == makes
                    && amount(mana) == Some(Amount::Two)
                    && makes.is_subset(self.face.makes) => {}
            _ => self.assumed |= Assumption::LeftOut,
        }
        true
    }

    fn free_mana(&mut self, mana: &AddMana, spending: Option<Spending>) {
        if self.returns_a_land && is_two_symbols(mana) && spending.is_none() {
            self.face.makes |= mana.printed;
            self.face.two_mana = Some(TwoMana::Bounce);
            return;
        }
        // Any other land that costs you a land is taken to gain nothing by its second mana.
        let amount = amount(mana).filter(|_| !self.costs_a_land);
        let may_be_more = mana.fixed_count() > Some(1)
            || matches!(mana.scale, Scale::Count | Scale::CountersOnIt);
        if amount.is_none() && may_be_more {
            self.assumed |= Assumption::OneMana;
        }
        let makes = types_offered(mana);
        match mana.colours {
            Colours::CommanderIdentity => self.face.colours_from = Some(ColoursFrom::Commander),
            Colours::YourLands => self.face.colours_from = Some(ColoursFrom::OtherLands),
            _ if makes.is_empty() => self.assumed |= Assumption::LeftOut,
            colours => {
                if colours == Colours::Unknowable
                    || matches!(mana.scale, Scale::Count | Scale::CountersOnIt)
                {
                    self.assumed |= Assumption::Available;
                }
                self.add(
                    ManaAbility { amount: amount.unwrap_or_default(), ..ManaAbility::plain(makes) },
                    spending,
                );
            }
        }
    }

    /// Records mana that has an "activate only if" clause. Any one of the conditions is enough.
    fn conditional_mana(
        &mut self,
        mana: &AddMana,
        conditions: &[Condition],
        spending: Option<Spending>,
    ) {
        let plain = ManaAbility {
            amount: amount(mana).unwrap_or_default(),
            ..ManaAbility::plain(types_offered(mana))
        };
        let is_modelled = amount(mana).is_some() || is_one_plain_mana(mana);
        if conditions.is_empty() {
            self.assumed |= Assumption::LeftOut;
        }
        for condition in conditions {
            let activation = match *condition {
                Condition::EnteredThisTurn => Some(ActivationCondition::JustEntered),
                Condition::LandsAtLeast { count: 1, filter, .. } => {
                    filter.map(ActivationCondition::Controls)
                }
                _ => None,
            };
            if activation.is_some() && is_modelled {
                self.add(ManaAbility { condition: activation, ..plain }, spending);
            } else if *condition == Condition::ControlAnArtifact {
                self.face.makes |= plain.makes;
                self.assumed |= Assumption::Available;
            } else {
                self.assumed |= Assumption::LeftOut;
            }
        }
    }

    /// Records the mana of "If …, add … instead."
    fn replacement(&mut self, usual: Mana, mana: &AddMana, only_if: Option<Condition>) {
        let makes = types_offered(mana);
        match (amount(mana), only_if) {
            (Some(amount), Some(Condition::Tron)) => self.face.add(ManaAbility {
                makes,
                amount,
                condition: Some(ActivationCondition::Tron),
                only_for: None,
            }),
            _ if makes.is_subset(usual) => self.assumed |= Assumption::OneMana,
            _ => self.assumed |= Assumption::LeftOut,
        }
    }

    fn add(&mut self, ability: ManaAbility, spending: Option<Spending>) {
        let adds_nothing =
            ability.amount == Amount::One && ability.makes.is_subset(self.face.makes);
        let only_for = match spending {
            Some(Spending::Spells(kind)) => Some(kind),
            _ => None,
        };
        if spending.is_some() && only_for.is_none() && !adds_nothing {
            self.assumed |= Assumption::Restricted;
        }
        self.face.add(ManaAbility { only_for, ..ability });
    }
}

/// The types that the mana may be, or none if they cannot be relied on. A chosen colour counts as
/// any colour, since the engine chooses with hindsight.
fn types_offered(mana: &AddMana) -> Mana {
    match mana.colours {
        Colours::Printed => mana.printed,
        Colours::Any
        | Colours::AnyOne
        | Colours::Chosen
        | Colours::CommanderIdentity
        | Colours::Unknowable => COLOURS,
        Colours::Mentioned
        | Colours::YourLands
        | Colours::SomeOfYourLands
        | Colours::OtherCards
        | Colours::Other => Mana::empty(),
    }
}

/// The amount of mana, if it is written as one symbol repeated, such as `{C}{C}`.
fn amount(mana: &AddMana) -> Option<Amount> {
    let is_repeated = matches!(mana.quantity, Quantity::Symbols(_)) && mana.printed.len() == 1;
    Amount::of(mana.fixed_count().filter(|_| is_repeated)?.into())
}

fn is_two_symbols(mana: &AddMana) -> bool {
    matches!(mana.quantity, Quantity::Symbols(_)) && mana.fixed_count() == Some(2)
}

fn is_one_plain_mana(mana: &AddMana) -> bool {
    mana.fixed_count() == Some(1) && matches!(mana.colours, Colours::Printed | Colours::Any)
}
