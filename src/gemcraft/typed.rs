//! Numbers as players type them: `10,000`, `10k`, `2.5M` or `1e7`.

use std::ops::RangeInclusive;

use super::Fault;
use crate::table::Cell;

const SUFFIXES: [(char, &str); 3] = [('k', "e3"), ('m', "e6"), ('b', "e9")];
const SEPARATORS: [char; 4] = [',', ' ', '\u{a0}', '\u{202f}'];
const MAX_BYTES: usize = 60;

pub(crate) fn number(place: &str, text: &str) -> Result<f64, Fault> {
    let text = text.trim();
    let refuse = |cause: &str| Err(Fault::new(place, cause));
    if text.is_empty() {
        return refuse("type a number");
    } else if text.len() > MAX_BYTES {
        return refuse("this is too long for a number");
    }
    let mut plain = text.to_lowercase();
    for (letter, exponent) in SUFFIXES {
        if let Some(digits) = plain.strip_suffix(letter) {
            plain = digits.trim_end().to_owned() + exponent;
        }
    }
    let (whole_part, rest) = plain.split_at(plain.find(['.', 'e']).unwrap_or(plain.len()));
    let groups: Vec<_> = whole_part.split(SEPARATORS).collect();
    match (groups.concat() + rest).parse::<f64>() {
        Ok(_) if !are_thousands(&groups) => {
            refuse(&format!("in “{text}”, commas must mark thousands. Write decimals with a point"))
        }
        Ok(number) if number.is_finite() => Ok(number + 0.0),
        _ => refuse(&format!("“{text}” is not a number such as 10,000, 10k or 1e7")),
    }
}

fn are_thousands(groups: &[&str]) -> bool {
    let [first, rest @ ..] = groups else { return true };
    let first = first.trim_start_matches(['+', '-']);
    let leads = (1..=3).contains(&first.len()) && !first.starts_with('0');
    rest.is_empty() || (leads && rest.iter().all(|group| group.len() == 3))
}

pub(crate) fn within(place: &str, text: &str, range: RangeInclusive<f64>) -> Result<f64, Fault> {
    let number = number(place, text)?;
    if range.contains(&number) {
        return Ok(number);
    }
    let written = |bound: f64| match bound {
        ..1e12 if bound.fract() == 0.0 => Cell::Number(bound).to_string(),
        ..1e12 => bound.to_string(),
        _ => format!("{bound:e}"),
    };
    let (least, most) = (written(*range.start()), written(*range.end()));
    Err(Fault::new(place, format!("it must be from {least} to {most}")))
}

pub(crate) fn whole(place: &str, text: &str, range: RangeInclusive<u64>) -> Result<u64, Fault> {
    let number = within(place, text, *range.start() as f64..=*range.end() as f64)?;
    // Refuse "10.000" rather than read it as 10: in much of the world it means ten thousand.
    let has_bare_point = text.contains('.') && !text.contains(char::is_alphabetic);
    if number.fract() != 0.0 || has_bare_point {
        let cause = format!("“{}” is not a whole number. Mark thousands with commas", text.trim());
        return Err(Fault::new(place, cause));
    }
    Ok(number as u64)
}

/// As [`whole`], but a blank stands for `default`.
pub(crate) fn whole_or(default: u64, place: &str, text: &str, most: u64) -> Result<u64, Fault> {
    if text.trim().is_empty() { Ok(default) } else { whole(place, text, 0..=most) }
}
