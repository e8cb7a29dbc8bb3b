//! What a deck needs of its lands that On curve does not measure. `docs/advice.md` states the rules.

use super::{
    quota::{Bound, Quota, Quotas},
    search_space::LandSearchSpace,
    sources::sideboard_needs,
};
use crate::{
    magic::{
        cards::{
            Card, Mana, SpellKinds, Tag,
            land::{LandSearch, LandType, LandTypes},
            mechanic::{Counted, Mechanic},
            ramp::RampKind,
        },
        deck::{Copies, Deck},
        rules::{DeckLand, Format, LandMode, ManaBase},
    },
    sorting::distinct,
};

/// The engine assumes that a fetch land's target is still in the library. To keep that realistic,
/// advice wants one target for each fetch land, up to this many.
pub(super) const ENOUGH_TO_FIND: u32 = 7;
/// Each kind of fetch land should have this many targets of its own.
const OWN_TARGETS: u32 = 2;
/// With fewer sources, a colour is not worth playing.
pub(super) const SMALLEST_SPLASH: u32 = 3;

/// The needs of one deck, over every land that its search may use.
pub(super) struct Needs<'s, 'a> {
    space: &'s LandSearchSpace<'a>,
    all: ManaBase<'a>,
}

impl<'s, 'a> Needs<'s, 'a> {
    pub(super) fn of(space: &'s LandSearchSpace<'a>) -> Self {
        Self { space, all: space.all_lands() }
    }

    /// What a change to the listed lands must respect. Printed costs respect none of it.
    pub(super) fn of_listed_lands(space: &'s LandSearchSpace<'a>) -> Quotas {
        if !space.settings.as_played {
            return Quotas::default();
        }
        let needs = Self::of(space);
        let mut quotas = needs.of_the_spells(1.0);
        quotas.extend(needs.last_basics().chain(needs.last_duals()).chain(needs.colours()));
        Quotas::from_start(quotas, &space.original)
    }

    /// The sideboard gets this share of the sources that Karsten's test asks for.
    pub(super) fn of_the_spells(&self, sideboard_share: f64) -> Vec<Quota> {
        let mut quotas = self.fetch_targets();
        quotas.extend(self.search_targets().chain(self.land_types()));
        let sideboard = sideboard_needs(self.space.deck, &self.space.settings);
        quotas.extend(sideboard.into_iter().map(|(mana, needed)| {
            self.sources(mana, Bound::AtLeast((f64::from(needed) * sideboard_share).ceil() as u32))
        }));
        quotas
    }

    pub(super) fn cards(&self, passes: &dyn Fn(&DeckLand) -> bool, bound: Bound) -> Quota {
        Quota::of_cards(&self.all, passes, bound)
    }

    pub(super) fn sources(&self, mana: Mana, bound: Bound) -> Quota {
        let makes_it = |mode: &LandMode| !mode.mana(SpellKinds::empty()).is_disjoint(mana);
        Quota::of_sources(&self.all, &makes_it, bound)
    }

    fn fetch_targets(&self) -> Vec<Quota> {
        let search_of = |land: &DeckLand| land.land.faces[0].search;
        let searches = distinct(self.all.lands.iter().filter_map(search_of));
        let one_for_each = |searches: &[LandSearch], enough| {
            let is_among =
                |land: &DeckLand| search_of(land).is_some_and(|it| searches.contains(&it));
            let lands = (0..self.all.lands.len()).filter(|&at| is_among(&self.all.lands[at]));
            let is_target =
                |land: &DeckLand| searches.iter().any(|it| it.finds(land.front_subtypes()));
            self.cards(&is_target, Bound::OneForEach { lands: lands.collect(), enough })
        };
        let for_basics: Vec<_> = searches.iter().copied().filter(|it| it.basic_only).collect();
        let each = searches.iter().map(|search| one_for_each(&[*search], OWN_TARGETS));
        each.chain([&searches, &for_basics].map(|all| one_for_each(all, ENOUGH_TO_FIND))).collect()
    }

    /// A long game sees about half of a deck's searches, and draws some of their targets first.
    fn search_targets(&self) -> impl Iterator<Item = Quota> {
        let searches = spell_searches(self.space.deck);
        let kinds = distinct(searches.iter().map(|(search, _)| (search.basic_only, search.types)));
        kinds.into_iter().map(move |(basic_only, types)| {
            let search = LandSearch { basic_only, types, entry: <_>::default() };
            let competes = |other: &LandSearch| {
                (other.basic_only || !basic_only)
                    && (types.is_empty() || !other.types.is_empty() && other.types.is_subset(types))
            };
            let found: u32 = searches.iter().filter(|it| competes(&it.0)).map(|it| it.1).sum();
            let wanted = (found + 1).min(found / 2 + 4);
            self.cards(&|land| search.finds(land.front_subtypes()), Bound::AtLeast(wanted))
        })
    }

