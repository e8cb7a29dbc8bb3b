//! A hand's outs: the cards in the library that give it what it lacks.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::{
    magic::{
        cards::{Mana, ManaType, ramp::Recurrence},
        playtest::{
            deck::{GameCard, GameDeck},
            game::Opening,
            mana::ManaCounts,
            recorder::LAST_COUNTED_TURN,
        },
        rules::SCREW_LANDS,
    },
    odds::Hypergeometric,
    sorting::sort_by_key,
    words::{capitalised, counted, percent, some},
};

/// A hand needs a play by this turn.
pub(super) const EARLY: u8 = 3;
/// More kinds of card than this are counted but not named.
const MAX_NAMED: usize = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Outs {
    pub need: Lack,
    /// Each card that helps, with its copies, most first.
    pub cards: Vec<(String, u32)>,
    /// The cards left to draw.
    pub library: u32,
    pub turn: u8,
    /// The exact chance of drawing enough of them by that turn, without any card draw.
    pub chance: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Lack {
    /// The hand has only so many lands.
    Land(u8),
    /// A source of any one of the colours will do.
    Colour {
        colours: Mana,
        sources: u8,
        spell: String,
    },
    EarlyPlay,
}

impl Outs {
    pub(crate) fn count(&self) -> u32 {
        self.cards.iter().map(|(_, copies)| copies).sum()
    }

    pub(crate) fn heading(&self) -> String {
        match &self.need {
            Lack::Land(0) => "A land".to_owned(),
            Lack::Land(lands) => {
                let next = ["second", "third", "fourth", "fifth", "sixth", "seventh"];
                format!("A {} land", next[usize::from(*lands) - 1])
            }
            Lack::Colour { colours, sources, spell } => {
                let colours = colours.iter().map(ManaType::name).join(" or ");
                let sources = some(*sources, &format!("{colours} source"));
                format!("{} for {spell}", capitalised(&sources))
            }
            Lack::EarlyPlay => "An early play".to_owned(),
        }
    }

    pub(crate) fn sentence(&self) -> String {
        let Self { need, cards, library, turn, chance } = self;
        if cards.is_empty() {
            return "no outs are left in the library.".to_owned();
        }
        let names: Vec<_> = cards.iter().map(|(name, copies)| format!("{copies} {name}")).collect();
        let names = match need {
            Lack::Colour { .. } | Lack::EarlyPlay if names.len() <= MAX_NAMED => {
                format!(" ({})", names.join(", "))
            }
            _ => String::new(),
        };
        let outs = counted(self.count(), "out");
        format!(
            "{outs} in {library} cards{names}, {} to get there by turn {turn}.",
            percent(*chance)
        )
    }
}

pub(super) fn of(deck: &GameDeck, opening: &Opening) -> Vec<Outs> {
    let held: Vec<_> =
        opening.kept().chain(deck.commanders.iter().copied()).map(|id| deck.card(id)).collect();
    let lands = held.iter().filter_map(|card| card.land.as_ref());
    let (land_count, from_lands) = (lands.clone().count() as u8, lands.map(|it| it.at_best).sum());
    let ramp = held.iter().filter(|card| card.is_cast_by(from_lands));
    let ramp = ramp.filter_map(|card| Some(card.mana(Recurrence::EachTurn)?.net));
    let mana = from_lands + ramp.sum::<ManaCounts>();
    let mut spells: Vec<_> = held
        .iter()
        .filter(|card| card.land.is_none())
        .filter_map(|card| Some((card, card.main_play.as_ref()?)))
        .collect();
    sort_by_key(&mut spells, |(_, play)| play.due);

    let mut all = Vec::new();
    let mut add = |need, wanted: u8, turn: u8, helps: &dyn Fn(&GameCard) -> bool| {
        let outs = count(deck, opening, need, wanted, turn, helps);
        let is_repeat =
            |earlier: &Outs| (&earlier.cards, earlier.chance) == (&outs.cards, outs.chance);
        if outs.cards.is_empty() || !all.iter().any(is_repeat) {
            all.push(outs);
        }
    };
    let costliest = spells.iter().map(|(_, play)| play.usual_cost.total()).max().unwrap_or(0);
    if mana.total() < costliest.max(SCREW_LANDS) && land_count < LAST_COUNTED_TURN {
        // The first land is in time for a two-drop.
        add(Lack::Land(land_count), 1, land_count.max(1) + 1, &|card| card.land.is_some());
    }
    let mut missing = Vec::<Mana>::new();
    for (spell, play) in spells.iter().filter(|_| land_count > 0) {
        for (colours, sources) in deck.sets.shortfalls(mana, play.usual_cost) {
            if missing.iter().all(|earlier| !earlier.is_subset(colours)) {
                missing.push(colours);
                let need = Lack::Colour { colours, sources, spell: spell.name.clone() };
                let makes_one =
                    |card: &GameCard| card.land.iter().any(|it| !it.colours.is_disjoint(colours));
                add(need, sources, play.due.max(EARLY), &makes_one);
            }
        }
    }
    let is_early_play = |card: &GameCard| {
        let is_early = card.main_play.as_ref().is_some_and(|play| play.due <= EARLY);
        is_early && !card.uses.is_empty() && card.is_cast_by(from_lands)
    };
    if from_lands.total() >= EARLY.into() && !held.iter().any(|card| is_early_play(card)) {
        add(Lack::EarlyPlay, 1, EARLY, &is_early_play);
    }
    all
}

fn count(
    deck: &GameDeck,
    opening: &Opening,
    need: Lack,
    wanted: u8,
    turn: u8,
    helps: &dyn Fn(&GameCard) -> bool,
) -> Outs {
    let copies =
        |ids: &[_], card: &GameCard| ids.iter().filter(|&&id| id == card.id).count() as u32;
    let left = |card: &GameCard| copies(&deck.library, card) - copies(&opening.seven, card);
    let helpers = deck.cards.iter().filter(|card| left(card) > 0 && helps(card));
    let mut cards: Vec<_> = helpers.map(|card| (card.name.clone(), left(card))).collect();
    sort_by_key(&mut cards, |(_, copies)| std::cmp::Reverse(*copies));
    let library = (deck.library.len() - opening.seven.len()) as u32;
    let hits = cards.iter().map(|(_, copies)| copies).sum();
    let draws = deck.rules.draws_by(turn.into()).min(library);
    let chance = Hypergeometric { pile: library, hits, draws }.at_least(wanted.into());
    Outs { need, cards, library, turn, chance }
}
