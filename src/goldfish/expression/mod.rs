//! Expressions as people type them, and their values.

mod parse;
mod token;

use std::{ops::Range, str::FromStr};

use super::{
    Cause, Fault, Number,
    number::{Effort, MOST_ARROWS},
};

const MOST_CHARACTERS: usize = 2000;
/// What an operation on large exact integers costs, in the steps that arrows take.
const EXACT_STEPS: u32 = 80;

/// Its operations, each after its operands.
#[derive(Debug)]
pub struct Expression(Vec<Step>);

#[derive(Debug)]
struct Step {
    operation: Operation,
    /// With its operands.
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
    /// "10 arrows", so many times.
    Stack(u32, Number),
    Factorial,
    Log(f64, u32),
    Root,
    Floor,
}

/// A name that an expression uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reference<'a> {
    Now(&'a str),
    LastTurn(&'a str),
}

pub struct Value {
    pub number: Number,
    /// The terms of sums that were too small to matter.
    pub lost: Vec<Range<usize>>,
}

impl FromStr for Expression {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let text: Vec<_> = text.chars().take(MOST_CHARACTERS + 1).collect();
        if text.len() > MOST_CHARACTERS {
            return Err(Cause::TooLong.at(MOST_CHARACTERS..text.len()));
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
    /// The names whose values on this turn it takes.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter_map(|step| {
            if let Operation::Name(name) = &step.operation { Some(&**name) } else { None }
        })
    }

    /// Whether it is one name and nothing else.
    pub fn is_a_name(&self) -> bool {
        self.0.len() == 1 && self.names().count() == 1
    }

    pub fn evaluate(&self, value_of: impl Fn(Reference) -> Option<Number>) -> Result<Value, Fault> {
        let mut machine =
            Machine { stack: Vec::new(), lost: Vec::new(), effort: Effort::default() };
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
    effort: Effort,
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
                base.arrow_within(arrows, height, &mut self.effort)?
            }
            &Operation::Stack(arrows, ref times) => {
                let ten = Number::from(10);
                let step = |value, effort: &mut _| ten.arrow_within(arrows, value, effort);
                self.pop().repeated(times, arrows, &ten, step, &mut self.effort)?
            }
            Operation::Factorial => {
                self.effort.spend(5 * EXACT_STEPS)?;
                self.pop().factorial()?
            }
            &Operation::Log(base, arrows) => {
                self.pop().height_within(arrows, base, &mut self.effort, &mut |_, _| {})?
            }
            Operation::Root => self
                .pop()
                .to_the(&Number::real(0.5))
                .or(Err(Cause::Undefined("a negative number has no square root")))?,
            Operation::Floor => self.pop().floor(),
        };
        let is_long = number.exact().is_some() && number.arrows() > 0;
        self.effort.spend(if is_long { EXACT_STEPS } else { 1 + number.arrows() / 20 })?;
        if number.arrows() > MOST_ARROWS { Err(Cause::TooManyArrows) } else { Ok(number) }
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
