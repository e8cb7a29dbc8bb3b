//! The sheet being worked on, where it came from, and where its changes are kept.
//!
//! Changes to the draft go to storage. Changes to a sample or a shared deck go to the address bar,
//! so that they survive a reload too and leave the draft alone.

use std::rc::Rc;

use gloo::{events::EventListener, timers::callback::Timeout, utils::window};
use yew::prelude::*;

use super::samples::{SAMPLES, Sample};
use crate::{
    magic::Settings,
    share::{ShareError, Sheet},
    web::{route::Route, storage},
};

/// Browsers refuse to change the address at the speed of typing.
const ADDRESS_DELAY_MILLISECONDS: u32 = 300;

#[derive(Clone, Debug, PartialEq)]
pub struct Desk {
    pub sheet: Rc<Sheet>,
    pub origin: Origin,
    pub edited: bool,
    /// Whether storage holds a draft.
    pub has_draft: bool,
    pub trouble: Option<Trouble>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Draft,
    Sample,
    Link,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    #[error("This link cannot be opened: {0}. The list below is not the link’s.")]
    Link(ShareError),
    #[error("This address names no page or sample.")]
    Address,
    #[error("Your draft cannot be opened: {0}. A new one will move it to {key} in this browser’s storage.", key = storage::SET_ASIDE)]
    Draft(ShareError),
    #[error(
        "This browser did not save your changes, so a reload would lose them. Copy the link or the list to keep them."
    )]
    Unsaved,
}

pub enum Action {
    Navigate,
    Type(String),
    Configure(Settings),
    KeepAsDraft,
    Saved(bool),
}

impl Desk {
    /// The sample that the list is, word for word.
    pub fn sample(&self) -> Option<&'static Sample> {
        SAMPLES.iter().find(|sample| sample.list == self.sheet.list)
    }

    fn open() -> Self {
        let visited = match Route::current() {
            Route::Home => Ok(None),
            Route::Deck(code) => Sheet::from_link(&code)
                .map(|sheet| Some((sheet, Origin::Link)))
                .map_err(Trouble::Link),
            Route::Sample(slug) => {
                let sample = SAMPLES.iter().find(|sample| sample.slug == slug);
                sample.map(|sample| Some(opened(sample))).ok_or(Trouble::Address)
            }
            Route::Unknown => Err(Trouble::Address),
        };
        let draft = storage::draft().map_err(Trouble::Draft);
        let trouble = visited.as_ref().err().or(draft.as_ref().err()).cloned();
        let draft = draft.unwrap_or_default().map(|sheet| (sheet, Origin::Draft));
        let has_draft = draft.is_some();
        let (sheet, origin) =
            visited.unwrap_or_default().or(draft).unwrap_or_else(|| opened(&SAMPLES[0]));
        Self { sheet: Rc::new(sheet), origin, edited: false, has_draft, trouble }
    }
}

fn opened(sample: &Sample) -> (Sheet, Origin) {
    (Sheet::new(sample.list), Origin::Sample)
}

impl Reducible for Desk {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut next = Self { edited: true, ..(*self).clone() };
        match action {
            Action::Navigate => next = Self::open(),
            Action::Type(list) => {
                Rc::make_mut(&mut next.sheet).list = list;
                if next.origin != Origin::Draft && !storage::has_draft() {
                    next.origin = Origin::Draft;
                }
            }
            Action::Configure(settings) => Rc::make_mut(&mut next.sheet).settings = settings,
            Action::KeepAsDraft => next.origin = Origin::Draft,
            Action::Saved(saved) => next.trouble = (!saved).then_some(Trouble::Unsaved),
        }
        Rc::new(next)
    }
}

#[hook]
pub fn use_desk() -> UseReducerHandle<Desk> {
    let desk = use_reducer_eq(Desk::open);
    use_effect_with(desk.dispatcher(), |desk| {
        let desk = desk.clone();
        let listener =
            EventListener::new(&window(), "hashchange", move |_| desk.dispatch(Action::Navigate));
        move || drop(listener)
    });

    let dispatcher = desk.dispatcher();
    use_effect_with(desk.edited.then(|| (desk.sheet.clone(), desk.origin)), move |changed| {
        let timer = match changed.clone() {
            None => None,
            Some((sheet, Origin::Draft)) => {
                Route::Home.show();
                dispatcher.dispatch(Action::Saved(storage::save_draft(&sheet)));
                None
            }
            Some((sheet, _)) => Some(Timeout::new(ADDRESS_DELAY_MILLISECONDS, move || {
                let shown = sheet.to_link().is_ok_and(|code| Route::Deck(code).show());
                dispatcher.dispatch(Action::Saved(shown));
            })),
        };
        move || drop(timer)
    });
    desk
}
