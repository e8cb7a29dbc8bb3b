//! Reading a card's [`Behaviour`], one line of its text at a time.
//!
//! Only what needs no opponent and no condition is read. Anything else about cards or mana marks
//! the card [`Qualifier::Partly`], so that the player sees what was left out.

mod clauses;
mod looking;
mod phrases;
#[cfg(test)]
mod tests;
mod timing;

use self::{clauses::Reading, timing::Opening};
use super::{Ability, OracleText, words::has_any};
use crate::magic::cards::{
    behaviour::{
        Activation, Behaviour, CardAbility, Count, Instruction, Occasion, Qualifier, Timing, Verb,
    },
    cost::Cost,
};

/// Tokens and milling matter only to delve, convoke and the like, which costlier cards come too
/// late to help.
const EARLY: u32 = 3;
const ABOUT_ITS_COST: [&str; 3] = ["this spell costs", "rather than pay", "cast it without paying"];
const PLAYED: Timing = Timing::When(Occasion::Played);

struct BehaviourReader<'a> {
    type_line: &'a str,
    /// "Target player mills" is aimed at its owner only on a card that also draws.
    draws: bool,
    has_modes: bool,
    /// False for a permanent that sacrifices itself as it enters.
    stays: bool,
    behaviour: Behaviour,
    does_more: bool,
    /// The opening of a modal ability, until one of its modes has been taken.
    modal: Option<Opening>,
    additional_cost: Vec<Instruction>,
    flashback: Option<Cost>,
    /// What it does on dying, and the mana that this takes.
    on_dying: Option<(Option<Cost>, Vec<Instruction>)>,
}

impl OracleText {
    /// The behaviour of a face with this type line and printed cost.
    pub(crate) fn behaviour(&self, type_line: &str, cost: Option<&Cost>) -> Behaviour {
        let mut reader = BehaviourReader {
            type_line,
            draws: self.text.contains("draw a card"),
            has_modes: self.text.contains('•'),
            stays: !self.text.contains("when ~ enters, sacrifice it"),
            behaviour: Behaviour::default(),
            does_more: type_line.contains("Creature") || type_line.contains("Planeswalker"),
            modal: None,
            additional_cost: Vec::new(),
            flashback: None,
            on_dying: None,
        };
        let mut lines = self.text.lines().map(str::trim).filter(|line| !line.is_empty());
        self.starting_abilities().zip(&mut lines).for_each(|(it, line)| reader.line(line, it));
        lines.for_each(|line| reader.pass_over(line));
        reader.finish(cost.is_none_or(|cost| cost.mana_value(1) <= EARLY))
    }
}

