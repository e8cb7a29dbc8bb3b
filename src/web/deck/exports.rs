//! The analysis and the list, in forms that other programs read.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::{
    jobs::Report,
    web::{
        components::Popover,
        export::{copy, download_text},
    },
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    /// `None` until the current text of the list has been rated.
    pub report: Option<Report>,
}

#[component]
pub(crate) fn Exports(Props { report }: &Props) -> Html {
    let copied = use_state(|| None::<(String, bool)>);
    let analysis = report.as_ref().and_then(|report| report.analysis.clone().ok());
    let arena = report.as_ref().map(|report| report.reading.arena.clone()).unwrap_or_default();
    let (no_figures, no_cards) = (analysis.is_none(), arena.is_empty());
    let message = match copied.as_ref().filter(|(text, _)| *text == arena) {
        None => "",
        Some((_, true)) => "Copied. In Arena, choose Decks and then Import.",
        Some((_, false)) => "The browser would not copy it. Download it instead.",
    };
    let oncsv = use_callback(analysis, |_, analysis| {
        if let Some(analysis) = analysis {
            download_text("curveout.csv", "text/csv", &analysis.to_csv());
        }
    });
    let ontext =
        use_callback(arena.clone(), |_, arena| download_text("deck.txt", "text/plain", arena));
    let oncopy = use_callback((arena, copied.setter()), |_, (arena, copied)| {
        let (arena, copied) = (arena.clone(), copied.clone());
        spawn_local(async move {
            let agreed = copy(&arena).await;
            copied.set(Some((arena, agreed)));
        });
    });
    html! {
        <Popover id="exports" button="Export" title="Export">
            <h3>{"The analysis"}</h3>
            <p class="buttons"><button onclick={oncsv} disabled={no_figures}>{"Download CSV"}</button></p>
            <h3>{"The list"}</h3>
            <p class="buttons">
                <button onclick={oncopy} disabled={no_cards}>{"Copy for Arena"}</button>
                <button onclick={ontext} disabled={no_cards}>{"Download Arena text"}</button>
            </p>
            <p class="hint" role="status">{message}</p>
            <p class="hint">{"To save a chart, use the PNG button at its top right."}</p>
        </Popover>
    }
}
