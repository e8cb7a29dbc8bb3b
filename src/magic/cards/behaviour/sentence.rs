//! A behaviour in a player's words.

use super::{
    Activation, Behaviour, CardAbility, CardKind, CardKinds, Count, Dig, Instruction, Occasion,
    Qualifier, Timing, Token, Verb,
};
use crate::{
    magic::cards::colour::{COLOURS, Mana, letters},
    words::{capitalised, some},
};

impl Behaviour {
    /// What the games do with the card, and whatever they assume. Empty if they do nothing.
    pub(crate) fn sentences(&self) -> Vec<String> {
        let assumptions = self.qualifiers.iter().filter_map(|qualifier| match qualifier {
            Qualifier::Pure => None,
            Qualifier::Mode => Some("Assumed to choose this mode.".to_owned()),
            Qualifier::Partly => Some("More of its text is ignored.".to_owned()),
        });
        let assumptions = assumptions.filter(|_| !self.abilities.is_empty());
        self.abilities.iter().map(CardAbility::sentence).chain(assumptions).collect()
    }
}

impl CardAbility {
    fn sentence(&self) -> String {
        let when = match &self.timing {
            Timing::When(Occasion::Played | Occasion::Always) => "",
            Timing::When(Occasion::NextTurn) => "on the next turn, ",
            Timing::When(Occasion::Upkeep) => "each upkeep, ",
            Timing::When(Occasion::Attack) => "assumed to attack every turn, and then ",
            Timing::When(Occasion::EndStep) => "each end step, ",
            Timing::When(Occasion::Landfall) => "whenever a land enters, ",
            Timing::When(Occasion::Dies) => "if it is sacrificed, ",
            Timing::Spell(kinds) => &format!("for each {}, ", described(*kinds, "spell")),
            Timing::Activated(Activation::EachTurn, cost) => &format!("once a turn for {cost}, "),
            Timing::Activated(Activation::Sacrifice, cost) => &format!("sacrificed for {cost}, "),
            Timing::Activated(Activation::Discard, cost) => &format!("discarded for {cost}, "),
            Timing::Activated(Activation::Flashback, cost) => {
                return format!("Has flashback for {cost}.");
            }
        };
        let what: Vec<_> = self.instructions.iter().map(|it| it.words()).collect();
        let each_turn = self.timing == Timing::When(Occasion::Always)
            && matches!(self.instructions[..], [.., Instruction::Do(..)]);
        let end = if each_turn { " each turn." } else { "." };
        capitalised(&[when, &what.join(", then "), end].concat())
    }
}

impl Instruction {
    fn words(self) -> String {
        match self {
            Self::Do(verb, count) => {
                let (template, noun) = verb.template();
                template.replace('#', &count.of(noun))
            }
            Self::Create(token, count) => format!("makes {}", count.of(token.name())),
            Self::Dig(Dig { depth, take, kinds, mills }) => {
                let rest = if mills { "mills" } else { "bottoms" };
                let taken = match depth == Count::Fixed(take) {
                    true => format!("every {}", described(kinds, "card")),
                    false => some(take, &described(kinds, "card")),
                };
                format!("looks at {}, takes {taken} and {rest} the rest", depth.of("card"))
            }
            Self::Add(mana) => format!("adds {}", one_mana(mana)),
            Self::CreaturesAdd(mana) => format!("makes creatures tap for {} more", one_mana(mana)),
            Self::PaySacrifice(kinds) => {
                format!("sacrifices {}", some(1, &described(kinds, "permanent")))
            }
            Self::Reduce(amount, kinds) => {
                format!("makes {} cost {{{amount}}} less", described(kinds, "spells"))
            }
        }
    }
}

impl Verb {
    /// Its words with `#` for the count, and the noun that is counted.
    fn template(self) -> (&'static str, &'static str) {
        match self {
            Self::Draw => ("draws #", "card"),
            Self::DrawNextTurn => ("draws # on the next turn", "card"),
            Self::Scry => ("scries #", ""),
            Self::Surveil => ("surveils #", ""),
            Self::Mill => ("mills #", "card"),
            Self::Discard | Self::PayDiscard => ("discards #", "card"),
            Self::PutBack => ("puts # back", "card"),
            Self::Reorder => ("orders the top #", ""),
            Self::ReorderOrShuffle => ("orders the top # or shuffles", ""),
            Self::Impulse => ("exiles # to play this turn", "card"),
            Self::ImpulseUntilNextTurn => ("exiles # to play by the next turn", "card"),
            Self::PutLand => ("puts # from the hand into play", "land"),
            Self::PutLandTapped => ("puts # from the hand into play tapped", "land"),
            Self::ExtraLandDrop => ("gives #", "extra land drop"),
            Self::AnimateLand => ("animates #", "land"),
        }
    }
}

impl Token {
    pub(crate) fn name(self) -> &'static str {
        ["Treasure", "Spawn token", "Clue", "Blood token", "creature token", "artifact token"]
            [self as usize]
    }
}

impl Count {
    fn of(self, noun: &str) -> String {
        match (self, noun) {
            (Self::Lands, "") => "1 for each land".to_owned(),
            (Self::Lands, _) => format!("{} for each land", some(1, noun)),
            (_, "") => self.to_string(),
            (Self::ONE, _) => some(1, noun),
            _ => format!("{self} {noun}s"),
        }
    }
}

/// As in "instant or sorcery card".
fn described(kinds: CardKinds, noun: &str) -> String {
    let words: Vec<_> = kinds.iter().map(CardKind::word).collect();
    match (kinds == CardKinds::all(), noun) {
        (true, _) => noun.to_owned(),
        (false, "permanent") => words.join(" or "),
        (false, _) => format!("{} {noun}", words.join(" or ")),
    }
}

fn one_mana(mana: Mana) -> String {
    match mana {
        COLOURS => "one mana of any colour".to_owned(),
        _ => Vec::from_iter(letters(mana).chars().map(|it| format!("{{{it}}}"))).join(" or "),
    }
}
