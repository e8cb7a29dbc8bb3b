//! Playing an engine out, turn by turn.

use std::collections::BTreeSet;

use super::{Engine, Quantity};
use crate::{
    goldfish::{
        Fault, Number,
        expression::{Expression, Reference},
    },
    table::{Cell, Table},
};

/// The result of playing an engine out.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Game {
    /// A row for each turn: the quantities, the turn's points and the score so far.
    pub table: Table,
    /// The score after each turn.
    pub scores: Vec<Number>,
    /// A sentence for each quantity that goes below zero or has two formulas for one turn, and one
    /// if no quantity scores.
    pub warnings: Vec<String>,
    /// Terms that become too small to matter, a sentence each.
    pub notes: Vec<String>,
}

/// Why an engine cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SheetFault {
    /// An expression is wrong, or has no value.
    #[error("{place}. {fault}")]
    Expression {
        /// The index of the expression's quantity, or `None` for an expression in `points`.
        quantity: Option<usize>,
        /// Which expression it is, such as "The start of wolves".
        place: String,
        /// The expression as typed.
        text: String,
        /// What is wrong with it.
        fault: Fault,
    },
    /// A quantity's name cannot be written in a formula, or is already in use.
    #[error("“{name}” cannot name a quantity. Use words that nothing else is called.")]
    Name {
        /// The quantity's index in the engine.
        quantity: usize,
        /// The name as typed.
        name: String,
    },
    /// Anything else, as a sentence.
    #[error("{0}")]
    Sheet(String),
}

struct Column<'a> {
    quantity: &'a Quantity,
    key: String,
    /// Each rule's first turn, its text and, unless that is blank, its parsed formula.
    rules: Vec<(u32, &'a str, Option<Expression>)>,
}

/// Warnings or notes. Each is recorded only for the first turn on which it holds.
#[derive(Default)]
struct Remarks {
    said: BTreeSet<String>,
    sentences: Vec<String>,
}

impl Engine {
    /// Plays every turn.
    pub fn play(&self) -> Result<Game, SheetFault> {
        let columns = self.columns()?;
        let start = |(index, Quantity { name, start, .. }): (_, &Quantity)| {
            constant(start).map_err(blame(Some(index), format!("The start of {name}"), start))
        };
        let starts = self.quantities.iter().enumerate().map(start);
        let mut values: Vec<_> = starts.collect::<Result<_, _>>()?;
        let worth = Self::SCORED.iter().zip(&self.points).map(|(name, text)| {
            constant(text).map_err(blame(None, format!("The points for {name}"), text))
        });
        let worth: Vec<_> = worth.collect::<Result<_, _>>()?;

        let (mut rows, mut scores, mut score) = (Vec::new(), Vec::new(), Number::from(0));
        let (mut warnings, mut notes) = (Remarks::default(), Remarks::default());
        if !columns.iter().any(|column| Self::SCORED.contains(&&*column.key)) {
            let advice = "Nothing scores yet. Call a quantity damage, mill, poison or losses.";
            warnings.sentences.push(advice.to_owned());
        }
        for turn in 1..=self.turns {
            for Column { quantity, rules, .. } in &columns {
                if rules.iter().filter(|(from, ..)| *from == turn).count() > 1 {
                    let name = &quantity.name;
                    warnings.add(
                        turn,
                        format!(
                            "more than one formula for {name} starts, and only the last is used"
                        ),
                    );
                }
            }
            values = next_values(&columns, &values, turn, &mut notes)?;
            for (column, _) in columns.iter().zip(&values).filter(|(_, value)| value.is_negative())
            {
                warnings.add(turn, format!("{} is below zero", column.quantity.name));
            }
            let failed = |cause| SheetFault::Sheet(format!("The score on turn {turn}: {cause}"));
            let value_of =
                |name| columns.iter().zip(&values).find(|(column, _)| column.key == name);
            let gains = Self::SCORED
                .iter()
                .zip(&worth)
                .filter_map(|(name, worth)| Some((name, value_of(*name)?.1.times(worth))));
            let gains: Vec<_> = gains
                .map(|(name, gain)| Ok((name, gain?)))
                .collect::<Result<_, _>>()
                .map_err(failed)?;
            let points = gains
                .iter()
                .try_fold(Number::from(0), |sum, (_, gain)| sum.plus(gain))
                .map_err(failed)?;
            for (name, _) in gains.iter().filter(|(_, gain)| gain.is_lost_beside(&points)) {
                notes.add(turn, format!("the points for {name} are too small to matter"));
            }
            if score.is_lost_beside(&points) {
                notes.add(turn, "all earlier turns' points are too small to matter".to_owned());
            }
            score = score.plus(&points).map_err(failed)?;
            let cells =
                values.iter().chain([&points, &score]).map(|value| Cell::Text(value.to_string()));
            rows.push([turn.into()].into_iter().chain(cells).collect());
            scores.push(score.clone());
        }
        let names = self.quantities.iter().map(|quantity| &*quantity.name);
        let table = Table::new(["Turn"].into_iter().chain(names).chain(["Points", "Score"]), rows);
        Ok(Game { table, scores, warnings: warnings.sentences, notes: notes.sentences })
    }

