//! `curveout playtest`

use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context, Result, anyhow};
use rayon::prelude::*;
use serde_json::{Value, json};

use super::{
    printable,
    reading::DeckOptions,
    tables::{percent, table},
};
use crate::magic::{
    Analysis, Deck, Ramp, RampCard,
    playtest::{self, Estimate, Games, Keep, Playtest, SpellTally, Tally},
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
    #[arg(long, value_name = "NAME=RAMP", value_parser = correction)]
    ramp: Vec<(String, Ramp)>,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    arguments.options.for_each_deck(|file, deck, settings, meter| {
        let (analysis, options) = (Analysis::of(deck, settings)?, arguments.for_deck(deck)?);
        let playtest = Playtest::new(deck, settings, &options)?;
        let (done, total) = (AtomicUsize::new(1), options.games.chunks().len());
        let chunks = options.games.chunks().into_par_iter().map(|chunk| playtest.play(chunk));
        let chunks: Vec<_> =
            chunks.inspect(|_| meter.show(done.fetch_add(1, Ordering::Relaxed), total)).collect();
        let tally = Tally::sum(chunks).context("no game was played")?;
        let ramp = RampCard::corrected(&analysis, &options.ramp);
        Ok(match arguments.options.input.json {
            true => as_json(file, options.seed, &tally, &analysis, &ramp).to_string(),
            false => as_text(file, options.seed, &tally, &analysis, &ramp),
        })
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
        for (name, ramp) in &self.ramp {
            options.ramp.insert(full_name(name)?, ramp.clone());
        }
        Ok(options)
    }
}

fn as_json(file: &str, seed: u32, tally: &Tally, exact: &Analysis, ramp: &[RampCard]) -> Value {
    let spells = tally.spells.iter().zip(&exact.spells).map(|(spell, exact)| {
        json!({
            "name": spell.name,
            "copies": spell.copies,
            "turn": spell.turn.get(),
            "draw_and_cast": tally.draw_and_cast(spell),
            "cast_when_drawn": spell.cast_when_drawn().map(|it| it.chance),
            "margin": spell.cast_when_drawn().map(|it| it.margin),
            "lands_only": exact.odds.cast_when_drawn,
            "early": spell.early().map(|it| it.chance),
            "mean_delay": spell.mean_delay(),
            "by_turn": Value::from_iter(spell.by_turn()),
        })
    });
    let turns = tally.turns.map(|turn| {
        json!({
            "mana": turn.mana(),
            "lands": turn.lands(),
            "every_drop": turn.every_drop(),
            "fetched": turn.fetched(),
            "thinning": turn.thinning(),
        })
    });
    let ramp = ramp.iter().map(|card| {
        json!({ "name": card.name, "copies": card.copies, "modelled": card.ramp.is_modelled(), "reading": card.ramp })
    });
    json!({
        "file": file,
        "games": tally.games,
        "seed": seed,
        "on_curve": tally.on_curve().map(|it| it.chance),
        "margin": tally.on_curve().map(|it| it.margin),
        "lands_only": exact.on_curve,
        "spells": Value::from_iter(spells),
        "turns": turns,
        "mulligans": tally.mulligans.map(|games| tally.share(games)),
        "screw": tally.screw(),
        "flood": tally.flood(),
        "ramp": Value::from_iter(ramp),
    })
}

fn as_text(file: &str, seed: u32, tally: &Tally, exact: &Analysis, ramp: &[RampCard]) -> String {
    let estimate = |it: Option<Estimate>| {
        it.map_or("-".to_owned(), |it| {
            format!("{} ±{:.1}", percent(it.chance, true), 100.0 * it.margin)
        })
    };
    let spell = |(spell, exact): (&SpellTally, &crate::magic::Spell)| {
        vec![
            format!("{} {}", spell.copies, printable(exact.title())),
            spell.turn.to_string(),
            estimate(spell.cast_when_drawn()),
            percent(exact.odds.cast_when_drawn, exact.odds.exact),
            spell.early().map_or("-".to_owned(), |it| percent(it.chance, true)),
            spell.mean_delay().map_or("-".to_owned(), |turns| format!("{turns:.2}")),
        ]
    };
    let headings = ["Spell", "Turn", "On curve", "Lands only", "Early", "Delay"];
    let spells = table(&headings, tally.spells.iter().zip(&exact.spells).map(spell));
    let turns = (1..).zip(tally.turns).map(|(number, turn): (u32, _)| {
        let [mana, lands] = [turn.mana(), turn.lands()].map(|mean| format!("{mean:.2}"));
        let thinning = format!("{:.2}", 100.0 * turn.thinning());
        vec![number.to_string(), mana, lands, percent(turn.every_drop(), true), thinning]
    });
    let turns = table(&["Turn", "Mana", "Lands", "Every drop", "Thinning, points"], turns);
    let cards = ramp.iter().map(|it| {
        vec![format!("{} {}", it.copies, printable(&it.name)), it.ramp.sentence_for(&it.name)]
    });
    let ramp = match ramp {
        [] => "No card is known as ramp.".to_owned(),
        _ => table(&["Ramp", "Read as"], cards).trim_fmt(),
    };
    let [mulligan, screw, flood] =
        [1.0 - tally.share(tally.mulligans[0]), tally.screw(), tally.flood()]
            .map(|it| percent(it, true));
    format!(
        "{}: estimates from {} games, seed {seed}\nOn curve  {}, against {} by lands only\n\
         Mulligan {mulligan}, screw {screw}, flood {flood}\n\n{}\n\n{}\n\n{ramp}",
        printable(file),
        tally.games,
        estimate(tally.on_curve()),
        exact.on_curve.map_or("-".to_owned(), |chance| percent(chance, exact.is_exact())),
        spells.trim_fmt(),
        turns.trim_fmt(),
    )
}

fn games(text: &str) -> Result<Games> {
    Games::try_from(text.parse::<u32>().unwrap_or(0)).map_err(|cause| anyhow!(cause))
}

fn keep(text: &str) -> Result<Keep> {
    let (least, most) = text.split_once('-').context("write it as LEAST-MOST, such as 2-5")?;
    Keep::try_from([least.parse()?, most.parse()?]).map_err(|cause| anyhow!(cause))
}

fn correction(text: &str) -> Result<(String, Ramp)> {
    let (name, ramp) = text.rsplit_once('=').context("write it as NAME=RAMP")?;
    Ok((name.to_owned(), ramp.parse()?))
}
