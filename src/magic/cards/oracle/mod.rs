//! Oracle text as abilities, each split into its trigger, its cost and its effects.
//!
//! This is the only module that reads the sentences on cards. The land reader and the ramp reader
//! match on its types. `playing` gives a card's mechanics, and `behaviour` what it does in a game.
//! Unknown wording becomes an `Other` variant, never an error.

mod ability;
mod behaviour;
mod condition;
mod cost;
mod effect;
mod mana;
mod playing;
mod search;
#[cfg(test)]
mod tests;
mod words;

pub(crate) use self::{
    ability::{Ability, Keyword, Label, Trigger},
    condition::Condition,
    cost::CostPart,
    effect::{Action, Effect, Spending},
    mana::{AddMana, Colours, Quantity, Scale},
    search::{LibrarySearch, Wanted},
    words::Object,
};
use super::land_type::LandType;

const ITSELF: [&str; 6] = [
    "this land",
    "this artifact",
    "this creature",
    "this enchantment",
    "this vehicle",
    "this card",
];

/// The rules text of one face.
#[derive(Debug)]
pub(crate) struct OracleText {
    /// One ability for each line of the text.
    pub abilities: Vec<Ability>,
    text: String,
}

impl OracleText {
    pub(crate) fn split(name: &str, text: &str) -> Self {
        let text = normalise(text, name);
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        Self { abilities: lines.map(Ability::parse).collect(), text }
    }

    /// The abilities that the card has from the start, rather than at a later level.
    pub(crate) fn starting_abilities(&self) -> impl Iterator<Item = &Ability> {
        self.abilities.iter().take_while(|ability| !ability.gains_a_level())
    }

    pub(crate) fn actions(&self) -> impl Iterator<Item = &Action> {
        self.abilities.iter().flat_map(Ability::actions)
    }

    pub(crate) fn keyword(&self, name: &str) -> Option<&Keyword> {
        self.abilities
            .iter()
            .flat_map(|ability| &ability.keywords)
            .find(|keyword| keyword.name == name)
    }

    pub(crate) fn lifts_copy_limit(&self) -> bool {
        self.text.contains("a deck can have ")
    }

    /// For a land: whether its owner pays life as it enters, makes mana or searches.
    pub(crate) fn costs_life(&self) -> bool {
        let takes_life = |line: &str| {
            let words: Vec<_> = line.split([' ', ',', ':', '.']).collect();
            words.windows(3).any(|it| matches!(it, ["pay", _, "life"] | ["damage", "to", "you"]))
        };
        let is_about_mana = |line: &&str| {
            ["add ", "as ~ enters", "becomes tapped", "search "].iter().any(|it| line.contains(it))
        };
        self.text.lines().filter(is_about_mana).any(takes_life)
    }

    pub(crate) fn has_landfall(&self) -> bool {
        ["landfall", "whenever a land you control enters"].iter().any(|it| self.text.contains(it))
    }

    /// Whether it counts, enchants, untaps or gives up its owner's lands of this type. A search or
    /// a land's own condition for its mana is read elsewhere.
    pub(crate) fn asks_for(&self, land: LandType) -> bool {
        const PHRASES: [&str; 9] = [
            "$ you control",
            "$s you control",
            "enchant $",
            "untap target $",
            "sacrifice a $",
            "sacrifice an $",
            "sacrifice two $",
            "you control a $",
            "you control an $",
        ];
        let name = land.name().to_lowercase();
        let is_own_condition =
            |line: &str| line.contains("enters tapped") || line.contains("only if");
        let mut lines = self.text.lines().filter(|it| it.contains(&name) && !is_own_condition(it));
        lines.any(|line| PHRASES.iter().any(|phrase| line.contains(&phrase.replace('$', &name))))
    }

    /// Whether the text mentions making mana or getting lands at all. This finds the cards that the
    /// player should be told are not modelled.
    pub(crate) fn speaks_of_mana(&self) -> bool {
        const PHRASES: [&str; 10] = [
            "add {",
            "adds an additional",
            " mana in any",
            " mana of ",
            "treasure token",
            "untap target land",
            "untap two target lands",
            "play an additional land",
            "land card from your hand onto the battlefield",
            "landcycling",
        ];
        let searches = self.text.lines().filter_map(|line| line.split_once("library for "));
        PHRASES.iter().any(|phrase| self.text.contains(phrase))
            || searches
                .map(|(_, wanted)| Wanted::parse(wanted))
                .any(|wanted| matches!(wanted, Wanted::Land { .. }))
    }
}

/// Lower case, without reminder text, and with `~` wherever the card speaks of itself.
fn normalise(text: &str, name: &str) -> String {
    let mut depth = 0_usize;
    let outside_brackets = |&letter: &char| {
        depth += usize::from(letter == '(');
        let outside = depth == 0;
        depth = depth.saturating_sub(usize::from(letter == ')'));
        outside
    };
    let mut text: String = text.chars().filter(outside_brackets).collect();
    // The text of a card rebalanced for Arena has its name without the "A-" prefix.
    let name = name.trim_start_matches("A-");
    let short_name = name.split(',').next().unwrap_or(name);
    if LandType::named(name).is_none() {
        text = text.replace(name, "~").replace(short_name, "~");
    }
    let text = text.to_lowercase().replace("enters the battlefield", "enters");
    ITSELF.iter().fold(text, |text, phrase| text.replace(phrase, "~"))
}
