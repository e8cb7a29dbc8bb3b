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
        let mut writer = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
        let headings: Vec<_> = self.headings.iter().cloned().map(Cell::Text).collect();
        for row in [&headings].into_iter().chain(&self.rows) {
            writer.write_record(row.iter().map(Cell::for_csv)).expect("the rows are equally long");
        }
        let bytes = writer.into_inner().expect("writing to memory cannot fail");
        String::from_utf8(bytes).expect("every cell is text")
    }
}

impl Cell {
    fn for_csv(&self) -> String {
        match self {
            // The apostrophe stops a spreadsheet from running this text as a formula.
            Self::Text(text) if text.trim_start().starts_with(['=', '+', '-', '@']) => {
                format!("'{text}")
            }
            Self::Text(text) => text.clone(),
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
            // An uncertain chance is never rounded to 0% or 100%.
            Self::Chance(chance @ ..0.00005) if chance > 0.0 => f.write_str("<0.01%"),
            Self::Chance(0.99995..1.0) => f.write_str(">99.99%"),
            Self::Chance(chance) => write!(f, "{:.2}%", 100.0 * chance),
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
