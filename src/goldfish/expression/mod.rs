//! Expressions as people type them, and their values.

mod parse;
mod token;

use std::{ops::Range, str::FromStr};

use super::{
    Cause, Fault, Number,
    number::{MAX_ARROWS, StepBudget},
};

const MAX_CHARACTERS: usize = 2000;
/// The [`StepBudget`] charged for an operation on large exact integers, where one step of an arrow is
/// 1.
const EXACT_STEPS: u32 = 80;

/// A parsed expression, as operations in postfix order.
#[derive(Debug)]
pub(crate) struct Expression(Vec<Step>);

#[derive(Debug)]
struct Step {
    operation: Operation,
    /// The span of the operation and its operands in the text, in characters.
    place: Range<usize>,
}

#[derive(Debug)]
enum Operation {
    Number(Number),
    Name(String),
    Last(String),
    Negate,
    Add,
    Subtract,
    Multiply,
    Divide,
    Arrows(u32),
    /// `(10↑…↑)^n`: the number of arrows, and n, the number of times that they are applied.
    Stack(u32, Number),
    Factorial,
    Log(f64, u32),
    Root,
    Floor,
}

/// A name that an expression uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reference<'a> {
    Now(&'a str),
    LastTurn(&'a str),
}

pub(crate) struct Value {
    pub number: Number,
    /// The spans of any terms that were too small to affect their sum.
    pub lost: Vec<Range<usize>>,
}

impl FromStr for Expression {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let text: Vec<_> = text.chars().take(MAX_CHARACTERS + 1).collect();
        if text.len() > MAX_CHARACTERS {
            return Err(Cause::TooLong.at(MAX_CHARACTERS..text.len()));
        }
        parse::parse(&token::tokens(&text)?).map(Self)
    }
}

impl FromStr for Number {
    type Err = Fault;

    /// Reads any expression in `docs/goldfish.md`.
    fn from_str(text: &str) -> Result<Self, Fault> {
        Ok(text.parse::<Expression>()?.evaluate(|_| None)?.number)
    }
}

impl Expression {
    /// The names whose values on the current turn the expression uses. `last(name)` does not count.
    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter_map(|step| {
            if let Operation::Name(name) = &step.operation { Some(&**name) } else { None }
        })
    }

    /// Whether it is one name and nothing else.
    pub(crate) fn is_a_name(&self) -> bool {
        self.0.len() == 1 && self.names().count() == 1
    }

    pub(crate) fn evaluate(
        &self,
        value_of: impl Fn(Reference) -> Option<Number>,
    ) -> Result<Value, Fault> {
        let mut machine =
            Machine { stack: Vec::new(), lost: Vec::new(), budget: StepBudget::default() };
        for Step { operation, place } in &self.0 {
            let number =
                machine.run(operation, &value_of).map_err(|cause| cause.at(place.clone()))?;
            machine.stack.push((number, place.clone()));
        }
        Ok(Value { number: machine.pop(), lost: machine.lost })
    }
}

struct Machine {
    stack: Vec<(Number, Range<usize>)>,
    lost: Vec<Range<usize>>,
    budget: StepBudget,
}

impl Machine {
    fn run(
        &mut self,
        operation: &Operation,
        value_of: impl Fn(Reference) -> Option<Number>,
    ) -> Result<Number, Cause> {
        let named = |reference, name: &str| {
            value_of(reference).ok_or_else(|| Cause::UnknownName(name.to_owned()))
        };
        let number = match operation {
            Operation::Number(number) => return Ok(number.clone()),
            Operation::Name(name) => return named(Reference::Now(name), name),
            Operation::Last(name) => return named(Reference::LastTurn(name), name),
            Operation::Negate => -self.pop(),
            Operation::Add => self.sum(Number::plus)?,
            Operation::Subtract => self.sum(Number::minus)?,
            Operation::Multiply => self.pop().times(&self.pop())?,
            Operation::Divide => self.pair(Number::over)?,
            &Operation::Arrows(arrows) => {
                let (height, base) = (self.pop(), self.pop());
                base.arrow_within(arrows, height, &mut self.budget)?
            }
            &Operation::Stack(arrows, ref times) => {
                let ten = Number::from(10);
                let step = |value, budget: &mut _| ten.arrow_within(arrows, value, budget);
                self.pop().repeated(times, arrows, &ten, step, &mut self.budget)?
            }
            Operation::Factorial => {
                self.budget.spend(5 * EXACT_STEPS)?;
                self.pop().factorial()?
            }
            &Operation::Log(base, arrows) => {
                self.pop().height_within(arrows, base, &mut self.budget, &mut |_, _| {})?
            }
            Operation::Root => self
                .pop()
                .to_the(&Number::real(0.5))
                .or(Err(Cause::Undefined("a negative number has no square root")))?,
            Operation::Floor => self.pop().floor(),
        };
        let is_long = number.exact().is_some() && number.arrows() > 0;
        self.budget.spend(if is_long { EXACT_STEPS } else { 1 + number.arrows() / 20 })?;
        if number.arrows() > MAX_ARROWS { Err(Cause::TooManyArrows) } else { Ok(number) }
    }

    fn sum(
        &mut self,
        operation: fn(&Number, &Number) -> Result<Number, Cause>,
    ) -> Result<Number, Cause> {
        if let [.., one, other] = &self.stack[..] {
            let lost = [(one, other), (other, one)]
                .into_iter()
                .find(|(small, large)| small.0.is_lost_beside(&large.0));
            self.lost.extend(lost.map(|((_, place), _)| place.clone()));
        }
        self.pair(operation)
    }

    fn pair(
        &mut self,
        operation: fn(&Number, &Number) -> Result<Number, Cause>,
    ) -> Result<Number, Cause> {
        let (right, left) = (self.pop(), self.pop());
        operation(&left, &right)
    }

    fn pop(&mut self) -> Number {
        self.stack.pop().expect("the parser puts operands first").0
    }
}
