//! The figures for one spell.

use serde::{Deserialize, Serialize};

use super::Working;
use crate::magic::{
    cards::Face,
    exact::{ExactEngine, Odds},
    rules::{Cast, Casting, Need, Play, PlayName, Turn, X, Zone},
};

/// A rated spell.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Spell {
    /// The full Oracle name.
    pub name: String,
    /// How many are in the deck.
    pub copies: u32,
    /// Whether it is a commander, and so always in hand.
    pub commander: bool,
    /// The face that the figures are for: the cheapest, or as played that of the main play, with
    /// the mana that the play takes.
    pub face: Face,
    /// Its other castable faces.
    pub other_faces: Vec<Face>,
    /// What X stands for here.
    pub x: X,
    /// The mana value of `face`, including X.
    pub mana_value: u32,
    /// The turn that the odds are for.
    pub turn: Turn,
    /// Its share of CER, in points. 0 for a commander and a spell-land.
    pub cer_term: f64,
    /// The numbers behind `cer_term`. `None` where CER has no term for it.
    pub working: Option<Working>,
    /// The chances of casting it on `turn`.
    pub odds: Odds,
    /// How it is played, as in "Warp {1}{U}".
    #[serde(default)]
    pub play: String,
    /// Whether the play's cost or turn is estimated, or takes a set-up for granted. Then `odds` is
    /// not exact either.
    #[serde(default)]
    pub estimated: bool,
    #[serde(default)]
    pub(crate) detail: PlayDetail,
}

/// What the page needs to show a spell's plays.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct PlayDetail {
    pub id: String,
    /// The play's own turn, if the player has chosen another.
    pub usual_turn: Option<Turn>,
    /// What is missing in a miss that counts as wrong colours, if that is not mana.
    pub lacks: Option<String>,
    pub is_spell_land: bool,
    /// As played, the card's other plays with their turns and odds.
    pub others: Vec<(PlayName, Turn, Odds)>,
}

impl Spell {
    /// Its name without any face that cannot be cast.
    pub fn title(&self) -> &str {
        if self.other_faces.is_empty() { &self.face.name } else { &self.name }
    }

    /// Whether its turn is the one that its mana value gives.
    pub fn is_on_curve(&self) -> bool {
        u32::from(self.turn.get()) == self.mana_value.max(1)
    }

    /// Whether it is simply cast for its printed cost.
    pub(crate) fn is_plainly_cast(&self) -> bool {
        self.detail.id == PlayName::PRINTED && self.play == format!("Cast for {}", self.face.cost)
    }

    /// Rates each main play, and as played the others too. No spell has its CER term yet.
    pub(super) fn rate_all(
        mut castings: Vec<Casting>,
        as_played: bool,
        engine: &mut ExactEngine,
        progress: &mut dyn FnMut(usize, usize),
    ) -> Vec<Self> {
        castings.iter_mut().filter(|_| !as_played).for_each(|it| it.other_plays.clear());
        // The main plays go first, so that they are the last to run out of budget.
        let others =
            castings.iter().flat_map(|it| it.other_plays.iter().map(|play| play.cast(it.zone)));
        let casts: Vec<Cast> = castings.iter().map(Casting::cast).chain(others).collect();
        let mut odds = engine.all_odds(&casts, progress);
        let others = &mut odds.split_off(castings.len()).into_iter();
        castings.into_iter().zip(odds).map(|(it, odds)| Self::new(it, odds, others)).collect()
    }

    fn new(casting: Casting, odds: Odds, others: &mut dyn Iterator<Item = Odds>) -> Self {
        let Casting { name, zone, play, usual_turn, other_plays, other_faces } = casting;
        let other =
            |(play, odds): (Play, Odds)| (play.name.clone(), play.turn, odds.for_play(&play));
        let detail = PlayDetail {
            id: play.name.id.clone(),
            usual_turn: Some(usual_turn).filter(|turn| *turn != play.turn),
            lacks: match play.need {
                Need::Pitch(_) => Some("no card to exile".to_owned()),
                Need::LandsInPlay(1, land) => Some(format!("no {}", land.name())),
                Need::LandsInPlay(_, land) => Some(format!("too few of type {}", land.name())),
                Need::Domain(..) => Some("too few land types".to_owned()),
                Need::Mana | Need::AlsoPays(_) => None,
            },
            is_spell_land: matches!(zone, Zone::SpellLand { .. }),
            others: other_plays.into_iter().zip(others).map(other).collect(),
        };
        Self {
            name,
            copies: zone.copies(),
            commander: zone == Zone::Command,
            other_faces,
            x: play.x,
            mana_value: play.mana_value,
            turn: play.turn,
            cer_term: 0.0,
            working: None,
            odds: odds.for_play(&play),
            estimated: play.is_estimate,
            face: play.face,
            play: play.name.words,
            detail,
        }
    }
}

impl Odds {
    /// Exact odds of an estimated play are an estimate.
    pub(super) fn for_play(self, play: &Play) -> Self {
        Self { exact: self.exact && !play.is_estimate, ..self }
    }
}
