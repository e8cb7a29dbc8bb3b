//! Everything that the player has entered, and its parsing into a `Wizard`.

use serde::{Deserialize, Serialize};

use super::{
    CritRatio, Fault, Goal, Housing, Range, Recipe, Wizard,
    amplifiers::Layout,
    endurance::Field,
    model::Model,
    recipe::growth,
    skill::{Levels, MAX_POINTS, POINTS_A_LEVEL, PerSkill, highest_level},
    typed,
};
use crate::{
    stored::{ShareError, StoredFormat, link},
    table::grouped,
};

const MAX_TALISMAN: u64 = 1000;

/// Numbers are kept as the text that was typed. Links store these field names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Sheet {
    /// The player's skill points or wizard level, as `currency` says.
    pub budget: String,
    /// What `budget` counts.
    pub currency: Currency,
    /// The points that go to other skills.
    pub set_aside: String,
    /// What to optimise.
    pub goal: Goal,
    /// The levels that talismans add to every skill.
    pub talisman: String,
    /// The talisman bonus for each skill. Any that is not blank overrides `talisman`.
    pub talismans: PerSkill<String>,
    /// The constants that few players change.
    pub advanced: Advanced,
    /// The player's own levels.
    pub mine: PerSkill<String>,
    /// The wizard levels that the last field gave.
    pub last_gain: String,
    /// The gem recipes to rank.
    pub recipes: Vec<Recipe>,
    /// The mana for one gem, as a multiple of the cheapest gem's cost.
    pub base_gems: String,
    /// The budgets for the table of best levels.
    pub range: Range,
}

/// The two ways to state a budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Currency {
    /// The budget is a number of skill points.
    SkillPoints,
    /// The budget is a wizard level. Each level brings seven skill points.
    WizardLevel,
}

/// The field, the recipes and the amplifiers. A growth may be typed as a recipe: `POWER:GEMS`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Advanced {
    /// The factor by which monsters' health grows each wave.
    pub field_growth: String,
    /// The mana gem's growth.
    pub leech_growth: String,
    /// The red gem's growth.
    pub bleed_growth: String,
    /// The growth of the kill gem's damage.
    pub damage_growth: String,
    /// The growth of the kill gem's crit.
    pub crit_growth: String,
    /// The amplifiers around the mana gems.
    pub leech_layout: TypedLayout,
    /// The amplifiers around the red gem.
    pub bleed_layout: TypedLayout,
    /// The amplifiers around kill gems in traps.
    pub trap_layout: TypedLayout,
    /// The amplifiers around a kill gem in a tower.
    pub tower_layout: TypedLayout,
    /// Whether the kill gem uses `trap_layout` or `tower_layout`.
    pub housing: Housing,
    /// The formula for the kill gem's amplifiers.
    pub crit_ratio: CritRatio,
}

/// How amplifiers stand around a kind of gem.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TypedLayout {
    /// How many amplifiers there are for each gem.
    pub amplifiers: String,
    /// How many gems each amplifier touches, on average.
    pub gems: String,
}

impl Default for Sheet {
    fn default() -> Self {
        Self {
            budget: "50,000".to_owned(),
            currency: Currency::SkillPoints,
            set_aside: String::new(),
            goal: Goal::Experience,
            talisman: "25".to_owned(),
            talismans: PerSkill::default(),
            advanced: Advanced::default(),
            mine: PerSkill::default(),
            last_gain: String::new(),
            recipes: Recipe::examples(),
            base_gems: "1M".to_owned(),
            range: Range::default(),
        }
    }
}

impl Default for Advanced {
    /// The values in the source.
    fn default() -> Self {
        let layout = |amplifiers: &str, gems: &str| TypedLayout {
            amplifiers: amplifiers.to_owned(),
            gems: gems.to_owned(),
        };
        Self {
            field_growth: "1.1".to_owned(),
            leech_growth: "0.491084".to_owned(),
            bleed_growth: "0.214125".to_owned(),
            damage_growth: "0.661605".to_owned(),
            crit_growth: "0.484043".to_owned(),
            leech_layout: layout("2", "2.5"),
            bleed_layout: layout("8", "1"),
            trap_layout: layout("2", "2.5"),
            tower_layout: layout("8", "1"),
            housing: Housing::Trap,
            crit_ratio: CritRatio::B,
        }
    }
}

impl Sheet {
    pub(crate) const LINK: StoredFormat = StoredFormat { migrations: &[] };

    /// The part of a link after `#/gemcraft/`.
    pub fn to_link(&self) -> Result<String, ShareError> {
        link::pack(Self::LINK, self)
    }

    /// Opens what [`Sheet::to_link`] made, in this release or an earlier one.
    pub fn from_link(code: &str) -> Result<Self, ShareError> {
        link::unpack(Self::LINK, code)
    }

