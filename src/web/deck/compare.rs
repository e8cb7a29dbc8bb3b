//! A second list beside the first, spell by spell.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    cards::{TilesProvider, card_name, use_tiles},
    describe::OwnCards,
    editor::Editor,
    look_up::LookUp,
};
use crate::{
    jobs::{Rate, Report},
    magic::{
        Analysis, DeckDocument, Spell, SpellPair,
        editor::{Action, Edit, EditorError, EditorState, List},
    },
    web::{
        components::{ManaCost, caution, job_status, warning},
        workers::use_job,
    },
    words::{chance, signed},
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub document: Rc<DeckDocument>,
    pub editor: EditorState,
    pub analysis: Rc<Analysis>,
    pub act: Callback<Action>,
}

#[component]
pub(crate) fn Compare(Props { document, editor, analysis: first, act }: &Props) -> Html {
    let versus = &editor.deck.document.versus;
    let is_blank = versus.trim().is_empty();
    let second = Rc::new(DeckDocument { list: versus.clone(), ..DeckDocument::clone(document) });
    let (outcome, queue) = use_job((!is_blank).then_some(Rate::of(second)));
    let onfound = use_callback(act.clone(), |cards, act| act.emit(Action::AddCards(cards)));
    let report = outcome.answer.as_ref().filter(|_| !is_blank);
    let reading = report.map(|report| report.reading.clone()).unwrap_or_default();
    let (own, own_tiles) = (document.list.clone(), use_tiles());
    html! {
        <section class="card compare spaced" aria-label="Compare" aria-busy={(!is_blank && outcome.is_busy()).to_string()}>
            <p class="hint">{"List A is the deck above. Both have the same settings, and Copy link holds both."}</p>
            <Editor key={editor.generation} which={List::B} list={versus.clone()} problems={&reading.problems} notes={&reading.notes} {act} />
            if let Some(error @ EditorError::File(List::B, _)) = &editor.error { {warning(error)} }
            if is_blank {
                <button onclick={act.reform(move |_| Edit::Type(List::B, own.clone()).into())}>{"Start from a copy of list A"}</button>
            } else { {job_status(outcome.status, "Counting hands…", &queue)} }
            if let Some(Report { analysis, .. }) = report {
                <LookUp names={&reading.unknown_names} {onfound} />
                <div class="buttons">
                    if analysis.is_ok() { <button onclick={act.reform(|_| Edit::SwapLists.into())} disabled={outcome.is_busy()}>{"Swap A and B"}</button> }
                    <OwnCards id="own-cards-b" unknown={&reading.unknown_names} described={document.described.clone()}
                        onchange={act.reform(|change| Edit::Describe(change).into())} />
                </div>
                if let (Ok(second), Some(_)) = (analysis, outcome.recent()) {
                    <TilesProvider context={Rc::new(own_tiles.with(reading.tiles.0.iter().cloned()))}>{table([first, second], ["A", "B", "B − A"])}</TilesProvider>
                }
                if let Err(refusal) = analysis { {caution(refusal)} }
            }
        </section>
    }
}

pub(super) fn table(decks: [&Analysis; 2], headings: [&str; 3]) -> Html {
    let [first, second] = decks;
    let row = |name: &str, figure: &dyn Fn(&Analysis) -> String, change: Html| {
        html! { <tr><th scope="row">{name}</th> for deck in decks { <td>{figure(deck)}</td> } {change}</tr> }
    };
    let count = |name, count: fn(&Analysis) -> u32| {
        let change = f64::from(count(second)) - f64::from(count(first));
        row(name, &|deck| count(deck).to_string(), html! { <td>{signed(change, 0)}</td> })
    };
    let partial = |deck: &Analysis| if deck.is_partial() { ", partial" } else { "" };
    let chances = |name, figure: fn(&Analysis) -> Option<f64>| {
        let shown = |deck: &Analysis| {
            figure(deck)
                .map_or("–".to_owned(), |mean| chance(mean, deck.is_exact()) + partial(deck))
        };
        row(
            name,
            &shown,
            gain(figure(second).zip(figure(first)).map(|(after, before)| after - before)),
        )
    };
    html! {
        <table class="figures">
            <thead><tr><td />for heading in headings { <th scope="col">{heading}</th> }</tr></thead>
            <tbody class="totals">
                {chances("On curve", |deck| deck.on_curve)}
                {chances("Colours", Analysis::given_enough_lands)}
                {row("CER", &|deck| format!("{:.3}{}", deck.cer, partial(deck)), html! { <td>{signed(second.cer - first.cer, 3)}</td> })}
                {count("Cards", |deck| deck.deck_size)}
                {count("Lands", |deck| deck.lands)}
                if first.unknown + second.unknown > 0 { {count("Not recognised", |deck| deck.unknown)} }
            </tbody>
            <tbody>
                <tr><th scope="rowgroup" colspan="4" class="hint">{"Copies, and the chance on curve when drawn"}</th></tr>
                for pair in SpellPair::all(decks) {
                    <tr>
                        <th scope="row">{card_name(pair.spell.title())}{" "}<ManaCost cost={pair.spell.face.cost.clone()} /></th>
                        {for pair.sides.map(side)}
                        {gain(pair.gain())}
                    </tr>
                }
            </tbody>
        </table>
    }
}

fn side(spell: Option<&Spell>) -> Html {
    match spell {
        Some(Spell { copies, odds, .. }) => html! {
            <td><span class="copies">{copies}{"×"}</span>{" "}{chance(odds.cast_when_drawn, odds.exact)}</td>
        },
        None => html! { <td>{"–"}</td> },
    }
}

fn gain(gain: Option<f64>) -> Html {
    let words = gain.map(|gain| signed(100.0 * gain, 1)).unwrap_or_default();
    let class = classes!(
        words.starts_with('+').then_some("better"),
        words.starts_with('−').then_some("worse")
    );
    html! { <td {class}>{words}</td> }
}
