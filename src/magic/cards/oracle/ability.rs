//! One line of Oracle text.

use super::{
    cost::CostPart,
    effect::{Action, Effect},
};
use crate::magic::cards::cost::Cost;

/// An ability with neither a trigger nor a cost is a static ability, or what a spell does.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Ability {
    pub label: Option<Label>,
    pub trigger: Option<Trigger>,
    /// Empty unless the ability is activated.
    pub cost: Vec<CostPart>,
    /// In the order of the text.
    pub effects: Vec<Effect>,
    /// Empty unless the line is a list of keywords, and such a line has nothing else.
    pub keywords: Vec<Keyword>,
}

/// The start of a line: the words before a dash, or a bullet.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Label {
    /// The chapter numbers of a Saga.
    Chapters { first: u8, last: u8 },
    /// A bullet: one mode of a modal spell or ability.
    Mode,
    /// Such as "channel" or "landfall".
    AbilityWord(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trigger {
    /// "When ~ enters"
    Enters,
    /// "As ~ enters" or "If ~ would enter". By the rules, a replacement rather than a trigger.
    AsItEnters,
    /// "When you cast this spell"
    Cast,
    /// "As an additional cost to cast". By the rules, a cost rather than a trigger.
    AdditionalCost,
    /// "At the beginning of"
    Step,
    /// "When you play another land"
    LandPlayed,
    /// "Whenever enchanted land is tapped for mana"
    EnchantedTapped,
    Other,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Keyword {
    /// Such as "haste" or "basic landcycling".
    pub name: String,
    /// Present if its cost is mana alone.
    pub cost: Option<Cost>,
}

impl Ability {
    pub(super) fn parse(line: &str) -> Self {
        let (label, line) = Label::split(line);
        let mut ability = Self { label, ..Self::default() };
        let activated = line.split_once(": ").filter(|(cost, _)| !cost.contains('"'));
        let effects = if let Some((cost, effects)) = activated {
            ability.cost = cost.split(", ").map(CostPart::parse).collect();
            effects
        } else if let Some((trigger, effects)) = Trigger::split(line) {
            ability.trigger = Some(trigger);
            effects
        } else if Keyword::is_keyword_line(line) {
            ability.keywords = line.split(", ").map(Keyword::parse).collect();
            ""
        } else {
            line
        };
        Self { effects: Effect::parse_all(effects), ..ability }
    }

    pub(crate) fn is_activated(&self) -> bool {
        !self.cost.is_empty()
    }

    pub(crate) fn actions(&self) -> impl Iterator<Item = &Action> + Clone {
        self.effects.iter().map(|effect| &effect.action)
    }

    pub(crate) fn adds_mana(&self) -> bool {
        self.actions().any(|action| matches!(action, Action::AddMana(_)))
    }

    pub(crate) fn does(&self, action: &Action) -> bool {
        self.actions().any(|own| own == action)
    }

    /// Whether this ability levels the card up, so that the abilities after it need that level.
    pub(super) fn gains_a_level(&self) -> bool {
        self.does(&Action::GainLevel)
            || self.keywords.iter().any(|keyword| matches!(&*keyword.name, "level up" | "station"))
    }
}

impl Label {
    fn split(line: &str) -> (Option<Self>, &str) {
        const NUMERALS: [&str; 6] = ["i", "ii", "iii", "iv", "v", "vi"];
        if let Some(mode) = line.strip_prefix("• ") {
            return (Some(Self::Mode), mode);
        }
        let Some((label, rest)) = line.split_once(" — ") else { return (None, line) };
        let chapter =
            |numeral: Option<&str>| (1..).zip(NUMERALS).find(|(_, it)| Some(*it) == numeral);
        let label = match (chapter(label.split(", ").next()), chapter(label.rsplit(", ").next())) {
            (Some((first, _)), Some((last, _))) => Self::Chapters { first, last },
            _ => Self::AbilityWord(label.to_owned()),
        };
        (Some(label), rest)
    }
}

impl Trigger {
    /// How each trigger's line begins. The first match wins.
    const OPENINGS: [(&str, Self); 10] = [
        ("when ~ enters", Self::Enters),
        ("as ~ enters", Self::AsItEnters),
        ("if ~ would enter", Self::AsItEnters),
        ("when you cast this spell", Self::Cast),
        ("as an additional cost to cast", Self::AdditionalCost),
        ("at the beginning of", Self::Step),
        ("when you play another land", Self::LandPlayed),
        ("whenever enchanted", Self::EnchantedTapped),
        ("when ", Self::Other),
        ("whenever ", Self::Other),
    ];

    fn split(line: &str) -> Option<(Self, &str)> {
        let (_, trigger) = Self::OPENINGS.iter().find(|(opening, _)| line.starts_with(opening))?;
        let (event, effects) = line.split_once(", ")?;
        let is_other = *trigger == Self::EnchantedTapped && !event.ends_with("tapped for mana");
        Some((if is_other { Self::Other } else { *trigger }, effects))
    }
}

impl Keyword {
    /// Whether the line is a list of keywords. Such a line has no full stop, unless a dash joins a
    /// keyword to a cost in words, as in "Echo—Discard a card."
    fn is_keyword_line(line: &str) -> bool {
        let has_cost_in_words = line.split_once('—').is_some_and(|(name, _)| !name.ends_with(' '));
        has_cost_in_words || !line.ends_with(['.', '"', '—'])
    }

    fn parse(text: &str) -> Self {
        let end = text.find(|letter| matches!(letter, '{' | '—' | '0'..='9')).unwrap_or(text.len());
        let (name, cost) = text.split_at(end);
        Self { name: name.trim().to_owned(), cost: CostPart::mana(cost) }
    }
}
