//! An opened row: its play, X and turn, Holt's working, and its odds on later turns.

use yew::prelude::*;

use super::SpellTable;
use crate::{
    magic::{
        Choose, Odds, PlayTimeline, Spell, SpellSettings, Symbol, Turn, Unrated, X, rules::PlayName,
    },
    web::{
        charts::{Chart, Plot, Series},
        components::pick,
        deck::{cards::CardFace, misses},
    },
    words::chance,
};

impl SpellTable {
    /// The card is either a rated `spell` or `unrated`. One view serves both, so that a control
    /// keeps the focus when its choice turns one into the other.
    pub(super) fn detail(
        &self,
        name: &str,
        spell: Option<&Spell>,
        unrated: Option<&Unrated>,
    ) -> Html {
        let mut plays = unrated.map(|card| card.plays.clone()).unwrap_or_default();
        if let Some(Spell { play, detail, .. }) = spell {
            plays.push(PlayName { id: detail.id.clone(), words: play.clone() });
            plays.extend(detail.others.iter().map(|(play, ..)| play.clone()));
        }
        let timeline = self.timeline.iter().filter(|it| it.spell == self.row_of(name));
        let timelines = timeline.flat_map(|it| &it.plays).filter(|_| spell.is_some());
        let is_drawn = spell.is_some_and(|spell| !spell.commander);
        html! {
            <div class="detail">
                <div>
                    <CardFace tile={self.tiles.tile(name)} />
                    {self.choice(name, plays, spell.map(|spell| &*spell.detail.id))}
                    if let Some(spell) = spell { {self.controls(spell)}{self.figures(spell)} }
                    else { <p>{"It counts as a card in the deck, and in no chance or advice."}</p> }
                </div>
                <div>{for timelines.map(|play| later_turns(play, is_drawn))}</div>
            </div>
        }
    }

    fn figures(&self, spell: &Spell) -> Html {
        let odds = spell.odds;
        html! {
            <>
                <h3>{format!("With a copy in hand on turn {}", spell.turn)}</h3>
                <p>{"You can play it "}<b>{chance(odds.cast_when_drawn, odds.exact)}</b>{" of the time. The rest:"}</p>
                {misses::list(odds.misses, odds.exact, spell.detail.lacks.as_deref())}
                if spell.estimated {
                    <p class="hint">{"An estimate: it takes for granted that the rest of your deck has set this play up."}</p>
                }
                if spell.face.cost.symbols().any(|symbol| matches!(symbol, Symbol::Phyrexian(..))) {
                    <p class="hint">{"Phyrexian mana is assumed to be paid with life."}</p>
                }
                if !self.in_sideboard { <h3>{"Its CER term"}</h3>{working(spell)} }
            </>
        }
    }

    fn controls(&self, spell: &Spell) -> Html {
        let own = self.settings.spells.get(&spell.name).copied().unwrap_or_default();
        let onchange = self.onsettings.reform({
            let (settings, name) = (self.settings.clone(), spell.name.clone());
            move |own| settings.clone().with_spell(&name, own)
        });
        let has_x =
            [&spell.face].into_iter().chain(&spell.other_faces).any(|face| face.cost.has_x());
        let usual_x = match (self.analysis.as_played, own.x) {
            (false, _) => format!("{} (as the deck)", self.settings.x),
            (true, None) => format!("{} (likely)", spell.x),
            (true, Some(_)) => "The likely one".to_owned(),
        };
        html! {
            <div class="controls">
                {pick("Cast on turn",
                    options(format!("{} (on curve)", spell.detail.usual_turn.unwrap_or(spell.turn)), Turn::all()), own.turn,
                    onchange.reform(move |turn| SpellSettings { turn, ..own }))}
                if has_x {
                    {pick("X for this spell", options(usual_x, X::all()), own.x,
                        onchange.reform(move |x| SpellSettings { x, ..own }))}
                }
            </div>
        }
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
        let why = match () {
            () if spell.commander => "A commander is never drawn",
            () if spell.detail.is_spell_land => "It counts as a land",
            () => "It has no mana cost",
        };
        return html! { <p>{why}{", so Holt’s formula gives it no term."}</p> };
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
                          for the printed cost, without mulligans or tapped lands.", working.hands.pick)}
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

fn later_turns(PlayTimeline { title, turns }: &PlayTimeline, is_drawn: bool) -> Html {
    let series = |name, figure: fn(&Odds) -> f64| Series {
        name,
        points: turns
            .iter()
            .map(|(_, odds)| (figure(odds), chance(figure(odds), odds.exact)))
            .collect(),
    };
    let when_drawn = series("When drawn", |odds| odds.cast_when_drawn);
    let draw_and_cast = is_drawn.then(|| series("Draw & cast", |odds| odds.draw_and_cast));
    let plot = Plot::chances(
        "Turn",
        turns.iter().map(|(turn, _)| turn.to_string()).collect(),
        [when_drawn].into_iter().chain(draw_and_cast).collect(),
    );
    html! { <Chart title={format!("{} by turn", title.replace(['{', '}'], ""))} summary="The chance that you can cast it on each turn." {plot} /> }
}
