//! The XML of three programs.
//!
//! ```text
//! MTGO        <Cards Quantity="4" Sideboard="false" Name="Opt"/>
//! Cockatrice  <zone name="main"><card number="4" name="Opt"/></zone>
//! OCTGN       <section name="Main"><card qty="4">Opt</card></section>
//! ```

use quick_xml::{
    Error, Reader,
    escape::unescape,
    events::{BytesStart, Event},
};

use super::{Item, Items, Section, heading};

const STARTS: [&str; 4] = ["<?xml", "<Deck", "<deck", "<cockatrice_deck"];
/// What MTGO puts on a commander, which it lists in the sideboard.
const COMMANDER_ANNOTATION: &str = "16777728";

struct Cards<'a> {
    list: &'a str,
    reader: Reader<&'a [u8]>,
    section: Section,
    /// The byte offset that has been read up to, and its line number.
    position: (usize, usize),
    /// How many elements have begun and not ended.
    depth: usize,
    failed: bool,
}

pub(crate) fn read(list: &str) -> Option<Items<'_>> {
    let is_xml = STARTS.iter().any(|start| list.trim_start().starts_with(start));
    let reader = Reader::from_str(list);
    let cards =
        Cards { list, reader, section: Section::Main, position: (0, 1), depth: 0, failed: false };
    is_xml.then(|| Box::new(cards) as Items)
}

impl Iterator for Cards<'_> {
    type Item = (usize, Item);

    fn next(&mut self) -> Option<(usize, Item)> {
        while !self.failed {
            self.advance_line();
            let read = match self.reader.read_event() {
                Ok(Event::Eof) if self.depth == 0 => return None,
                Ok(Event::Eof) => Err("it is cut short".to_owned()),
                Ok(event) => self.event(&event).map_err(|error| error.to_string()),
                Err(error) => Err(error.to_string()),
            };
            self.failed = read.is_err();
            let broken = |cause| {
                Some(Item::Unreadable(format!(
                    "The XML is broken here, so the rest is skipped: {cause}."
                )))
            };
            if let Some(item) = read.unwrap_or_else(broken) {
                return Some((self.position.1, item));
            }
        }
        None
    }
}

impl Cards<'_> {
    fn advance_line(&mut self) {
        let ((from, line), to) = (self.position, self.reader.buffer_position() as usize);
        let passed = self.list.as_bytes().get(from..to).unwrap_or_default();
        self.position = (to, line + passed.iter().filter(|&&byte| byte == b'\n').count());
    }

    fn event(&mut self, event: &Event) -> Result<Option<Item>, Error> {
        let (tag, has_body) = match event {
            Event::Start(tag) => (tag, true),
            Event::Empty(tag) => (tag, false),
            Event::End(_) => {
                self.depth = self.depth.saturating_sub(1);
                return Ok(None);
            }
            _ => return Ok(None),
        };
        self.depth += usize::from(has_body);
        let name = attribute(tag, &["name", "Name"])?;
        match tag.name().as_ref() {
            b"zone" | b"section" => {
                self.section = name
                    .as_deref()
                    .and_then(heading::section)
                    .filter(|&it| it != Section::Tokens)
                    .unwrap_or(Section::Maybeboard);
                Ok(None)
            }
            b"card" | b"Cards" => {
                let name = match name {
                    None if has_body => {
                        self.depth -= 1;
                        unescape(&self.reader.read_text(tag.name())?)?.into_owned()
                    }
                    name => name.unwrap_or_default(),
                };
                let count = attribute(tag, &["number", "Quantity", "qty"])?.unwrap_or_default();
                Ok(Some(Item::counted(self.section_of(tag)?, &count, &name)))
            }
            _ => Ok(None),
        }
    }

    fn section_of(&self, card: &BytesStart) -> Result<Section, Error> {
        let is = |name, value| Ok::<_, Error>(attribute(card, &[name])?.as_deref() == Some(value));
        Ok(if is("Annotation", COMMANDER_ANNOTATION)? {
            Section::Commander
        } else if is("Sideboard", "true")? {
            Section::Sideboard
        } else {
            self.section
        })
    }
}

/// The value of the first of these attributes that the tag has.
fn attribute(tag: &BytesStart, names: &[&str]) -> Result<Option<String>, Error> {
    for name in names {
        if let Some(found) = tag.try_get_attribute(name)? {
            return Ok(Some(unescape(&String::from_utf8_lossy(&found.value))?.into_owned()));
        }
    }
    Ok(None)
}
