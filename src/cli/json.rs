//! The output of `--json`. Scripts depend on these fields, so they are spelt out here rather than
//! derived from the core's types.

use serde_json::{Value, json};

use crate::magic::{Analysis, Deck, ManaSource, Problem, Spell, Unrated};

pub(crate) fn report(file: &str, deck: &Deck, analysis: &Analysis) -> Value {
    let spells = |spells: &[Spell]| Value::from_iter(spells.iter().map(|it| spell(it, analysis)));
    let mut report = json!({
        "file": file,
        "deck_size": analysis.deck_size,
        "lands": analysis.lands,
        "sideboard": analysis.sideboard,
        "unknown": analysis.unknown,
        "partial": analysis.is_partial(),
        "size_warning": analysis.size_warning,
        "commanders": analysis.commanders,
        "cer": analysis.cer,
        "on_curve": analysis.on_curve,
        "spells": spells(&analysis.spells),
        "unrated": Value::from_iter(analysis.unrated.iter().map(unrated)),
        "mana_sources": Value::from_iter(analysis.mana_sources.iter().map(mana_source)),
        "problems": Value::from_iter(deck.problems().iter().map(problem)),
        "notes": Value::from_iter(deck.notes().iter().map(|note| &*note.message)),
        "format": analysis.format,
        "format_notes": analysis.format_notes,
    });
    if analysis.as_played {
        let names = |spells: Vec<&Spell>| Value::from_iter(spells.iter().map(|it| &*it.name));
        report["colours"] = json!(analysis.given_enough_lands());
        report["uncastable"] = names(Spell::uncastable(&analysis.spells));
        report["weak_spots"] = names(Spell::weak_spots(&analysis.spells));
        report["sideboard_spells"] = spells(&analysis.sideboard_spells);
        report["sideboard_unrated"] = analysis.sideboard_unrated.iter().map(unrated).collect();
    }
    report
}

fn spell(spell: &Spell, analysis: &Analysis) -> Value {
    let misses = spell.odds.misses;
    let mut row = json!({
        "name": spell.name,
        "copies": spell.copies,
        "commander": spell.commander,
        "cost": spell.face.cost.to_string(),
        "turn": spell.turn.get(),
        "cer_term": spell.cer_term,
        "draw_and_cast": spell.odds.draw_and_cast,
        "cast_when_drawn": spell.odds.cast_when_drawn,
        "misses": {
            "too_few_lands": misses.too_few_lands,
            "wrong_colours": misses.wrong_colours,
            "tapped_land": misses.tapped_land,
        },
        "exact": spell.odds.exact,
        "margin": spell.odds.margin,
    });
    if analysis.as_played {
        let others = spell.detail.others.iter().map(|(play, turn, odds)| {
            json!({ "play": play.words, "turn": turn.get(), "cast_when_drawn": odds.cast_when_drawn, "exact": odds.exact })
        });
        row["play"] = json!(spell.play);
        row["estimated"] = json!(spell.estimated);
        row["colours"] = json!(spell.odds.given_enough_lands());
        row["other_plays"] = others.collect();
    }
    row
}

fn unrated(card: &Unrated) -> Value {
    json!({ "name": card.name, "copies": card.copies, "reason": card.reason })
}

fn mana_source(land: &ManaSource) -> Value {
    json!({
        "name": land.name,
        "copies": land.copies,
        "colours": land.colours,
        "assumption": land.assumption,
    })
}

fn problem(problem: &Problem) -> Value {
    let suggestions = Value::from_iter(problem.fixes.iter().map(|fix| &*fix.label));
    json!({ "line": problem.line, "message": problem.message, "suggestions": suggestions })
}
