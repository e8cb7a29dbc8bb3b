//! Connects the editor state to the browser: sends it events, and carries out the effects it
//! returns.

use std::{cell::RefCell, rc::Rc};

use yew::prelude::*;

use crate::{
    magic::{
        DeckDocument,
        document::storage::Storage,
        editor::{Action, Address, EditorState, Effect},
    },
    stored::{ShareError, StoredFormat},
    web::{
        components::use_window_event,
        linked::{AddressWriter, Linked},
        route::{Route, current_tab, show_tab},
        storage::{self, LocalStorage},
    },
};

struct Runner {
    state: RefCell<EditorState>,
    address: AddressWriter,
    redraw: UseForceUpdateHandle,
}

/// The editor's state, and the way to act on it.
#[hook]
pub fn use_editor() -> (EditorState, Callback<Action>) {
    let redraw = use_force_update();
    let runner = use_memo((), |()| Runner {
        state: RefCell::new(EditorState::open(current_address(), current_tab(), &LocalStorage)),
        address: AddressWriter::default(),
        redraw,
    });
    let state = runner.state.borrow().clone();
    let act = use_callback((), move |action, ()| runner.act(action));
    use_window_event(
        "hashchange",
        act.reform(|_| Action::Navigate(current_address(), current_tab())),
    );
    use_window_event("storage", act.reform(|_| Action::StorageChanged));
    (state, act)
}

impl Runner {
    fn act(self: &Rc<Self>, action: Action) {
        // A pending write to the address bar must not overwrite the address just navigated to.
        if matches!(action, Action::Navigate(..)) {
            self.address.cancel();
        }
        let before = self.state.borrow().clone();
        let effects = self.state.borrow_mut().update(action, &LocalStorage);
        effects.into_iter().for_each(|effect| self.carry_out(effect));
        if *self.state.borrow() != before {
            self.redraw.force_update();
        }
    }

    fn carry_out(self: &Rc<Self>, effect: Effect) {
        match effect {
            Effect::SaveDraft(draft) => {
                self.show(&Route::Home);
                self.act(Action::Written(LocalStorage.save_draft(&draft)));
            }
            Effect::RestoreDraft(text) => {
                self.act(Action::Written(LocalStorage.restore_draft(text.as_deref())));
            }
            Effect::ShowLink(deck) => {
                let (runner, document) = (self.clone(), deck.document.clone());
                let onwritten = Callback::from(move |worked| {
                    if let (true, Route::Deck(code)) = (worked, Route::current()) {
                        storage::set_edited_deck(&code, &deck.to_record());
                    }
                    runner.act(Action::Written(worked));
                });
                self.address.write_soon(document, onwritten);
            }
            Effect::Show(address) => self.show(&match address {
                Address::Home | Address::Unknown => Route::Home,
                Address::Sample(slug) => Route::Sample(slug),
                Address::Link(code) | Address::Edited { code, .. } => Route::Deck(code),
                Address::Saved(name) => Route::Saved(name),
            }),
            Effect::ShowTab(tab) => show_tab(tab),
        }
    }

    fn show(&self, route: &Route) {
        self.address.cancel();
        route.show();
    }
}

fn current_address() -> Address {
    match Route::current() {
        Route::Home => Address::Home,
        Route::Sample(slug) => Address::Sample(slug),
        Route::Deck(code) => match storage::edited_deck(&code) {
            Some(record) => Address::Edited { code, record },
            None => Address::Link(code),
        },
        Route::Saved(name) => Address::Saved(name),
        Route::Wyld(_) | Route::Goldfish(_) | Route::Gemcraft(_) | Route::Unknown => {
            Address::Unknown
        }
    }
}

impl Linked for DeckDocument {
    const FORMAT: StoredFormat = Self::LINK;
    const ROUTE: fn(String) -> Route = Route::Deck;

    /// Uses `to_link`, which shortens the deck document before packing it.
    fn route(&self) -> Result<Route, ShareError> {
        self.to_link().map(Self::ROUTE)
    }
}
