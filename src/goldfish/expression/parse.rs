//! Parses tokens into operations in postfix order.
//!
//! ```text
//! sum     = product { ( "+" | "-" ) product }
//! product = power { ( "*" | "/" | "x" ) power }
//! power   = ( "-" | "+" | stack ) power | postfix [ arrows power ]
//! stack   = "(" "10" arrows ")" "^" count
//! postfix = atom { "!" | raised digits }
//! atom    = number | name | "last" "(" name ")" | [ function ] bracketed sum
//! ```

use std::ops::Range;

use super::{Operation, Step, token::Token};
use crate::goldfish::{Cause, Fault};

const MAX_DEPTH: usize = 200;

pub(crate) fn parse(tokens: &[(Token, Range<usize>)]) -> Result<Vec<Step>, Fault> {
    let mut parser = Parser { tokens, at: 0, depth: 0, steps: Vec::new() };
    parser.sum()?;
    parser.expect(&Token::End, "an operation, such as × or ^")?;
    Ok(parser.steps)
}

struct Parser<'a> {
    /// The tokens with their spans. The last is always [`Token::End`].
    tokens: &'a [(Token, Range<usize>)],
    at: usize,
    depth: usize,
    steps: Vec<Step>,
}

impl<'a> Parser<'a> {
    fn sum(&mut self) -> Result<(), Fault> {
        self.chain(Self::product, |token| match token {
            Token::Sign('+') => Some(Operation::Add),
            Token::Sign('-') => Some(Operation::Subtract),
            _ => None,
        })
    }

    fn product(&mut self) -> Result<(), Fault> {
        self.chain(Self::power, |token| match token {
            Token::Sign('*') => Some(Operation::Multiply),
            Token::Name(name) if name == "x" => Some(Operation::Multiply),
            Token::Sign('/') => Some(Operation::Divide),
            _ => None,
        })
    }

    fn chain(
        &mut self,
        operand: fn(&mut Self) -> Result<(), Fault>,
        operation: fn(&Token) -> Option<Operation>,
    ) -> Result<(), Fault> {
        let start = self.place().start;
        operand(self)?;
        while let Some(operation) = operation(self.peek(0)) {
            self.at += 1;
            operand(self)?;
            self.emit(operation, start);
        }
        Ok(())
    }

    fn power(&mut self) -> Result<(), Fault> {
        if self.depth > MAX_DEPTH {
            return Err(Cause::TooDeep.at(self.place()));
        }
        self.depth += 1;
        let start = self.place().start;
        let (length, operation) = match [0, 1, 2, 3, 4, 5].map(|ahead| self.peek(ahead)) {
            [Token::Sign('+'), ..] => (1, None),
            [Token::Sign('-'), ..] => (1, Some(Operation::Negate)),
            [
                Token::Sign('('),
                Token::Number(ten),
                &Token::Arrows(arrows),
                Token::Sign(')'),
                Token::Arrows(1),
                Token::Number(times),
            ] if ten.is(10.0) && times.is_whole() => {
                (6, Some(Operation::Stack(arrows, times.clone())))
            }
            _ => {
                self.postfix()?;
                if let &Token::Arrows(arrows) = self.peek(0) {
                    (1, Some(Operation::Arrows(arrows)))
                } else {
                    (0, None)
                }
            }
        };
        if length > 0 {
            self.at += length;
            self.power()?;
        }
        operation.into_iter().for_each(|operation| self.emit(operation, start));
        self.depth -= 1;
        Ok(())
    }

    fn postfix(&mut self) -> Result<(), Fault> {
        let start = self.place().start;
        self.atom()?;
        loop {
            match [self.peek(0), self.peek(1)] {
                [Token::Sign('!'), Token::Sign('!')] => {
                    return Err(Cause::Expected(
                        "brackets, as in (3!)!, since !! can mean two things",
                    )
                    .at(self.place()));
                }
                [Token::Sign('!'), _] => self.advance_with(Operation::Factorial, start),
                [Token::Raised(exponent), _] => {
                    self.advance_with(Operation::Number(exponent.clone()), start);
                    self.emit(Operation::Arrows(1), start);
                }
                _ => return Ok(()),
            }
        }
    }

    fn atom(&mut self) -> Result<(), Fault> {
        let start = self.place().start;
        let function = match [0, 1, 2, 3].map(|ahead| self.peek(ahead)) {
            [Token::Sign('(' | '['), ..] => return self.bracketed(),
            [&Token::Log(base, arrows), ..] => Operation::Log(base, arrows),
            [Token::Name(name), ..] if name == "sqrt" => Operation::Root,
            [Token::Name(name), ..] if name == "floor" => Operation::Floor,
            [Token::Name(last), Token::Sign('('), Token::Name(name), Token::Sign(')')]
                if last == "last" =>
            {
                self.at += 3;
                self.advance_with(Operation::Last(name.clone()), start);
                return Ok(());
            }
            [Token::Name(last), Token::Sign('('), ..] if last == "last" => {
                self.at += 2;
                self.refuse_spaced_name()?;
                return Err(Cause::Expected("one name, as in last(wolves)").at(self.place()));
            }
            [Token::Name(name), Token::Sign('('), ..] => {
                return Err(Cause::UnknownFunction(name.clone()).at(self.place()));
            }
            [token, ..] => {
                self.refuse_spaced_name()?;
                let operation = match token {
                    Token::Name(name) => Operation::Name(name.clone()),
                    Token::Number(number) => Operation::Number(number.clone()),
                    _ => return Err(Cause::Expected("a number").at(self.place())),
                };
                self.advance_with(operation, start);
                return Ok(());
            }
        };
        self.at += 1;
        self.bracketed()?;
        self.emit(function, start);
        Ok(())
    }

    fn refuse_spaced_name(&self) -> Result<(), Fault> {
        let words = self.tokens[self.at..].iter().map_while(|(token, place)| match token {
            Token::Name(word) if word != "x" => Some((&**word, place)),
            _ => None,
        });
        let (words, places): (Vec<_>, Vec<_>) = words.unzip();
        match places[..] {
            [first, .., last] => Err(Cause::SpacedName(words.join("_")).at(first.start..last.end)),
            _ => Ok(()),
        }
    }

    fn bracketed(&mut self) -> Result<(), Fault> {
        let (opening, closing) =
            if *self.peek(0) == Token::Sign('[') { ('[', ']') } else { ('(', ')') };
        self.expect(&Token::Sign(opening), "an opening bracket")?;
        self.sum()?;
        self.expect(&Token::Sign(closing), "an operation or a closing bracket")
    }

    fn expect(&mut self, wanted: &Token, words: &'static str) -> Result<(), Fault> {
        if self.peek(0) != wanted {
            let is_comma = *self.peek(0) == Token::Sign(',');
            return Err(
                if is_comma { Cause::Comma } else { Cause::Expected(words) }.at(self.place())
            );
        }
        self.at += 1;
        Ok(())
    }

    fn advance_with(&mut self, operation: Operation, start: usize) {
        self.at += 1;
        self.emit(operation, start);
    }

    /// Appends an operation whose span runs from `start` to the end of the last token consumed.
    fn emit(&mut self, operation: Operation, start: usize) {
        self.steps.push(Step { operation, place: start..self.tokens[self.at - 1].1.end });
    }

    fn peek(&self, ahead: usize) -> &'a Token {
        self.tokens.get(self.at + ahead).map_or(&Token::End, |(token, _)| token)
    }

    fn place(&self) -> Range<usize> {
        self.tokens[self.at].1.clone()
    }
}
