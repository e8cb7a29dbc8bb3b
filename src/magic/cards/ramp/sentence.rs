//! Ramp in a player's words.

use super::{Effect, Finding, Output, Quirk, Ramp};
use crate::magic::cards::{COLOURS, Mana, land::Entry, letters};

/// What the commonly played cards with [`Quirk::AssumesCondition`] need. Notation does not hold it.
const CONDITIONS: [(&str, &str); 7] = [
    ("Arbor Elf", "a Forest to untap"),
    ("Chrome Mox", "a coloured card to exile from the hand"),
    ("Deathrite Shaman", "a land card in a graveyard"),
    ("Jaspera Sentinel", "another creature to tap"),
    ("Mox Amber", "a legendary creature or planeswalker in play"),
    ("Mox Opal", "three artifacts in play"),
    ("Springleaf Drum", "a creature to tap"),
];
const ANY_CONDITION: &str = "the other cards that its text asks for";

impl Ramp {
    /// What the playtest does with the card, and whatever it assumes.
    pub fn sentence(&self) -> String {
        self.sentence_assuming(ANY_CONDITION)
    }

    /// As [`Ramp::sentence`], but it names the card's condition where that is known.
    pub fn sentence_for(&self, name: &str) -> String {
        let known = CONDITIONS.iter().find(|(card, _)| *card == name);
        self.sentence_assuming(known.map_or(ANY_CONDITION, |(_, condition)| condition))
    }

    fn sentence_assuming(&self, condition: &str) -> String {
        let mut words = match &self.effect {
            Effect::Ignored => return "Not counted as ramp.".to_owned(),
            Effect::Makes(supply, output) => {
                let when = ["each turn", "once", "on the turn that it is used"][*supply as usize];
                format!("Makes {} {when}{}", self.mana_words(&output.mana), output.limit())
            }
            Effect::Finds(finding) => finding.words(),
        };
        words.extend(self.fee.iter().map(|fee| format!(", for {fee}")));
        words.extend(self.cost.iter().map(|cost| format!(". Played for {cost}")));
        words.extend(self.quirks.iter().map(|quirk| quirk.clause(condition)));
        words + "."
    }

    fn mana_words(&self, mana: &[Mana]) -> String {
        let one = |&mana: &Mana| match mana {
            _ if self.quirks.contains(Quirk::CommanderColours) => "a commander’s colour".to_owned(),
            COLOURS => "any colour".to_owned(),
            _ => letters(mana).chars().map(String::from).collect::<Vec<_>>().join(" or "),
        };
        match mana {
            [first, _, ..] if mana.iter().all(|other| other == first) => {
                format!("{} × {}", mana.len(), one(first))
            }
            _ => mana.iter().map(one).collect::<Vec<_>>().join(" and "),
        }
    }
}

impl Output {
    fn limit(&self) -> String {
        match self.only_for {
            None => String::new(),
            Some(spells) if self.otherwise.is_empty() => format!(" for {} spells", spells.name()),
            Some(spells) => {
                format!(" for {} spells, or else {}", spells.name(), letters(self.otherwise))
            }
        }
    }
}

impl Finding {
    fn words(self) -> String {
        let Self { search, into_play, into_hand } = self;
        let types: Vec<_> = search.types.iter().map(|land| land.name()).collect();
        let kind = if types.is_empty() { "land".to_owned() } else { types.join(" or ") };
        let basic = if search.basic_only { "basic " } else { "" };
        let tapped = if search.entry == Entry::Tapped { "tapped" } else { "untapped" };
        let places =
            [(into_play, format!("into play {tapped}")), (into_hand, "to hand".to_owned())];
        let places = places.into_iter().filter(|(count, _)| *count > 0);
        let places: Vec<_> = places.map(|(count, place)| format!("{count} {place}")).collect();
        format!("Searches for {basic}{kind} cards: {}", places.join(" and "))
    }
}

impl Quirk {
    fn clause(self, condition: &str) -> String {
        let clause = match self {
            Self::Slow => ", but not on the turn that it arrives",
            Self::Aura => ", on a land",
            Self::Discarded => ", from the hand",
            Self::SacrificesLand => ". A land is sacrificed",
            Self::DiscardsLand => ". A land is discarded",
            Self::CommanderColours => "",
            Self::AssumesLeast => ". Assumed to give only that, though it can give more",
            Self::AssumesCondition => {
                &format!(". Assumed to have {condition}, which may flatter it")
            }
            Self::AssumesColour => ". Assumed to offer the colour that is wanted",
        };
        clause.to_owned()
    }
}
