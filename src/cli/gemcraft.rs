//! `curveout gemcraft`

use std::io::{self, Write};

use anyhow::{Context, Result};
use clap::ValueEnum;
use serde_json::{Value, json};

use super::{meter::Meter, output::Output};
use crate::gemcraft::{
    Build, CritRatio, Currency, Goal, Housing, PerSkill, Recipe, Sheet, Skill, Spacing,
    TypedLayout, range_table,
};

/// Numbers may be written as 10,000, 10k or 1e7.
#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub(crate) struct Arguments {
    /// What to show
    #[arg(value_enum, default_value = "best")]
    topic: Topic,
    /// Your skill points, up to 1e9
    #[arg(long, value_name = "N")]
    sp: Option<String>,
    /// Your wizard level, at 7 skill points each
    #[arg(long, value_name = "N", conflicts_with = "sp")]
    level: Option<String>,
    /// The points that go to other skills
    #[arg(long, value_name = "N")]
    set_aside: Option<String>,
    /// What to maximise
    #[arg(long, value_enum, default_value = "experience")]
    goal: Aim,
    /// The levels that talismans add to every skill [default: 25]
    #[arg(long, value_name = "N")]
    talisman: Option<String>,
    /// The talisman bonus for each skill, in the order TC/Resonance/Crit/Leech/Amplifiers/Traps
    #[arg(long, value_name = "N/N/N/N/N/N", value_parser = per_skill)]
    talismans: Option<PerSkill<String>>,
    /// For `review`: your own levels, in that order
    #[arg(long, value_name = "N/N/N/N/N/N", value_parser = per_skill, required_if_eq("topic", "review"))]
    mine: Option<PerSkill<String>>,
    /// For `outlook`: the wizard levels that your last field gave
    #[arg(long, value_name = "N", required_if_eq("topic", "outlook"))]
    gained: Option<String>,
    /// For `table`: the first budget [default: 1k]
    #[arg(long, value_name = "N")]
    from: Option<String>,
    /// For `table`: the last budget [default: 10M]
    #[arg(long, value_name = "N")]
    to: Option<String>,
    /// For `table`: how many budgets, up to 10,000 [default: 17]
    #[arg(long, value_name = "N")]
    rows: Option<String>,
    /// For `table`: space the budgets by equal amounts, rather than by equal factors
    #[arg(long)]
    even: bool,
    /// For `recipes`: a recipe to rank. May be repeated [default: three from 12345ieee's guide]
    #[arg(long, value_name = "NAME:POWER:GEMS", value_parser = recipe)]
    recipe: Vec<Recipe>,
    /// For `recipes`: the mana to spend, in base gems [default: 1M]
    #[arg(long, value_name = "N")]
    base_gems: Option<String>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    advanced: Advanced,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Advanced (a growth may be a recipe, POWER:GEMS)")]
