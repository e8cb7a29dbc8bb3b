//! Ramp in a player's words.

use super::{LandTutor, ManaOutput, Modifier, Ramp, RampKind};
use crate::magic::cards::{COLOURS, Mana, land::EntryRule, letters};

/// The condition of each commonly played card with [`Modifier::AssumesCondition`]. Ramp notation
/// records only that there is one.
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
            RampKind::Ignored => return "Not counted as ramp.".to_owned(),
            RampKind::Makes(recurrence, output) => {
                let when =
                    ["each turn", "once", "on the turn that it is used"][*recurrence as usize];
                format!("Makes {} {when}{}", self.mana_words(&output.mana), output.limit())
            }
            RampKind::Finds(tutor) => tutor.words(),
        };
        words.extend(self.fee.iter().map(|fee| format!(", for {fee}")));
        words.extend(self.cost.iter().map(|cost| format!(". Played for {cost}")));
        words.extend(self.modifiers.iter().map(|modifier| modifier.clause(condition)));
        words + "."
    }

    fn mana_words(&self, mana: &[Mana]) -> String {
        let one = |&mana: &Mana| match mana {
            _ if self.modifiers.contains(Modifier::CommanderColours) => {
                "a commander’s colour".to_owned()
            }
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

impl ManaOutput {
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

impl LandTutor {
    fn words(self) -> String {
        let Self { search, into_play, into_hand } = self;
        let types: Vec<_> = search.types.iter().map(|land| land.name()).collect();
        let kind = if types.is_empty() { "land".to_owned() } else { types.join(" or ") };
        let basic = if search.basic_only { "basic " } else { "" };
        let tapped = if search.entry == EntryRule::Tapped { "tapped" } else { "untapped" };
        let destinations =
            [(into_play, format!("into play {tapped}")), (into_hand, "to hand".to_owned())];
        let destinations = destinations.into_iter().filter(|(count, _)| *count > 0);
        let destinations: Vec<_> =
            destinations.map(|(count, destination)| format!("{count} {destination}")).collect();
        format!("Searches for {basic}{kind} cards: {}", destinations.join(" and "))
    }
}

impl Modifier {
    fn clause(self, condition: &str) -> String {
        let clause = match self {
            Self::Slow => ", but not on the turn that it arrives",
            Self::Aura => ", as an Aura on a land",
            Self::Discarded => ", from the hand",
            Self::SacrificesLand => ". A land is sacrificed",
            Self::DiscardsLand => ". A land is discarded",
            Self::CommanderColours => "",
            Self::AssumesLeast => ". Assumed to give only that much, though it can give more",
            Self::AssumesCondition => {
                &format!(". Assumed to have {condition}, which may overrate it")
            }
            Self::AssumesColour => ". Assumed to make whichever colour you need",
        };
        clause.to_owned()
    }
}
