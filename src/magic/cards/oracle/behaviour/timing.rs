//! The start of a line: when its ability happens, and at what price.

use super::phrases::{self, kinds};
use crate::magic::cards::{
    behaviour::{Activation, Instruction, Occasion, Timing},
    cost::Cost,
    oracle::{cost::CostPart, words::Object},
};

#[derive(Clone)]
pub(super) struct Opening {
    /// Never empty. "When this enters or attacks" has two.
    pub timings: Vec<Timing>,
    /// What must be discarded or sacrificed first.
    pub price: Vec<Instruction>,
    /// It also happens at a time that is not modelled.
    pub is_partial: bool,
}

impl Opening {
    /// The opening, and the rest of the line. `None` if the games never reach that ability.
    pub(super) fn split<'a>(line: &'a str, type_line: &str) -> Option<(Self, &'a str)> {
        let at = |occasion| Self::at(vec![Timing::When(occasion)]);
        let is_one_shot = is_one_shot(type_line);
        let rest = phrases::without_label(line);
        match line[..line.len() - rest.len()].trim_end_matches([' ', '—']) {
            label if label == "i" || label.starts_with("i, ") => {
                let is_partial = label != "i";
                return Some((Self { is_partial, ..at(Occasion::Played) }, rest));
            }
            "ii" => return Some((at(Occasion::NextTurn), rest)),
            "" | "landfall" | "channel" | "magecraft" | "constellation" => {}
            _ => return None,
        }
        if rest.starts_with("when") || rest.starts_with("at the beginning of") {
            if rest.starts_with("whenever you tap a creature for mana, ") && !is_one_shot {
                return Some((at(Occasion::Always), rest));
            }
            let (event, effects) = rest.split_once(", ").filter(|_| !is_one_shot)?;
            return Some((Self::triggered(event)?, effects));
        }
        match rest.split_once(": ").filter(|(cost, _)| !cost.contains('"')) {
            Some((_, effects)) if effects.contains("activate only if") => None,
            Some((cost, effects)) => Some((Self::activated(cost)?, effects)),
            None if is_one_shot => Some((at(Occasion::Played), rest)),
            None => Some((at(Occasion::Always), rest)),
        }
    }

    fn at(timings: Vec<Timing>) -> Self {
        Self { timings, price: Vec::new(), is_partial: false }
    }

    fn triggered(event: &str) -> Option<Self> {
        let event = event.trim_start_matches("whenever ").trim_start_matches("when ");
        let parts: Vec<_> = match event.strip_prefix("~ enters or ") {
            Some(second) => vec!["~ enters", second],
            None => event.split(" and whenever ").collect(),
        };
        let timings: Vec<_> = parts.iter().filter_map(|part| trigger(part)).collect();
        let is_partial = timings.len() < parts.len();
        (!timings.is_empty()).then(|| Self { is_partial, ..Self::at(timings) })
    }

    fn activated(cost: &str) -> Option<Self> {
        // A planeswalker's minus ability is used once, and its plus ability every turn.
        match cost {
            "−1" | "−2" | "−3" => {
                return Some(Self::at(vec![Timing::When(Occasion::Played)]));
            }
            "0" | "+1" | "+2" => {
                return Some(Self::at(vec![Timing::Activated(Activation::EachTurn, Cost::zero())]));
            }
            _ => {}
        }
        let (mut activation, mut mana, mut price) =
            (Activation::EachTurn, Cost::zero(), Vec::new());
        for part in cost.split(", ") {
            match CostPart::parse(part) {
                CostPart::Tap | CostPart::PayLife => {}
                CostPart::Mana(cost) if !cost.has_x() => mana = cost,
                CostPart::Sacrifice(Object::Itself) | CostPart::ExileItself => {
                    activation = Activation::Sacrifice
                }
                CostPart::LeaveHand => activation = Activation::Discard,
                _ => price.push(phrases::payment(part)?),
            }
        }
        Some(Self { price, ..Self::at(vec![Timing::Activated(activation, mana)]) })
    }
}

pub(super) fn is_one_shot(type_line: &str) -> bool {
    type_line.contains("Instant") || type_line.contains("Sorcery")
}

fn trigger(event: &str) -> Option<Timing> {
    let event = event.trim_start_matches("at the beginning of ");
    let itself = ["~ ", "this aura ", "this class ", "this equipment ", "this case "];
    let event = itself.iter().find_map(|it| event.strip_prefix(it)).unwrap_or(event);
    Some(Timing::When(match event {
        "enters" | "enters untapped" | "you cast this spell" => Occasion::Played,
        "attacks" | "becomes tapped" | "attacks or blocks" => Occasion::Attack,
        "dies" | "leaves the battlefield" | "is put into a graveyard from the battlefield" => {
            Occasion::Dies
        }
        "your upkeep" | "your draw step" | "your first main phase" | "combat on your turn" => {
            Occasion::Upkeep
        }
        "your end step" => Occasion::EndStep,
        "a land you control enters" | "a land enters under your control" => Occasion::Landfall,
        // A legendary card goes by its first name, which only the card's own text can mean.
        _ if let Some((name, verb @ ("enters" | "attacks"))) = event.split_once(' ')
            && !["you", "it"].contains(&name) =>
        {
            return trigger(verb);
        }
        _ => {
            let spells = ["you cast a", "you cast or copy a"];
            let spells = spells.iter().find_map(|opening| event.strip_prefix(opening))?;
            let spells = spells.trim_start_matches('n').strip_suffix("spell")?;
            return kinds(spells).map(Timing::Spell);
        }
    }))
}
