//! The panel of named decks.

mod keeping;

use std::rc::Rc;

use gloo::{
    file::{File, futures::read_as_text},
    utils::document,
};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{FileList, HtmlElement, HtmlInputElement};
use yew::prelude::*;

use self::keeping::Change;
use super::desk::Action;
use crate::{
    share::{ShareError, Sheet, Shelf},
    web::{
        components::{Popover, caution, entered, file_picker, use_window_event},
        route::Route,
    },
};

const ID: &str = "my-decks";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub sheet: Rc<Sheet>,
    /// The saved deck that the sheet began as.
    pub saved_as: Option<String>,
    pub act: Callback<Action>,
}

#[component]
pub fn MyDecks(Props { sheet, saved_as, act }: &Props) -> Html {
    let decks = use_state(keeping::decks);
    let outcome = use_state(|| None);
    let name = use_state(String::new);
    use_effect_with((saved_as.clone(), name.setter()), |(saved_as, name)| {
        name.set(saved_as.clone().unwrap_or_default())
    });
    let setter = decks.setter();
    use_window_event("storage", Callback::from(move |_| setter.set(keeping::decks())));
    let change = use_callback(
        (decks.setter(), outcome.setter(), saved_as.clone(), act.clone()),
        |change: Change, (decks, outcome, saved_as, act)| {
            let news = match &change {
                Change::Save(name, _) => Some(Action::SavedAs(name.trim().to_owned())),
                Change::Rename(old, new) if Some(old) == saved_as.as_ref() => {
                    Some(Action::Renamed(new.trim().to_owned()))
                }
                _ => None,
            };
            let made = change.make();
            if let Some(news) = news.filter(|_| made.is_ok()) {
                act.emit(news);
            }
            outcome.set(Some(made));
            decks.set(keeping::decks());
        },
    );
    let onsubmit = use_callback(
        ((*name).clone(), sheet.clone(), change.clone()),
        |event: SubmitEvent, (name, sheet, change)| {
            event.prevent_default();
            change.emit(Change::Save(name.clone(), Sheet::clone(sheet)));
        },
    );
    let oninput = use_callback(name.setter(), |event: InputEvent, name| {
        name.set(entered(event));
    });
    let onpick = use_callback(change.clone(), |files: Option<FileList>, change| {
        if let Some(file) = files.and_then(|files| files.get(0)) {
            let change = change.clone();
            spawn_local(async move { change.emit(Change::Import(read(file.into()).await)) });
        }
    });

    let is_taken = decks.iter().any(|(taken, _)| taken == name.trim());
    html! {
        <Popover id={ID} button="My decks" title="My decks">
            <form class="buttons" {onsubmit}>
                <input aria-label="Name for this deck" placeholder="Name for this deck" maxlength="80" value={(*name).clone()} {oninput} />
                <button class="primary" disabled={sheet.list.trim().is_empty()}>{if is_taken { "Replace" } else { "Save" }}</button>
            </form>
            <div role="status">
                if let Some(Ok(done)) = &*outcome {
                    <p class="notice">
                        <span>{&done.message}</span>
                        if let Some(removed) = done.removed.clone() {
                            <button onclick={change.reform(move |_| Change::Restore(removed.clone()))}>{"Undo"}</button>
                        }
                    </p>
                }
                if let Some(Err(failure)) = &*outcome { {caution(failure)} }
            </div>
            <ul class="saved">
                for (name, sheet) in &*decks {
                    <Row key={&**name} name={name.clone()} error={sheet.as_ref().err().cloned()} onchange={&change} />
                }
            </ul>
            <p class="buttons">
                <button class="quiet" disabled={decks.is_empty()} onclick={change.reform(|_| Change::Export)}>{"Export all"}</button>
                {file_picker("Import", Some(".json"), onpick)}
            </p>
            <p class="hint">{"Decks are kept in this browser only, with their settings. Export them to keep a copy."}</p>
        </Popover>
    }
}

async fn read(file: File) -> Result<Shelf, String> {
    let refused = |cause: &dyn std::fmt::Display| {
        format!("{} is not a file of saved decks that can be opened: {cause}.", file.name())
    };
    if file.size() > Shelf::MOST_BYTES as u64 {
        return Err(refused(&"it is past the limit of 10 MB"));
    }
    let text = read_as_text(&file).await.map_err(|_| refused(&"the browser could not read it"))?;
    Shelf::from_file(&text).map_err(|error| refused(&error))
}

#[derive(PartialEq, Properties)]
struct RowProps {
    name: String,
    error: Option<ShareError>,
    onchange: Callback<Change>,
}

#[component]
fn Row(RowProps { name, error, onchange }: &RowProps) -> Html {
    let renaming = use_state(|| false);
    let field = use_node_ref();
    use_effect_with((*renaming, field.clone(), name.clone()), |(_, field, name)| {
        if let Some(field) = field.cast::<HtmlInputElement>() {
            field.set_value(name);
            field.select();
        }
    });
    let onsubmit = use_callback(
        (name.clone(), field.clone(), onchange.clone()),
        |event: SubmitEvent, (name, field, onchange)| {
            event.prevent_default();
            let typed =
                field.cast::<HtmlInputElement>().map(|field| field.value()).unwrap_or_default();
            onchange.emit(Change::Rename(name.clone(), typed));
        },
    );
    let toggle = use_callback(renaming.clone(), |_, renaming| renaming.set(!**renaming));
    let close_panel = |_| {
        drop(
            document()
                .get_element_by_id(ID)
                .map(|panel| panel.unchecked_into::<HtmlElement>().hide_popover()),
        )
    };
    let deleted = name.clone();
    html! {
        <li>
            if *renaming {
                <form class="buttons" {onsubmit}>
                    <input ref={field} aria-label="New name" maxlength="80" />
                    <button>{"Rename"}</button>
                    <button type="button" class="quiet" onclick={toggle}>{"Cancel"}</button>
                </form>
            } else {
                if let Some(error) = error { <span>{format!("{name} cannot be opened: {error}.")}</span> }
                else { <a href={Route::Saved(name.clone()).href()} onclick={close_panel}>{name}</a> }
                <button class="quiet" aria-label={format!("Rename {name}")} onclick={toggle}>{"Rename"}</button>
                <button class="quiet" aria-label={format!("Delete {name}")}
                    onclick={onchange.reform(move |_| Change::Delete(deleted.clone()))}>{"Delete"}</button>
            }
        </li>
    }
}
