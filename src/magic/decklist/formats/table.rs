//! CSV and spreadsheet cells, under a row that names the columns.

use csv::{ReaderBuilder, StringRecord, Trim};

use super::{Item, Items, Section, heading, markup, text};
use crate::magic::{
    decklist::prose::is_sentence,
    refusal::{MAX_CARDS, MAX_PROBLEMS},
};

const SEPARATORS: &[u8] = b",;\t|";
/// How many lines are searched for the header row, since titles and blank rows may come first.
const LINES_SEARCHED: usize = 10;
/// A table with more rows than this is past the limits on cards and problems.
const MAX_ROWS: usize = MAX_CARDS as usize + MAX_PROBLEMS;

/// Headings of the name column, likeliest first, in the form that [`plain_heading`] gives.
const NAME: &str = "simplename|englishname|oraclename|cardname|name|card";
/// Headings so vague that they mark the name column only if there is also a count column.
const LOOSE_NAME: &str = "productname|cardtitle|title|product|itemname|item|article|cards|nom|nombre|nome|karte|carte|carta";
const COUNT: &str = "quantity|count|qty|copies|amount|quantityx|numberofcopies|totalquantity|\
                     totalqty|anzahl|menge|quantité|cantidad|quantità|quantidade";
const MAIN_COUNT: &str = "main|mainboard|maindeck|mainqty|mainquantity|maincount";
const SIDEBOARD: &str =
    "sideboarded|sideboard|side|sb|sideboardqty|sideboardquantity|sideboardcount";
const SECTION: &str = "board|section|zone|category|categories";
const PLAINLY_OUTSIDE: &str = "sideboard|maybeboard|outside|token";
const YES: &str = "yes|y|true|1|x";
const NO: &str = "no|n|false|0";

struct Columns {
    name: usize,
    count: Option<usize>,
    /// The column of sideboard copies, where one row gives both of a card's counts.
    sideboard_count: Option<usize>,
    /// The columns whose cells name a section.
    sections: Vec<usize>,
    /// The remaining columns. Only an unmistakable word such as "Sideboard" is trusted in them,
    /// since "maybe" could be just a remark.
    others: Vec<usize>,
    /// Yes-or-no columns, such as MTGO's and TappedOut's. Each has its index, the cell values that
    /// move a card, and the section that the card moves to.
    flags: Vec<(usize, &'static str, Section)>,
    /// Whether the count column holds ids rather than counts.
    counts_are_ids: bool,
}

/// Reads the list as a table. `None` if no row near the top names the columns.
pub(crate) fn read(list: &str) -> Option<Items<'_>> {
    let mut rest = list;
    for skipped in 0..LINES_SEARCHED {
        let (first, below) = rest.split_once('\n')?;
        for &separator in SEPARATORS.iter().filter(|separator| first.as_bytes().contains(separator))
        {
            let Some((_, header)) = rows(first, separator).next() else { continue };
            let body = || rows(below, separator).filter(|(_, row)| !is_empty(row));
            let Some(columns) =
                Columns::of(&header, || body().map(|(_, row)| row).take(MAX_ROWS).collect())
            else {
                continue;
            };
            let mut under = Section::Main;
            let items = move |(line, row): (usize, StringRecord)| {
                let items = match heading_in(&row) {
                    Some(Item::Heading(section)) => {
                        under = section;
                        Vec::new()
                    }
                    Some(_) => Vec::new(),
                    None if row == header => Vec::new(),
                    None => columns.items(&row, under),
                };
                items.into_iter().map(move |item| (skipped + 1 + line, item))
            };
            return Some(Box::new(body().flat_map(items)));
        }
        rest = below;
    }
    None
}

/// Whether a row is blank, or is the line of dashes under a Markdown table's header.
fn is_empty(row: &StringRecord) -> bool {
    row.as_slice().chars().all(|letter| "-: ".contains(letter))
}

/// The heading in a row that holds nothing else.
fn heading_in(row: &StringRecord) -> Option<Item> {
    let mut cells = row.iter().filter(|cell| !cell.is_empty());
    cells.next().filter(|_| cells.next().is_none()).and_then(heading::read)
}

/// A column's heading in lower case, without spaces or punctuation. A bare `#` stays.
fn plain_heading(cell: &str) -> String {
    cell.to_lowercase().replace(|letter: char| !letter.is_alphanumeric() && cell != "#", "")
}

/// The section that a cell names. If it lists several categories, only the first counts.
fn section_in(cell: &str) -> Option<Section> {
    cell.split(',').next().and_then(heading::section)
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
        // The CSV reader gives a row the position of any empty lines before it, so skip those.
        let start = row.position()?;
        let empty =
            text.as_bytes()[start.byte() as usize..].iter().take_while(|&&byte| byte == b'\n');
        Some((start.line() as usize + empty.count(), row))
    })
}

