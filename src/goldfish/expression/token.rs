//! Splitting an expression into numbers, names and signs.

use std::ops::Range;

use num_bigint::BigInt;

use crate::goldfish::{Cause, Fault, Number, number::MAX_ARROWS};

const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Token {
    Number(Number),
    /// Superscript digits, as in `10¹⁴⁹`.
    Raised(Number),
    /// A name, in lower case.
    Name(String),
    Arrows(u32),
    /// A logarithm: its base, and the number of arrows that it inverts (1 for log, 2 for log*).
    Log(f64, u32),
    /// One of `+-*/!()[]`, or a comma, which the parser refuses.
    Sign(char),
    End,
}

pub(crate) fn tokens(text: &[char]) -> Result<Vec<(Token, Range<usize>)>, Fault> {
    let mut reader = Reader { text, at: 0 };
    // Skip a leading ≈, which a figure copied from the page may have.
    reader.run(|letter| letter.is_whitespace() || letter == '≈');
    let mut tokens = Vec::new();
    loop {
        reader.run(char::is_whitespace);
        let start = reader.at;
        let token = reader.token().map_err(|cause| cause.at(start..reader.at.max(start + 1)))?;
        tokens.push((token, start..reader.at));
        if start == text.len() {
            return Ok(tokens);
        }
    }
}

struct Reader<'a> {
    text: &'a [char],
    at: usize,
}

impl Reader<'_> {
    fn token(&mut self) -> Result<Token, Cause> {
        let Some(first) = self.peek(0) else { return Ok(Token::End) };
        Ok(match first {
            '0'..='9' | '.' => Token::Number(self.number()?),
            '^' | '↑' | '⬆' => Token::Arrows(counted(
                self.run(|letter| "^↑⬆\u{fe0f}".contains(letter))
                    .replace('\u{fe0f}', "")
                    .chars()
                    .count(),
            )?),
            '{' => Token::Arrows(self.braced()?),
            _ if first == '⁻' || SUPERSCRIPTS.contains(&first) => Token::Raised(self.raised()?),
            _ if is_name_start(first) => self.word()?,
            _ if self.take("**") => Token::Arrows(1),
            _ => {
                self.at += 1;
                Token::Sign(match first {
                    '×' | '·' | '⋅' => '*',
                    '÷' => '/',
                    '−' | '–' => '-',
                    sign if "+-*/!()[],".contains(sign) => sign,
                    _ => {
                        return Err(Cause::Expected(
                            "a number, a name, a bracket or one of + − × ÷ ^ ↑ !",
                        ));
                    }
                })
            }
        })
    }

    fn number(&mut self) -> Result<Number, Cause> {
        let mut whole = self.digits();
        let can_group = (1..=3).contains(&whole.len()) && !whole.starts_with('0');
        let is_group = |reader: &Self| {
            (1..=4).all(|ahead| {
                reader.peek(ahead).is_some_and(|next| next.is_ascii_digit()) == (ahead < 4)
            })
        };
        while can_group && is_group(self) && self.take(",") {
            whole += &self.digits();
        }
        let fraction = if self.take(".") { self.digits() } else { String::new() };
        let digits: BigInt = format!("{whole}{fraction}")
            .parse()
            .or(Err(Cause::Expected("a digit beside the point")))?;
        let mut exponent = BigInt::ZERO;
        let sign = usize::from(matches!(self.peek(1), Some('+' | '-' | '−')));
        if matches!(self.peek(0), Some('e' | 'E'))
            && self.peek(1 + sign).is_some_and(|next| next.is_ascii_digit())
        {
            let is_negative = matches!(self.peek(1), Some('-' | '−'));
            self.at += 1 + sign;
            exponent = self.digits().parse::<BigInt>().unwrap_or_default()
                * if is_negative { -1 } else { 1 };
        }
        let scale = Number::from(exponent - fraction.len());
        let (digits, ten) = (Number::from(digits), Number::from(10));
        if scale.is_negative() {
            digits.over(&ten.to_the(&-scale)?)
        } else {
            digits.times(&ten.to_the(&scale)?)
        }
    }

    fn raised(&mut self) -> Result<Number, Cause> {
        let sign = if self.take("⁻") { "-" } else { "" };
        let digit = |letter| {
            SUPERSCRIPTS.iter().position(|other| *other == letter).map(|digit| digit.to_string())
        };
        let digits: String =
            self.run(|letter| SUPERSCRIPTS.contains(&letter)).chars().filter_map(digit).collect();
        Ok(format!("{sign}{digits}")
            .parse::<BigInt>()
            .or(Err(Cause::Expected("a raised digit")))?
            .into())
    }

    /// A name, or a logarithm such as `ln`, `slog`, `log2`, `log**` or `log_1.5{3}`.
    fn word(&mut self) -> Result<Token, Cause> {
        // An x between digits is a multiplication sign, as in `3x10^50`.
        if matches!((self.peek(0), self.peek(1)), (Some('x' | 'X'), Some('0'..='9')))
            && self.at > 0
            && self.text[self.at - 1].is_ascii_digit()
        {
            self.at += 1;
            return Ok(Token::Sign('*'));
        }
        let word = self.run(is_name_part).to_lowercase();
        let base = word.strip_prefix("log").map(|base| base.trim_start_matches('_'));
        let base = match (&*word, base) {
            ("slog", _) => return Ok(Token::Log(10.0, 2)),
            ("ln", _) => std::f64::consts::E,
            (_, Some("")) => 10.0,
            (_, Some(whole)) if whole.bytes().all(|byte| byte.is_ascii_digit()) => {
                let fraction = if self.take(".") { self.digits() } else { String::new() };
                format!("{whole}.{fraction}").parse().unwrap_or_default()
            }
            _ => return Ok(Token::Name(word)),
        };
        let arrows = if self.peek(0) == Some('{') {
            self.braced()?
        } else {
            counted(1 + self.run(|letter| letter == '*').len())?
        };
        Ok(Token::Log(base, arrows))
    }

    fn braced(&mut self) -> Result<u32, Cause> {
        self.at += 1;
        let inside = self
            .run(|letter| letter.is_ascii_digit() || " ,".contains(letter))
            .replace([' ', ','], "");
        if inside.is_empty() || !self.take("}") {
            return Err(Cause::Expected("a count of arrows between braces, as in 10{5}3"));
        }
        counted(inside.parse().unwrap_or(usize::MAX))
    }

    fn digits(&mut self) -> String {
        self.run(|letter| letter.is_ascii_digit())
    }

    fn run(&mut self, belongs: impl Fn(char) -> bool) -> String {
        let run: String =
            self.text[self.at..].iter().take_while(|letter| belongs(**letter)).collect();
        self.at += run.chars().count();
        run
    }

    fn take(&mut self, wanted: &str) -> bool {
        let is_there =
            wanted.chars().enumerate().all(|(ahead, letter)| self.peek(ahead) == Some(letter));
        self.at += if is_there { wanted.chars().count() } else { 0 };
        is_there
    }

    fn peek(&self, ahead: usize) -> Option<char> {
        self.text.get(self.at + ahead).copied()
    }
}

fn counted(arrows: usize) -> Result<u32, Cause> {
    u32::try_from(arrows)
        .ok()
        .filter(|arrows| (1..=MAX_ARROWS).contains(arrows))
        .ok_or(Cause::TooManyArrows)
}

fn is_name_start(letter: char) -> bool {
    letter.is_alphabetic() || letter == '_'
}

fn is_name_part(letter: char) -> bool {
    is_name_start(letter) || letter.is_ascii_digit()
}
