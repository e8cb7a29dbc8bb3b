//! The tables that the page and the command line share.

use super::{
    Build, Fault, Review, Shortcuts, Skill, Wizard,
    amplifiers::{Amplified, Gem},
    skill::cost,
};
use crate::table::{Cell, Table};

impl Wizard {
    /// Each skill's level and cost.
    pub fn levels_table(&self, Build { levels, .. }: &Build) -> Table {
        let rows = Skill::ALL.map(|skill| {
            vec![
                skill.name().into(),
                levels[skill].into(),
                (levels[skill] + self.model.talismans[skill]).into(),
                Cell::Number(cost(levels[skill]) as f64),
                Cell::Chance(levels.share(skill)),
            ]
        });
        Table::new(["Skill", "Level", "With talismans", "Points", "Share"], rows)
    }

    /// For each gem, the best cost of one amplifier relative to the gem's, and the power gained.
    pub fn amplifier_table(&self, build: &Build) -> Result<Table, Fault> {
        let row = |gem: Gem| {
            let [ratio, power] = self.amplified(gem, build.levels[Skill::Amplifiers])?;
            Ok(vec![gem.name().into(), Cell::Number(ratio), Cell::Number(power)])
        };
        let rows: Result<Vec<_>, _> = Gem::ALL.into_iter().map(row).collect();
        Ok(Table::new(["Gem", "Amplifier cost ratio", "Power factor"], rows?))
    }

    /// The best ratio of an amplifier's cost to the gem's, and the factor on the gem's power.
    pub(crate) fn amplified(&self, gem: Gem, level: u32) -> Result<[f64; 2], Fault> {
        let Amplified { ln_ratio, ln_power } = self.model.amplified(gem, level);
        match ln_ratio.exp() {
            ratio @ ..1e12 => Ok([ratio, ln_power.exp()]),
            _ => Err(Fault::new(gem.name(), "with this growth, all mana belongs in amplifiers")),
        }
    }
}

impl Build {
    /// The build's powers and its transition wave.
    pub fn power_table(&self) -> Table {
        let rows = [
            ("Mana power", self.mana_power),
            ("Kill power", self.kill_power),
            ("Transition wave", self.wave),
            ("Experience before it", self.exp_before),
            ("Experience after it", self.exp_after),
            ("Experience power", self.exp_power),
        ];
        let row = |(name, value): (&str, f64)| vec![name.into(), Cell::Precise(value)];
        Table::new(["Figure", "Value"], rows.map(row))
    }
}

impl Shortcuts {
    /// A column for the optimum and for each shortcut.
    pub fn table(&self) -> Table {
        let Self { optimum, product, fixed_shares, .. } = self;
        let builds = [optimum, &product.build, &fixed_shares.build];
        let row = |name: &str, cells: [Cell; 3]| [name.into()].into_iter().chain(cells).collect();
        let levels =
            Skill::ALL.map(|skill| row(skill.name(), builds.map(|it| it.levels[skill].into())));
        let totals = [
            row("Points spent", builds.map(|build| Cell::Number(build.levels.cost() as f64))),
            row("Experience lost", [0.0, product.loss, fixed_shares.loss].map(Cell::Chance)),
        ];
        let headings = ["Skill", "Optimum", "Product", "Fixed shares"];
        Table::new(headings, levels.into_iter().chain(totals))
    }
}

impl Review {
    /// A column for the levels as they are, topped up, and at their best.
    pub fn table(&self, best: &Build) -> Table {
        let levels = Skill::ALL.map(|skill| {
            let levels = [&self.now, &self.topped_up, best].map(|build| build.levels[skill].into());
            [skill.name().into()].into_iter().chain(levels).collect()
        });
        let shares = [self.share, self.topped_up_share, 1.0].map(Cell::Chance);
        let total = ["Share of the best".into()].into_iter().chain(shares).collect();
        Table::new(["Skill", "Now", "Topped up", "Best"], levels.into_iter().chain([total]))
    }

    /// The next purchases, best value first.
    pub fn purchase_table(&self) -> Table {
        let rows = self.purchases.iter().map(|purchase| {
            let (cost, gain) = (Cell::Number(purchase.cost as f64), Cell::Chance(purchase.gain));
            let short_by =
                (purchase.short_by > 0).then_some(Cell::Number(purchase.short_by as f64));
            vec![purchase.skill.name().into(), purchase.level.into(), cost, gain, short_by.into()]
        });
        Table::new(["Skill", "To level", "Points", "Gain", "Short by"], rows)
    }
}
