//! A deck, ready to be played. Its cards are in the order of their names, so that the order of a
//! list's lines cannot change a game.

mod benefit;
mod card;
mod extras;
mod kinds;
mod land;
mod preparing;

use enumset::EnumSet;

pub(crate) use self::{
    benefit::Resource,
    card::{CardId, CardUse, GameCard, GameZone, LandFinder, MainPlay, Reduction, SpellCost},
    land::LandDrop,
};
use self::{land::LandCard, preparing::Preparer};
use super::{
    Options,
    mana::{ColourSets, ManaCounts},
};
use crate::{
    magic::{
        cards::{
            Card, Mana,
            behaviour::{Occasion, Token},
            land::ActivationCondition,
        },
        deck::{Copies, Deck},
        rules::{Casting, GameRules, ManaBase, Need, Planner, Settings, Zone},
    },
    sorting::sort_by_key,
};

/// The range of [`GameDeck::enough_mana`].
const ENOUGH_MANA: [u32; 2] = [3, 7];
/// The spells whose colours are wanted first cost up to this much.
const EARLY: u32 = 2;

pub(crate) struct GameDeck {
    /// The lands, the other cards of the list, and then the cards that are in no list.
    pub cards: Vec<GameCard>,
    /// Each copy in the library.
    pub library: Vec<CardId>,
    pub commanders: Vec<CardId>,
    /// How many of the cards are lands.
    pub land_cards: usize,
    first_token: usize,
    pub rock: CardId,
    pub cantrip: CardId,
    pub rules: GameRules,
    /// False for games with printed costs, in which only ramp does anything.
    pub as_played: bool,
    /// The one spell that every land is chosen for. If `None`, lands are chosen for the whole hand.
    pub focus: Option<CardId>,
    pub sets: ColourSets,
    /// The types of mana in the spells' costs.
    pub colours: Mana,
    /// The most of each colour that a cheap spell or a commander needs, and that any spell needs.
    pub colours_wanted: [ManaCounts; 2],
    /// The mana that pays for the commanders and for nine in ten of the other spells.
    pub enough_mana: u32,
    /// Whether a new land can change what older ones make.
    pub has_conditional_mana: bool,
    pub has_tron: bool,
    /// Whether any card is a ritual or leaves one-shot mana.
    pub has_one_shots: bool,
    pub has_flashback: bool,
    pub has_put_backs: bool,
    /// Whether anything could be used with no mana left.
    pub has_free_uses: bool,
    /// Whether any spell has a reduction, or is free with certain lands.
    pub has_conditional_spells: bool,
}

