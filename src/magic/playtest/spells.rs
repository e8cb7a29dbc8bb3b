//! A deck's spells, ready to be played.

use enumset::EnumSet;

use super::{
    lands::{Play, found_by},
    pool::{Bill, Converter, Unit},
};
use crate::magic::{
    Cost, Deck, Face, Ramp, X,
    cards::{
        COLOURS, Card, Mana, Traits,
        ramp::{Effect, Finding, Output, Quirk, Supply},
    },
    mana::{ManaBase, Price, Zone},
    rating::Casting,
};

pub struct SpellCard {
    pub bill: Bill,
    pub colours: Mana,
    pub due: u8,
    pub is_commander: bool,
    pub ramp: Option<RampCard>,
}

pub struct RampCard {
    /// To play it. For a discarded card, this is its fee.
    pub bill: Bill,
    pub gift: Gift,
    pub quirks: EnumSet<Quirk>,
    /// The lowest is cast first: whatever pays for itself at once, then the most mana, then the cheapest.
    pub rank: (bool, i32, u32),
}

pub enum Gift {
    /// With a fee of nothing, if it has none.
    Mana(Supply, Converter),
    Lands {
        finding: Finding,
        choices: Vec<Play>,
        fee: Bill,
    },
}

impl SpellCard {
    pub fn new(
        casting: &Casting,
        card: &Card,
        ramp: Option<&Ramp>,
        deck: &Deck,
        base: &ManaBase,
    ) -> Self {
        let front = card.castable_faces().next();
        Self {
            bill: Bill::new(&casting.price()),
            colours: casting.price().types(),
            due: casting.turn.get(),
            is_commander: casting.zone == Zone::Command,
            ramp: ramp.zip(front).and_then(|(ramp, front)| RampCard::new(ramp, front, deck, base)),
        }
    }
}

impl RampCard {
    fn new(ramp: &Ramp, front: Face, deck: &Deck, base: &ManaBase) -> Option<Self> {
        let x = X::try_from(1).expect("it is within the limit");
        let bill_for = |cost: Option<&Cost>, traits| match cost.cloned() {
            Some(cost) => Bill::new(&Price::new(&Face { cost, traits, name: String::new() }, x)),
            None => Bill::new(&Price::generic(0)),
        };
        let mut bill = bill_for(ramp.cost.as_ref().or(Some(&front.cost)), front.traits);
        // Mana that is restricted to some spells pays for no ability.
        let mut fee = bill_for(ramp.fee.as_ref(), Some(Traits::empty()));
        if ramp.quirks.contains(Quirk::Discarded) {
            bill = std::mem::replace(&mut fee, bill_for(None, None));
        }
        let (gift, gain) = match &ramp.effect {
            Effect::Ignored => return None,
            Effect::Makes(supply, output) => {
                let colours = match ramp.quirks.contains(Quirk::CommanderColours) {
                    true => deck.commander_colours().unwrap_or_default() | !COLOURS,
                    false => Mana::all(),
                };
                let fee = if *supply == Supply::Burst { bill.clone() } else { fee };
                let converter = Converter { fee, makes: units(output, colours) };
                let gain = converter.surplus();
                (Gift::Mana(*supply, converter), gain)
            }
            &Effect::Finds(finding) => {
                let lost = ramp.quirks.contains(Quirk::SacrificesLand).into();
                let choices = found_by(finding.search, base);
                (
                    Gift::Lands { finding, choices, fee },
                    finding.into_play.saturating_sub(lost).into(),
                )
            }
        };
        let pays_at_once = matches!(gift, Gift::Mana(..)) && !ramp.quirks.contains(Quirk::Slow);
        let rank = (!(pays_at_once && gain >= bill.least), -(gain as i32), bill.least);
        Some(Self { bill, gift, quirks: ramp.quirks, rank })
    }

    /// A ritual is never spent on ramp. It waits in the hand for the spell being measured.
    pub fn burst(&self) -> Option<&Converter> {
        match &self.gift {
            Gift::Mana(Supply::Burst, converter) => Some(converter),
            _ => None,
        }
    }
}

fn units(output: &Output, allowed: Mana) -> Vec<Unit> {
    let mana = output.mana.iter().map(|&mana| mana & allowed).filter(|mana| !mana.is_empty());
    let unit = |mana| match output.only_for {
        Some(purpose) => {
            Unit { for_any: output.otherwise, restricted: mana, only_for: purpose.into() }
        }
        None => Unit::plain(mana),
    };
    mana.map(unit).collect()
}
