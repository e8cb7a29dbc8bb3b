//! Figures as the page prints them.

/// Never rounds a chance to a certainty or to nothing.
pub fn percent(chance: f64) -> String {
    const ROUNDING: f64 = 1e-12;
    match chance {
        ROUNDING..0.0005 => "<0.1%".to_owned(),
        0.9995.. if chance < 1.0 - ROUNDING => ">99.9%".to_owned(),
        _ => format!("{:.1}%", 100.0 * chance),
    }
}

/// As [`percent`], with a mark on an estimate.
pub fn chance(chance: f64, exact: bool) -> String {
    format!("{}{}", if exact { "" } else { "≈" }, percent(chance))
}

/// A difference, with a sign unless it rounds to nothing.
pub fn signed(change: f64, decimals: usize) -> String {
    let size = format!("{:.decimals$}", change.abs());
    let sign = if size.parse() == Ok(0.0) {
        ""
    } else if change < 0.0 {
        "−"
    } else {
        "+"
    };
    format!("{sign}{size}")
}

/// For nouns whose plural adds an s.
pub fn counted(count: impl Into<f64>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1.0 { "" } else { "s" })
}

pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
