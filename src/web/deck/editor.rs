//! The paste box, with a mark on each line that was not understood.

use std::rc::Rc;

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, HtmlDocument, HtmlTextAreaElement};
use yew::prelude::*;

use crate::magic::Problem;

/// Past this the text is hardly a decklist, and the rest are only counted.
const MOST_MARKS: usize = 100;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub list: AttrValue,
    /// Whether the list is a sample as it shipped, which a pasted list then replaces.
    pub is_sample: bool,
    pub problems: Rc<[Problem]>,
    pub notes: Rc<[String]>,
    pub oninput: Callback<String>,
}

#[component]
pub fn Editor(Props { list, is_sample, problems, notes, oninput }: &Props) -> Html {
    let area = use_node_ref();
    let (marked, unmarked) = problems.split_at(problems.len().min(MOST_MARKS));
    let go_to = use_callback(area.clone(), |line, area| select_line(area, line));
    let clear = use_callback(area.clone(), |_, area| clear(area));
    let onpaste = is_sample.then_some(replace_if_a_list);
    let oninput = oninput
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value());
    html! {
        <>
            <div class="editor-head">
                <label for="list">{"Paste your decklist"}</label>
                <button class="quiet" onclick={clear}>{"Clear"}</button>
            </div>
            <textarea id="list" ref={area} value={list} {oninput} {onpaste} style={marks(marked)}
                wrap="off" spellcheck="false" autocapitalize="off" autocomplete="off"
                aria-describedby="problems" placeholder={"Plain, Arena or MTGO text:\n\n4 Lightning Bolt\n20 Mountain"} />
            <ul id="problems" class="problems">
                for &Problem { line, ref message } in marked {
                    <li>
                        <button class="quiet" onclick={go_to.reform(move |_| line)}>{format!("Line {line}")}</button>
                        {" "}{message}
                    </li>
                }
                if !unmarked.is_empty() { <li>{format!("And {} more.", unmarked.len())}</li> }
                for note in notes.iter() { <li class="note">{note}</li> }
            </ul>
        </>
    }
}

/// Backgrounds that scroll with the text, which keeps the box a plain `textarea`.
fn marks(problems: &[Problem]) -> Option<String> {
    let top =
        |problem: &Problem| format!("0 calc(var(--inset) + {} * var(--row))", problem.line - 1);
    let images = vec!["var(--mark)"; problems.len()].join(",");
    let places = problems.iter().map(top).collect::<Vec<_>>().join(",");
    (!problems.is_empty())
        .then(|| format!("background-image: {images}; background-position: {places}"))
}

/// As an edit, so that Undo brings the list back.
fn clear(area: &NodeRef) {
    let Some(area) = area.cast::<HtmlTextAreaElement>() else { return };
    area.select();
    let _ = area.focus().and(document().unchecked_into::<HtmlDocument>().exec_command("delete"));
}

fn replace_if_a_list(paste: Event) {
    let data = paste.unchecked_ref::<ClipboardEvent>().clipboard_data();
    let text = data.and_then(|data| data.get_data("text/plain").ok()).unwrap_or_default();
    if text.trim().contains('\n') {
        paste.target_unchecked_into::<HtmlTextAreaElement>().select();
    }
}

fn select_line(area: &NodeRef, line: usize) {
    let Some(area) = area.cast::<HtmlTextAreaElement>() else { return };
    let lengths: Vec<_> =
        area.value().split('\n').map(|line| line.encode_utf16().count() as u32).collect();
    let Some(length) = lengths.get(line - 1) else { return };
    let start = lengths[..line - 1].iter().map(|length| length + 1).sum();
    // Neither can fail on a `textarea`.
    let _ = area.focus().and(area.set_selection_range(start, start + length));
    let top = f64::from(area.scroll_height()) * line as f64 / lengths.len() as f64;
    area.set_scroll_top(top as i32 - area.client_height() / 2);
}
