//! The decks that a deck is ranked among: those of its own format, or else the nearest.

use super::{Analysis, Percentile, Standing};
use crate::magic::{cards::Format, rules::Settings};

const SIXTY_CARDS: [&str; 5] = ["standard", "pioneer", "modern", "legacy", "pauper"];

/// Where a deck's three figures stand among its peers.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Ranks {
    /// As in "Modern decks".
    pub peers: String,
    pub decks: usize,
    /// When the decks were collected.
    pub date: String,
    /// About what share of them have a lower CER, On curve and Colours.
    pub shares_below: [Option<f64>; 3],
}

impl Settings {
    /// The settings that the peers were rated with, in this deck's format.
    pub(crate) fn for_ranking(&self) -> Self {
        Self { as_played: self.as_played, format: self.format, duel: self.duel, ..Self::default() }
    }
}

impl Ranks {
    /// The deck must be rated with [`Settings::for_ranking`]. `None` if it cannot be judged.
    pub(crate) fn of(deck: &Analysis) -> Option<Self> {
        deck.on_curve.filter(|_| !deck.is_partial())?;
        let own = deck.format.name().to_ascii_lowercase();
        let (names, peers) = match deck.format {
            Format::Vintage | Format::Constructed => (&SIXTY_CARDS[..], "60-card decks".to_owned()),
            format if format.has_command_zone() => {
                (&["commander-precon"][..], "Commander precons".to_owned())
            }
            format => (&[&*own][..], format!("{} decks", format.name())),
        };
        let mut samples = Standing::built_in(deck.as_played);
        samples.retain(|sample| names.contains(&&*sample.sample));
        let decks: usize = samples.iter().map(|sample| sample.decks).sum();
        let pooled = |rank: &dyn Fn(&Standing) -> Option<Percentile>| {
            let below = samples.iter().map(|it| Some(rank(it)?.share_below * it.decks as f64));
            Some(below.sum::<Option<f64>>()? / decks as f64)
        };
        let shares_below = [
            pooled(&|sample| Some(sample.of_cer(deck))),
            pooled(&|sample| sample.of_on_curve(deck)),
            pooled(&|sample| sample.of_colours(deck)),
        ];
        Some(Self { peers, decks, date: samples.first()?.date.clone(), shares_below })
    }

    /// As in "above 62% of Modern decks".
    pub(crate) fn words(&self, share_below: f64) -> String {
        let Self { peers, decks, .. } = self;
        match (100.0 * share_below).round() {
            ..=0.0 => format!("below all {decks} {peers}"),
            100.0.. => format!("above all {decks} {peers}"),
            percent @ ..50.0 => format!("below {}% of {peers}", 100.0 - percent),
            percent => format!("above {percent}% of {peers}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::magic::{CardIndex, Deck, cards::Formats};

    fn ranks(list: &str, format: Format) -> Option<Ranks> {
        let (cards, settings) =
            (CardIndex::embedded(), Settings { format: Some(format), ..Settings::played() });
        Ranks::of(&Analysis::of(&Deck::read(list, &cards).unwrap(), &settings).unwrap())
    }

    #[test]
    fn every_format_has_peers() {
        for format in Formats::all() {
            let ranks = ranks("36 Opt\n24 Island", format).unwrap();
            assert!(
                ranks.decks >= 30 && ranks.shares_below.iter().all(Option::is_some),
                "{format:?}"
            );
        }
        assert_eq!(ranks("20 Opt\n16 No Such Card\n24 Island", Format::Modern), None);
    }

    #[test]
    fn pooled_formats_count_each_deck_once() {
        let list = include_str!("../../../samples/modern.txt");
        let below = |format| {
            let ranks = ranks(list, format).unwrap();
            ranks.shares_below[2].unwrap() * ranks.decks as f64
        };
        let each = SIXTY_CARDS.map(|name| below(Format::named(name).unwrap()));
        assert!((each.iter().sum::<f64>() - below(Format::Constructed)).abs() < 1e-9);
    }

    #[test]
    fn a_rank_is_worded_from_its_nearer_end() {
        let ranks = ranks("36 Opt\n24 Island", Format::Modern).unwrap();
        assert_eq!(
            [0.004, 0.2, 0.5, 0.996].map(|share| ranks.words(share)),
            [
                "below all 60 Modern decks",
                "below 80% of Modern decks",
                "above 50% of Modern decks",
                "above all 60 Modern decks"
            ]
        );
    }
}
