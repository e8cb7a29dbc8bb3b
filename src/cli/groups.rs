//! Groups of cards as the command line names them, as in `3=lands`.

use anyhow::{Context, Result, bail, ensure};

use crate::magic::{
    Deck, ManaType,
    draws::{CardGroup, Comparison, DrawCondition},
};

pub(super) const HELP: &str = "GROUP is lands, spells, a colour's sources such as 'black sources', a mana value such as \
    'mana value 2', a number of other cards, or card names with | between them.";

/// A count, and the words for a group.
pub(super) type Counted = (u32, String);

pub(super) fn conditions(
    flags: &[(Comparison, &[Counted])],
    deck: &Deck,
) -> Result<Vec<DrawCondition>> {
    let all = flags.iter().flat_map(|&(bound, groups)| groups.iter().map(move |it| (bound, it)));
    all.map(|(bound, (count, words))| {
        Ok(DrawCondition { bound, count: *count, of: group(words, deck)? })
    })
    .collect()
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

pub(super) fn count_and_group(text: &str) -> Result<Counted> {
    const FORM: &str = "write it as N=GROUP, such as 3=lands";
    let (count, group) = text.split_once('=').context(FORM)?;
    ensure!(group.split('|').all(|name| !name.trim().is_empty()), FORM);
    Ok((count.trim().parse().ok().context(FORM)?, group.to_owned()))
}
