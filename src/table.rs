//! Tables of figures, for people and for spreadsheets.

use std::fmt;

use num_bigint::BigUint;

/// Rows of cells under headings.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    headings: Vec<String>,
    /// Each row is as long as `headings`.
    rows: Vec<Vec<Cell>>,
}

/// One value. It displays as a person would want to read it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Cell {
    /// Text, which may come from a user.
    Text(String),
    /// Any finite number.
    Number(f64),
    /// A number shown to seven significant digits, however large or small.
    Precise(f64),
    /// A fraction of 1, shown as a percentage.
    Chance(f64),
    /// A whole number of any size.
    Count(BigUint),
    /// Nothing.
    Blank,
}

impl Table {
    pub(crate) fn new(
        headings: impl IntoIterator<Item = impl Into<String>>,
        rows: impl IntoIterator<Item = Vec<Cell>>,
    ) -> Self {
        Self {
            headings: headings.into_iter().map(Into::into).collect(),
            rows: rows.into_iter().collect(),
        }
    }

    /// The heading of each column.
    pub fn headings(&self) -> &[String] {
        &self.headings
    }

    /// The rows, each with a cell for every column.
    pub fn rows(&self) -> &[Vec<Cell>] {
        &self.rows
    }

    /// The table as CSV at full precision. It has a byte-order mark, or Excel would misread UTF-8.
    pub fn to_csv(&self) -> String {
        let rows = self.rows.iter().map(|row| row.iter().map(Cell::for_csv).collect());
        csv(self.headings.iter().map(|heading| csv_text(heading)).collect(), rows)
    }
}

/// Rows of equal length as CSV, with a byte-order mark. Text from a user needs [`csv_text`] first.
///
/// The `csv` crate's writer would bring a parser of floats, which is 13 kB of the page's download.
pub(crate) fn csv(headings: Vec<String>, rows: impl Iterator<Item = Vec<String>>) -> String {
    let field = |text: &String| match text.contains([',', '"', '\n', '\r']) {
        true => format!("\"{}\"", text.replace('"', "\"\"")),
        false => text.clone(),
    };
    let lines = [headings]
        .into_iter()
        .chain(rows)
        .map(|row| Vec::from_iter(row.iter().map(field)).join(",") + "\n");
    ["\u{feff}".to_owned()].into_iter().chain(lines).collect()
}

/// An apostrophe stops a spreadsheet from running the text as a formula.
pub(crate) fn csv_text(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']);
    format!("{}{text}", if is_formula { "'" } else { "" })
}

/// A percentage with two decimals. An uncertain chance is never rounded to 0% or 100%.
pub(crate) fn fine_percent(chance: f64) -> String {
    match chance {
        ..0.00005 if chance > 0.0 => "<0.01%".to_owned(),
        0.99995..1.0 => ">99.99%".to_owned(),
        _ => format!("{:.2}%", 100.0 * chance),
    }
}

impl Cell {
    fn for_csv(&self) -> String {
        match self {
            Self::Text(text) => csv_text(text),
            Self::Number(number) | Self::Precise(number) | Self::Chance(number) => {
                number.to_string()
            }
            Self::Count(count) => count.to_string(),
            Self::Blank => String::new(),
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Text(ref text) => f.write_str(text),
            Self::Number(number) if number.fract() == 0.0 => f.write_str(&grouped(number)),
            Self::Number(number) => write!(f, "{number:.3}"),
            Self::Precise(number @ 0.001..1e6) => {
                write!(f, "{number:.*}", (6.0 - number.log10().floor()) as usize)
            }
            Self::Precise(number) => write!(f, "{number:.6e}"),
            Self::Chance(chance) => f.write_str(&fine_percent(chance)),
            Self::Count(ref count) => f.write_str(&grouped(count)),
            Self::Blank => Ok(()),
        }
    }
}

/// A whole number with commas between its thousands.
pub(crate) fn grouped(number: impl fmt::Display) -> String {
    let text = number.to_string();
    let (sign, digits) = text.split_at(usize::from(text.starts_with('-')));
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    sign.to_owned() + &groups.collect::<Vec<_>>().join(",")
}

impl From<&str> for Cell {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<f64> for Cell {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl From<u32> for Cell {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

impl From<BigUint> for Cell {
    fn from(count: BigUint) -> Self {
        Self::Count(count)
    }
}

impl<T: Into<Cell>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Blank, Into::into)
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;

    proptest::proptest! {
        #![proptest_config(crate::seeded::seeded(200))]

        #[test]
        fn writes_what_the_csv_crate_would(rows in vec(vec("[a é,\"'\r\n]{0,4}", 3), 1..4)) {
            let mut writer = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
            rows.iter().for_each(|row| writer.write_record(row).unwrap());
            let ours = super::csv(rows[0].clone(), rows[1..].iter().cloned());
            assert_eq!(ours.into_bytes(), writer.into_inner().unwrap());
        }
    }
}
