//! Where a deck stands among others of its format.

use serde::{Deserialize, Serialize};

use super::Analysis;
use crate::words::capitalised;

/// There is a quantile for every five per cent.
const STEPS: usize = 20;

/// The spread of the headline figures over some decks, all under the default settings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Standing {
    /// The name of the folder that held the decks.
    pub sample: String,
    /// When the decks were collected.
    pub date: String,
    /// How many of the decks had a spell to rate.
    pub decks: usize,
    /// The quantiles of CER, from the lowest to the highest in steps of five per cent of the decks.
    pub cer: [f64; STEPS + 1],
    /// The quantiles of On curve, in the same steps.
    pub on_curve: [f64; STEPS + 1],
    /// Those of Colours, which an older file lacks.
    #[serde(default)]
    pub(crate) colours: Option<[f64; STEPS + 1]>,
}

/// Where one figure of a deck stands in a sample.
#[derive(Clone, Copy, Serialize)]
pub(crate) struct Percentile {
    /// About what share of the sample's decks have a lower figure.
    pub share_below: f64,
    pub median: f64,
}

impl Percentile {
    fn among(quantiles: &[f64; STEPS + 1], figure: f64) -> Self {
        Self { share_below: Standing::share_below(quantiles, figure), median: quantiles[STEPS / 2] }
    }

    pub(crate) fn words(self) -> String {
        match (100.0 * self.share_below).round() {
            ..=0.0 => "Below all".to_owned(),
            100.0.. => "Above all".to_owned(),
            percent => format!("Above {percent}%"),
        }
    }
}

impl Standing {
    /// The quantiles of these decks, or `None` if none of them has a spell to rate.
    pub fn of(sample: &str, date: &str, analyses: &[Analysis]) -> Option<Self> {
        let figures = analyses.iter().filter_map(|deck| Some((deck.cer, deck.on_curve?)));
        let (cer, on_curve): (Vec<_>, Vec<_>) = figures.unzip();
        let (sample, date, decks) = (sample.to_owned(), date.to_owned(), cer.len());
        let colours: Vec<_> = analyses.iter().filter_map(Analysis::given_enough_lands).collect();
        (decks > 0).then(|| Self {
            sample,
            date,
            decks,
            cer: quantiles(cer),
            on_curve: quantiles(on_curve),
            colours: (!colours.is_empty()).then(|| quantiles(colours)),
        })
    }

    /// The samples that ship with the source, rated as played or by printed costs.
    pub(crate) fn built_in(as_played: bool) -> Vec<Self> {
        let rows = match as_played {
            true => include_str!("../../../data/quantiles-as-played.jsonl").lines(),
            false => include_str!("../../../data/quantiles.jsonl").lines(),
        };
        rows.map(|row| serde_json::from_str(row).expect("`curveout quantiles` wrote it")).collect()
    }

    /// The name of the sample's format, for a heading.
    pub(crate) fn title(&self) -> String {
        capitalised(&self.sample.replace('-', " "))
    }

    /// Where the deck's On curve stands in this sample. `None` if it has no spell to rate.
    pub(crate) fn of_on_curve(&self, deck: &Analysis) -> Option<Percentile> {
        Some(Percentile::among(&self.on_curve, deck.on_curve?))
    }

    pub(crate) fn of_colours(&self, deck: &Analysis) -> Option<Percentile> {
        // Rounded as the quantiles are, so that the many decks at 100% tie.
        Some(Percentile::among(self.colours.as_ref()?, rounded(deck.given_enough_lands()?)))
    }

    pub(crate) fn of_cer(&self, deck: &Analysis) -> Percentile {
        Percentile::among(&self.cer, deck.cer)
    }

    /// About what share of the decks lie below `figure`. Ties count half.
    fn share_below(quantiles: &[f64; STEPS + 1], figure: f64) -> f64 {
        let below = |step: &[f64]| match step[1] - step[0] {
            0.0 => (f64::from(figure > step[0]) + f64::from(figure >= step[0])) / 2.0,
            width => ((figure - step[0]) / width).clamp(0.0, 1.0),
        };
        quantiles.windows(2).map(below).sum::<f64>() / STEPS as f64
    }
}

/// The quantiles of the figures, interpolated between neighbours and rounded to four decimals.
fn quantiles(mut figures: Vec<f64>) -> [f64; STEPS + 1] {
    figures.sort_by(f64::total_cmp);
    std::array::from_fn(|step| {
        let index = (step * (figures.len() - 1)) as f64 / STEPS as f64;
        let (low, high) = (figures[index.floor() as usize], figures[index.ceil() as usize]);
        rounded(low + (high - low) * index.fract())
    })
}

fn rounded(figure: f64) -> f64 {
    (1e4 * figure).round() / 1e4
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
        let samples = [false, true]
            .map(|as_played| Standing::built_in(as_played).into_iter().zip([as_played; 9]));
        for (stored, as_played) in
            samples.into_iter().flatten().filter(|it| it.0.sample != "commander-precon")
        {
            let settings = crate::magic::Settings { as_played, ..<_>::default() };
            let rate = |file: std::io::Result<std::fs::DirEntry>| {
                let list = std::fs::read_to_string(file.unwrap().path()).unwrap();
                Analysis::of(&crate::magic::Deck::read(&list, &cards).unwrap(), &settings).unwrap()
            };
            let analyses: Vec<_> =
                corpus.join(&stored.sample).read_dir().unwrap().map(rate).collect();
            assert_eq!(Standing::of(&stored.sample, &stored.date, &analyses), Some(stored));
        }
    }
}
