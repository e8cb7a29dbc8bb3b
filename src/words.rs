//! Figures and words as people read them.

const ROUNDING: f64 = 1e-12;

/// A chance as a percentage. An uncertain chance is never rounded to 0% or 100%.
pub(crate) fn percent(chance: f64) -> String {
    match chance {
        ROUNDING..0.0005 => "<0.1%".to_owned(),
        0.9995.. if chance < 1.0 - ROUNDING => ">99.9%".to_owned(),
        _ => format!("{:.1}%", 100.0 * chance),
    }
}

/// As [`percent`], with a mark on an estimate.
pub(crate) fn chance(chance: f64, exact: bool) -> String {
    format!("{}{}", if exact { "" } else { "≈" }, percent(chance))
}

/// As [`chance`], in whole percentages.
pub(crate) fn rough_chance(chance: f64, exact: bool) -> String {
    let figure = match chance {
        ROUNDING..0.005 => "<1%".to_owned(),
        0.995.. if chance < 1.0 - ROUNDING => ">99%".to_owned(),
        _ => format!("{:.0}%", 100.0 * chance),
    };
    format!("{}{figure}", if exact { "" } else { "≈" })
}

/// A margin of error, rounded up.
pub(crate) fn margin(margin: f64, decimals: usize) -> String {
    let scale = 10_f64.powi(decimals as i32);
    format!("±{:.decimals$}", (scale * margin).ceil() / scale)
}

/// A difference, with a sign unless it rounds to zero.
pub(crate) fn signed(change: f64, decimals: usize) -> String {
    let size = format!("{:.decimals$}", change.abs());
    let sign = if size.trim_matches(['0', '.']).is_empty() {
        ""
    } else if change < 0.0 {
        "−"
    } else {
        "+"
    };
    format!("{sign}{size}")
}

/// A count with its noun, such as "1 card" or "2 cards". The noun's plural must add an s.
pub(crate) fn counted(count: impl Into<f64>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1.0 { "" } else { "s" })
}

/// As in "an Island" or "two blue cards".
pub(crate) fn some(count: u8, noun: &str) -> String {
    let plural = if noun.ends_with('s') { "" } else { "s" };
    match count {
        1 if noun.starts_with(|first| "aeiouAEIOU".contains(first)) => format!("an {noun}"),
        1 => format!("a {noun}"),
        2 => format!("two {noun}{plural}"),
        _ => format!("{count} {noun}{plural}"),
    }
}

/// Such as "a, b and c". `None` if there are no items.
pub(crate) fn listed(items: &[impl std::borrow::Borrow<str>]) -> Option<String> {
    let (last, rest) = items.split_last()?;
    let and = if rest.is_empty() { "" } else { " and " };
    Some([&rest.join(", "), and, last.borrow()].concat())
}

/// For English words. Unicode's table of capitals would add 5 kB to the download.
pub(crate) fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rough_chance_is_never_rounded_to_certainty() {
        assert_eq!(
            [0.0, 0.004, 0.006, 0.994, 0.996, 1.0].map(|chance| rough_chance(chance, true)),
            ["0%", "<1%", "1%", "99%", ">99%", "100%"]
        );
        assert_eq!(rough_chance(0.5, false), "≈50%");
    }
}
