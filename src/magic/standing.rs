//! Where a deck stands among others of its format.

use serde::{Deserialize, Serialize};

use super::Analysis;

/// So a quantile for every five per cent.
const STEPS: usize = 20;

/// The spread of the two headline figures over some decks, all under the default settings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Standing {
    /// The name of the folder that held the decks.
    pub sample: String,
    /// When they were collected.
    pub date: String,
    /// How many had a spell to rate.
    pub decks: usize,
    /// From the lowest to the highest, in steps of five per cent of the decks.
    pub cer: [f64; STEPS + 1],
    /// Likewise.
    pub on_curve: [f64; STEPS + 1],
}

impl Standing {
    /// `None` if no deck has a spell to rate.
    pub fn of(sample: &str, date: &str, analyses: &[Analysis]) -> Option<Self> {
        let figures = analyses.iter().filter_map(|deck| Some((deck.cer, deck.on_curve?)));
        let (cer, on_curve): (Vec<_>, Vec<_>) = figures.unzip();
        let (sample, date, decks) = (sample.to_owned(), date.to_owned(), cer.len());
        (decks > 0).then(|| Self {
            sample,
            date,
            decks,
            cer: quantiles(cer),
            on_curve: quantiles(on_curve),
        })
    }

    /// The samples that ship with the source.
    #[cfg(any(feature = "web", test))]
    pub(crate) fn built_in() -> Vec<Self> {
        let rows = include_str!("../../data/quantiles.jsonl").lines();
        rows.map(|row| serde_json::from_str(row).expect("`curveout quantiles` wrote it")).collect()
    }

    /// About what share of the decks lie below `figure`. Ties count half.
    #[cfg(any(feature = "web", test))]
    pub(crate) fn share_below(quantiles: &[f64; STEPS + 1], figure: f64) -> f64 {
        let below = |step: &[f64]| match step[1] - step[0] {
            0.0 => (f64::from(figure > step[0]) + f64::from(figure >= step[0])) / 2.0,
            width => ((figure - step[0]) / width).clamp(0.0, 1.0),
        };
        quantiles.windows(2).map(below).sum::<f64>() / STEPS as f64
    }
}

/// Interpolated between neighbours, and rounded to four decimals.
fn quantiles(mut figures: Vec<f64>) -> [f64; STEPS + 1] {
    figures.sort_by(f64::total_cmp);
    std::array::from_fn(|step| {
        let place = (step * (figures.len() - 1)) as f64 / STEPS as f64;
        let (low, high) = (figures[place.floor() as usize], figures[place.ceil() as usize]);
        (1e4 * (low + (high - low) * place.fract())).round() / 1e4
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rank_is_the_share_of_decks_below() {
        let squares = quantiles((0..=100).rev().map(|number| f64::from(number * number)).collect());
        for (figure, share) in
            [(-1.0, 0.0), (2500.0, 0.5), (9025.0, 0.95), (9512.5, 0.975), (1e5, 1.0)]
        {
            assert_eq!(Standing::share_below(&squares, figure), share);
        }
        assert_eq!(Standing::share_below(&quantiles(vec![3.0]), 3.0), 0.5);
    }

    #[test]
    fn the_built_in_samples_are_those_of_the_corpus() {
        let (Some(corpus), Some(mut cards)) =
            (crate::reference::path("decks/corpus"), crate::reference::cards())
        else {
            return;
        };
        let names = std::fs::File::open(corpus.join("../../cards/alt-names.tsv.gz")).unwrap();
        cards.add_other_names(&crate::magic::OtherNames::read(names).unwrap());
        for stored in
            Standing::built_in().into_iter().filter(|stored| stored.sample != "commander-precon")
        {
            let rate = |file: std::io::Result<std::fs::DirEntry>| {
                let list = std::fs::read_to_string(file.unwrap().path()).unwrap();
                Analysis::of(&crate::magic::Deck::read(&list, &cards).unwrap(), &<_>::default())
                    .unwrap()
            };
            let analyses: Vec<_> =
                corpus.join(&stored.sample).read_dir().unwrap().map(rate).collect();
            assert_eq!(Standing::of(&stored.sample, &stored.date, &analyses), Some(stored));
        }
    }
}
