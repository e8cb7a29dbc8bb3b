//! A second list beside the first, spell by spell.

use std::rc::Rc;

use yew::prelude::*;

use super::{describe::OwnCards, desk::Action, look_up::LookUp};
use crate::{
    jobs::{Rate, Report},
    magic::{Analysis, Pair, Spell},
    share::Sheet,
    web::{
        components::{ManaCost, caution, entered, job_status},
        format::{chance, signed},
        workers::use_job,
    },
};

const MOST_PROBLEMS_SHOWN: usize = 20;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub sheet: Rc<Sheet>,
    pub versus: AttrValue,
    pub analysis: Rc<Analysis>,
    pub act: Callback<Action>,
}

#[component]
pub fn Compare(Props { sheet, versus, analysis, act }: &Props) -> Html {
    let is_blank = versus.trim().is_empty();
    let oninput = act.reform(|event: InputEvent| Action::Compare(entered(event)));
    let own = sheet.list.clone();
    let other = Rc::new(Sheet { list: versus.to_string(), ..Sheet::clone(sheet) });
    html! {
        <section class="card compare" aria-label="Compare">
            <div class="card-head">
                <h2><label for="versus">{"List B"}</label></h2>
                if is_blank { <button class="quiet" onclick={act.reform(move |_| Action::Compare(own.clone()))}>{"Start from a copy of list A"}</button> }
            </div>
            <p class="hint">{"List A is the one in the paste box. Both have the same settings, and Copy link holds both."}</p>
            <textarea id="versus" value={versus} {oninput} placeholder="Paste a second decklist"
                wrap="off" spellcheck="false" autocapitalize="off" autocomplete="off" />
            if !is_blank { <Second sheet={other} first={analysis} {act} /> }
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct SecondProps {
    sheet: Rc<Sheet>,
    first: Rc<Analysis>,
    act: Callback<Action>,
}

#[component]
fn Second(SecondProps { sheet, first, act }: &SecondProps) -> Html {
    let (outcome, queue) = use_job(Some(Rate { sheet: sheet.clone(), open_spell: None }));
    let onfound = use_callback(act.clone(), |cards, act| act.emit(Action::Learn(cards)));
    html! {
        <div aria-busy={outcome.is_busy().to_string()}>
            {job_status(outcome.status, "Counting hands…", &queue)}
            if let Some(Report { reading, analysis, .. }) = &outcome.answer {
                <ul class="problems">
                    for note in reading.notes.iter() { <li class="note">{&note.message}</li> }
                    for problem in reading.problems.iter().take(MOST_PROBLEMS_SHOWN) {
                        <li>
                            {format!("Line {}: {}", problem.line, problem.message)}
                            if let Some(fix) = problem.fixes.first() { {format!(" Did you mean {}?", fix.label)} }
                        </li>
                    }
                    if reading.problems.len() > MOST_PROBLEMS_SHOWN {
                        <li>{format!("And {} more.", reading.problems.len() - MOST_PROBLEMS_SHOWN)}</li>
                    }
                </ul>
                <LookUp names={&reading.unknown_names} {onfound} />
                <div class="buttons">
                    if analysis.is_ok() { <button onclick={act.reform(|_| Action::SwapLists)} disabled={outcome.is_busy()}>{"Swap A and B"}</button> }
                    <OwnCards id="own-cards-b" unknown={&reading.unknown_names} described={sheet.described.clone()} onchange={act.reform(Action::Describe)} />
                </div>
                if let (Ok(second), Some(_)) = (analysis, outcome.recent()) { {table([first, second])} }
                if let Err(refusal) = analysis { {caution(refusal)} }
            }
        </div>
    }
}

fn table(decks: [&Analysis; 2]) -> Html {
    let [first, second] = decks;
    let row = |name: &str, figure: &dyn Fn(&Analysis) -> String, change: Html| {
        html! { <tr><th scope="row">{name}</th> for deck in decks { <td>{figure(deck)}</td> } {change}</tr> }
    };
    let count = |name, count: fn(&Analysis) -> u32| {
        let change = f64::from(count(second)) - f64::from(count(first));
        row(name, &|deck| count(deck).to_string(), html! { <td>{signed(change, 0)}</td> })
    };
    let on_curve = |deck: &Analysis| {
        deck.on_curve.map_or("–".to_owned(), |mean| chance(mean, deck.is_exact()))
    };
    html! {
        <table class="figures">
            <thead><tr><td /><th scope="col">{"A"}</th><th scope="col">{"B"}</th><th scope="col">{"B − A"}</th></tr></thead>
            <tbody class="totals">
                {row("On curve", &on_curve, gain(second.on_curve.zip(first.on_curve).map(|(second, first)| second - first)))}
                {row("CER", &|deck| format!("{:.3}", deck.cer), html! { <td>{signed(second.cer - first.cer, 3)}</td> })}
                {count("Cards", |deck| deck.deck_size)}
                {count("Lands", |deck| deck.lands)}
                if first.unknown + second.unknown > 0 { {count("Not recognised", |deck| deck.unknown)} }
            </tbody>
            <tbody>
                <tr><th scope="rowgroup" colspan="4" class="hint">{"Copies, and the chance on curve when drawn"}</th></tr>
                for pair in Pair::all(decks) {
                    <tr>
                        <th scope="row">{pair.spell.title()}{" "}<ManaCost cost={pair.spell.face.cost.clone()} /></th>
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
