//! The paste box.

mod area;
mod completion;
mod file;
mod remarks;

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::ClipboardEvent;
use yew::prelude::*;

pub use self::file::FileError;
use self::{
    area::Area,
    completion::{Response, Typing},
};
use crate::{
    magic::{Fix, Note, Problem, is_whole_deck},
    web::components::file_picker,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub list: AttrValue,
    pub problems: Rc<[Problem]>,
    pub notes: Rc<[Note]>,
    pub oninput: Callback<String>,
    pub onopen: Callback<Result<String, FileError>>,
}

#[component]
pub fn Editor(Props { list, problems, notes, oninput, onopen }: &Props) -> Html {
    let node = use_node_ref();
    let typing = use_state_eq(|| None::<Typing>);
    let on_line = |typing: Typing| problems.iter().find(|problem| problem.line == typing.line);
    let offered = typing.and_then(on_line).map(|problem| problem.fixes.clone()).unwrap_or_default();

    let onfix = use_callback(node.clone(), |fix: Fix, node| Area::of(node).apply(&fix));
    let onselect = use_callback(node.clone(), |line, node| Area::of(node).select_line(line));
    let clear = use_callback(node.clone(), |_, node| Area::of(node).change_to(""));
    let dismiss = use_callback(typing.setter(), |(), typing| typing.set(None));
    let oninput = use_callback(
        (node.clone(), typing.setter(), oninput.clone()),
        |event: InputEvent, (node, typing, oninput)| {
            let area = Area::of(node);
            let line =
                area.line_being_finished().filter(|_| event.input_type() != "insertFromPaste");
            typing.set(line.map(|line| Typing { line, scrolled: area.scrolled(), chosen: 0 }));
            oninput.emit(area.text());
        },
    );
    let onkeydown = use_callback(
        (typing.clone(), offered.clone(), onfix.clone()),
        |event: KeyboardEvent, (typing, offered, onfix)| {
            let Some((now, response)) =
                typing.and_then(|now| Some((now, now.respond(&event, offered.len())?)))
            else {
                return;
            };
            event.prevent_default();
            match response {
                Response::Choose(chosen) => typing.set(Some(Typing { chosen, ..now })),
                Response::Accept => onfix.emit(offered[now.chosen % offered.len()].clone()),
                Response::Dismiss => typing.set(None),
            }
        },
    );
    let onpaste = use_callback(node.clone(), |paste: Event, node| {
        let data = paste.unchecked_ref::<ClipboardEvent>().clipboard_data();
        // Two decks spliced together are never what was meant.
        if data
            .and_then(|data| data.get_data("text/plain").ok())
            .is_some_and(|text| is_whole_deck(&text))
        {
            Area::of(node).select_all();
        }
    });
    let onpick = use_callback(onopen.clone(), file::open);
    let ondrop = use_callback(onopen.clone(), |event: DragEvent, onopen| {
        let files =
            event.data_transfer().and_then(|data| data.files()).filter(|files| files.length() > 0);
        if files.is_some() {
            event.prevent_default();
        }
        file::open(files, onopen);
    });

    html! {
        <>
            <div class="editor-head">
                <label for="list">{"Paste your decklist"}</label>
                {file_picker("Open a file", None, onpick)}
                <button class="quiet" onclick={clear}>{"Clear"}</button>
            </div>
            <div class="editor">
                <textarea id="list" ref={node} value={list} style={remarks::marks(problems)}
                    {oninput} {onkeydown} {onpaste} {ondrop}
                    onblur={dismiss.reform(drop)} onclick={dismiss.reform(drop)} onwheel={dismiss.reform(drop)}
                    wrap="off" spellcheck="false" autocapitalize="off" autocomplete="off" aria-describedby="problems"
                    placeholder={"Paste or drop any export, or type:\n\n4 Lightning Bolt\n20 Mountain"} />
                if let Some(typing) = *typing { {typing.popup(&offered, &onfix)} }
            </div>
            {remarks::list(problems, notes, &onselect, &onfix)}
        </>
    }
}
