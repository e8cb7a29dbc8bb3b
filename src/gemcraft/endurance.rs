//! The experience of an endurance run.
//!
//! Until the transition wave, mana limits the enraging gem; after it, kill power does. At the
//! transition the two limits meet, which lets both of the source's integrals be written with the
//! mana of that wave as their common factor.

use super::model::{Exponents, Model, Power};

/// What doubling the enraging gem's cost does to the monsters' health, and to their experience.
const ENRAGED_HEALTH: f64 = 1.8;
const ENRAGED_EXPERIENCE: f64 = 1.2;
/// A cap on Newton's method, which needs about six steps unless there is barely a transition.
const MAX_STEPS: usize = 100;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Field {
    ln_growth: f64,
    /// Before the transition, the enraging bonus to experience is proportional to (M ×
    /// wave)^`reward`.
    reward: f64,
    /// Kill power divided by the enraging bonus to health is proportional to (M × wave)^`lead`.
    pub lead: f64,
    /// The source's c: after the transition, the bonus shrinks by a factor of e^`decay` each wave.
    decay: f64,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Run {
    field: Field,
    power: Power,
    pub transition: f64,
}

impl Field {
    pub(crate) fn of(model: &Model) -> Self {
        let (ln_growth, mana) = (model.field_growth.ln(), 1.0 / (1.0 - model.leech_growth));
        Self {
            ln_growth,
            reward: mana * ENRAGED_EXPERIENCE.log2(),
            lead: mana * (model.kill_growth() + model.bleed_growth - ENRAGED_HEALTH.log2()),
            decay: ln_growth * ENRAGED_EXPERIENCE.log(ENRAGED_HEALTH),
        }
    }

    /// Finds the transition wave for this power, or `None` if the monsters are too strong on every
    /// wave. `lead` must be positive.
    pub(crate) fn run(self, power: Power) -> Option<Run> {
        let Self { ln_growth, lead, .. } = self;
        let strength = power.kill + lead * power.mana;
        let deficit = |wave: f64| wave * ln_growth - lead * wave.ln() - strength;
        let easiest = lead / ln_growth;
        if deficit(easiest) >= 0.0 {
            return None;
        }
        // The deficit is convex, so after one step Newton's method only descends to the last root.
        let step = |wave: f64| wave - deficit(wave) / (ln_growth - lead / wave);
        let mut transition = step(2.0 * easiest + strength.max(0.0) / ln_growth);
        for _ in 0..MAX_STEPS {
            match step(transition) {
                next if next < transition && next > easiest => transition = next,
                _ => break,
            }
        }
        Some(Run { field: self, power, transition })
    }
}

impl Run {
    pub(crate) fn ln_experience(self) -> f64 {
        self.field.reward * (self.power.mana + self.transition.ln()) + self.area().ln()
    }

    /// The part of all experience that comes before the transition.
    pub(crate) fn share_before(self) -> f64 {
        self.area_before() / self.area()
    }

    /// The part of all experience that one wave gives.
    pub(crate) fn share_of(self, wave: f64) -> f64 {
        let bonus = if wave < self.transition {
            (wave / self.transition).powf(self.field.reward)
        } else {
            (self.field.decay * (self.transition - wave)).exp()
        };
        wave * wave * bonus / self.area()
    }

    /// The wave after which the run gives next to no experience.
    pub(crate) fn last_wave(self) -> f64 {
        self.transition + 8.0 / self.field.decay
    }

    /// The exponents a and b for which M^a × K^b best approximates the experience near this run.
    pub(crate) fn exponents(self) -> Exponents {
        let (Field { ln_growth, reward, lead, decay }, wave) = (self.field, self.transition);
        let slope = 3.0 * self.area_before() / wave + 2.0 * (wave + 1.0 / decay) / decay;
        let kill = (reward / wave + slope / self.area()) / (ln_growth - lead / wave);
        Exponents { mana: reward + lead * kill, kill }
    }

    fn area_before(self) -> f64 {
        self.transition.powi(3) / (3.0 + self.field.reward)
    }

    /// The run's total experience, in units where the enraging bonus at the transition is 1.
    fn area(self) -> f64 {
        let (wave, decay) = (self.transition, self.field.decay);
        self.area_before() + (wave * wave + 2.0 * (wave + 1.0 / decay) / decay) / decay
    }
}
