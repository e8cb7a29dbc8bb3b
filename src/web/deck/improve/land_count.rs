//! How many lands to play.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    jobs::VaryLands,
    magic::{
        Analysis, DeckDocument,
        advice::{Change, LandRange, LandStep},
        editor::{Action, Edit},
        rules::{FLOOD_LANDS, FLOOD_TURN},
    },
    web::{
        charts::{Chart, Plot, Series},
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
    pub act: Callback<Action>,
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
                {pick("Your draw or ramp spells that cost 2 or less", counts, *cheap, act.reform(|new| Edit::SetCheapSpells(new).into()))}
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