    fn columns(&self) -> Result<Vec<Column<'_>>, SheetFault> {
        let too_many_rules =
            self.quantities.iter().any(|quantity| quantity.rules.len() > Self::MAX_TURNS as usize);
        if self.quantities.len() > Self::MAX_QUANTITIES
            || !(1..=Self::MAX_TURNS).contains(&self.turns)
            || too_many_rules
        {
            return Err(SheetFault::Sheet(
                "A sheet can have up to 20 quantities, 10 formulas for each and 10 turns."
                    .to_owned(),
            ));
        }
        let mut columns = Vec::<Column>::new();
        for (index, quantity @ Quantity { name, rules, .. }) in self.quantities.iter().enumerate() {
            let key = name.split_whitespace().collect::<Vec<_>>().join("_").to_lowercase();
            let is_usable = key
                .parse::<Expression>()
                .is_ok_and(|parsed| parsed.is_a_name() && parsed.names().eq([&*key]));
            if !is_usable || key == "turn" || columns.iter().any(|column| column.key == key) {
                return Err(SheetFault::Name { quantity: index, name: name.clone() });
            }
            let parsed = rules.iter().map(|rule| {
                let expression =
                    (!rule.formula.trim().is_empty()).then(|| rule.formula.parse()).transpose();
                let blamed = blame(Some(index), format!("The formula for {name}"), &rule.formula);
                Ok((rule.from, &*rule.formula, expression.map_err(blamed)?))
            });
            columns.push(Column { quantity, key, rules: parsed.collect::<Result<_, _>>()? });
        }
        Ok(columns)
    }
}

/// Every quantity's value on `turn`. Each is evaluated after those that its formula refers to.
fn next_values(
    columns: &[Column],
    last: &[Number],
    turn: u32,
    notes: &mut Remarks,
) -> Result<Vec<Number>, SheetFault> {
    let position_of = |name: &str| columns.iter().position(|column| column.key == name);
    let mut now: Vec<Option<Number>> = vec![None; columns.len()];
    let waits_for = |index: usize, now: &[Option<Number>]| {
        let mut taken = columns[index].rule(turn)?.1.names().filter_map(position_of);
        taken.find(|&other| other != index && now[other].is_none())
    };
    while let Some(mut index) = now.iter().position(Option::is_none) {
        let mut path = vec![index];
        while let Some(other) = waits_for(index, &now) {
            if let Some(first) = path.iter().position(|&seen| seen == other) {
                let names: Vec<_> = path[first..]
                    .iter()
                    .chain([&other])
                    .map(|&index| &*columns[index].key)
                    .collect();
                let (circle, one) = (names.join(" → "), names[0]);
                return Err(SheetFault::Sheet(format!(
                    "On turn {turn} the formulas go in a circle: {circle}. For last turn's value, write last({one})."
                )));
            }
            index = other;
            path.push(index);
        }
        let name = &columns[index].quantity.name;
        let Some((text, formula)) = columns[index].rule(turn) else {
            now[index] = Some(last[index].clone());
            continue;
        };
        let value = formula.evaluate(|reference| match reference {
            Reference::Now("turn") => Some(turn.into()),
            Reference::Now(name) => {
                position_of(name).map(|other| now[other].as_ref().unwrap_or(&last[other]).clone())
            }
            Reference::LastTurn(name) => position_of(name).map(|other| last[other].clone()),
        });
        let blamed = blame(Some(index), format!("The formula for {name}, on turn {turn}"), text);
        let value = value.map_err(blamed)?;
        for lost in value.lost {
            let term: String = text.chars().take(lost.end).skip(lost.start).collect();
            notes.add(turn, format!("“{term}” in {name} is too small to matter"));
        }
        now[index] = Some(value.number);
    }
    Ok(now.into_iter().flatten().collect())
}

impl Column<'_> {
    fn rule(&self, turn: u32) -> Option<(&str, &Expression)> {
        let (_, text, formula) =
            self.rules.iter().filter(|(from, ..)| *from <= turn).max_by_key(|(from, ..)| *from)?;
        Some((text, formula.as_ref()?))
    }
}

impl Remarks {
    fn add(&mut self, turn: u32, what: String) {
        if self.said.insert(what.clone()) {
            self.sentences.push(format!("On turn {turn}, {what}."));
        }
    }
}

/// Evaluates an expression that has no names in it. Blank text is zero.
fn constant(text: &str) -> Result<Number, Fault> {
    if text.trim().is_empty() { Ok(0.into()) } else { text.parse() }
}

fn blame(quantity: Option<usize>, place: String, text: &str) -> impl FnOnce(Fault) -> SheetFault {
    move |fault| SheetFault::Expression { quantity, place, text: text.to_owned(), fault }
}
