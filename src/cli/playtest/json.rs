//! A playtest as JSON. `docs/cli.md` lists the fields.

use serde_json::{Value, json};

use super::Report;
use crate::magic::{
    CardReading, RampCard,
    playtest::{Addition, Chapter, OneMore, Trial},
};

impl Report<'_> {
    pub(super) fn as_json(&self) -> Value {
        let Self { file, options, exact, tally, .. } = self;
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
        let ramp = RampCard::corrected(exact, &options.ramp).into_iter().map(|card| {
        json!({ "name": card.name, "copies": card.copies, "modelled": card.ramp.is_modelled(), "reading": card.ramp })
    });
        let mut report = json!({
            "file": file,
            "games": tally.games,
            "seed": options.seed,
            "on_curve": tally.on_curve().map(|it| it.chance),
            "margin": tally.on_curve().map(|it| it.margin),
            "lands_only": exact.on_curve,
            "spells": Value::from_iter(spells),
            "turns": turns,
            "mulligans": tally.mulligans.map(|games| tally.share(games)),
            "screw": tally.screw(),
            "flood": tally.flood(),
            "ramp": Value::from_iter(ramp),
        });
        if exact.as_played {
            self.add_real_games(&mut report);
        }
        report
    }

    fn add_real_games(&self, report: &mut Value) {
        let Self { options, exact, tally, one_more, .. } = self;
        let mana_spent = tally.mana_spent.mean();
        report["mana_spent"] = json!(mana_spent.map(|it| it.value));
        report["mana_spent_margin"] = json!(mana_spent.map(|it| it.margin));
        for (index, turn) in tally.turns.iter().enumerate() {
            report["turns"][index]["mana_used"] = json!(turn.mana_used());
            report["turns"][index]["mana_available"] = json!(turn.mana_available());
        }
        report["gap"] = json!(exact.explain_gap(tally));
        let cards = CardReading::corrected(exact, options).into_iter().map(|card| {
            json!({
                "name": card.name,
                "copies": card.copies,
                "modelled": card.is_modelled(),
                "behaviour": card.behaviour,
                "words": card.sentence(true),
            })
        });
        report["cards"] = cards.collect();
        report["one_more"] = json!(one_more.as_ref().map(|OneMore { cut, games, trials }| {
            let mut all = json!({ "cut": cut, "games": games });
            for Trial { addition, change } in trials {
                let (key, name) = match addition {
                    Addition::Land(name) => ("land", Some(name)),
                    Addition::Rock => ("rock", None),
                    Addition::Cantrip => ("cantrip", None),
                };
                all[key] = json!({ "name": name, "change": change.value, "margin": change.margin });
            }
            all
        }));
    }
}

pub(super) fn game(file: &str, seed: u32, number: u32, chapters: &[Chapter]) -> Value {
    json!({ "file": file, "seed": seed, "game": number, "turns": chapters })
}
