//! How many lands to play.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    jobs::{LandCounts, TryLandCounts, VaryLands},
    magic::{
        Analysis, DeckDocument,
        advice::{Change, CountAdvice, LandRange, LandStep},
        editor::PanelEdit,
        playtest::CountTrial,
        rules::{FLOOD_LANDS, FLOOD_TURN, SCREW_LANDS, SCREW_TURN},
    },
    table::grouped,
    web::{
        charts::{Chart, Plot, Series, Unit},
        components::{job_status, pick, spelt},
        workers::use_job,
    },
    words::{chance, percent},
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub document: Rc<DeckDocument>,
    pub cheap: u8,
    pub analysis: Rc<Analysis>,
    pub act: Callback<PanelEdit>,
}

#[component]
pub(crate) fn LandCount(Props { document, cheap, analysis, act }: &Props) -> Html {
    let (outcome, queue) = use_job(Some(VaryLands(document.clone())));
    let counts = spelt(0..=LandRange::MAX_CHEAP.max(*cheap));
    html! {
        <section class="card land-count" aria-labelledby="land-count" aria-busy={outcome.is_busy().to_string()}>
            <div>
                <h2 id="land-count">{"How many lands"}</h2>
                if let Some(LandRange { least, most, fit, .. }) = LandRange::of(analysis, u32::from(*cheap)) {
                    <p class="lead">{"Decks like this play "}<b>{format!("{least} to {most}")}</b>{format!(". You have {}.", analysis.lands)}</p>
                    <p class="hint">{format!("An estimate: Frank Karsten’s fit to tournament decks gives {fit:.1} for your average \
                        mana value, and is typically a few lands off.")}</p>
                }
                {pick("Your draw or ramp spells that cost 2 or less", counts, *cheap, act.reform(PanelEdit::SetCheapSpells))}
                <p class="hint">{format!("As a rule more lands raise On curve, so weigh that against flooding: seeing {FLOOD_LANDS} \
                    or more lands by turn {FLOOD_TURN}. Each step of the chart trades a spell for the most useful basic land, \
                    or the least useful land for a spell.")}</p>
            </div>
            <div>
                {job_status(outcome.status, "Adding and cutting lands…", &queue)}
                if let Some(Ok(steps)) = outcome.recent() {
                    <Chart title="On curve against flooding" summary="Your land count is shaded." plot={plot(steps)} />
                    if steps.iter().any(|step| step.estimated) {
                        <p class="hint">{"On curve is an estimate here: it takes every land’s condition as met."}</p>
                    }
                }
                if let Some(Err(cause)) = outcome.recent() { <p>{cause.to_string()}</p> }
            </div>
        </section>
    }
}

/// The count comes from the list's own cheap spells, and the charts from the playtest.
#[component]
pub(crate) fn LandCountAsPlayed(Props { document, cheap, analysis, act }: &Props) -> Html {
    let (outcome, queue) = use_job(Some(TryLandCounts(document.clone())));
    let found = outcome.recent().and_then(|answer| answer.as_ref().ok());
    let counts = spelt(0..=LandRange::MAX_CHEAP.max(*cheap));
    html! {
        <section class="card land-count" aria-labelledby="land-count" aria-busy={outcome.is_busy().to_string()}>
            <div>
                <h2 id="land-count">{"How many lands"}</h2>
                {job_status(outcome.status, "Playing with more lands and fewer…", &queue)}
                if let Some(LandCounts { advice: CountAdvice { least, most, helpers, has_landfall, .. }, .. }) = found {
                    <p class="lead">{"Decks like this play "}<b>{format!("{least} to {most}")}</b>{format!(". You have {}.", analysis.lands)}</p>
                    <p class="hint">{format!("An estimate from tournament decks, for your costs as played and {}.", helpers.words())}
                        if *has_landfall { {" Landfall is a reason to play more."} }
                    </p>
                }
                if let Some(Err(cause)) = outcome.recent() { <p>{cause.to_string()}</p> }
                {pick("Any other cheap draw or ramp", counts, *cheap, act.reform(PanelEdit::SetCheapSpells))}
                <p class="hint">{format!("Each point of the charts is {} games, with average spells traded for average lands. Mana screw is \
                    fewer than {SCREW_LANDS} lands by turn {SCREW_TURN}, and flood is {FLOOD_LANDS} or more by turn {FLOOD_TURN}. These games \
                    end early and have no opponent, so stay near the range.", grouped(TryLandCounts::GAMES))}</p>
            </div>
            if let Some(LandCounts { trials, .. }) = found.filter(|found| !found.trials.is_empty()) {
                <div class="spaced">
                    <Chart title="On curve, screw and flood" summary="Your land count is shaded." plot={chances(trials, analysis.lands)} />
                    <Chart title="Mana lost against the best count" summary="In mana spent by turn seven. Lower is better." plot={mana_spent(trials, analysis.lands)} />
                </div>
            }
        </section>
    }
}

fn chances(trials: &[CountTrial], lands: u32) -> Plot {
    let series = |name, figure: fn(&CountTrial) -> f64| Series {
        name,
        points: trials.iter().map(|it| (figure(it), percent(figure(it)))).collect(),
    };
    let all = vec![
        series("On curve", |it| it.on_curve),
        series("Screw", |it| it.screw),
        series("Flood", |it| it.flood),
    ];
    by_land_count(trials, lands, all)
}

/// The totals differ by a few percent, which would look flat.
fn mana_spent(trials: &[CountTrial], lands: u32) -> Plot {
    let most = trials.iter().map(|it| it.mana_spent.value).fold(0.0, f64::max);
    let point = |CountTrial { mana_spent, .. }: &CountTrial| {
        let lost = most - mana_spent.value;
        (lost, format!("{lost:.1}, with {} spent", mana_spent.words().join(" ")))
    };
    let series = vec![Series { name: "Mana lost", points: trials.iter().map(point).collect() }];
    Plot { y_label: "Mana".into(), unit: Unit::Count, ..by_land_count(trials, lands, series) }
}

fn by_land_count(trials: &[CountTrial], lands: u32, series: Vec<Series>) -> Plot {
    Plot {
        marked: trials.iter().position(|trial| trial.lands == lands),
        ..Plot::chances("Lands", trials.iter().map(|it| it.lands.to_string()).collect(), series)
    }
}

fn plot(steps: &[LandStep]) -> Plot {
    let on_curve = |step: &LandStep| {
        (
            step.on_curve,
            format!(
                "{} ({})",
                chance(step.on_curve, !step.estimated),
                Change::in_words(&step.changes)
            ),
        )
    };
    let flood = |step: &LandStep| (step.flood, percent(step.flood));
    let series = vec![
        Series { name: "On curve", points: steps.iter().map(on_curve).collect() },
        Series { name: "Flood", points: steps.iter().map(flood).collect() },
    ];
    Plot {
        marked: steps.iter().position(|step| step.changes.is_empty()),
        ..Plot::chances("Lands", steps.iter().map(|step| step.lands.to_string()).collect(), series)
    }
}