impl BehaviourReader<'_> {
    fn line(&mut self, line: &str, ability: &Ability) {
        for keyword in &ability.keywords {
            match (&*keyword.name, keyword.cost.clone()) {
                ("flashback", cost) => self.flashback = cost,
                ("cycling", cost) => {
                    let cost = cost.or(line.ends_with(" life.").then(Cost::zero));
                    let timing = cost.map(|cost| Timing::Activated(Activation::Discard, cost));
                    timing.into_iter().for_each(|timing| {
                        self.add(timing, vec![Instruction::Do(Verb::Draw, Count::ONE)])
                    });
                }
                _ => {}
            }
        }
        if !ability.keywords.is_empty() || has_any(line, &ABOUT_ITS_COST) {
            return;
        }
        if let Some(price) = line.strip_prefix("as an additional cost to cast this spell, ") {
            return self.additional_cost.extend(phrases::payment(price.trim_end_matches('.')));
        }
        let is_mode = line.starts_with('•');
        let opening = match is_mode {
            true => self.modal.clone().map(|opening| (opening, phrases::without_label(line))),
            false => Opening::split(line, self.type_line),
        };
        match opening {
            Some((opening, text)) if text.starts_with("choose ") && self.has_modes => {
                (self.modal, self.does_more) = (Some(opening), true)
            }
            Some((opening, text)) => self.ability(opening, text, is_mode),
            None => self.pass_over(line),
        }
    }

    fn ability(
        &mut self,
        Opening { timings, price, is_partial }: Opening,
        text: &str,
        is_mode: bool,
    ) {
        let reading = Reading::of(text, &timings[0], self.draws);
        let helps = reading.instructions.iter().any(|it| it.helps());
        self.does_more |= reading.does_more;
        if reading.misses_something || is_partial && helps {
            self.behaviour.qualifiers |= Qualifier::Partly;
        }
        if is_mode && helps {
            (self.modal, self.behaviour.qualifiers) =
                (None, self.behaviour.qualifiers | Qualifier::Mode);
        } else if is_mode {
            return;
        }
        for timing in timings {
            let instructions = [&price[..], &reading.instructions].concat();
            if timing == Timing::When(Occasion::Dies) && helps {
                self.on_dying = Some((reading.fee.clone(), instructions.clone()));
            }
            match reading.fee {
                None => self.add(timing, instructions),
                Some(_) if helps && timing != Timing::When(Occasion::Dies) => {
                    self.behaviour.qualifiers |= Qualifier::Partly
                }
                Some(_) => {}
            }
        }
    }

    fn pass_over(&mut self, line: &str) {
        self.does_more = true;
        if phrases::is_about_cards(line) {
            self.behaviour.qualifiers |= Qualifier::Partly;
        }
    }

    /// The lines of a spell are one ability.
    fn add(&mut self, timing: Timing, instructions: Vec<Instruction>) {
        let abilities = &mut self.behaviour.abilities;
        match abilities.iter_mut().find(|it| it.timing == PLAYED && timing == PLAYED) {
            Some(earlier) => earlier.instructions.extend(instructions),
            None => abilities.push(CardAbility { timing, instructions }),
        }
    }

    fn finish(mut self, is_early: bool) -> Behaviour {
        self.join_dying_to_sacrifice();
        let (mut behaviour, is_land) = (self.behaviour, self.type_line.contains("Land"));
        behaviour.abilities.retain_mut(|ability| {
            let is_played = ability.timing == PLAYED;
            // The ramp reader has a ritual's mana.
            if timing::is_one_shot(self.type_line) {
                ability.instructions.retain(|it| !matches!(it, Instruction::Add(_)));
            }
            if is_played {
                ability.instructions.splice(..0, self.additional_cost.iter().copied());
            }
            if !ability.instructions.iter().any(|it| it.helps()) {
                ability.instructions.retain(|it| is_played && is_early && fills_a_zone(*it));
            }
            let is_cycling = matches!(ability.timing, Timing::Activated(Activation::Discard, _));
            !ability.instructions.is_empty()
                && !is_mana_ability(ability)
                && (is_played || is_cycling || self.stays && !is_land)
        });
        let spell = behaviour.abilities.iter().find(|it| it.timing == PLAYED).cloned();
        if let Some((cost, spell)) = self.flashback.zip(spell) {
            let timing = Timing::Activated(Activation::Flashback, cost);
            behaviour.abilities.push(CardAbility { timing, ..spell });
        }
        if is_land {
            behaviour.qualifiers.clear();
        } else if !self.does_more && behaviour.helps() {
            behaviour.qualifiers |= Qualifier::Pure;
        }
        match behaviour.is_within_limits() {
            true => behaviour,
            false => Behaviour { abilities: Vec::new(), qualifiers: Qualifier::Partly.into() },
        }
    }

    /// A card that can sacrifice itself does so for what it gives on dying.
    fn join_dying_to_sacrifice(&mut self) {
        let Some((fee, on_dying)) = self.on_dying.take() else { return };
        for CardAbility { timing, instructions } in &mut self.behaviour.abilities {
            if let Timing::Activated(Activation::Sacrifice, cost) = timing {
                *cost = Cost::of(cost.symbols().chain(fee.iter().flat_map(Cost::symbols)));
                return instructions.extend(on_dying);
            }
        }
        self.behaviour.qualifiers.extend(fee.map(|_| Qualifier::Partly));
    }
}

fn fills_a_zone(instruction: Instruction) -> bool {
    matches!(
        instruction,
        Instruction::Create(..) | Instruction::Do(Verb::Mill | Verb::AnimateLand, _)
    )
}

/// The ramp reader has such an ability.
fn is_mana_ability(ability: &CardAbility) -> bool {
    let gains = ability.instructions.iter().filter(|it| it.helps());
    matches!(ability.timing, Timing::Activated(..))
        && gains.clone().all(|it| matches!(it, Instruction::Add(_)))
}