    /// Each copy that asks for a type wants an eighth of the lands to have it or to find it, up to
    /// two thirds.
    fn land_types(&self) -> impl Iterator<Item = Quota> {
        let (deck, lands) = (self.space.deck, self.space.original.iter().sum::<u32>());
        let has_domain = deck.spells().any(|it| is_domain(it.card));
        LandTypes::all().iter().map(move |land| {
            let askers =
                cards_in_play(deck, self.space.rules.format).filter(|it| asks_for(it.card, land));
            let copies: u32 = askers.map(|it| it.count).sum();
            let wanted = (lands * copies / 8).min(2 * lands / 3).max(has_domain.into());
            let has_it = |mode: &LandMode| mode.subtypes.types.contains(land);
            Quota::of_sources(&self.all, &has_it, Bound::AtLeast(wanted))
        })
    }

    /// No colour is left with a lone source, and in Limited none is given one.
    fn colours(&self) -> impl Iterator<Item = Quota> {
        let listed = self.space.base(&self.space.original);
        self.space.strictly_needed().iter().filter_map(move |colour| {
            let bound = match listed.sources(colour.into(), SpellKinds::empty()) {
                0 if self.space.rules.format == Format::Limited => Bound::NoneOrAtLeast,
                0 => return None,
                _ => Bound::AtLeast,
            };
            Some(self.sources(colour.into(), bound(SMALLEST_SPLASH)))
        })
    }

    /// So that a fetch land, even one that is being added, can still find each pair of colours.
    fn last_duals(&self) -> impl Iterator<Item = Quota> {
        let searches = distinct(self.all.lands.iter().filter_map(|it| it.land.faces[0].search));
        let listed = self.space.deck.lands().map(|(_, land)| land.faces[0].subtypes);
        let duals = listed.filter(move |dual| {
            dual.types.len() == 2
                && dual.types.iter().all(|land| self.space.needed().contains(land.mana()))
                && searches.iter().any(|search| search.finds(*dual))
        });
        duals.map(|dual| {
            self.cards(
                &|land| land.front_subtypes().types.is_superset(dual.types),
                Bound::AtLeast(1),
            )
        })
    }

    /// The last basic of a type stays if a search can find it or a spell needs its colour.
    fn last_basics(&self) -> impl Iterator<Item = Quota> {
        let deck = self.space.deck;
        let mut searches: Vec<_> = spell_searches(deck).into_iter().map(|it| it.0).collect();
        searches.extend(deck.lands().filter_map(|(_, land)| land.faces[0].search));
        let basics = self.all.lands.iter().filter(move |land| {
            let is_found = searches.iter().any(|search| search.finds(land.front_subtypes()));
            land.card.is_basic()
                && (is_found || !land.card.land_mana().is_disjoint(self.space.needed()))
        });
        basics.map(|basic| {
            let subtypes = basic.front_subtypes();
            self.cards(&|land| land.front_subtypes() == subtypes, Bound::AtLeast(1))
        })
    }
}

/// Each spell's search, with the lands that all its copies find.
pub(super) fn spell_searches(deck: &Deck) -> Vec<(LandSearch, u32)> {
    let search = |spell: Copies| match spell.card.ramp.as_ref()?.effect {
        RampKind::Finds(it) => {
            Some((it.search, spell.count * u32::from(it.into_play + it.into_hand)))
        }
        _ => None,
    };
    deck.spells().filter_map(search).collect()
}

/// The cards that these lands are meant for.
fn cards_in_play<'a>(deck: &Deck<'a>, format: Format) -> impl Iterator<Item = Copies<'a>> {
    let sideboard = deck.sideboard_cards.iter().copied().filter(move |_| format.has_sideboard());
    deck.spells().chain(deck.lands().map(|(copies, _)| copies)).chain(sideboard)
}

fn is_domain(card: &Card) -> bool {
    card.mechanics.iter().any(|it| matches!(it, Mechanic::Domain(_)))
}

fn asks_for(card: &Card, land: LandType) -> bool {
    card.tags.contains(Tag::asking_for(land))
        || card.mechanics.iter().any(|it| match *it {
            Mechanic::LandsInPlay(_, asked) | Mechanic::Reduction(_, Counted::Lands(asked)) => {
                asked == land
            }
            _ => false,
        })
}
