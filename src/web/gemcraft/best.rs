//! The answer: six levels, and the run that they give.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    gemcraft::Skill,
    jobs::SkillPlan,
    table::{Cell, grouped},
    web::{
        charts::{Chart, Mark, Plot, Series, Unit, round_step},
        components::DataTable,
    },
    words::percent,
};

const MAX_WAVES_DRAWN: f64 = 120.0;

#[derive(PartialEq, Properties)]
pub(crate) struct PlanProps {
    pub plan: Rc<SkillPlan>,
}

#[component]
pub(crate) fn Best(PlanProps { plan }: &PlanProps) -> Html {
    let SkillPlan { wizard, best, .. } = &**plan;
    let (levels, spent) = (best.levels, best.levels.cost());
    let summary = format!(
        "Mana limits enraging until wave {:.0}, marked, and kill power after it. {} of the experience comes before.",
        best.wave,
        percent(best.exp_before / best.exp_power),
    );
    html! {
        <section class="card spaced" aria-labelledby="best">
            <h2 id="best">{format!("The best skills for {}", wizard.goal.name())}</h2>
            <div class="sixes levels">
                for skill in Skill::ALL {
                    <p class="figure">
                        <b>{skill.name()}</b>
                        <output>{grouped(levels[skill])}</output>
                        <small>{format!("{} with talismans", grouped(levels[skill] + wizard.model.talismans[skill]))}</small>
                    </p>
                }
            </div>
            <p id="spent">{format!("They take {} of your {} points, and leave {}. No other levels do better, by the model in 12345ieee’s guide.",
                grouped(spent), grouped(wizard.budget), grouped(wizard.budget - spent))}</p>
            <div class="columns">
                <div>
                    <DataTable title="What they give" table={Rc::new(best.power_table())} />
                    <p class="hint">{"Powers are relative: a build with twice the experience power earns twice as much."}</p>
                </div>
                if let Some(plot) = by_wave(plan) { <Chart title="Experience by wave" {summary} {plot} /> }
            </div>
        </section>
    }
}

fn by_wave(SkillPlan { wizard, best, .. }: &SkillPlan) -> Option<Plot> {
    let run = wizard.run(&best.levels).ok()?;
    let step = round_step(run.last_wave() / MAX_WAVES_DRAWN);
    let waves = (0..=(run.last_wave() / step) as u32).map(|index| f64::from(index) * step);
    let point = |wave| (run.share_of(wave), Cell::Chance(run.share_of(wave)).to_string());
    Some(Plot {
        mark: Mark::Lines,
        x_label: "Wave",
        y_label: "Share of the run".into(),
        unit: Unit::Share,
        categories: waves.clone().map(grouped).collect(),
        marked: Some((run.transition / step).round() as usize),
        series: vec![Series { name: "Share of the run", points: waves.map(point).collect() }],
    })
}
