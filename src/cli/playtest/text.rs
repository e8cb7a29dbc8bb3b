//! A playtest as text.

use super::Report;
use crate::{
    cli::{
        printable,
        tables::{percent, table},
    },
    magic::{
        CardReading, Spell,
        cards::front_of,
        playtest::{Chapter, Estimate, OneMore, SpellTally},
    },
};

impl Report<'_> {
    pub(super) fn as_text(&self) -> String {
        let parts = [self.headlines(), self.spells(), self.turns()];
        let parts = parts.into_iter().chain(self.one_more.as_ref().map(one_more));
        parts.chain([self.cards()]).collect::<Vec<_>>().join("\n\n")
    }

    fn headlines(&self) -> String {
        let Self { file, options, exact, tally, .. } = self;
        let mut lines =
            vec![format!("{file}: estimates from {} games, seed {}", tally.games, options.seed)];
        if exact.as_played {
            lines.extend(tally.spells.iter().filter(|spell| spell.commander).map(|spell| {
                let turns = spell
                    .arrival()
                    .map(|(turn, it)| format!("{} by turn {turn}", percent(it, true)));
                format!(
                    "Commander  {}: {}",
                    front_of(&spell.name),
                    turns.collect::<Vec<_>>().join(", ")
                )
            }));
            lines.extend(
                tally.mana_spent.mean().map(|it| format!("Mana spent  {}", it.words().join(" "))),
            );
        }
        let lands_only = exact.on_curve.map_or("-".to_owned(), |it| percent(it, exact.is_exact()));
        lines.push(format!(
            "On curve  {}, against {lands_only} by lands only",
            estimate(tally.on_curve())
        ));
        let [mulligan, screw, flood] =
            [1.0 - tally.share(tally.mulligans[0]), tally.screw(), tally.flood()]
                .map(|it| percent(it, true));
        lines.push(format!("Mulligan {mulligan}, screw {screw}, flood {flood}"));
        lines.extend(exact.explain_gap(tally));
        lines.iter().map(|line| printable(line)).collect::<Vec<_>>().join("\n")
    }

    fn spells(&self) -> String {
        let spell = |(spell, exact): (&SpellTally, &Spell)| {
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
        table(&headings, self.tally.spells.iter().zip(&self.exact.spells).map(spell)).trim_fmt()
    }

    fn turns(&self) -> String {
        let headings =
            ["Turn", "Mana", "Lands", "Every drop", "Thinning, points", "Used", "Available"];
        let columns = if self.exact.as_played { headings.len() } else { headings.len() - 2 };
        let turns = (1..).zip(self.tally.turns).map(|(number, turn): (u32, _)| {
            let [mana, lands, thinning, used, available] = [
                turn.mana(),
                turn.lands(),
                100.0 * turn.thinning(),
                turn.mana_used(),
                turn.mana_available(),
            ]
            .map(|mean| format!("{mean:.2}"));
            let every_drop = percent(turn.every_drop(), true);
            [number.to_string(), mana, lands, every_drop, thinning, used, available][..columns]
                .to_vec()
        });
        table(&headings[..columns], turns).trim_fmt()
    }

    fn cards(&self) -> String {
        let (cards, as_played) =
            (CardReading::corrected(&self.exact, &self.options), self.exact.as_played);
        let rows = cards.iter().map(|it| {
            vec![format!("{} {}", it.copies, printable(&it.name)), it.sentence(as_played)]
        });
        match (cards.is_empty(), as_played) {
            (true, false) => "No card is known as ramp.".to_owned(),
            (true, true) => "No card is known to draw cards or to ramp.".to_owned(),
            (false, _) => {
                table(&[if as_played { "Card" } else { "Ramp" }, "Read as"], rows).trim_fmt()
            }
        }
    }
}

pub(super) fn game(file: &str, seed: u32, number: u32, chapters: &[Chapter]) -> String {
    let mut text = printable(&format!("{file}: game {number}, seed {seed}"));
    for Chapter { title, lines, summary } in chapters {
        text += &format!("\n\n{title}");
        let lines = lines.iter().chain([summary]).filter(|line| !line.is_empty());
        text.extend(lines.map(|line| format!("\n  {}", printable(line))));
    }
    text
}

fn one_more(OneMore { cut, trials, .. }: &OneMore) -> String {
    let rows = trials.iter().map(|trial| {
        vec![
            printable(&trial.addition.words()),
            trial.change.signed_words().join(" "),
            trial.verdict().to_owned(),
        ]
    });
    let first = printable(&format!("In place of one {}", front_of(cut)));
    table(&[&first, "Mana spent", "Verdict"], rows).trim_fmt()
}

fn estimate(estimate: Option<Estimate>) -> String {
    estimate.map_or("-".to_owned(), |it| format!("{} {}", percent(it.chance, true), it.points()))
}
