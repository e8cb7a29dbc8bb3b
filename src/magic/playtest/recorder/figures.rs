//! The recorder that adds games to a [`Tally`].

use super::{
    mana_spent::{self, LAST_COUNTED_TURN},
    on_curve::OnCurve,
};
use crate::magic::playtest::{
    TURNS, Tally,
    action::{GameEvent, Move, Recorder},
    deck::{GameCard, GameDeck},
    state::GameState,
    tally::TurnFacts,
};

pub(crate) struct Figures<'a> {
    pub tally: Tally,
    /// Set it to keep each game's own figure too.
    pub each_mana_spent: Option<Vec<i64>>,
    on_curve: OnCurve<'a>,
    /// Every game lasts at least this long, since a spell may be drawn as late as its turn.
    last_turn: u8,
    game: GameFacts,
    turn: TurnFacts,
    /// The spells that were dealt, or drawn for a turn. Those that other cards found are left out,
    /// since they would share the credit for the card that found them.
    spells_drawn: Vec<usize>,
}

#[derive(Default)]
struct GameFacts {
    mulligans: usize,
    mana_spent: u32,
    is_main_phase: bool,
    /// The last turn on which a land was played.
    last_drop: u8,
    /// This turn's mana that did not go to ramp.
    paid_for_spells: u32,
}

impl<'a> Figures<'a> {
    pub(crate) fn new(deck: &'a GameDeck, tally: Tally) -> Self {
        let last_turn =
            tally.spells.iter().map(|spell| spell.turn.get()).fold(TURNS as u8, u8::max);
        let (each_mana_spent, game, turn, spells_drawn) = Default::default();
        Self {
            tally,
            each_mana_spent,
            on_curve: OnCurve::new(deck),
            last_turn,
            game,
            turn,
            spells_drawn,
        }
    }

    fn moved(&mut self, how: Move, card: &GameCard, turn: u8) {
        let (is_land, row) =
            (u32::from(card.land.is_some()), card.main_play.as_ref().map(|it| it.row));
        match how {
            Move::Drawn | Move::Taken | Move::ExiledToPlay => {
                self.turn.lands_drawn += is_land;
                self.spells_drawn
                    .extend(row.filter(|_| !self.game.is_main_phase && turn <= LAST_COUNTED_TURN));
            }
            Move::PutBack | Move::Mulliganed => {
                self.turn.lands_drawn = self.turn.lands_drawn.saturating_sub(is_land)
            }
            _ => {}
        }
    }

    fn note_mana(&mut self, state: &GameState) {
        let mana = state.mana.amount() + self.game.paid_for_spells;
        self.turn.mana = self.turn.mana.max(mana.saturating_sub(state.mana.from_one_shots));
    }

    fn end_turn(&mut self, state: &GameState) {
        self.on_curve.end_turn(state);
        self.turn.lands = state.lands.all.len() as u32;
        self.turn.used = state.mana.paid;
        self.turn.available = state.mana.paid + state.mana.amount();
        if let Some(sums) = self.tally.turns.get_mut(usize::from(state.turn) - 1) {
            sums.record(&self.turn);
        }
        (self.turn.mana, self.game.paid_for_spells, self.game.is_main_phase) = Default::default();
    }

    fn end_game(&mut self) {
        self.on_curve.end_game(&mut self.tally);
        self.tally.games += 1;
        self.tally.mulligans[self.game.mulligans] += 1;
        self.tally.mana_spent.add(self.game.mana_spent.into());
        self.each_mana_spent.iter_mut().for_each(|each| each.push(self.game.mana_spent.into()));
        for row in self.spells_drawn.drain(..) {
            self.tally.spells[row].mana_spent.add(self.game.mana_spent.into());
        }
        (self.game, self.turn) = Default::default();
    }
}

impl<'a> Recorder<'a> for Figures<'a> {
    fn record(&mut self, event: GameEvent<'a>, state: &GameState<'a>) {
        match event {
            GameEvent::Dealt { is_kept: false } => self.game.mulligans += 1,
            GameEvent::Dealt { is_kept: true } => {
                state.hand().for_each(|card| self.moved(Move::Drawn, card, 0))
            }
            GameEvent::TurnBegan => self.turn.thinning = thinning(state, self.turn.fetched),
            GameEvent::MainPhaseBegan => {
                self.game.is_main_phase = true;
                self.on_curve.begin_main_phase(state);
                self.note_mana(state);
            }
            GameEvent::LandPlayed { played, land } => {
                self.turn.turns_with_a_drop += u32::from(self.game.last_drop < state.turn);
                self.turn.fetched += u32::from(played != land.card);
                self.game.last_drop = state.turn;
                if played.main_play.is_some() {
                    self.on_curve.given_up(played, state);
                }
            }
            GameEvent::Used { card, used, paid } => {
                self.game.mana_spent += mana_spent::added_by(event, state.turn);
                self.game.paid_for_spells += if used.benefit.is_ramp { 0 } else { paid };
                if used.is_in_place_of_casting() {
                    self.on_curve.given_up(card, state);
                }
            }
            // As played, a landcycler is as good as the land that it finds.
            GameEvent::Moved(Move::Found, _) => {
                self.turn.lands_drawn += u32::from(state.deck.as_played)
            }
            GameEvent::Moved(how, card) => self.moved(how, card, state.turn),
            GameEvent::Resolved => {
                self.on_curve.test(state);
                self.note_mana(state);
            }
            GameEvent::TurnEnded => self.end_turn(state),
            GameEvent::GameEnded => self.end_game(),
            GameEvent::LandPut(_) | GameEvent::Triggered(_) | GameEvent::Shuffled => {}
        }
    }

    fn wants_another_turn(&self, state: &GameState) -> bool {
        state.turn < self.last_turn || self.on_curve.is_waiting()
    }
}

/// How much likelier the next draw would be a land, had `fetched` lands stayed in the library.
fn thinning(state: &GameState, fetched: u32) -> f64 {
    let count = |copies: &[u16]| copies.iter().map(|&it| u32::from(it)).sum::<u32>();
    if fetched == 0 {
        return 0.0;
    }
    let (lands, spells) = state.in_library.split_at(state.deck.land_cards);
    let (lands, size) = (count(lands), count(lands) + count(spells));
    match size {
        0 => 0.0,
        _ => {
            f64::from(lands + fetched) / f64::from(size + fetched)
                - f64::from(lands) / f64::from(size)
        }
    }
}