impl GameDeck {
    /// Also returns the rated spells, in the order of an analysis.
    pub(super) fn new(
        deck: &Deck,
        rules: GameRules,
        settings: &Settings,
        options: &Options,
    ) -> (Self, Vec<Casting>) {
        let mut listed = deck.library.clone();
        sort_by_key(&mut listed, |it| (it.card.land.is_none(), &it.card.name));
        let base = ManaBase::with_lands(deck, &listed, rules.format);
        let planner = Planner::new(deck, &base, settings);
        let rated = planner.rated();
        let mut commanders: Vec<_> = deck.known_commanders().collect();
        sort_by_key(&mut commanders, |card| &card.name);

        let colours: Mana = rated.iter().map(|spell| spell.play.requirement().types()).collect();
        let sets =
            ColourSets::of(deck.spells().fold(colours, |all, it| all | it.card.cost_types()));
        let commander_colours = deck.commander_colours().unwrap_or_default();
        let preparer = Preparer { base: &base, settings, options, sets: &sets, commander_colours };
        let (mut cards, mut library, mut focus) = (Vec::new(), Vec::new(), None);
        let mut add = |card: &Card, copies: u32, plays: Option<(usize, &Casting)>| {
            let id = cards.len() as CardId;
            cards.push(preparer.card(id, card, plays));
            library.extend((0..copies).map(|_| id));
            focus = focus
                .or(plays.and(Some(id)).filter(|_| options.focus.as_ref() == Some(&card.name)));
            id
        };
        let plays = |card: &Card, is_commander: bool| {
            let mut rows = rated.iter().enumerate();
            rows.find(|(_, it)| it.name == card.name && (it.zone == Zone::Command) == is_commander)
        };
        for Copies { card, count } in listed {
            add(card, count, plays(card, false));
        }
        let commanders = commanders.into_iter().map(|it| add(it, 0, plays(it, true))).collect();
        add(&extras::unknown(), deck.unknown_count(), None);
        let [rock, cantrip] = [extras::rock(), extras::cantrip()].map(|card| {
            let casting = planner.casting(&card, Zone::Library { copies: 1 }).ok();
            add(&card, 0, casting.as_ref().map(|casting| (rated.len(), casting)))
        });
        for token in EnumSet::<Token>::all() {
            add(&extras::token(token), 0, None);
        }

        let first_token = usize::from(cantrip) + 1;
        cards[first_token..].iter_mut().for_each(|token| token.is_token = true);
        for (card, land) in cards.iter_mut().zip(&base.lands) {
            card.land = Some(LandCard::new(land, &sets));
        }
        let abilities = base.lands.iter().flat_map(|it| &it.modes).flat_map(|it| &it.abilities);
        let mut conditions = abilities.filter_map(|ability| ability.condition);
        let mut deck = Self {
            has_conditional_mana: conditions.clone().next().is_some()
                || !base.types_for_each_land().is_empty(),
            has_tron: conditions.any(|condition| condition == ActivationCondition::Tron),
            has_one_shots: cards[..first_token].iter().any(GameCard::gives_one_shot_mana),
            has_flashback: cards
                .iter()
                .flat_map(|it| &it.uses)
                .any(|it| it.from == GameZone::Graveyard),
            has_put_backs: cards.iter().flat_map(|it| &it.uses).any(|it| it.benefit.puts_back),
            has_free_uses: cards
                .iter()
                .any(|it| it.cheapest.contains(&0) || it.occasions.contains(Occasion::Always)),
            has_conditional_spells: cards.iter().filter_map(|it| it.main_play.as_ref()).any(
                |play| {
                    matches!(play.need, Need::LandsInPlay(..)) || !play.cost.reductions.is_empty()
                },
            ),
            land_cards: base.lands.len(),
            rules: GameRules { mulligans: rules.mulligans.keeping(options.keep), ..rules },
            as_played: settings.as_played,
            colours_wanted: <_>::default(),
            enough_mana: 0,
            cards,
            library,
            commanders,
            first_token,
            rock,
            cantrip,
            focus,
            sets,
            colours,
        };
        deck.weigh_spells();
        (deck, rated)
    }

    #[inline]
    pub(crate) fn card(&self, id: CardId) -> &GameCard {
        &self.cards[usize::from(id)]
    }

    pub(crate) fn token(&self, token: Token) -> &GameCard {
        &self.cards[self.first_token + token as usize]
    }

    fn weigh_spells(&mut self) {
        let plays = |ids: &[CardId]| -> Vec<_> {
            let plays = ids.iter().filter_map(|&id| self.card(id).main_play.as_ref());
            plays.map(|play| (play.usual_cost.total(), play.usual_cost)).collect()
        };
        let (mut spells, commanders) = (plays(&self.library), plays(&self.commanders));
        sort_by_key(&mut spells, |(mana, _)| *mana);
        let costly =
            spells.get(spells.len().saturating_sub(1) * 9 / 10).into_iter().chain(&commanders);
        let [least, most] = ENOUGH_MANA;
        self.enough_mana = costly.map(|(mana, _)| *mana).max().unwrap_or(0).clamp(least, most);
        self.colours_wanted = [EARLY, u32::MAX].map(|limit| {
            let costs = spells.iter().filter(|(mana, _)| *mana <= limit).chain(&commanders);
            costs.map(|(_, counts)| *counts).fold(ManaCounts::default(), ManaCounts::max)
        });
    }
}
