//! Reading one ability that adds mana.

use super::{Reader, any_of, kin};
use crate::magic::cards::{
    Mana,
    land::{Ability, Amount, Assumption, Borrowed, Gate},
    text::{mana_named, purpose},
};

/// What an ability costs beyond tapping, life and the land's own stock of counters.
#[derive(Clone, Copy, PartialEq)]
pub enum Price {
    Free,
    Generic,
    Hybrid,
    Coloured(Mana),
    Steep,
}

impl Price {
    pub fn of(cost: &str, stocked: bool) -> Self {
        let is_free = |part: &&str| {
            matches!(*part, "{t}" | "sacrifice ~" | "exert ~" | "pay {e}")
                || part.starts_with("pay ") && part.ends_with(" life")
                || stocked && part.starts_with("remove a ")
        };
        match cost.split(", ").filter(|part| !is_free(part)).collect::<Vec<_>>()[..] {
            [] => Self::Free,
            ["{1}"] => Self::Generic,
            [hybrid] if hybrid.len() == "{w/u}".len() && hybrid.contains('/') => Self::Hybrid,
            [symbol] if symbol.len() == "{w}".len() => Self::Coloured(mana_named(symbol)),
            _ => Self::Steep,
        }
    }
}

impl Reader {
    pub(super) fn mana_ability(&mut self, price: Price, effect: &str) {
        let (_, made) = effect.split_once("add ").unwrap_or_default();
        let (made, rider) = made.split_once('.').unwrap_or((made, ""));
        let mana = mana_named(made);
        if rider.contains("spend this mana only to activate") {
            return;
        }
        let is_unconditional = !any_of(rider, &["activate only", "spend this mana only"]);
        match price {
            Price::Free => self.free_mana(made, rider),
            Price::Generic | Price::Hybrid if made.contains("}{") => {
                self.face.makes |= mana;
                self.assumed |= Assumption::Filter;
            }
            Price::Generic if is_unconditional && is_one_mana(made) => {
                self.face.add(Ability { amount: Amount::Filtered, ..Ability::plain(mana) });
            }
            // One in and two of the same out is no more than the land makes anyway.
            Price::Coloured(fee)
                if fee == mana
                    && amount(made) == Some(Amount::Two)
                    && mana.is_subset(self.face.makes) => {}
            _ => self.assumed |= Assumption::LeftOut,
        }
    }

    fn free_mana(&mut self, made: &str, rider: &str) {
        let mana = mana_named(made);
        if let Some((_, condition)) = rider.split_once("activate only") {
            return self.conditional_mana(mana, condition.trim_end_matches('.'));
        }
        // Beside a land that it takes away, a second mana is no gain.
        let exact_amount = amount(made).filter(|_| !self.displaces);
        if exact_amount.is_none()
            && any_of(made, &["}{", "for each", "two mana", "three mana", "amount of"])
        {
            self.assumed |= Assumption::OneMana;
        }
        if made.contains("commander's color identity") {
            self.face.borrows = Some(Borrowed::Commander);
        } else if made.contains("a land you control could produce") {
            self.face.borrows = Some(Borrowed::OtherLands);
        } else if mana.is_empty() || any_of(made, &["among", "you control could"]) {
            self.assumed |= Assumption::LeftOut;
        } else {
            if any_of(made, &["for each", "could produce", "any color that", "chosen as"]) {
                self.assumed |= Assumption::Available;
            }
            let amount = exact_amount.unwrap_or_default();
            self.restricted_mana(Ability { amount, ..Ability::plain(mana) }, rider);
        }
        if rider.contains("instead") {
            self.replacement(mana, rider);
        }
    }

    fn restricted_mana(&mut self, ability: Ability, rider: &str) {
        let only_for = purpose(rider);
        let is_restricted = any_of(rider, &["spend this mana only", "mana can't be spent"]);
        let adds_nothing =
            ability.amount == Amount::One && ability.makes.is_subset(self.face.makes);
        if is_restricted && only_for.is_none() && !adds_nothing {
            self.assumed |= Assumption::Restricted;
        }
        self.face.add(Ability { only_for, ..ability });
    }

    /// "If …, add … instead."
    fn replacement(&mut self, usual: Mana, rider: &str) {
        let (_, made) = rider.split_once("add ").unwrap_or_default();
        let makes = mana_named(rider);
        let amount = made.split(' ').next().and_then(amount);
        match amount.filter(|_| rider.matches("urza's").count() == 2) {
            Some(amount) => {
                self.face.add(Ability { makes, amount, with: Some(Gate::Tron), only_for: None })
            }
            None if makes.is_subset(usual) => self.assumed |= Assumption::OneMana,
            None => self.assumed |= Assumption::LeftOut,
        }
    }

    fn conditional_mana(&mut self, makes: Mana, condition: &str) {
        let controlled = condition.split_once("if you control ").map(|(_, what)| what);
        if let Some(kin) = controlled.and_then(kin) {
            self.face.add(Ability { with: Some(Gate::Kin(kin)), ..Ability::plain(makes) });
            if condition.contains(" or if ") {
                self.assumed |= Assumption::LeftOut;
            }
        } else if controlled == Some("an artifact") {
            self.face.makes |= makes;
            self.assumed |= Assumption::Available;
        } else {
            self.assumed |= Assumption::LeftOut;
        }
    }
}

/// How often a phrase such as `{c}{c}` repeats its one symbol.
fn amount(made: &str) -> Option<Amount> {
    let symbol = made.get(.."{c}".len()).filter(|symbol| symbol.starts_with('{'))?;
    let count = made.len() / symbol.len();
    Amount::of(count).filter(|_| made == symbol.repeat(count))
}

fn is_one_mana(made: &str) -> bool {
    made == "one mana of any color" || made.starts_with('{') && !made.contains("for each")
}
