//! Reading a land's behaviour from its type line and Oracle text.
//!
//! Wording that is not modelled adds an [`Assumption`], so no land is silently misread.

mod mana;

use enumset::EnumSet;

use self::mana::Price;
use super::{Assumption, Borrowed, Entry, Kin, Land, LandFace, LandType, LandTypes, Search};
use crate::magic::cards::text::{
    any_of, finds_a_land, normalise, searched_for, types_named, words,
};

/// One face that is a land.
pub struct LandText<'a> {
    pub name: &'a str,
    pub type_line: &'a str,
    /// `None` where the card data lacks it.
    pub text: Option<&'a str>,
}

pub fn read(faces: &[LandText]) -> Land {
    let mut land = Land { faces: Vec::new(), assumptions: EnumSet::empty() };
    for face in faces {
        let mut reader = Reader::default();
        reader.face.add_types(face.type_line.split_whitespace());
        match face.text {
            Some(text) => normalise(text, face.name).lines().for_each(|line| reader.line(line)),
            None if reader.face.subtypes.basic && !reader.face.makes.is_empty() => {}
            None => return Land::unread(),
        }
        // Summoning sickness keeps a creature from tapping on the turn that it enters.
        if face.type_line.contains("Creature") {
            reader.face.entry = Entry::Tapped;
        }
        land.faces.push(reader.face);
        land.assumptions |= reader.assumed;
    }
    land
}

#[derive(Default)]
struct Reader {
    face: LandFace,
    assumed: EnumSet<Assumption>,
    /// It enters with counters to spend.
    stocked: bool,
    /// It takes another land out of play as it enters.
    displaces: bool,
}

impl Reader {
    fn line(&mut self, line: &str) {
        let line = line.trim();
        self.stocked |= any_of(line, &["enters with", "enters tapped with"]);
        if let Some((_, granted)) = line.split_once("this saga gains \"") {
            self.line(granted.trim_end_matches('"'));
        } else if let Some((cost, effect)) =
            line.split_once(": ").filter(|(cost, _)| !cost.contains('"'))
        {
            self.ability(cost, effect);
        } else if line.contains("sacrifice it. when you do, search") {
            self.search(line);
        } else if any_of(line, &["enters tapped", "enter tapped"]) {
            self.entry(line);
        } else if any_of(line, &DRAWBACKS) {
            self.displaces |= line.contains("enter");
            self.assumed |= Assumption::Drawback;
        } else if any_of(
            line,
            &["each land is a", "you control have \"{t}", "you control enter untapped"],
        ) {
            self.each_land(line);
        } else if line.starts_with("~ is the chosen type") {
            self.face.chooses_type = true;
        } else if line.starts_with("~ is every nonbasic land type") {
            self.face.subtypes.tron = EnumSet::all();
        } else if any_of(line, &["add ", "landcycling"]) {
            self.assumed |= Assumption::LeftOut;
        }
    }

    fn ability(&mut self, cost: &str, effect: &str) {
        let price = Price::of(cost, self.stocked);
        if effect.starts_with("add ") || effect.contains(". add ") {
            self.mana_ability(price, effect);
        } else if effect.starts_with("search your library for") && finds_a_land(effect) {
            if price == Price::Free && effect.contains("onto the battlefield") {
                self.search(effect);
            } else {
                self.assumed |= Assumption::LeftOut;
            }
        } else if effect.contains("add ") {
            self.assumed |= Assumption::LeftOut;
        }
    }

    fn search(&mut self, effect: &str) {
        let wanted = searched_for(effect);
        let entry = if effect.contains("if you control four or more lands, untap") {
            Entry::OthersAtLeast(3)
        } else if effect.contains("battlefield tapped") {
            Entry::Tapped
        } else {
            Entry::Untapped
        };
        if effect.contains("untap ") && entry == Entry::Tapped {
            self.assumed |= Assumption::Tapped;
        }
        let basic_only = wanted.contains("basic");
        self.face.search = Some(Search { basic_only, types: types_named(wanted), entry });
    }

    fn entry(&mut self, line: &str) {
        if line.contains("as a copy of") {
            self.face.borrows = Some(Borrowed::OtherLands);
            self.face.entry = Entry::Tapped;
        } else if line.starts_with("you may have") || line.contains("life. if you don't") {
            self.face.entry = Entry::Untapped;
        } else if let Some(entry) = entry_rule(line) {
            self.face.entry = entry;
        } else {
            self.face.entry = Entry::Tapped;
            self.assumed |= Assumption::Tapped;
        }
    }

    /// Urborg and its like, which change themselves along with every other land.
    fn each_land(&mut self, line: &str) {
        if line.starts_with("each land is a") {
            self.face.makes.extend(types_named(line).iter().map(LandType::mana));
        }
        self.assumed |= Assumption::Grants;
    }
}

const DRAWBACKS: [&str; 6] = [
    "enters, return a land you control",
    "enters, sacrifice",
    "would enter, sacrifice",
    "when you play another land, sacrifice",
    "cumulative upkeep",
    "doesn't untap during your untap step",
];

/// The rule in a line that says "enters tapped", if it is one that the engine models.
fn entry_rule(line: &str) -> Option<Entry> {
    if let Some((_, revealed)) = line.split_once("you may reveal ") {
        let types = types_named(revealed.split(" card").next()?);
        return (!types.is_empty()).then_some(Entry::Revealing(types));
    }
    if line.starts_with("if you control two or more other lands,") {
        return Some(Entry::OthersAtMost(1));
    }
    let Some((_, condition)) = line.split_once("enters tapped unless ") else {
        return (!line.contains("if ")).then_some(Entry::Tapped);
    };
    Some(match condition.split('.').next()? {
        "you control two or fewer other lands" => Entry::OthersAtMost(2),
        "you control two or more other lands" => Entry::OthersAtLeast(2),
        "you control two or more basic lands" => Entry::WithTwoBasics,
        "you have two or more opponents" => Entry::InMultiplayer,
        "it's your first, second, or third turn of the game" => Entry::UntilTurn(3),
        other => match other.strip_prefix("you control three or more other ") {
            Some(plural) => Entry::WithThree(
                LandType::named(plural).or(LandType::named(plural.trim_end_matches('s')))?,
            ),
            None => Entry::With(kin(other.strip_prefix("you control ")?)?),
        },
    })
}

/// Reads "a basic land" and "a plains or an island", and nothing looser.
fn kin(phrase: &str) -> Option<Kin> {
    if phrase == "a basic land" {
        return Some(Kin::Basic);
    }
    let names = words(phrase).filter(|word| !matches!(*word, "a" | "an" | "or"));
    let types: LandTypes = names.map(LandType::named).collect::<Option<_>>()?;
    (!types.is_empty()).then_some(Kin::AnyOf(types))
}

#[cfg(test)]
mod tests;
