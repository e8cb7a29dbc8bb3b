//! What to call a deck.

use super::editor::OpenDeck;
use crate::magic::{
    analysis::Analysis,
    cards::{COLOURS, Mana, front_of, letters},
    decklist::stated_name,
};

pub(crate) const MAX_NAME_LETTERS: usize = 80;
/// A colour with a smaller share of the mana symbols is a splash, which players leave out of a name.
const MAIN_COLOUR: f64 = 0.08;
/// By the colours' letters, in the order WUBRG.
const COLOUR_NAMES: &str = "W Mono-White, U Mono-Blue, B Mono-Black, R Mono-Red, G Mono-Green, \
    WU Azorius, UB Dimir, BR Rakdos, RG Gruul, WG Selesnya, WB Orzhov, UR Izzet, BG Golgari, WR Boros, UG Simic, \
    WUG Bant, WUB Esper, UBR Grixis, BRG Jund, WRG Naya, WBG Abzan, WUR Jeskai, UBG Sultai, WBR Mardu, URG Temur, \
    WUBRG Five-colour";

impl OpenDeck {
    /// The deck's name on one short line. A deck without one goes by its commander or its colours.
    pub(crate) fn title(&self, analysis: Option<&Analysis>) -> String {
        let name =
            self.given_name().map(str::to_owned).or_else(|| stated_name(&self.document.list));
        let name = name.or(analysis.map(nickname)).unwrap_or("Untitled deck".to_owned());
        let words: Vec<_> = name
            .split(|it: char| it.is_whitespace() || it.is_control())
            .filter(|word| !word.is_empty())
            .collect();
        words.join(" ").chars().take(MAX_NAME_LETTERS).collect()
    }
}

fn nickname(deck: &Analysis) -> String {
    if !deck.commanders.is_empty() {
        return Vec::from_iter(deck.commanders.iter().map(|name| front_of(name))).join(" and ");
    }
    let coloured = deck.colours.iter().filter(|share| COLOURS.contains(share.colour));
    let symbols: f64 = coloured.clone().map(|share| share.symbols).sum();
    // Half of a hybrid symbol may be a colour that the deck never makes.
    let main = coloured.filter(|share| {
        share.symbols > MAIN_COLOUR * symbols && (share.sources > 0 || deck.lands == 0)
    });
    format!("{} deck", colour_name(main.map(|share| share.colour).collect()))
}

fn colour_name(colours: Mana) -> &'static str {
    let wanted = letters(colours);
    let mut names = COLOUR_NAMES.split(", ").filter_map(|entry| entry.split_once(' '));
    let other = if colours.is_empty() { "Colourless" } else { "Four-colour" };
    names.find(|(letters, _)| *letters == wanted).map_or(other, |(_, name)| name)
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::magic::{CardIndex, Deck, Settings, document::samples::SAMPLES};

    #[test]
    fn every_set_of_colours_but_those_of_four_has_its_own_name() {
        let sets = COLOURS.iter().powerset().map(Mana::from_iter);
        let (four, others): (Vec<_>, Vec<_>) = sets.partition(|set| set.len() == 4);
        assert!(four.into_iter().all(|set| colour_name(set) == "Four-colour"));
        let names = others.into_iter().map(colour_name).chain(["Four-colour"]);
        assert_eq!(names.unique().count(), 28);
    }

    #[test]
    fn a_deck_without_a_name_goes_by_its_commander_or_its_main_colours() {
        let cards = CardIndex::embedded();
        let name = |list: &str| {
            nickname(
                &Analysis::of(&Deck::read(list, &cards).unwrap(), &Settings::played()).unwrap(),
            )
        };
        assert_eq!(
            SAMPLES.each_ref().map(|sample| name(sample.list)),
            ["Jund deck", "Jeskai deck", "Izzet deck", "Azorius deck", "Muldrotha, the Gravetide"]
        );
        assert_eq!(name("35 Opt\n1 Shock\n24 Steam Vents"), "Mono-Blue deck");
        assert_eq!(name("36 Boros Reckoner\n24 Mountain"), "Mono-Red deck");
    }
}
