//! The mana that a spell needs: its cost with X filled in, and without the symbols that life pays.

use crate::magic::{
    cards::{Face, Mana, SpellKinds, Symbol, land::LandType},
    rules::X,
};
use crate::sorting::sort_by;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct ManaRequirement {
    generic: u32,
    /// Its coloured, colourless and snow symbols. Sorted, so equal symbols are neighbours.
    pips: Vec<Pip>,
    /// Mana that is restricted to one of these kinds of spell may pay it.
    pub spell_kinds: SpellKinds,
    /// The generic mana that each basic land type in play takes off.
    pub domain: u8,
    /// No land is tapped. Each pip stands for a land in play that has that colour's land type.
    pub counts_land_types: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Pip {
    accepts: Mana,
    or_two_generic: bool,
}

/// One choice of what to pay: the symbols that need their type with their counts, and the mana in all.
pub(crate) type SymbolsToPay = (Vec<(Mana, u32)>, u32);

impl ManaRequirement {
    pub(crate) fn new(face: &Face, x: X) -> Self {
        let mut requirement = Self { spell_kinds: face.spell_kinds(), ..Self::default() };
        for symbol in face.cost.symbols() {
            match symbol {
                Symbol::Generic(_) | Symbol::X => requirement.generic += symbol.mana_value(x.get()),
                Symbol::Phyrexian(..) => {}
                Symbol::Typed(_) | Symbol::Hybrid(..) | Symbol::Twobrid(_) => {
                    let or_two_generic = matches!(symbol, Symbol::Twobrid(_));
                    requirement.pips.push(Pip { accepts: symbol.types(), or_two_generic });
                }
            }
        }
        sort_by(&mut requirement.pips, Pip::cmp);
        requirement
    }

    pub(crate) fn lands_in_play(count: u8, land_type: LandType) -> Self {
        let pip = Pip { accepts: land_type.mana().into(), or_two_generic: false };
        Self { pips: vec![pip; count.into()], counts_land_types: true, ..Self::default() }
    }

    /// Each choice, cheapest first. There is more than one only for symbols such as `{2/W}`.
    pub(crate) fn symbols_to_pay(&self) -> Vec<SymbolsToPay> {
        let mut ways = vec![(Vec::new(), self.generic + self.pips.len() as u32)];
        for equal in self.pips.chunk_by(Pip::eq) {
            let (Pip { accepts, or_two_generic }, count) = (equal[0], equal.len() as u32);
            let with_these = |(symbols, mana): &SymbolsToPay, as_generic| {
                let typed = Some((accepts, count - as_generic)).filter(|_| as_generic < count);
                (symbols.iter().copied().chain(typed).collect(), mana + as_generic)
            };
            let choices = 0..=if or_two_generic { count } else { 0 };
            ways =
                ways.iter().flat_map(|way| choices.clone().map(|it| with_these(way, it))).collect();
        }
        ways
    }

    /// The types of mana that its pips name.
    pub(crate) fn types(&self) -> Mana {
        self.pips.iter().map(|pip| pip.accepts).collect()
    }

    /// Each symbol that generic mana cannot pay, and how often it occurs.
    pub(crate) fn strict_pips(&self) -> Vec<(Mana, u32)> {
        let groups = self.pips.chunk_by(Pip::eq).filter(|equal| !equal[0].or_two_generic);
        groups.map(|equal| (equal[0].accepts, equal.len() as u32)).collect()
    }

    /// Without the kinds that no land's mana is restricted to, so that more spells compare equal.
    pub(crate) fn with_kinds_among(&self, spell_kinds: SpellKinds) -> Self {
        Self { spell_kinds: self.spell_kinds & spell_kinds, ..self.clone() }
    }

    /// What is left to pay with this many basic land types in play.
    pub(crate) fn with_domain(&self, types: usize) -> Self {
        let generic = self.generic.saturating_sub(u32::from(self.domain) * types as u32);
        Self { generic, domain: 0, ..self.clone() }
    }

    /// The least mana that it can take, of any type.
    pub(crate) fn as_generic(&self) -> Self {
        let least = self.with_domain(5);
        Self { generic: least.generic + self.pips.len() as u32, pips: Vec::new(), ..least }
    }

    /// Enough to pay either this or `other`.
    pub(crate) fn covering(mut self, other: &Self) -> Self {
        let mana = self.as_generic().generic.max(other.as_generic().generic);
        for equal in other.pips.chunk_by(Pip::eq) {
            let own = self.pips.iter().filter(|pip| **pip == equal[0]).count();
            self.pips.extend(equal.iter().skip(own));
        }
        sort_by(&mut self.pips, Pip::cmp);
        Self { generic: mana.saturating_sub(self.pips.len() as u32), domain: 0, ..self }
    }
}
