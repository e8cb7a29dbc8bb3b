//! CSV and spreadsheet cells, under a row that names the columns.

use csv::{ReaderBuilder, StringRecord, Trim};

use super::{Item, Items, Section, heading};

const SEPARATORS: &[u8] = b",;\t|";
/// Titles and blank rows may come first.
const LINES_SEARCHED: usize = 10;

/// In lower case, and the likeliest first.
const NAME: &str = "card name|cardname|card_name|name|card";
const COUNT: &str = "quantity|count|qty|copies|amount|quantityx|number of copies|#";
const SECTION: &str = "board|section|zone|category|categories";

struct Columns {
    name: usize,
    count: Option<usize>,
    section: Option<usize>,
    /// MTGO's and TappedOut's columns of yes or no.
    sideboarded: Option<usize>,
    commander: Option<usize>,
}

/// `None` if no row near the top names the columns.
pub fn read(list: &str) -> Option<Items<'_>> {
    let mut rest = list;
    for skipped in 0..LINES_SEARCHED {
        let (first, below) = rest.split_once('\n')?;
        for &separator in SEPARATORS.iter().filter(|separator| first.as_bytes().contains(separator))
        {
            let Some(columns) =
                rows(first, separator).next().and_then(|(_, row)| Columns::of(&row))
            else {
                continue;
            };
            let item = move |(line, row)| Some((skipped + 1 + line, columns.item(&row)?));
            return Some(Box::new(rows(below, separator).filter_map(item)));
        }
        rest = below;
    }
    None
}

fn rows(text: &str, separator: u8) -> impl Iterator<Item = (usize, StringRecord)> {
    let reader = ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .trim(Trim::All)
        .delimiter(separator)
        .from_reader(text.as_bytes());
    // With rows of any length and text that is already UTF-8, reading cannot fail.
    reader.into_records().flatten().filter_map(move |row| {
        // A row's position is that of any empty lines before it.
        let start = row.position()?;
        let empty =
            text.as_bytes()[start.byte() as usize..].iter().take_while(|&&byte| byte == b'\n');
        Some((start.line() as usize + empty.count(), row))
    })
}

impl Columns {
    fn of(header: &StringRecord) -> Option<Self> {
        let find = |names: &str| {
            names
                .split('|')
                .find_map(|name| header.iter().position(|cell| cell.eq_ignore_ascii_case(name)))
        };
        Some(Self {
            name: find(NAME)?,
            count: find(COUNT),
            section: find(SECTION),
            sideboarded: find("sideboarded|sideboard"),
            commander: find("commander"),
        })
    }

    /// `None` for an empty row, or the rule under a Markdown heading.
    fn item(&self, row: &StringRecord) -> Option<Item> {
        if row.as_slice().chars().all(|letter| "-: ".contains(letter)) {
            return None;
        }
        let cell = |column: Option<usize>| row.get(column?);
        let is_set = |column| {
            cell(column)
                .is_some_and(|word| heading::is_one_of(&word.to_lowercase(), "yes|true|1|x"))
        };
        let section = if is_set(self.commander) {
            Section::Commander
        } else if is_set(self.sideboarded) {
            Section::Sideboard
        } else {
            let first = cell(self.section).and_then(|names| names.split(',').next());
            first.and_then(heading::section).unwrap_or(Section::Main)
        };
        let name = row.get(self.name).unwrap_or_default();
        Some(if name.contains('\n') {
            Item::Unreadable(
                "A quotation mark here is not closed on this line, so what it encloses is skipped."
                    .to_owned(),
            )
        } else if self.count.is_some() {
            Item::counted(section, cell(self.count).unwrap_or_default(), name)
        } else {
            Item::card(Some(section), Some(1), name)
        })
    }
}
