//! An analysis as one table for a spreadsheet.

use super::{Analysis, Spell};
use crate::{
    magic::exact::Misses,
    table::{csv, csv_text},
};

const HEADINGS: [&str; 14] = [
    "Kind",
    "Name",
    "Copies",
    "Cost",
    "Turn",
    "CER",
    "Draw and cast",
    "When drawn",
    "Too few lands",
    "Wrong colours",
    "Tapped land",
    "Figures",
    "Makes",
    "Note",
];

/// Every column but the first three is blank for some kind of row.
#[derive(Default)]
struct Row<'a> {
    kind: &'a str,
    name: &'a str,
    copies: u32,
    spell: Option<&'a Spell>,
    cer: Option<f64>,
    when_drawn: Option<f64>,
    misses: Option<Misses>,
    /// Whether the row's figures are exact, estimates or partial.
    figures: Option<&'a str>,
    makes: &'a str,
    note: String,
}

impl Analysis {
    /// CSV with a row for the whole deck, then one for each spell and land. Chances are fractions.
    pub fn to_csv(&self) -> String {
        let deck = Row {
            kind: "Deck",
            copies: self.deck_size,
            cer: Some(self.cer),
            when_drawn: self.on_curve,
            misses: self.misses,
            figures: Some(self.certainty(self.is_exact())),
            ..Row::default()
        };
        let main =
            self.spells.iter().map(|it| (if it.commander { "Commander" } else { "Spell" }, it));
        let sideboard =
            self.sideboard_spells.iter().filter(|_| self.as_played).map(|it| ("Sideboard", it));
        let spells = main.chain(sideboard).map(|(kind, spell)| Row {
            kind,
            name: &spell.name,
            copies: spell.copies,
            spell: Some(spell),
            cer: Some(spell.cer_term),
            when_drawn: Some(spell.odds.cast_when_drawn),
            misses: Some(spell.odds.misses),
            figures: Some(self.certainty(spell.odds.exact)),
            note: self.remarks_on(spell).join(". "),
            ..Row::default()
        });
        let unrated = self.unrated.iter().map(|card| Row {
            kind: "Not rated",
            name: &card.name,
            copies: card.copies,
            cer: self.cer_term(&card.name),
            note: card.reason.clone(),
            ..Row::default()
        });
        let unknown = (self.unknown > 0).then(|| Row {
            kind: "Not recognised",
            copies: self.unknown,
            ..Row::default()
        });
        let lands = self.mana_sources.iter().map(|land| Row {
            kind: "Land",
            name: &land.name,
            copies: land.copies,
            makes: &land.colours,
            note: land.assumption.iter().fold(land.reading.clone(), |all, more| all + " " + more),
            ..Row::default()
        });
        let rows = [deck].into_iter().chain(spells).chain(unrated).chain(unknown).chain(lands);
        csv(HEADINGS.map(str::to_owned).into(), rows.map(|row| row.cells().into()))
    }

    fn remarks_on(&self, spell: &Spell) -> Vec<String> {
        let play = (self.as_played && !spell.is_plainly_cast()).then(|| spell.play.clone());
        play.into_iter()
            .chain(spell.face.cost.has_x().then(|| format!("X is {}", spell.x)))
            .collect()
    }
}

impl Row<'_> {
    fn cells(self) -> [String; HEADINGS.len()] {
        let number = |number: Option<f64>| number.map(|it| it.to_string()).unwrap_or_default();
        [
            self.kind.to_owned(),
            csv_text(self.name),
            self.copies.to_string(),
            self.spell.map(|spell| spell.face.cost.to_string()).unwrap_or_default(),
            number(self.spell.map(|spell| spell.turn.get().into())),
            number(self.cer),
            number(self.spell.map(|spell| spell.odds.draw_and_cast)),
            number(self.when_drawn),
            number(self.misses.map(|misses| misses.too_few_lands)),
            number(self.misses.map(|misses| misses.wrong_colours)),
            number(self.misses.map(|misses| misses.tapped_land)),
            self.figures.unwrap_or_default().to_owned(),
            self.makes.to_owned(),
            csv_text(&self.note),
        ]
    }
}
