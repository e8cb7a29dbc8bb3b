//! A deck in a few lines: for the top of the page, for a chat message and for a picture.

use std::rc::Rc;

use crate::{
    magic::{
        analysis::{Analysis, Ranks, Spell},
        rules::{Format, Settings, X},
    },
    words::{chance, counted, rough_chance},
};

/// Discord's limit, which it counts in UTF-16 code units.
const MAX_MESSAGE: usize = 2000;
const PROBLEMS_NAMED: usize = 3;

#[derive(Clone, PartialEq)]
pub(crate) struct Summary {
    pub title: String,
    pub analysis: Rc<Analysis>,
    pub settings: Settings,
    pub ranks: Option<Ranks>,
    /// What to do about the lands. `None` until the search has ended.
    pub advice: Option<String>,
}

/// One of the three figures.
pub(crate) struct Headline {
    pub name: &'static str,
    pub figure: String,
    /// What kind of figure it is, such as "points" or "estimate".
    pub label: &'static str,
    /// The share of the deck's peers with a lower figure, and that in words.
    pub rank: Option<(f64, String)>,
}

pub(crate) struct Message {
    pub text: String,
    /// False if the link is missing, or too long to fit.
    pub has_link: bool,
}

impl Summary {
    /// CER, On curve and Colours.
    pub(crate) fn headlines(&self) -> [Headline; 3] {
        let (deck, exact) = (&self.analysis, self.analysis.is_exact());
        let rank = |index: usize| {
            let ranks = self.ranks.as_ref()?;
            ranks.shares_below[index].map(|share| (share, ranks.words(share)))
        };
        let of_chance = |name, value: Option<f64>, missing: &str, rank| Headline {
            name,
            figure: value.map_or(missing.to_owned(), |value| chance(value, exact)),
            label: value.map_or("", |_| deck.certainty(exact)),
            rank,
        };
        let points = if deck.is_partial() { "points, partial" } else { "points" };
        [
            Headline {
                name: "CER",
                figure: format!("{:.3}", deck.cer),
                label: points,
                rank: rank(0),
            },
            of_chance("On curve", deck.on_curve, "No spells", rank(1)),
            of_chance("Colours", deck.given_enough_lands(), "–", rank(2)),
        ]
    }

    /// The deck's format and size, and the settings that its figures rest on. Players count the
    /// command zone in a deck's size.
    pub(crate) fn subtitle(&self) -> String {
        let deck = &self.analysis;
        let cards = counted(deck.deck_size + deck.commanders.len() as u32, "card");
        [
            deck.format.name(),
            &cards,
            &counted(deck.lands, "land"),
            &self.settings.in_words(deck.format),
        ]
        .join(" · ")
    }

    /// As [`Self::subtitle`], for a reader who will not see the page's warning of unknown cards.
    pub(crate) fn facts(&self) -> String {
        match self.analysis.unknown {
            0 => self.subtitle(),
            unknown => format!("{} · {} not recognised", self.subtitle(), counted(unknown, "card")),
        }
    }

    /// The spells that the lands serve worst, with the chance of each on its turn.
    fn problems(&self) -> Option<String> {
        let words = |spell: &&Spell| {
            let chance = rough_chance(spell.odds.cast_when_drawn, spell.odds.exact);
            format!("{} {chance} on turn {}", spell.face.name, spell.turn)
        };
        let problems = Spell::problems(&self.analysis.spells);
        let named: Vec<_> = problems.iter().take(PROBLEMS_NAMED).map(words).collect();
        (!named.is_empty()).then(|| format!("Weak spots: {}", named.join("; ")))
    }

