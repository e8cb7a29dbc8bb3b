use std::{fs, io::Read};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use curveout::{
    magic::SpellSettings,
    share::{ShareError, Sheet},
};
use flate2::{Compression, read::ZlibEncoder};

use crate::{fixture, rate, reference, sample};

/// Room for an address such as `https://a-name.github.io/curveout/#/deck/`.
const ADDRESS: usize = 50;

fn with_every_setting() -> Sheet {
    let mut sheet =
        Sheet::new("4 Fireball\n1 Lim-Dûl the Necromancer\n<b>\"x\"</b>\n\n20 Mountain");
    let mut fireball = SpellSettings::default();
    (fireball.x, fireball.turn) = (5.try_into().ok(), 8.try_into().ok());
    let settings = &mut sheet.settings;
    (settings.draw, settings.no_mulligan, settings.ignore_tapped, settings.duel) =
        (true, true, true, true);
    settings.x = 2.try_into().unwrap();
    settings.spells.insert("Fireball".to_owned(), fireball);
    sheet
}

fn link_holding(json: &str) -> String {
    let mut packed = Vec::new();
    ZlibEncoder::new(json.as_bytes(), Compression::fast()).read_to_end(&mut packed).unwrap();
    format!("1.{}", BASE64_URL_SAFE_NO_PAD.encode(packed))
}

#[test]
fn links_and_drafts_round_trip() {
    for sheet in [Sheet::default(), Sheet::new(sample("commander")), with_every_setting()] {
        assert_eq!(Sheet::from_link(&sheet.to_link().unwrap()).as_ref(), Ok(&sheet));
        assert_eq!(Sheet::from_draft(&sheet.to_draft()), Ok(sheet));
    }
}

#[test]
fn version_1_still_opens() {
    assert_eq!(Sheet::from_link(fixture("stored/link-1.txt").trim()), Ok(with_every_setting()));
    assert_eq!(Sheet::from_draft(&fixture("stored/draft-1.json")), Ok(with_every_setting()));
}

#[test]
fn looked_up_cards_travel_in_a_link_while_the_list_names_them() {
    let mut sheet = Sheet::from_draft(&fixture("stored/draft-1-cards.json")).unwrap();
    let cards_in_link = |sheet: &Sheet| {
        let draft = Sheet::from_link(&sheet.to_link().unwrap()).unwrap().to_draft();
        ["Test Cove\\t", "Test Dawn\\t"].map(|row| draft.contains(row))
    };
    assert_eq!(cards_in_link(&sheet), [true, true]);
    sheet.list = "4 test dawn".to_owned();
    assert_eq!(cards_in_link(&sheet), [false, true]);
}

#[test]
fn a_link_drops_printings_and_keeps_the_figures() {
    let list = "Deck\n36 Opt (XLN) 65 *F*\n24 Island (ANA) 3";
    let opened = Sheet::from_link(&Sheet::new(list).to_link().unwrap()).unwrap();
    assert_eq!(opened.list, "Deck\n36 Opt\n24 Island");
    assert_eq!(rate(&opened.list), rate(list));

    // Without its comma the first line would open XML.
    let odd = Sheet::new(",<Deck>\n8 Island");
    assert_eq!(Sheet::from_link(&odd.to_link().unwrap()), Ok(odd));
}

fn link_length(list: String) -> usize {
    ADDRESS + Sheet::new(list).to_link().unwrap().len()
}

#[test]
fn the_samples_links_are_short() {
    assert!(link_length(sample("jund-2013")) <= 700);
    assert!(link_length(sample("modern")) <= 700);
    assert!(link_length(sample("commander")) <= 2000);
}

#[test]
fn real_decks_links_are_short() {
    let Some(corpus) = reference::path("decks/corpus") else { return };
    let lengths = |format: &str| {
        let files = fs::read_dir(corpus.join(format)).unwrap();
        let lists = files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap());
        let mut lengths: Vec<_> = lists.map(link_length).collect();
        lengths.sort_unstable();
        let (median, longest) = (lengths[lengths.len() / 2], lengths[lengths.len() - 1]);
        println!("{format}: {} decks, median {median}, longest {longest}", lengths.len());
        (median, longest)
    };
    for format in ["standard", "pioneer", "modern", "legacy", "pauper"] {
        assert!(lengths(format).0 <= 700, "{format}");
    }
    for format in ["commander-precon", "duel-commander"] {
        assert!(lengths(format).1 <= 2000, "{format}");
    }
}

#[test]
fn a_cut_or_altered_link_never_opens_as_another_deck() {
    let sheet = Sheet::new(sample("limited"));
    let link = sheet.to_link().unwrap();
    for place in 0..link.len() {
        assert_eq!(Sheet::from_link(&link[..place]), Err(ShareError::Damaged), "cut at {place}");
        let altered = format!("{}A{}", &link[..place], &link[place + 1..]);
        assert!(Sheet::from_link(&altered).ok().is_none_or(|opened| opened == sheet), "{place}");
    }
    assert_eq!(Sheet::from_link(&format!("{link}).")), Ok(sheet));
}

#[test]
fn a_link_past_the_limits_says_which() {
    let huge = "\n".repeat(1_000_001);
    assert_eq!(Sheet::from_link(&link_holding(&huge)), Err(ShareError::TooLarge));
    assert_eq!(Sheet::new(huge).to_link(), Err(ShareError::TooLarge));
    assert_eq!(Sheet::from_link("3.abc"), Err(ShareError::Newer(3)));
    assert_eq!(Sheet::from_draft(r#"{"version":3,"sheet":[]}"#), Err(ShareError::Newer(3)));
    let refused = Sheet::from_link(&link_holding(r#"{"list":"","x":99}"#)).unwrap_err();
    assert!(refused.to_string().contains("X must be a whole number from 0 to 20"), "{refused}");
}

#[test]
fn version_1_of_every_tab_opens_whole_and_travels_in_a_link() {
    let stored = fixture("stored/draft-1-tabs.json");
    let sheet = Sheet::from_draft(&stored).unwrap();
    let expected = crate::as_version_2(&stored);
    assert_eq!(Sheet::from_link(&sheet.to_link().unwrap()).unwrap().to_draft(), expected);
}
