//! The box for a list: the paste box, or list B.

mod area;
mod completion;
mod file;
mod remarks;

use std::rc::Rc;

use yew::prelude::*;

use self::{
    area::Area,
    completion::{Response, Typing},
    remarks::Edits,
};
use crate::{
    magic::{
        Fix, Note, Problem,
        editor::{Action, Edit, List},
    },
    web::components::file_picker,
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub which: List,
    pub list: AttrValue,
    pub problems: Rc<[Problem]>,
    pub notes: Rc<[Note]>,
    pub act: Callback<Action>,
}

#[component]
pub(crate) fn Editor(&Props { which, ref list, ref problems, ref notes, ref act }: &Props) -> Html {
    let (id, problems_id, label, placeholder) = match which {
        List::A => (
            "list",
            "problems",
            "Paste your decklist",
            "Paste or drop any export, or type:\n\n4 Lightning Bolt\n20 Mountain",
        ),
        List::B => ("versus", "versus-problems", "List B", "Paste or drop a second decklist"),
    };
    let onopen = act.reform(move |read| match read {
        Ok(list) => Edit::OpenFile(which, list).into(),
        Err(error) => Action::FileRefused(which, error),
    });
    let node = use_node_ref();
    let typing = use_state_eq(|| None::<Typing>);
    let on_line = |typing: Typing| problems.iter().find(|problem| problem.line == typing.line);
    let offered = typing.and_then(on_line).map(|problem| problem.fixes.clone()).unwrap_or_default();

    let onfix = use_callback(node.clone(), |fix: Fix, node| Area::of(node).apply(&fix));
    let onselect = use_callback(node.clone(), |line, node| Area::of(node).select_line(line));
    let ontext = act.reform(move |text| Edit::Type(which, text).into());
    let excerpt = area::excerpt_if_too_long(list);
    let clear = match excerpt {
        Some(_) => ontext.reform(|_| String::new()),
        None => Callback::from({
            let node = node.clone();
            move |_| Area::of(&node).change_to("")
        }),
    };
    let dismiss = use_callback(typing.setter(), |(), typing| typing.set(None));
    let oninput = use_callback(
        (node.clone(), typing.setter(), ontext.clone()),
        |event: InputEvent, (node, typing, ontext)| {
            let area = Area::of(node);
            let line = area.line_being_finished().filter(|_| !is_pasted(&event));
            typing.set(line.map(|line| Typing { line, scrolled: area.scrolled(), chosen: 0 }));
            ontext.emit(area.text());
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
    use_effect_with(node.clone(), |node| {
        let listeners = Area::of(node).replace_with_whole_decks(ontext);
        move || drop(listeners)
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
                <label for={id}>{label}</label>
                {file_picker("Open a file", None, onpick)}
                <button class="quiet" onclick={clear}>{"Clear"}</button>
            </div>
            <div class="editor">
                <textarea {id} ref={node} value={excerpt.map_or(list.clone(), |text| text.to_owned().into())} readonly={excerpt.is_some()} style={remarks::marks(problems)}
                    {oninput} {onkeydown} {ondrop}
                    onblur={dismiss.reform(drop)} onclick={dismiss.reform(drop)} onwheel={dismiss.reform(drop)}
                    wrap="off" spellcheck="false" autocapitalize="off" autocomplete="off" aria-describedby={problems_id}
                    {placeholder} />
                if let Some(typing) = *typing { {typing.popup(&offered, &onfix)} }
            </div>
            if excerpt.is_some() {
                <p class="notice">{"This list has over 10,000 lines, so the box shows only its start and cannot be edited. All of it is read."}</p>
            }
            <ul id={problems_id} class="problems">{remarks::items(problems, notes, &Edits { onselect, onfix })}</ul>
        </>
    }
}

/// Whether the input came from the clipboard, or is several lines at once from a phone's keyboard.
fn is_pasted(event: &InputEvent) -> bool {
    event.input_type() == "insertFromPaste" || event.data().is_some_and(|text| text.contains('\n'))
}
