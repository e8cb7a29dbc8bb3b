//! A form for saying what a card does as ramp.

use yew::prelude::*;

use crate::{
    magic::{
        COLOURS, Mana, ManaType, Ramp,
        land::{EntryRule, LandSearch, LandTypes},
        ramp::{LandTutor, ManaOutput, Modifier, RampKind, Recurrence},
    },
    web::components::{Check, Editing, mana_checks, pick, spelt},
};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Nothing,
    Makes(Recurrence),
    Finds,
}

const KINDS: [(Kind, &str); 5] = [
    (Kind::Nothing, "Is not ramp"),
    (Kind::Makes(Recurrence::EachTurn), "Makes mana each turn"),
    (Kind::Makes(Recurrence::OneUse), "Stores mana for one use"),
    (Kind::Makes(Recurrence::Ritual), "Is a ritual"),
    (Kind::Finds, "Searches for lands"),
];

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub edit: Editing<Ramp>,
}

#[component]
pub(crate) fn RampForm(Props { edit }: &Props) -> Html {
    let effect = edit.part(|ramp| &mut ramp.effect).onchange;
    let (kind, details) = match edit.state.effect.clone() {
        RampKind::Ignored => (Kind::Nothing, html! {}),
        RampKind::Makes(recurrence, state) => {
            let onchange = edit.with(move |ramp, output| {
                ramp.effect = RampKind::Makes(recurrence, output);
                ramp.modifiers -=
                    Modifier::CommanderColours | Modifier::AssumesLeast | Modifier::AssumesColour;
            });
            (Kind::Makes(recurrence), mana(&Editing { state, onchange }))
        }
        RampKind::Finds(state) => {
            (Kind::Finds, lands(&Editing { state, onchange: effect.reform(RampKind::Finds) }))
        }
    };
    let slow = edit.with(|ramp, _| ramp.modifiers ^= Modifier::Slow);
    html! {
        <div class="fields">
            {pick("As ramp", KINDS.map(|(kind, words)| (kind, words.to_owned())).to_vec(), kind, edit.onchange.reform(example))}
            {details}
            if !matches!(kind, Kind::Nothing | Kind::Makes(Recurrence::Ritual)) {
                <Check checked={edit.state.modifiers.contains(Modifier::Slow)} onchange={slow}>{"Only from the next turn"}</Check>
            }
        </div>
    }
}

pub(crate) fn any_colour() -> Ramp {
    example(Kind::Makes(Recurrence::EachTurn))
}

fn example(kind: Kind) -> Ramp {
    let search =
        LandSearch { basic_only: true, types: LandTypes::empty(), entry: EntryRule::Tapped };
    let effect = match kind {
        Kind::Nothing => RampKind::Ignored,
        Kind::Makes(recurrence) => {
            RampKind::Makes(recurrence, ManaOutput { mana: vec![COLOURS], ..ManaOutput::default() })
        }
        Kind::Finds => RampKind::Finds(LandTutor { search, into_play: 1, into_hand: 0 }),
    };
    Ramp { effect, ..Ramp::default() }
}

fn mana(edit: &Editing<ManaOutput>) -> Html {
    let (count, all) =
        (edit.state.mana.len() as u8, edit.state.mana.iter().copied().collect::<Mana>());
    // Unticking the last type of mana is ignored, since the card must make something.
    let ontick = edit.with(move |output, ticked: Mana| {
        output.mana.fill(if ticked.is_empty() { all } else { ticked })
    });
    html! {
        <>
            {pick("Mana", spelt(1..=Ramp::MAX), count, edit.with(move |output, count: u8| output.mana.resize(count.into(), all)))}
            {mana_checks("Each may be", COLOURS | ManaType::Colourless, all, &ontick)}
        </>
    }
}

fn lands(edit: &Editing<LandTutor>) -> Html {
    let LandTutor { search, into_play, into_hand } = edit.state;
    let beside = |other: u8| spelt(u8::from(other == 0)..=Ramp::MAX - other);
    let tapped = edit.with(|it, tapped| {
        it.search.entry = if tapped { EntryRule::Tapped } else { EntryRule::Untapped }
    });
    html! {
        <>
            {pick("Into play", beside(into_hand), into_play, edit.field(|it| &mut it.into_play))}
            {pick("To hand", beside(into_play), into_hand, edit.field(|it| &mut it.into_hand))}
            <Check checked={search.basic_only} onchange={edit.field(|it| &mut it.search.basic_only)}>{"Basics only"}</Check>
            <Check checked={search.entry == EntryRule::Tapped} onchange={tapped}>{"Tapped"}</Check>
        </>
    }
}