    /// Reads the budget, the talismans and the advanced settings.
    pub fn wizard(&self) -> Result<Wizard, Fault> {
        let points = self.points()?;
        let budget = points - typed::whole_or(0, "Set aside", &self.set_aside, points)?;
        let shared = typed::whole_or(0, "Talisman bonus", &self.talisman, MAX_TALISMAN)?;
        let talismans = PerSkill::try_from_fn(|skill| {
            let place = format!("Talisman bonus for {}", skill.name());
            Ok(typed::whole_or(shared, &place, &self.talismans[skill], MAX_TALISMAN)? as u32)
        })?;
        let wizard = Wizard { model: self.advanced.model(talismans)?, goal: self.goal, budget };
        wizard.run(&Levels::default())?;
        Ok(wizard)
    }

    /// The player's own levels, if any is filled in.
    pub fn my_levels(&self) -> Result<Option<Levels>, Fault> {
        let most = highest_level(MAX_POINTS).into();
        let levels = PerSkill::try_from_fn(|skill| {
            let place = format!("Your {}", skill.name());
            Ok(typed::whole_or(0, &place, &self.mine[skill], most)? as u32)
        })?;
        Ok(self.mine.0.iter().any(|text| !text.trim().is_empty()).then_some(levels))
    }

    /// Changes the budget's unit and converts its number, rounding down to a whole level. Text that
    /// is no number stays as it is.
    pub(crate) fn set_currency(&mut self, currency: Currency) {
        if let Some(points) = self.points().ok().filter(|_| currency != self.currency) {
            self.budget = grouped(points / currency.points_each());
        }
        self.currency = currency;
    }

    /// The player's skill points, before any are set aside.
    pub(super) fn points(&self) -> Result<u64, Fault> {
        let each = self.currency.points_each();
        Ok(each * typed::whole(self.currency.name(), &self.budget, 0..=MAX_POINTS / each)?)
    }
}

impl Currency {
    fn points_each(self) -> u64 {
        match self {
            Self::SkillPoints => 1,
            Self::WizardLevel => POINTS_A_LEVEL,
        }
    }

    /// The label of the budget's field, such as "Skill points".
    pub fn name(self) -> &'static str {
        ["Skill points", "Wizard level"][self as usize]
    }
}

impl Advanced {
    fn model(&self, talismans: PerSkill<u32>) -> Result<Model, Fault> {
        let model = Model {
            talismans,
            field_growth: typed::number("Field growth", &self.field_growth)?,
            leech_growth: growth("Leech growth", &self.leech_growth)?,
            bleed_growth: growth("Bleed growth", &self.bleed_growth)?,
            damage_growth: growth("Damage growth", &self.damage_growth)?,
            crit_growth: growth("Crit growth", &self.crit_growth)?,
            leech_layout: self.leech_layout.read("Leech")?,
            bleed_layout: self.bleed_layout.read("Bleed")?,
            trap_layout: self.trap_layout.read("Trap")?,
            tower_layout: self.tower_layout.read("Tower")?,
            housing: self.housing,
            crit_ratio: self.crit_ratio,
        };
        refusal(&model).map_or(Ok(model), |(place, cause)| Err(Fault::new(place, cause)))
    }
}

impl TypedLayout {
    fn read(&self, gem: &str) -> Result<Layout, Fault> {
        let read = |what, text, range| typed::within(&format!("{gem}, {what}"), text, range);
        Ok(Layout {
            amplifiers_per_gem: read("amplifiers for each gem", &self.amplifiers, 0.0..=20.0)?,
            gems_per_amplifier: read("gems for each amplifier", &self.gems, 0.1..=20.0)?,
        })
    }
}

/// The setting and the reason, if the model has no answer.
fn refusal(model: &Model) -> Option<(&'static str, &'static str)> {
    const YELLOW: &str = "Damage and crit growth";
    Some(match model {
        Model { field_growth: ..=1.0, .. } => (
            "Field growth",
            "it must be above 1, or the monsters never catch up and experience has no end",
        ),
        Model { field_growth, .. } if *field_growth > 2.0 => {
            ("Field growth", "it may be up to 2. The game's fields have 1.1 to 1.11")
        }
        Model { leech_growth: 1.0.., .. } => {
            ("Leech growth", "it must be below 1, or mana feeds on itself and has no finite total")
        }
        Model { bleed_growth: 1.0.., .. } => (
            "Bleed growth",
            "it must be below 1, or no split of mana between gem and amplifiers is best",
        ),
        _ if model.kill_growth() >= 2.0 => (
            YELLOW,
            "together they must be below 2, or no split of mana between gem and amplifiers is best",
        ),
        _ if Field::of(model).lead <= 0.0 => (
            YELLOW,
            "with bleed they must add up to more than 0.848, or enraging outgrows the kill gem \
             and there is no mana phase",
        ),
        _ => return None,
    })
}
