//! `curveout draws`

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Value, json};

use super::{
    printable,
    reading::{DeckFiles, PlayFlags},
    tables::table,
};
use crate::{
    magic::{
        Deck, ManaType, Settings, Turn, X,
        draws::{CardGroup, Comparison, DrawCondition, DrawQuery},
        rules::{GameRules, Library},
    },
    words::{counted, percent},
};

#[derive(clap::Args)]
#[command(
    after_help = "GROUP is lands, spells, a colour's sources such as 'black sources', a mana value such as \
    'mana value 2', a number of other cards, or card names with | between them."
)]
pub(crate) struct Arguments {
    #[command(flatten)]
    input: DeckFiles,
    /// The turn to have drawn them by, from 1 to 30
    #[arg(long, value_name = "T")]
    turn: Turn,
    #[command(flatten)]
    groups: Groups,
    /// Draw a card on turn one
    #[arg(long)]
    draw: bool,
    /// Play a Commander deck one-on-one: no draw on turn one
    #[arg(long, conflicts_with = "format")]
    duel: bool,
    /// Changes nothing: these chances are always for keeping every opening hand
    #[arg(long)]
    no_mulligan: bool,
    /// What X stands for in a mana value, from 0 to 20
    #[arg(long, value_name = "N", default_value_t, allow_negative_numbers = true)]
    x: X,
    #[command(flatten)]
    play: PlayFlags,
}

#[derive(clap::Args)]
#[group(required = true, multiple = true)]
struct Groups {
    /// At least N cards of a group, such as 3=lands or '1=Opt|Ponder'. Repeat it for more groups
    #[arg(long, value_name = "N=GROUP", value_parser = count_and_group)]
    at_least: Vec<(u32, String)>,
    /// Exactly N cards of a group
    #[arg(long, value_name = "N=GROUP", value_parser = count_and_group)]
    exactly: Vec<(u32, String)>,
    /// At most N cards of a group
    #[arg(long, value_name = "N=GROUP", value_parser = count_and_group)]
    at_most: Vec<(u32, String)>,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let &Arguments { ref input, turn, ref groups, draw, duel, x, ref play, .. } = arguments;
    let settings = Settings { draw, duel, x, ..play.settings() };
    input.for_each_deck(|file, deck, _| {
        let (library, rules) = (Library::of(deck, &settings), GameRules::of(deck, &settings));
        let question = DrawQuery { conditions: groups.in_deck(deck)?, turn, deck_size: None };
        let by_turn = question.answer(&library, rules)?.by_turn;
        let (cards_seen, chance) = by_turn[usize::from(turn.get()) - 1];
        if input.json {
            let groups = question.conditions.iter().map(|DrawCondition { bound, count, of }| {
                json!({ "bound": bound, "count": count, "group": of.name(), "cards": of.size(&library) })
            });
            return Ok(json!({
                "file": file,
                "deck_size": library.size(),
                "partial": deck.is_partial(),
                "turn": turn.get(),
                "on_the_draw": rules.on_the_draw,
                "groups": Value::from_iter(groups),
                "cards_seen": cards_seen,
                "chance": chance,
                "by_turn": Value::from_iter(by_turn.iter().map(|&(_, chance)| chance)),
            })
            .to_string());
        }
        let groups = question.conditions.iter().map(|DrawCondition { bound, count, of }| {
            format!("{} {count} of: {} ({})\n", bound.words(), printable(&of.name()), counted(of.size(&library), "card"))
        });
        let rows = (1..).zip(&by_turn).map(|(turn, &(cards, chance)): (u32, _)| vec![turn.to_string(), cards.to_string(), percent(chance)]);
        Ok(format!(
            "{}: {}{} by turn {turn}, on the {} with no mulligan\n{}\n{}",
            printable(file),
            percent(chance),
            if deck.is_partial() { " (partial)" } else { "" },
            if rules.on_the_draw { "draw" } else { "play" },
            groups.collect::<String>(),
            table(&["Turn", "Cards seen", "Chance"], rows).trim_fmt(),
        ))
    })
}

impl Groups {
    fn in_deck(&self, deck: &Deck) -> Result<Vec<DrawCondition>> {
        let flags = [
            (Comparison::AtLeast, &self.at_least),
            (Comparison::Exactly, &self.exactly),
            (Comparison::AtMost, &self.at_most),
        ];
        let all = flags
            .into_iter()
            .flat_map(|(bound, groups)| groups.iter().map(move |group| (bound, group)));
        all.map(|(bound, (count, words))| {
            Ok(DrawCondition { bound, count: *count, of: group(words, deck)? })
        })
        .collect()
    }
}

fn group(text: &str, deck: &Deck) -> Result<CardGroup> {
    Ok(match text.to_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
        ["land" | "lands"] => CardGroup::Lands,
        ["spell" | "spells"] => CardGroup::Spells,
        [cards] if let Ok(cards) = cards.parse() => CardGroup::Custom(cards),
        ["mana", "value", value] if let Ok(value) = value.parse() => CardGroup::ManaValue(value),
        [colour, "source" | "sources"] if let Some(colour) = ManaType::named(colour) => {
            CardGroup::Sources(colour)
        }
        _ => CardGroup::Cards(
            text.split('|').map(|name| card(name.trim(), deck)).collect::<Result<_>>()?,
        ),
    })
}

fn card(name: &str, deck: &Deck) -> Result<String> {
    match deck.library_card_named(name) {
        Some(card) => Ok(card.to_owned()),
        None if deck.spell_named(name).is_some() => {
            bail!("“{name}” is a commander, so it is never drawn")
        }
        None if deck.unknown_names().any(|unknown| unknown.eq_ignore_ascii_case(name)) => {
            bail!(
                "“{name}” is not in the card data. Give its number of copies as the group instead"
            )
        }
        None => bail!(
            "the main deck has no card called “{name}”. --help lists the other kinds of group"
        ),
    }
}

fn count_and_group(text: &str) -> Result<(u32, String)> {
    const FORM: &str = "write it as N=GROUP, such as 3=lands";
    let (count, group) = text.split_once('=').context(FORM)?;
    ensure!(group.split('|').all(|name| !name.trim().is_empty()), FORM);
    Ok((count.trim().parse().ok().context(FORM)?, group.to_owned()))
}
