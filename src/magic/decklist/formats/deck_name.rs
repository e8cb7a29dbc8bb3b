//! The name that a list gives its deck.
//!
//! ```text
//! Arena, Forge      About or [metadata], and below it "Name Burn" or "Name=Burn"
//! XMage, deckstats  NAME:Burn, perhaps as a comment
//! Cockatrice        <deckname>Burn</deckname>
//! ```

use quick_xml::escape::unescape;

use super::{Item, Section, heading};

/// Programs write the name before the cards.
const LINES_SEARCHED: usize = 12;
const DECKSTATS_CREDIT: &str = "from deckstats.net";

pub(crate) fn stated_name(list: &str) -> Option<String> {
    let lines = list.trim_start_matches('\u{feff}').split(['\n', '\r']).map(str::trim);
    let mut is_about = false;
    let name = lines.filter(|line| !line.is_empty()).take(LINES_SEARCHED).find_map(|line| {
        is_about |= heading::read(line) == Some(Item::Heading(Section::About));
        in_xml(line).or_else(|| labelled(line, is_about).map(str::to_owned))
    })?;
    Some(name.trim_end_matches(DECKSTATS_CREDIT).trim().to_owned()).filter(|name| !name.is_empty())
}

fn in_xml(line: &str) -> Option<String> {
    let (name, _) = line.split_once("<deckname>")?.1.split_once("</deckname>")?;
    Some(unescape(name).ok()?.into_owned())
}

/// Outside an About section a bare "Name" may start a card's name or a table's header.
fn labelled(line: &str, is_about: bool) -> Option<&str> {
    let (label, rest) = line.trim_start_matches(['/', '#', ' ']).split_at_checked("name".len())?;
    let marks = if is_about { &[':', '=', ' '][..] } else { &[':'] };
    rest.trim_start_matches(|it| it == ' ' && !is_about)
        .strip_prefix(marks)
        .filter(|_| label.eq_ignore_ascii_case("name"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_program_s_way_of_naming_a_deck_is_read() {
        for list in [
            "About\nName Bolt & Burn\n\nDeck\n4 Opt",
            "\u{feff}[metadata]\r\nName=Bolt & Burn\r\n[Main]\r\n4 Opt",
            "NAME:Bolt & Burn\r4 [M21:59] Opt",
            "// NAME : Bolt & Burn \n4 Opt",
            "//NAME: Bolt & Burn from deckstats.net\n4 Opt",
            "<?xml version=\"1.0\"?>\n<cockatrice_deck>\n <deckname>Bolt &amp; Burn</deckname>",
        ] {
            assert_eq!(stated_name(list).as_deref(), Some("Bolt & Burn"), "{list}");
        }
    }

    #[test]
    fn a_card_or_a_header_is_no_name() {
        for list in
            ["Nameless Inversion", "Name Dropping", "Name,Quantity\nOpt,4", "NAME:\n4 Opt", "Naméé"]
        {
            assert_eq!(stated_name(list), None, "{list}");
        }
    }
}
