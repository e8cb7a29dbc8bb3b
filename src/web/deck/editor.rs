//! The paste box, with a mark on each line that was not understood.

use std::rc::Rc;

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::magic::Problem;

/// Past this the text is hardly a decklist, and the rest are only counted.
const MOST_MARKS: usize = 100;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub list: AttrValue,
    pub problems: Rc<[Problem]>,
    pub notes: Rc<[String]>,
    pub oninput: Callback<String>,
}

#[component]
pub fn Editor(Props { list, problems, notes, oninput }: &Props) -> Html {
    let area = use_node_ref();
    let (marked, unmarked) = problems.split_at(problems.len().min(MOST_MARKS));
    let go_to = use_callback(area.clone(), |line, area| select_line(area, line));
    let clear = {
        let area = area.clone();
        oninput.reform(move |_| {
            select_line(&area, 1);
            String::new()
        })
    };
    let oninput = oninput
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value());
    html! {
        <>
            <div class="editor-head">
                <label for="list">{"Paste your decklist"}</label>
                <button class="quiet" onclick={clear}>{"Clear"}</button>
            </div>
            <textarea id="list" ref={area} value={list} {oninput} style={marks(marked)}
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