struct Advanced {
    /// The factor by which monsters' health grows each wave [default: 1.1]
    #[arg(long, value_name = "H")]
    field_growth: Option<String>,
    /// [default: 0.491084]
    #[arg(long, value_name = "G")]
    leech_growth: Option<String>,
    /// [default: 0.214125]
    #[arg(long, value_name = "G")]
    bleed_growth: Option<String>,
    /// [default: 0.661605]
    #[arg(long, value_name = "G")]
    damage_growth: Option<String>,
    /// [default: 0.484043]
    #[arg(long, value_name = "G")]
    crit_growth: Option<String>,
    /// Amplifiers for each mana gem, and gems for each amplifier [default: 2:2.5]
    #[arg(long, value_name = "AMPS:GEMS", value_parser = layout)]
    leech_layout: Option<TypedLayout>,
    /// The same for the red gem [default: 8:1]
    #[arg(long, value_name = "AMPS:GEMS", value_parser = layout)]
    bleed_layout: Option<TypedLayout>,
    /// The same for the kill gem [default: 2:2.5, or 8:1 in a tower]
    #[arg(long, value_name = "AMPS:GEMS", value_parser = layout)]
    kill_layout: Option<TypedLayout>,
    /// Put the kill gem in a tower, not a trap
    #[arg(long)]
    tower: bool,
    /// Use RatioCritI for the kill gem's amplifiers, not RatioCritB
    #[arg(long)]
    ratio_i: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Topic {
    /// The best levels
    Best,
    /// Your levels beside the best, and what to buy next
    Review,
    /// The shortcuts in 12345ieee's guide, and how much experience they lose
    Shortcuts,
    /// An estimate of your level over the coming fields
    Outlook,
    /// The best levels over a range of skill points
    Table,
    /// Ways to combine gems, ranked by growth
    Recipes,
}

/// The values of `--goal`. They must stay in the order of [`Goal::ALL`].
#[derive(Clone, Copy, ValueEnum)]
enum Aim {
    Experience,
    Mana,
    Kill,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let sheet = arguments.sheet()?;
    let wizard = sheet.wizard()?;
    let tables = match arguments.topic {
        Topic::Best if arguments.output.json => {
            return Ok(writeln!(io::stdout(), "{}", as_json(&wizard.best()?, wizard.budget()))?);
        }
        Topic::Best => {
            let best = wizard.best()?;
            let (spent, left) = (best.levels.cost(), wizard.budget() - best.levels.cost());
            let title = format!("Best for {}: {spent} SP spent, {left} left", sheet.goal.name());
            let mut tables =
                vec![(&*title, wizard.levels_table(&best)), ("Powers", best.power_table())];
            match wizard.amplifier_table(&best) {
                Ok(table) => tables.push(("Amplifiers", table)),
                Err(fault) => super::complain(fault),
            }
            return arguments.output.print(&tables);
        }
        Topic::Review => {
            let best = wizard.best()?;
            let review = wizard.review(sheet.my_levels()?.unwrap_or_default(), &best)?;
            if let over @ 1.. = review.now.levels.cost().saturating_sub(wizard.budget()) {
                super::complain(format_args!("Your levels cost {over} SP more than you have."));
            }
            vec![("Levels", review.table(&best)), ("Next", review.purchase_table())]
        }
        Topic::Shortcuts => vec![("Shortcuts", wizard.shortcuts()?.table())],
        Topic::Outlook => vec![("Estimated outlook", sheet.outlook()?)],
        Topic::Recipes => vec![("Recipes", sheet.recipe_table()?)],
        Topic::Table => {
            let budgets = sheet.range.budgets()?;
            let (meter, mut builds) = (Meter::new("Rows", budgets.len()), Vec::new());
            for budget in budgets {
                builds.extend(wizard.best_at(&[budget])?);
                meter.advance();
            }
            vec![("Best levels", range_table(&builds))]
        }
    };
    arguments.output.print(&tables)
}

fn as_json(build: &Build, budget: u64) -> Value {
    let key = |skill: Skill| skill.name().to_lowercase().replace(' ', "_");
    json!({
        "levels": Value::from_iter(Skill::ALL.map(|skill| (key(skill), build.levels[skill]))),
        "spent": build.levels.cost(),
        "left": budget - build.levels.cost(),
        "mana_power": build.mana_power,
        "kill_power": build.kill_power,
        "wave": build.wave,
        "exp_power": build.exp_power,
        "exp_before": build.exp_before,
        "exp_after": build.exp_after,
    })
}

impl Arguments {
    fn sheet(&self) -> Result<Sheet> {
        let mut sheet = Sheet::default();
        if !matches!(self.topic, Topic::Table | Topic::Recipes) {
            let budget = self.sp.clone().or(self.level.clone());
            sheet.budget = budget.context("give your skill points with --sp, or your --level")?;
        }
        if self.level.is_some() {
            sheet.currency = Currency::WizardLevel;
        }
        if self.even {
            sheet.range.spacing = Spacing::Even;
        }
        if !self.recipe.is_empty() {
            sheet.recipes.clone_from(&self.recipe);
        }
        sheet.goal = Goal::ALL[self.goal as usize];
        overrule(&mut sheet.set_aside, &self.set_aside);
        overrule(&mut sheet.talisman, &self.talisman);
        overrule(&mut sheet.talismans, &self.talismans);
        overrule(&mut sheet.mine, &self.mine);
        overrule(&mut sheet.last_gain, &self.gained);
        overrule(&mut sheet.range.from, &self.from);
        overrule(&mut sheet.range.to, &self.to);
        overrule(&mut sheet.range.rows, &self.rows);
        overrule(&mut sheet.base_gems, &self.base_gems);
        self.advanced.apply(&mut sheet.advanced);
        Ok(sheet)
    }
}

impl Advanced {
    fn apply(&self, settings: &mut crate::gemcraft::Advanced) {
        overrule(&mut settings.field_growth, &self.field_growth);
        overrule(&mut settings.leech_growth, &self.leech_growth);
        overrule(&mut settings.bleed_growth, &self.bleed_growth);
        overrule(&mut settings.damage_growth, &self.damage_growth);
        overrule(&mut settings.crit_growth, &self.crit_growth);
        overrule(&mut settings.leech_layout, &self.leech_layout);
        overrule(&mut settings.bleed_layout, &self.bleed_layout);
        if self.tower {
            settings.housing = Housing::Tower;
            overrule(&mut settings.tower_layout, &self.kill_layout);
        } else {
            overrule(&mut settings.trap_layout, &self.kill_layout);
        }
        if self.ratio_i {
            settings.crit_ratio = CritRatio::I;
        }
    }
}

fn overrule<T: Clone>(default: &mut T, given: &Option<T>) {
    given.iter().for_each(|given| default.clone_from(given));
}

fn per_skill(text: &str) -> Result<PerSkill<String>> {
    let values = text.split('/').map(str::to_owned).collect::<Vec<_>>().try_into();
    values.ok().map(PerSkill).context("write six numbers, such as 37/10/15/40/5/32")
}

fn layout(text: &str) -> Result<TypedLayout> {
    let (amplifiers, gems) = text.split_once(':').context("write it as AMPS:GEMS, such as 8:1")?;
    Ok(TypedLayout { amplifiers: amplifiers.to_owned(), gems: gems.to_owned() })
}

fn recipe(text: &str) -> Result<Recipe> {
    let [gems, power, name] = text.rsplitn(3, ':').collect::<Vec<_>>()[..] else {
        anyhow::bail!("write it as NAME:POWER:GEMS, such as Upgrade:1.38:2");
    };
    Ok(Recipe { name: name.to_owned(), power: power.to_owned(), gems: gems.to_owned() })
}
