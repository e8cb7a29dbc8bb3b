//! The panel of named decks.

use std::{rc::Rc, slice};

use gloo::{
    file::{File, futures::read_as_text},
    utils::document,
};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{FileList, HtmlElement, HtmlInputElement};
use yew::prelude::*;

use crate::{
    history::History,
    magic::{
        DeckDocument, SavedDecks,
        document::{
            saved_changes::{ChangeMade, SavedChange},
            storage::Storage,
        },
        editor::Action,
    },
    sorting::sort_by_key,
    stored::ShareError,
    web::{
        components::{Popover, caution, entered, file_picker, undo_buttons, use_window_event},
        export::download_text,
        route::Route,
        storage::{self, LocalStorage},
    },
};

const ID: &str = "my-decks";

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub document: Rc<DeckDocument>,
    /// The saved deck that the document began as.
    pub saved_as: Option<String>,
    pub act: Callback<Action>,
}

#[component]
pub(crate) fn MyDecks(Props { document, saved_as, act }: &Props) -> Html {
    let decks = use_state(|| LocalStorage.saved_decks());
    let outcome = use_state(|| None);
    let history = use_mut_ref(History::default);
    // A deleted deck keeps its row until the panel closes, so that no other row moves under the pointer.
    let deleted = use_state_eq(Vec::<String>::new);
    let is_persistent = use_state_eq(|| false);
    let check_persistence = use_callback(is_persistent.setter(), |asks, answer| {
        let answer = answer.clone();
        spawn_local(async move { answer.set(storage::is_persistent(asks).await) });
    });
    let ontoggle =
        use_callback((deleted.setter(), check_persistence.clone()), |_, (deleted, check)| {
            deleted.set(Vec::new());
            check.emit(false);
        });
    let name = use_state(String::new);
    let offered = saved_as.as_ref().unwrap_or(&document.name).clone();
    use_effect_with((offered, name.setter()), |(offered, name)| name.set(offered.clone()));
    let setter = decks.setter();
    use_window_event("storage", Callback::from(move |_| setter.set(LocalStorage.saved_decks())));
    let available = history.borrow().available();
    let change = Callback::from({
        let (decks, outcome, deleted, act) =
            (decks.setter(), outcome.setter(), deleted.clone(), act.clone());
        move |change: SavedChange| {
            let mut news = Action::StorageChanged;
            match &change {
                SavedChange::Save(name, _) => news = Action::SavedAs(name.trim().to_owned()),
                SavedChange::Delete(name) => {
                    deleted.set([&deleted[..], slice::from_ref(name)].concat())
                }
                _ => {}
            }
            if matches!(change, SavedChange::Save(..) | SavedChange::Import(_)) {
                check_persistence.emit(true);
            }
            let made = change.make(&mut LocalStorage, &mut history.borrow_mut());
            match made.clone() {
                Ok(ChangeMade { export: Some(file), .. }) => {
                    download_text("curveout-decks.json", "application/json", &file);
                }
                Ok(ChangeMade { renamed: Some([old, new]), .. }) => {
                    act.emit(Action::Renamed { old, new })
                }
                Ok(_) => act.emit(news),
                Err(_) => {}
            }
            outcome.set(Some(made));
            decks.set(LocalStorage.saved_decks());
        }
    });
    let onsubmit = use_callback(
        ((*name).clone(), document.clone(), change.clone()),
        |event: SubmitEvent, (name, document, change)| {
            event.prevent_default();
            change.emit(SavedChange::Save(name.clone(), Rc::clone(document)));
        },
    );
    let oninput = use_callback(name.setter(), |event: InputEvent, name| {
        name.set(entered(event));
    });
    let onpick = use_callback(change.clone(), |files: Option<FileList>, change| {
        if let Some(file) = files.and_then(|files| files.get(0)) {
            let change = change.clone();
            spawn_local(async move { change.emit(SavedChange::Import(read(file.into()).await)) });
        }
    });

    let is_saved = |name: &str| decks.iter().any(|(saved, _)| saved == name);
    let is_taken = is_saved(name.trim());
    let mut rows: Vec<_> = decks.iter().map(|(name, document)| (name, Some(document))).collect();
    rows.extend(deleted.iter().filter(|name| !is_saved(name)).map(|name| (name, None)));
    sort_by_key(&mut rows, |(name, _)| (name.to_lowercase(), *name));
    rows.dedup_by_key(|(name, _)| *name);
    let row = |(name, document): (&String, Option<&Result<_, ShareError>>)| match document {
        Some(document) => {
            html! { <Row key={&**name} name={name.clone()} error={document.as_ref().err().cloned()} onchange={&change} /> }
        }
        None => {
            html! { <li key={&**name} class="deleted"><s>{name}</s><span>{"Deleted"}</span></li> }
        }
    };
    html! {
        <Popover id={ID} button="My decks" title="My decks" {ontoggle}>
            <form class="buttons" {onsubmit}>
                <input aria-label="Name for this deck" placeholder="Name for this deck" maxlength="80" value={(*name).clone()} {oninput} />
                <button class="primary" disabled={document.list.trim().is_empty()}>{if is_taken { "Replace" } else { "Save" }}</button>
            </form>
            <ul class="saved">{for rows.into_iter().map(row)}</ul>
            <div class="buttons">
                {undo_buttons(available, &change.reform(SavedChange::Retrace))}
                <div role="status">
                    if let Some(Ok(done)) = &*outcome { {&done.message} }
                    if let Some(Err(failure)) = &*outcome { {caution(failure)} }
                </div>
            </div>
            <p class="buttons">
                <button class="quiet" disabled={decks.is_empty()} onclick={change.reform(|_| SavedChange::Export)}>{"Export all"}</button>
                {file_picker("Import", Some(".json"), onpick)}
            </p>
            <p class="hint">
                {"Decks are kept in this browser only, with their settings. "}
                if *is_persistent { {"Export them before you clear its data or change device."} }
                else { {"It may delete them to make room, and Safari does after a week without a visit. Export any that you would miss."} }
            </p>
        </Popover>
    }
}

async fn read(file: File) -> Result<SavedDecks, String> {
    let refused = |cause: &dyn std::fmt::Display| {
        format!("{} is not a file of saved decks that can be opened: {cause}.", file.name())
    };
    if file.size() > SavedDecks::MAX_BYTES as u64 {
        return Err(refused(&"it is past the limit of 10 MB"));
    }
    let text = read_as_text(&file).await.map_err(|_| refused(&"the browser could not read it"))?;
    SavedDecks::from_file(&text).map_err(|error| refused(&error))
}

#[derive(PartialEq, Properties)]
struct RowProps {
    name: String,
    error: Option<ShareError>,
    onchange: Callback<SavedChange>,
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
            onchange.emit(SavedChange::Rename(name.clone(), typed));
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
                    onclick={onchange.reform(move |_| SavedChange::Delete(deleted.clone()))}>{"Delete"}</button>
            }
        </li>
    }
}
