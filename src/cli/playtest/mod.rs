//! `curveout playtest`

mod json;
mod text;

use std::{
    fmt::Display,
    str::FromStr,
    sync::atomic::{AtomicUsize, Ordering},
};

use anyhow::{Context, Result, anyhow, ensure};
use rayon::prelude::*;

use super::reading::DeckOptions;
use crate::magic::{
    Analysis, Behaviour, Deck, Ramp,
    playtest::{self, Games, Keep, OneMore, Playtest, Tally},
};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    options: DeckOptions,
    /// How many games to play, up to 10,000,000
    #[arg(long, value_name = "N", default_value = "200000", value_parser = games)]
    games: Games,
    /// The same seed gives the same figures on any machine, and on the page
    #[arg(long, value_name = "S", default_value_t)]
    seed: u32,
    /// Keep a seven-card hand if its number of lands is in this range
    #[arg(long, value_name = "LEAST-MOST", default_value = "2-5", value_parser = keep)]
    keep: Keep,
    /// Choose each land drop to cast this spell, rather than the whole hand
    #[arg(long = "for", value_name = "NAME")]
    focus: Option<String>,
    /// Correct a card's ramp, as in 'Lotus Cobra=taps WUBRG; slow' or 'Mox Opal=ignored'. May be
    /// repeated
    #[arg(long, value_name = "NAME=RAMP", value_parser = correction::<Ramp>)]
    ramp: Vec<(String, Ramp)>,
    /// Correct what else a card does, as in 'Psychic Frog=attack: draw 1' or 'Opt=nothing'. May be
    /// repeated
    #[arg(long, value_name = "NAME=BEHAVIOUR", requires = "as_played", value_parser = correction::<Behaviour>)]
    behaviour: Vec<(String, Behaviour)>,
    /// Try one more land, rock or cantrip in place of this spell [default: the one that helps least]
    #[arg(long, value_name = "NAME", requires = "as_played")]
    cut: Option<String>,
    /// Tell the game with this number turn by turn, in place of the figures
    #[arg(long, value_name = "N", value_parser = games)]
    watch: Option<Games>,
}

/// Everything that the games showed of one deck.
struct Report<'a> {
    file: &'a str,
    options: playtest::Options,
    exact: Analysis,
    tally: Tally,
    one_more: Option<OneMore>,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let is_json = arguments.options.input.json;
    arguments.options.for_each_deck(|file, deck, settings, meter| {
        let options = arguments.for_deck(deck)?;
        let playtest = Playtest::new(deck, settings, &options)?;
        if let Some(number) = arguments.watch.map(Games::get) {
            let (chapters, seed) = (playtest.watch(number - 1), options.seed);
            return Ok(match is_json {
                true => json::game(file, seed, number, &chapters).to_string(),
                false => text::game(file, seed, number, &chapters),
            });
        }
        let exact = Analysis::of(deck, settings)?;
        let (done, total) = (AtomicUsize::new(1), options.games.chunks().len());
        let chunks = options.games.chunks().into_par_iter().map(|chunk| playtest.play(chunk));
        let chunks: Vec<_> =
            chunks.inspect(|_| meter.show(done.fetch_add(1, Ordering::Relaxed), total)).collect();
        let tally = Tally::sum(chunks).context("no game was played")?;
        let cut = tally.spell_to_cut(options.cut.as_ref()).filter(|_| settings.as_played);
        ensure!(
            options.cut.as_ref().is_none_or(|chosen| Some(chosen) == cut),
            "--cut needs a spell of the library that the deck casts"
        );
        let one_more = cut.and_then(|cut| playtest.one_more(cut, &mut |_, _| {}));
        let report = Report { file, options, exact, tally, one_more };
        Ok(if is_json { report.as_json().to_string() } else { report.as_text() })
    })
}

impl Arguments {
    fn for_deck(&self, deck: &Deck) -> Result<playtest::Options> {
        let full_name = |name: &String| {
            let found = deck.spell_named(name).map(str::to_owned);
            found.with_context(|| format!("the deck has no spell called “{name}”"))
        };
        let mut options = playtest::Options::default();
        (options.games, options.seed, options.keep) = (self.games, self.seed, self.keep);
        options.focus = self.focus.as_ref().map(full_name).transpose()?;
        options.cut = self.cut.as_ref().map(full_name).transpose()?;
        for (name, ramp) in &self.ramp {
            options.ramp.insert(full_name(name)?, ramp.clone());
        }
        for (name, behaviour) in &self.behaviour {
            let land = deck.land_named(name).map(str::to_owned);
            options.behaviours.insert(land.map_or_else(|| full_name(name), Ok)?, behaviour.clone());
        }
        Ok(options)
    }
}

fn games(text: &str) -> Result<Games> {
    Games::try_from(text.parse::<u32>().unwrap_or(0)).map_err(|cause| anyhow!(cause))
}

fn keep(text: &str) -> Result<Keep> {
    let (least, most) = text.split_once('-').context("write it as LEAST-MOST, such as 2-5")?;
    Keep::try_from([least.parse()?, most.parse()?]).map_err(|cause| anyhow!(cause))
}

fn correction<T: FromStr<Err: Display>>(text: &str) -> Result<(String, T)> {
    let (name, notation) =
        text.rsplit_once('=').context("write it as NAME=, and then what it does")?;
    Ok((name.to_owned(), notation.parse().map_err(|cause| anyhow!("{cause}"))?))
}
