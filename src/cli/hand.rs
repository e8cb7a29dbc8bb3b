//! `curveout hand`

use anyhow::{Result, bail};
use serde_json::{Value, json};

use super::{
    groups::{self, Counted, count_and_group},
    printable,
    reading::{DeckFiles, PlayFlags, remark_on_plays},
};
use crate::{
    magic::{
        Deck, Settings, Turn, X,
        draws::{Comparison, DrawQuery, GoalVerdict},
        playtest::{
            Options,
            mulligans::{DeckValues, Effort, KeptHand, Mulligans},
        },
        rules::{BadHand, GameRules, Hand, HandSize, Library, UNKNOWN_CARD, cards_in},
    },
    words::{counted, percent},
};

#[derive(clap::Args)]
#[command(after_help = groups::HELP)]
pub(crate) struct Arguments {
    #[command(flatten)]
    input: DeckFiles,
    /// The seven cards drawn, before any go to the bottom, as in 'Ponder|2 Island|…'
    #[arg(long, value_name = "CARDS")]
    hand: String,
    /// The mulligans already taken, counting a free one
    #[arg(long, value_name = "N", default_value_t, allow_negative_numbers = true)]
    mulligans: u32,
    /// Draw a card on turn one
    #[arg(long)]
    draw: bool,
    /// Play a Commander deck one-on-one: no free mulligan, no draw on turn one
    #[arg(long, conflicts_with = "format")]
    duel: bool,
    /// What X stands for, from 0 to 20
    #[arg(long, value_name = "N", default_value_t, allow_negative_numbers = true)]
    x: X,
    #[command(flatten)]
    play: PlayFlags,
    /// The same seed gives the same figures on any machine, and on the page
    #[arg(long, value_name = "S", default_value_t)]
    seed: u32,
    /// Judge the hand by a goal: at least N cards of a group. Repeat it for more groups
    #[arg(long, value_name = "N=GROUP", value_parser = count_and_group, requires = "turn")]
    at_least: Vec<Counted>,
    /// The turn to reach the goal by, from 1 to 30
    #[arg(long, value_name = "T", requires = "at_least")]
    turn: Option<Turn>,
    /// The smallest hand to mulligan to for the goal, from 1 to 7
    #[arg(long, value_name = "K", default_value_t, requires = "at_least")]
    smallest_hand: HandSize,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let &Arguments { ref input, mulligans, draw, duel, x, seed, smallest_hand, .. } = arguments;
    let settings = Settings { draw, duel, x, as_played: true, ..arguments.play.settings() };
    input.for_each_deck(|file, deck, meter| {
        let games = Mulligans::new(deck, &settings, &Options { seed, ..Options::default() })?;
        let (library, rules) = (Library::of(deck, &settings), GameRules::of(deck, &settings));
        let hand = Hand::new(&names(&arguments.hand, deck, &library)?, mulligans, &library, rules)?;
        let (mut fields, lines) = match arguments.turn {
            Some(turn) => {
                let flags = [(Comparison::AtLeast, &*arguments.at_least)];
                let conditions = groups::conditions(&flags, deck)?;
                let goal = DrawQuery { conditions, turn, deck_size: None, smallest_hand };
                let policy = goal.best_mulligans(&library, rules)?;
                by_goal(&goal.judge(&hand, &policy, &library, rules)?, &goal)
            }
            None => {
                meter.aside(|| remark_on_plays(file, deck, &settings));
                let (kept, values) = rayon::join(
                    || games.keep(&hand, Effort::Thorough),
                    || games.deck_values(Effort::Thorough),
                );
                by_mana_spent(&kept, &values)
            }
        };
        if input.json {
            fields["file"] = file.into();
            fields["partial"] = deck.is_partial().into();
            fields["on_the_draw"] = rules.on_the_draw.into();
            fields["size"] = hand.size().into();
            return Ok(fields.to_string());
        }
        let title = format!(
            "{file}: {} on the {}{}",
            counted(hand.size(), "card"),
            if rules.on_the_draw { "draw" } else { "play" },
            if deck.is_partial() { " (partial)" } else { "" },
        );
        Ok([title].iter().chain(&lines).map(|it| printable(it)).collect::<Vec<_>>().join("\n"))
    })
}

