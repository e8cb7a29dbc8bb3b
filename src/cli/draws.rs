//! `curveout draws`

use anyhow::Result;
use serde_json::{Value, json};

use super::{
    groups::{self, Counted, count_and_group},
    printable,
    reading::{DeckFiles, PlayFlags},
    tables::table,
};
use crate::{
    magic::{
        Deck, Settings, Turn, X,
        draws::{Comparison, DrawCondition, DrawQuery, GoalPolicy},
        rules::{GameRules, HandSize, Library},
    },
    words::{counted, percent},
};

#[derive(clap::Args)]
#[command(after_help = groups::HELP)]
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
    /// Add the chance with the best mulligans down to this many cards, from 1 to 7
    #[arg(long, value_name = "K", conflicts_with = "no_mulligan", allow_negative_numbers = true)]
    smallest_hand: Option<HandSize>,
    /// Changes nothing: without --smallest-hand, every opening hand is kept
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
    at_least: Vec<Counted>,
    /// Exactly N cards of a group
    #[arg(long, value_name = "N=GROUP", value_parser = count_and_group)]
    exactly: Vec<Counted>,
    /// At most N cards of a group
    #[arg(long, value_name = "N=GROUP", value_parser = count_and_group)]
    at_most: Vec<Counted>,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let &Arguments { ref input, turn, ref groups, draw, duel, x, ref play, smallest_hand, .. } =
        arguments;
    let settings = Settings { draw, duel, x, ..play.settings() };
    input.for_each_deck(|file, deck, _| {
        let (library, rules) = (Library::of(deck, &settings), GameRules::of(deck, &settings));
        let conditions = groups.in_deck(deck)?;
        let question =
            DrawQuery { conditions, turn, deck_size: None, smallest_hand: smallest_hand.unwrap_or_default() };
        let policy = smallest_hand.map(|_| question.best_mulligans(&library, rules)).transpose()?;
        let by_turn = question.answer(&library, rules)?.by_turn;
        let (cards_seen, chance) = by_turn[usize::from(turn.get()) - 1];
        if input.json {
            let groups = question.conditions.iter().map(|DrawCondition { bound, count, of }| {
                json!({ "bound": bound, "count": count, "group": of.name(), "cards": of.size(&library) })
            });
            let mut fields = json!({
                "file": file,
                "deck_size": library.size(),
                "partial": deck.is_partial(),
                "turn": turn.get(),
                "on_the_draw": rules.on_the_draw,
                "groups": Value::from_iter(groups),
                "cards_seen": cards_seen,
                "chance": chance,
                "by_turn": Value::from_iter(by_turn.iter().map(|&(_, chance)| chance)),
            });
            if let Some(policy) = &policy {
                let steps = policy.steps.iter().map(|step| {
                    json!({ "size": step.size, "chance": step.chance, "kept": step.kept, "rule": step.rule })
                });
                fields["best_mulligan"] = policy.chance().into();
                fields["policy"] = steps.collect();
            }
            return Ok(fields.to_string());
        }
        let groups = question.conditions.iter().map(|DrawCondition { bound, count, of }| {
            format!("{} {count} of: {} ({})\n", bound.words(), printable(&of.name()), counted(of.size(&library), "card"))
        });
        let rows = (1..).zip(&by_turn).map(|(turn, &(cards, chance)): (u32, _)| vec![turn.to_string(), cards.to_string(), percent(chance)]);
        Ok(format!(
            "{}: {}{} by turn {turn}, on the {} with no mulligan\n{}\n{}{}",
            printable(file),
            percent(chance),
            if deck.is_partial() { " (partial)" } else { "" },
            if rules.on_the_draw { "draw" } else { "play" },
            groups.collect::<String>(),
            table(&["Turn", "Cards seen", "Chance"], rows).trim_fmt(),
            policy.map(|policy| policy_text(&policy, &question)).unwrap_or_default(),
        ))
    })
}

impl Groups {
    fn in_deck(&self, deck: &Deck) -> Result<Vec<DrawCondition>> {
        let flags = [
            (Comparison::AtLeast, &*self.at_least),
            (Comparison::Exactly, &*self.exactly),
            (Comparison::AtMost, &*self.at_most),
        ];
        groups::conditions(&flags, deck)
    }
}

fn policy_text(policy: &GoalPolicy, goal: &DrawQuery) -> String {
    let rules = policy
        .steps
        .iter()
        .map(|step| format!("\n{}: {}", step.hand_words(), printable(&step.rule)));
    format!(
        "\n\n{} with the best mulligans down to {}{}",
        percent(policy.chance()),
        counted(goal.smallest_hand.get(), "card"),
        rules.collect::<String>()
    )
}
