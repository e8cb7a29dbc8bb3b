//! Writing a number so that it can be read back, to about twelve digits.

use std::fmt;

use super::{MAX_ARROWS, Number, magnitude::Layer};
use crate::table::grouped;

/// A number with more layers than this is printed with a fractional height, which is easier to
/// read.
const MAX_LAYERS: usize = 3;

/// `^`, `↑↑`, and from five arrows on `{5}`.
pub(crate) fn arrows_sign(arrows: u32) -> String {
    match arrows {
        1 => "^".to_owned(),
        2..=4 => "↑".repeat(arrows as usize),
        _ => format!("{{{arrows}}}"),
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(digits) =
            self.digits().filter(|_| self.to_f64().is_some_and(|size| size.abs() < 1e21))
        {
            return f.write_str(&digits);
        } else if self.negative {
            return write!(f, "-{}", self.abs());
        }
        let (top, outer) = (self.size.top(), self.size.outermost());
        let layers = self.size.layers();
        let height = (layers.len() > MAX_LAYERS && outer.arrows < MAX_ARROWS)
            .then(|| self.height(outer.arrows + 1, 10.0));
        if let Some(Ok(height)) = height {
            return write!(f, "10{}{}", arrows_sign(outer.arrows + 1), height.as_operand());
        }
        match (outer, self.scientific()) {
            (Layer { arrows: 0, .. }, _) => f.write_str(&decimal(top)),
            (_, Some(scientific)) => f.write_str(&scientific),
            (Layer { arrows, times }, None) => {
                let inside = Self::sized(self.size.clone().peeled(arrows, times)).as_operand();
                match (times, arrows) {
                    (..=3, _) => write!(
                        f,
                        "{}{inside}",
                        format!("10{}", arrows_sign(arrows)).repeat(times as usize)
                    ),
                    (_, 1) => write!(f, "(10↑)^{times} {inside}"),
                    _ => write!(f, "(10{})^{times} {inside}", arrows_sign(arrows)),
                }
            }
        }
    }
}

impl Number {
    /// Every digit, in groups of three, if it is exact.
    pub(in crate::goldfish) fn digits(&self) -> Option<String> {
        let digits = grouped(self.exact()?.magnitude());
        Some(format!("{}{digits}", if self.negative { "-" } else { "" }))
    }

    /// Scientific notation, or `None` unless the number is positive and its leading digits are
    /// known.
    pub(in crate::goldfish) fn scientific(&self) -> Option<String> {
        let log = self.log10().ok()?.plain().filter(|log| log.abs() < 1e9)?;
        // The logarithm has about twelve good digits, and those in the exponent are lost to the
        // mantissa.
        let decimals = 11 - log.abs().max(1.0).log10() as usize;
        let digits = format!("{:.decimals$e}", 10_f64.powf(log - log.floor()));
        let (mantissa, carry) = digits.split_once('e')?;
        let exponent = log.floor() as i64 + carry.parse::<i64>().ok()?;
        Some(match trimmed(mantissa) {
            "1" => format!("10^{exponent}"),
            mantissa => format!("{mantissa} × 10^{exponent}"),
        })
    }

    /// The number as it is written after an arrow: in brackets if needed, and without commas, which
    /// would make a tower hard to read.
    pub(in crate::goldfish) fn as_operand(&self) -> String {
        let text = self.to_string().replace(',', "");
        if text.contains(" × ") && !text.ends_with(')') || self.negative {
            format!("({text})")
        } else {
            text
        }
    }
}

fn decimal(number: f64) -> String {
    if number == 0.0 {
        return "0".to_owned();
    } else if number < 1e-4 {
        let digits = format!("{number:.11e}");
        let (mantissa, exponent) = digits.split_once('e').unwrap_or((&digits, "0"));
        return format!("{}e{exponent}", trimmed(mantissa));
    }
    let decimals = (11.0 - number.log10().floor()).max(2.0) as usize;
    let digits = format!("{number:.decimals$}");
    let (whole, fraction) = digits.split_once('.').unwrap_or((&digits, "0"));
    trimmed(&format!("{}.{fraction}", grouped(whole))).to_owned()
}

/// Removes trailing zeros, and then a trailing point. `digits` must contain a decimal point.
fn trimmed(digits: &str) -> &str {
    digits.trim_end_matches('0').trim_end_matches('.')
}