/// A script cannot see what a part of a name was taken for, so here that is only a suggestion.
fn names(text: &str, deck: &Deck, library: &Library) -> Result<Vec<String>> {
    let find = |name: &str| match deck.library_card_named(name) {
        Some(card) => Ok(card.to_owned()),
        None if deck.unknown_names().any(|it| it.eq_ignore_ascii_case(name)) => {
            Ok(UNKNOWN_CARD.into())
        }
        None => Err(BadHand::NotInDeck(name.to_owned())),
    };
    match cards_in(text, &find) {
        Err(BadHand::NotInDeck(name)) if deck.spell_named(&name).is_some() => {
            bail!("“{name}” is a commander, so it is never drawn")
        }
        Err(ref error @ BadHand::NotInDeck(ref name))
            if let Ok(card) = library.card_meant_by(name) =>
        {
            bail!("{error} Did you mean “{card}”?")
        }
        names => Ok(names?),
    }
}

fn by_goal(verdict: &GoalVerdict, goal: &DrawQuery) -> (Value, Vec<String>) {
    let GoalVerdict { keep, mulligan, bottom, missing } = verdict;
    let fields = json!({
        "verdict": verdict.decision(),
        "keep": keep,
        "mulligan": mulligan,
        "margin": 0,
        "bottom": bottom,
    });
    let mulligan = mulligan.map_or("This is the smallest hand to go to".to_owned(), |chance| {
        format!("A mulligan has {}", percent(chance))
    });
    let (decision, goal) = (verdict.decision().word(), goal.in_words());
    let mut lines = vec![format!("{decision}: {} for {goal}. {mulligan}.", percent(*keep))];
    lines.extend(KeptHand::bottom_sentence(bottom));
    lines.extend(missing.iter().map(|cards| format!("Still to draw: {cards}")));
    (fields, lines)
}

fn by_mana_spent(kept: &KeptHand, values: &DeckValues) -> (Value, Vec<String>) {
    let verdict = values.judge(kept);
    let spells = kept
        .spells
        .iter()
        .map(|it| json!({ "name": it.name, "turn": it.turn, "chance": it.chance }));
    let outs = kept.outs.iter().map(|it| {
        json!({ "for": it.heading(), "cards": it.count(), "turn": it.turn, "chance": it.chance })
    });
    let first_hands = values.first_hands.iter().map(
        |it| json!({ "lands": it.lands, "dealt": it.chance, "keep": it.keep, "close": it.close, "kept": it.kept }),
    );
    let fields = json!({
        "verdict": verdict.decision(),
        "keep": verdict.keep.value,
        "mulligan": verdict.mulligan.value,
        "margin": verdict.margin(),
        "bottom": kept.bottom,
        "land_drops": kept.land_drops,
        "spells": Value::from_iter(spells),
        "outs": Value::from_iter(outs),
        "mulligan_rate": values.mulligan_rate(),
        "first_hands": Value::from_iter(first_hands),
    });

    let [keep, mulligan] = [verdict.keep, verdict.mulligan].map(|mean| mean.words().join(" "));
    let drops: Vec<_> = kept.land_drops.iter().map(|&chance| percent(chance)).collect();
    let mut lines = vec![
        format!("{}. {}", verdict.decision().word(), verdict.sentence(kept)),
        format!("Mana spent: {keep} if kept, and {mulligan} after a mulligan."),
    ];
    lines.extend(KeptHand::bottom_sentence(&kept.bottom));
    lines.extend(kept.next_best_sentence());
    lines.push(format!("Every land drop, from turn one: {}", drops.join(", ")));
    lines.extend(
        kept.spells
            .iter()
            .map(|it| format!("{} by turn {}: {}", it.name, it.turn, percent(it.chance))),
    );
    lines.extend(kept.outs.iter().map(|outs| format!("{}: {}", outs.heading(), outs.sentence())));
    lines.push(format!(
        "This deck mulligans about {:.0}% of its first hands.",
        100.0 * values.mulligan_rate()
    ));
    lines.push(kept.limits());
    (fields, lines)
}