    /// It fits one chat message. A long link pushes out the last lines, but never the figures.
    pub(crate) fn message(&self, link: Option<&str>) -> Message {
        let [cer, on_curve, colours] =
            self.headlines().map(|Headline { name, figure, rank, .. }| {
                let partial = if self.analysis.is_partial() { " (partial)" } else { "" };
                let rank = rank.map(|(_, words)| format!(", {words}")).unwrap_or_default();
                format!("{name} {figure}{partial}{rank}")
            });
        let needed = [self.title.clone(), self.facts(), cer, on_curve, colours].join("\n");
        let fits = |text: &String| text.encode_utf16().count() <= MAX_MESSAGE;
        let link =
            link.map(|link| format!("\n{link}")).filter(|link| fits(&(needed.clone() + link)));
        let ending = link.as_deref().unwrap_or_default();
        let lines =
            self.advice.clone().into_iter().chain(self.problems()).fold(needed, |lines, line| {
                if fits(&format!("{lines}\n{line}{ending}")) {
                    format!("{lines}\n{line}")
                } else {
                    lines
                }
            });
        Message { text: lines + ending, has_link: link.is_some() }
    }
}

impl Settings {
    /// Play or draw, and each setting that is not the page's default.
    fn in_words(&self, format: Format) -> String {
        let seat = match (format.is_multiplayer(), self.draw) {
            (true, _) => "multiplayer",
            (false, true) => "on the draw",
            (false, false) => "on the play",
        };
        let x = format!("X is {}", self.x);
        let unusual = [
            (!self.as_played, "printed costs"),
            (self.no_mulligan, "no mulligans"),
            (self.ignore_tapped, "tapped lands ignored"),
            (self.x != X::default(), &x),
        ];
        let unusual = unusual.into_iter().filter_map(|(holds, words)| holds.then_some(words));
        Vec::from_iter([seat].into_iter().chain(unusual)).join(", ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::magic::{CardIndex, Deck, document::samples::SAMPLES};

    fn summary(list: &str, settings: Settings) -> Summary {
        let cards = CardIndex::embedded();
        let analysis =
            Rc::new(Analysis::of(&Deck::read(list, &cards).unwrap(), &settings).unwrap());
        let (title, advice) = ("🔥 Burn".to_owned(), Some("Your mana is fine.".to_owned()));
        Summary { title, ranks: Ranks::of(&analysis), analysis, settings, advice }
    }

    #[test]
    fn a_message_has_the_figures_and_the_settings_behind_them() {
        let settings = Settings { draw: true, no_mulligan: true, ..Settings::default() };
        let summary = Summary { ranks: None, ..summary("36 Shock\n24 Mountain", settings) };
        let on_curve = chance(summary.analysis.on_curve.unwrap(), true);
        assert_eq!(
            summary.message(Some("LINK")).text,
            format!(
                "🔥 Burn\nConstructed · 60 cards · 24 lands · on the draw, printed costs, no mulligans\n\
                 CER {:.3}\nOn curve {on_curve}\nColours 100.0%\nYour mana is fine.\nLINK",
                summary.analysis.cer
            )
        );
    }

    #[test]
    fn a_message_fits_whatever_the_length_of_its_link() {
        let summary = summary(SAMPLES[0].list, Settings::played());
        let whole = summary.message(None).text;
        assert!(
            whole.contains("\nWeak spots: ") && whole.contains("% of 60-card decks"),
            "{whole}"
        );
        let figures = Vec::from_iter(whole.lines().take(5)).join("\n");
        let room = MAX_MESSAGE - figures.encode_utf16().count() - 1;
        for length in 1500..2100 {
            let link = "x".repeat(length);
            let Message { text, has_link } = summary.message(Some(&link));
            assert!(text.starts_with(&figures) && text.encode_utf16().count() <= MAX_MESSAGE);
            assert_eq!([has_link, text.ends_with(&link)], [length <= room; 2]);
        }
    }

    #[test]
    fn partial_figures_say_so_and_have_no_rank() {
        let text = summary("20 Shock\n16 No Such Card\n24 Mountain", Settings::played())
            .message(None)
            .text;
        assert_eq!(text.matches("(partial)").count(), 3);
        assert!(text.contains("16 cards not recognised") && !text.contains("decks"), "{text}");
    }
}
