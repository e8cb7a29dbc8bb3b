//! How the best shares and amplifiers change as a wizard grows.

use std::rc::Rc;

use yew::prelude::*;

use super::best::PlanProps;
use crate::{
    gemcraft::{Batch, Gem, Skill, Wizard, fixed_share},
    table::{Cell, grouped},
    web::{
        charts::{Chart, Mark, Plot, Series, Unit, round_step},
        components::{DataTable, pool_status, warning},
        workers::use_pool,
    },
    words::percent,
};

const BUDGETS: [(u64, &str); 8] = [
    (100, "100"),
    (1_000, "1k"),
    (10_000, "10k"),
    (100_000, "100k"),
    (1_000_000, "1M"),
    (10_000_000, "10M"),
    (100_000_000, "100M"),
    (1_000_000_000, "1B"),
];
const LEVELS_DRAWN: u32 = 20;

#[derive(PartialEq, Properties)]
pub(crate) struct SharesProps {
    pub wizard: Wizard,
}

#[component]
pub(crate) fn Shares(SharesProps { wizard }: &SharesProps) -> Html {
    let pool = use_pool(Batch::all(wizard, &BUDGETS.map(|(points, _)| points)));
    let builds = pool.answers().pop().map_or(Ok(Vec::new()), |(_, builds)| builds);
    let point = |share: f64| (share, percent(share));
    let chart = |skill: Skill| {
        let best = builds.iter().flatten().map(|(_, build)| point(build.levels.share(skill)));
        let plot = Plot {
            mark: Mark::Lines,
            x_label: "Skill points",
            y_label: "Share".into(),
            unit: Unit::Share,
            categories: BUDGETS.map(|(_, label)| label.to_owned()).into(),
            marked: Some(((wizard.budget as f64).log10().round() as usize).max(2) - 2),
            series: vec![
                Series { name: "Best", points: best.collect() },
                Series { name: "Fixed", points: vec![point(fixed_share(skill)); BUDGETS.len()] },
            ],
        };
        let summary = format!("The guide’s fixed share is {}.", percent(fixed_share(skill)));
        html! { <Chart title={skill.name()} {summary} {plot} /> }
    };
    html! {
        <section class="card spaced" aria-labelledby="shares">
            <h2 id="shares">{"Each skill’s share of the points"}</h2>
            <p class="hint">{format!("The best shares for {}, beside the guide’s fixed shares for experience. The budget nearest to yours is shaded.", wizard.goal.name())}</p>
            {pool_status(&pool, "Searching…")}
            if let Err(fault) = &builds { {warning(fault)} } else { <div class="thirds">{for Skill::ALL.map(chart)}</div> }
        </section>
    }
}

#[component]
pub(crate) fn Amplifiers(PlanProps { plan }: &PlanProps) -> Html {
    let (wizard, own) = (&plan.wizard, plan.best.levels[Skill::Amplifiers]);
    let step = round_step((2.0 * f64::from(own)).max(100.0) / f64::from(LEVELS_DRAWN)) as u32;
    let levels = (0..=LEVELS_DRAWN).map(|index| index * step);
    let series = |&gem: &Gem| {
        let ratios = levels.clone().map_while(|level| wizard.amplified(gem, level).ok());
        let points = ratios.map(|[ratio, _]| (ratio, Cell::Number(ratio).to_string()));
        Series { name: gem.name(), points: points.collect() }
    };
    let chart = |(title, gems): (&'static str, &[Gem])| {
        let plot = Plot {
            mark: Mark::Lines,
            x_label: "Amplifiers level",
            y_label: "Cost ratio".into(),
            unit: Unit::Ratio,
            categories: levels.clone().map(grouped).collect(),
            marked: Some(((own + step / 2) / step) as usize),
            series: gems.iter().map(series).collect(),
        };
        html! { <Chart {title} summary="The best cost of an amplifier’s gem, over that of the main gem." {plot} /> }
    };
    html! {
        <section class="card spaced" aria-labelledby="amplifiers">
            <h2 id="amplifiers">{"How much to put in amplifiers"}</h2>
            <p class="hint">{"At a ratio of 0.25, each amplifier holds a gem of a quarter the cost. The power factor compares that with putting all the mana in one gem."}</p>
            {wizard.amplifier_table(&plan.best).map_or_else(warning, |table| html! {
                <DataTable title={format!("With Amplifiers at {}", grouped(own))} table={Rc::new(table)} />
            })}
            <div class="columns">{for ["Leech and bleed", "Kill gems"].into_iter().zip(Gem::ALL.chunks(2)).map(chart)}</div>
        </section>
    }
}
