//! A form for saying what a card does as ramp.

use yew::prelude::*;

use crate::{
    magic::{
        COLOURS, Mana, ManaType, Ramp,
        land::{Entry, LandTypes, Search},
        ramp::{Effect, Finding, Output, Quirk, Supply},
    },
    web::components::{Check, Editing, mana_checks, pick, spelt},
};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Nothing,
    Makes(Supply),
    Finds,
}

const KINDS: [(Kind, &str); 5] = [
    (Kind::Nothing, "Is not ramp"),
    (Kind::Makes(Supply::EachTurn), "Makes mana each turn"),
    (Kind::Makes(Supply::Stored), "Stores mana for one use"),
    (Kind::Makes(Supply::Burst), "Is a ritual"),
    (Kind::Finds, "Searches for lands"),
];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub edit: Editing<Ramp>,
    pub children: Html,
}

#[component]
pub fn Correction(Props { edit, children }: &Props) -> Html {
    let effect = edit.part(|ramp| &mut ramp.effect).onchange;
    let (kind, details) = match edit.state.effect.clone() {
        Effect::Ignored => (Kind::Nothing, html! {}),
        Effect::Makes(supply, state) => {
            let onchange = edit.with(move |ramp, output| {
                ramp.effect = Effect::Makes(supply, output);
                ramp.quirks -= Quirk::CommanderColours | Quirk::AssumesLeast | Quirk::AssumesColour;
            });
            (Kind::Makes(supply), mana(&Editing { state, onchange }))
        }
        Effect::Finds(state) => {
            (Kind::Finds, lands(&Editing { state, onchange: effect.reform(Effect::Finds) }))
        }
    };
    let slow = edit.with(|ramp, _| ramp.quirks ^= Quirk::Slow);
    html! {
        <div class="describe">
            {pick("This card", KINDS.map(|(kind, words)| (kind, words.to_owned())).to_vec(), kind, edit.onchange.reform(example))}
            {details}
            if !matches!(kind, Kind::Nothing | Kind::Makes(Supply::Burst)) {
                <Check checked={edit.state.quirks.contains(Quirk::Slow)} onchange={slow}>{"Only from the next turn"}</Check>
            }
            {children.clone()}
        </div>
    }
}

pub fn any_colour() -> Ramp {
    example(Kind::Makes(Supply::EachTurn))
}

fn example(kind: Kind) -> Ramp {
    let search = Search { basic_only: true, types: LandTypes::empty(), entry: Entry::Tapped };
    let effect = match kind {
        Kind::Nothing => Effect::Ignored,
        Kind::Makes(supply) => {
            Effect::Makes(supply, Output { mana: vec![COLOURS], ..Output::default() })
        }
        Kind::Finds => Effect::Finds(Finding { search, into_play: 1, into_hand: 0 }),
    };
    Ramp { effect, ..Ramp::default() }
}

fn mana(edit: &Editing<Output>) -> Html {
    let (count, all) =
        (edit.state.mana.len() as u8, edit.state.mana.iter().copied().collect::<Mana>());
    // It must go on making something.
    let ontick = edit.with(move |output, ticked: Mana| {
        output.mana.fill(if ticked.is_empty() { all } else { ticked })
    });
    html! {
        <>
            {pick("Mana", spelt(1..=Ramp::MOST), count, edit.with(move |output, count: u8| output.mana.resize(count.into(), all)))}
            {mana_checks("Each may be", COLOURS | ManaType::Colourless, all, &ontick)}
        </>
    }
}

fn lands(edit: &Editing<Finding>) -> Html {
    let Finding { search, into_play, into_hand } = edit.state;
    let beside = |other: u8| spelt(u8::from(other == 0)..=Ramp::MOST - other);
    let tapped = edit
        .with(|it, tapped| it.search.entry = if tapped { Entry::Tapped } else { Entry::Untapped });
    html! {
        <>
            {pick("Into play", beside(into_hand), into_play, edit.field(|it| &mut it.into_play))}
            {pick("To hand", beside(into_play), into_hand, edit.field(|it| &mut it.into_hand))}
            <Check checked={search.basic_only} onchange={edit.field(|it| &mut it.search.basic_only)}>{"Basics only"}</Check>
            <Check checked={search.entry == Entry::Tapped} onchange={tapped}>{"Tapped"}</Check>
        </>
    }
}
