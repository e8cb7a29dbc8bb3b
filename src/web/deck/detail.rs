//! An opened row: its own X and turn, Holt's working, and its odds on later turns.

use std::rc::Rc;

use yew::prelude::*;

use super::misses;
use crate::{
    jobs::Timeline,
    magic::{Choose, FaceTimeline, Odds, Settings, Spell, SpellSettings, Symbol, Turn, X},
    web::{
        charts::{Chart, Plot, Series},
        components::pick,
    },
    words::chance,
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub spell: Spell,
    pub timeline: Option<Rc<Timeline>>,
    pub settings: Settings,
    pub onchange: Callback<Settings>,
}

#[component]
pub(crate) fn Detail(props: &Props) -> Html {
    let Props { spell, timeline, .. } = props;
    let odds = spell.odds;
    html! {
        <div class="detail">
            <div>
                {controls(props)}
                <h3>{format!("With a copy in hand on turn {}", spell.turn)}</h3>
                <p>{"You can cast it "}<b>{chance(odds.cast_when_drawn, odds.exact)}</b>{" of the time. The rest:"}</p>
                {misses::list(odds.misses, odds.exact)}
                if spell.face.cost.symbols().any(|symbol| matches!(symbol, Symbol::Phyrexian(..))) {
                    <p class="hint">{"Phyrexian mana is assumed to be paid with life."}</p>
                }
                <h3>{"Its CER term"}</h3>
                {working(spell)}
            </div>
            <div>
                for face in timeline.iter().flat_map(|timeline| &timeline.faces) { {later_turns(face, spell)} }
            </div>
        </div>
    }
}

fn controls(Props { spell, settings, onchange, .. }: &Props) -> Html {
    let own = settings.spells.get(&spell.name).copied().unwrap_or_default();
    let onchange = onchange.reform({
        let (settings, name) = (settings.clone(), spell.name.clone());
        move |own| settings.clone().with_spell(&name, own)
    });
    let has_x = [&spell.face].into_iter().chain(&spell.other_faces).any(|face| face.cost.has_x());
    html! {
        <div class="controls">
            {pick("Cast on turn",
                options(format!("{} (on curve)", spell.mana_value.max(1)), Turn::all()), own.turn,
                onchange.reform(move |turn| SpellSettings { turn, ..own }))}
            if has_x {
                {pick("X for this spell",
                    options(format!("{} (as the deck)", settings.x), X::all()), own.x,
                    onchange.reform(move |x| SpellSettings { x, ..own }))}
            }
        </div>
    }
}

fn options<T: Copy + ToString>(
    default: String,
    values: impl Iterator<Item = T>,
) -> Vec<(Option<T>, String)> {
    [(None, default)]
        .into_iter()
        .chain(values.map(|value| (Some(value), value.to_string())))
        .collect()
}

fn working(spell: &Spell) -> Html {
    let Some(working) = &spell.working else {
        return html! { <p>{"A commander is never drawn, so Holt’s formula gives it no term."}</p> };
    };
    html! {
        <>
            <p class="working">
                for (index, factor) in working.factors.iter().enumerate() {
                    <span>if index > 0 { <i>{"×"}</i> }{binomial(factor)}</span>
                }
                <span><i>{"÷"}</i>{binomial(&working.hands)}</span>
                <span><i>{"="}</i><b>{format!("{:.4}", spell.cer_term)}</b></span>
            </p>
            <p class="hint">
                {format!("Each bracket counts the ways to pick the lower number from the upper. Holt \
                          counts hands of {} cards with one copy and just enough lands: on the play, \
                          without mulligans or tapped lands.", working.hands.pick)}
            </p>
        </>
    }
}

fn binomial(Choose { of, pick, label }: &Choose) -> Html {
    html! {
        <span class="factor">
            <span class="binomial" role="img" aria-label={format!("{of} choose {pick}")}><span>{of}</span><span>{pick}</span></span>
            <small>{label}</small>
        </span>
    }
}

fn later_turns(FaceTimeline { face, turns }: &FaceTimeline, spell: &Spell) -> Html {
    let series = |name, figure: fn(&Odds) -> f64| Series {
        name,
        points: turns
            .iter()
            .map(|(_, odds)| (figure(odds), chance(figure(odds), odds.exact)))
            .collect(),
    };
    let when_drawn = series("When drawn", |odds| odds.cast_when_drawn);
    let draw_and_cast =
        (!spell.commander).then(|| series("Draw & cast", |odds| odds.draw_and_cast));
    let plot = Plot::chances(
        "Turn",
        turns.iter().map(|(turn, _)| turn.to_string()).collect(),
        [when_drawn].into_iter().chain(draw_and_cast).collect(),
    );
    html! { <Chart title={format!("{} by turn", face.name)} summary="The chance that you can cast it on each turn." {plot} /> }
}