impl Columns {
    fn of(header: &StringRecord, body: impl FnOnce() -> Vec<StringRecord>) -> Option<Self> {
        let headings: Vec<_> = header.iter().map(plain_heading).collect();
        let find = |names: &str| {
            names.split('|').find_map(|name| headings.iter().position(|it| it == name))
        };
        let name = find(NAME).or_else(|| find(COUNT).and(find(LOOSE_NAME)))?;
        // Do not mistake prose for a header: a sentence may have "name" between two commas.
        if header.iter().any(|cell| is_sentence(cell) && cell.split(' ').count() > 2) {
            return None;
        }

        let body = body();
        let cells = |column: usize| {
            body.iter().filter_map(move |row| row.get(column)).filter(|cell| !cell.is_empty())
        };
        let main_count = find(MAIN_COUNT)
            .filter(|&column| cells(column).all(|cell| text::count(cell).is_some()));
        let count = find(COUNT).or(main_count).or(find("#"));
        let sideboard_count = find(SIDEBOARD).filter(|&column| {
            count.is_some()
                && (count == main_count || cells(column).any(|cell| text::count(cell) > Some(1)))
        });
        let holds_sections = |&column: &usize| {
            // "Commander" alone proves nothing, since it is also a set and a format.
            let is_proof = |cell| {
                heading::section(cell)
                    .is_some_and(|it| it != Section::Commander && it != Section::Tokens)
            };
            heading::is_one_of(&headings[column], SECTION)
                || cells(column).all(|cell| heading::read(cell).is_some())
                    && cells(column).any(is_proof)
        };
        // Only Archidekt's first category gives the section, so its secondary ones are skipped.
        let candidates =
            (0..headings.len()).filter(|&it| it != name && !headings[it].starts_with("secondary"));
        let (sections, others) = candidates.partition(holds_sections);
        let flag = |(column, title): (usize, &String)| match &**title {
            _ if [count, sideboard_count].contains(&Some(column)) => None,
            "indeck" | "included" => Some((column, NO, Section::Maybeboard)),
            _ if heading::is_one_of(title, SIDEBOARD) => Some((column, YES, Section::Sideboard)),
            _ => match heading::section(title.strip_prefix("is").unwrap_or(title))? {
                Section::Main => Some((column, NO, Section::Sideboard)),
                section => Some((column, YES, section)),
            },
        };
        let is_id = |cell: &str| {
            let digits = cell.trim_start_matches(['+', '-']).replacen('.', "", 1);
            text::count(cell).is_none()
                && digits.contains(|it: char| !it.is_ascii_digit())
                && cell.contains(|it: char| it.is_ascii_digit())
        };
        Some(Self {
            name,
            count,
            sideboard_count,
            sections,
            others,
            flags: headings.iter().enumerate().filter_map(flag).collect(),
            counts_are_ids: count
                .is_some_and(|column| cells(column).count() > 1 && cells(column).all(is_id)),
        })
    }

    fn items(&self, row: &StringRecord, under: Section) -> Vec<Item> {
        let cell = |column| row.get(column).unwrap_or_default();
        let (name, section) =
            (&*markup::plain(cell(self.name)), self.section(row).unwrap_or(under));
        if name.contains('\n') {
            let cause =
                "A quotation mark here is not closed on this line, so what it encloses is skipped.";
            return vec![Item::Unreadable(cause.to_owned())];
        }
        match (self.count, self.sideboard_count) {
            _ if self.counts_are_ids => vec![Item::IdRow],
            (None, _) => vec![Item::card(Some(section), Some(1), name)],
            (Some(count), None) => vec![Item::counted(section, cell(count), name)],
            (Some(main), Some(side)) => [(section, cell(main)), (Section::Sideboard, cell(side))]
                .into_iter()
                .filter(|(_, count)| !count.is_empty() && text::count(count) != Some(0))
                .map(|(section, count)| Item::counted(section, count, name))
                .collect(),
        }
    }

    /// The row's section, if any column puts the card outside the main deck. Commander and
    /// Companion win over any other section.
    fn section(&self, row: &StringRecord) -> Option<Section> {
        let flagged = self.flags.iter().filter_map(|&(column, words, section)| {
            heading::is_one_of(&row.get(column)?.to_lowercase(), words).then_some(section)
        });
        let named = self.sections.iter().filter_map(|&column| section_in(row.get(column)?));
        let cells = self.others.iter().filter_map(|&column| row.get(column));
        let plain = cells.filter(|cell| heading::is_one_of(&cell.to_lowercase(), PLAINLY_OUTSIDE));
        let outside = flagged
            .chain(named)
            .chain(plain.filter_map(heading::section))
            .filter(|it| !matches!(it, Section::Main | Section::About));
        outside.min_by_key(|section| !section.holds_few_cards())
    }
}
