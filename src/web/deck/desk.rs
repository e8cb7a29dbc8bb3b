//! The sheet being worked on, where it came from, and where its changes are kept.
//!
//! Changes to the draft go to storage. Changes to a sample or a shared deck go to the address bar,
//! so that they survive a reload too and leave the draft alone.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    describe,
    editor::FileError,
    samples::{SAMPLES, Sample},
};
use crate::{
    magic::{
        Additions, Settings,
        advice::{Proposal, Wishes},
        draws::Question,
        playtest,
    },
    share::{ShareError, Sheet},
    web::{
        components::use_window_event,
        linked::{Linked, use_address},
        route::{Route, Tab},
        storage,
    },
};

#[derive(Clone, Debug, PartialEq)]
pub struct Desk {
    pub sheet: Rc<Sheet>,
    pub origin: Origin,
    /// The name of the saved deck that it began as.
    pub saved_as: Option<String>,
    pub edited: bool,
    /// Whether storage holds a draft.
    pub has_draft: bool,
    /// The draft that this sheet has just replaced, until the visitor moves on.
    pub replaced: Option<Rc<Sheet>>,
    /// Rises whenever the list changes other than by an edit, which Undo must not reach past.
    pub visit: u32,
    pub trouble: Option<Trouble>,
    pub tab: Tab,
    /// The proposals applied since the list was last typed in, oldest first.
    applied: Vec<Applied>,
}

#[derive(Clone, Debug, PartialEq)]
struct Applied {
    summary: AttrValue,
    list_before: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Draft,
    Sample,
    Link,
    File,
    Saved,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    #[error("This link cannot be opened: {0}. The list below is not the link’s.")]
    Link(ShareError),
    #[error(transparent)]
    File(FileError),
    #[error("This address names no page or sample.")]
    Address,
    #[error("This browser has no saved deck called “{0}”. To share a deck, use Copy link.")]
    NotSaved(String),
    #[error("This saved deck cannot be opened: {0}.")]
    Saved(ShareError),
    #[error("Your saved list cannot be opened: {0}. A new one will move it to {key} in this browser’s storage.", key = storage::SET_ASIDE)]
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
    Learn(Additions),
    Describe(describe::Change),
    Apply(Proposal),
    Undo,
    Wish(Wishes),
    CountCheap(u8),
    Compare(String),
    SwapLists,
    Ask(Question),
    SetUpPlaytest(playtest::Options),
    Show(Tab),
    OpenFile(Result<String, FileError>),
    /// The sheet has been saved under this name.
    SavedAs(String),
    /// The saved deck that it began as now has this name.
    Renamed(String),
    KeepAsDraft,
    RestoreDraft,
    /// Another tab has saved its draft.
    Stored,
    Saved(bool),
}

impl Desk {
    /// The sample that the list is, word for word.
    pub fn sample(&self) -> Option<&'static Sample> {
        SAMPLES.iter().find(|sample| sample.list == self.sheet.list)
    }

    /// The proposal that Undo would take back.
    pub fn last_applied(&self) -> Option<AttrValue> {
        self.applied.last().map(|applied| applied.summary.clone())
    }

    fn edit(&mut self) -> &mut Sheet {
        self.edited = true;
        Rc::make_mut(&mut self.sheet)
    }

    fn follow(&mut self, saved_as: String) {
        if self.origin == Origin::Saved && !self.edited {
            Route::Saved(saved_as.clone()).show();
        }
        self.saved_as = Some(saved_as);
    }

    /// Returns the list that it had.
    fn replace_list(&mut self, list: String) -> String {
        self.visit += 1;
        std::mem::replace(&mut self.edit().list, list)
    }

    /// Takes up the draft that another tab has saved. Only a new list ends Undo, as typing here does.
    fn adopt(&mut self, stored: Self) {
        if stored.sheet.list != self.sheet.list {
            *self = Self { replaced: self.replaced.take(), ..stored };
        } else if stored.sheet != self.sheet {
            (self.sheet, self.edited) = (stored.sheet, false);
        }
    }

    fn open(visit: u32) -> Self {
        let mut saved_as = None;
        let visited = match Route::current() {
            Route::Home => Ok(None),
            Route::Deck(code) => Sheet::from_link(&code)
                .map(|sheet| Some((sheet, Origin::Link)))
                .map_err(Trouble::Link),
            Route::Sample(slug) => {
                let sample = SAMPLES.iter().find(|sample| sample.slug == slug);
                sample.map(|sample| Some(opened(sample))).ok_or(Trouble::Address)
            }
            Route::Saved(name) => match storage::deck(&name).map(|text| Sheet::from_draft(&text)) {
                Some(Ok(sheet)) => {
                    saved_as = Some(name);
                    Ok(Some((sheet, Origin::Saved)))
                }
                Some(Err(error)) => Err(Trouble::Saved(error)),
                None => Err(Trouble::NotSaved(name)),
            },
            _ => Err(Trouble::Address),
        };
        let draft = storage::draft().map_err(Trouble::Draft);
        let trouble = visited.as_ref().err().or(draft.as_ref().err()).cloned();
        let draft = draft.unwrap_or_default().map(|sheet| (sheet, Origin::Draft));
        let has_draft = draft.is_some();
        let (sheet, origin) =
            visited.unwrap_or_default().or(draft).unwrap_or_else(|| opened(&SAMPLES[0]));
        Self {
            sheet: Rc::new(sheet),
            origin,
            saved_as,
            edited: false,
            has_draft,
            replaced: None,
            visit,
            trouble,
            tab: Tab::current(),
            applied: Vec::new(),
        }
    }
}

impl Linked for Sheet {
    const ROUTE: fn(String) -> Route = Route::Deck;

    /// A deck is condensed before it is packed.
    fn route(&self) -> Result<Route, ShareError> {
        self.to_link().map(Self::ROUTE)
    }
}

fn opened(sample: &Sample) -> (Sheet, Origin) {
    (Sheet::new(sample.list), Origin::Sample)
}

impl Reducible for Desk {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut next = (*self).clone();
        let unless_a_draft_exists = |origin| {
            if origin != Origin::Draft && storage::has_draft() { origin } else { Origin::Draft }
        };
        match action {
            Action::Navigate => next = Self::open(self.visit + 1),
            Action::Stored
                if self.origin == Origin::Draft && self.trouble != Some(Trouble::Unsaved) =>
            {
                next.adopt(Self::open(self.visit + 1))
            }
            Action::Stored => next.has_draft = storage::has_draft(),
            Action::Type(list) => {
                next.edit().list = list;
                next.applied.clear();
                next.origin = unless_a_draft_exists(self.origin);
            }
            Action::Apply(proposal) => {
                let summary = format!("{}: {}", proposal.headline(), proposal.gain()).into();
                let list_before = next.replace_list(proposal.list);
                next.applied.push(Applied { summary, list_before });
            }
            Action::Undo => {
                drop(next.applied.pop().map(|applied| next.replace_list(applied.list_before)))
            }
            Action::SwapLists => {
                next.edit().versus = next.replace_list(self.sheet.versus.clone());
                next.applied.clear();
            }
            Action::Wish(wishes) => next.edit().wishes = wishes,
            Action::CountCheap(cheap) => next.edit().cheap = cheap,
            Action::Compare(versus) => next.edit().versus = versus,
            Action::Ask(question) => next.edit().question = Some(question),
            Action::SetUpPlaytest(options) => next.edit().playtest = options,
            Action::Show(tab) => {
                tab.show();
                next.tab = tab;
            }
            Action::Configure(settings) => next.edit().settings = settings,
            Action::Learn(cards) => next.edit().cards.merge(cards),
            Action::Describe((name, Some(description))) => {
                drop(next.edit().described.insert(name, description))
            }
            Action::Describe((name, None)) => drop(next.edit().described.remove(&name)),
            Action::OpenFile(Ok(list)) => {
                (next.saved_as, next.applied) = Default::default();
                *next.edit() = Sheet::new(list);
                next.origin = unless_a_draft_exists(Origin::File);
                (next.has_draft, next.replaced, next.visit) = (true, None, self.visit + 1);
            }
            Action::OpenFile(Err(error)) => next.trouble = Some(Trouble::File(error)),
            Action::SavedAs(name) if self.origin != Origin::Draft => {
                (next.origin, next.edited) = (Origin::Saved, false);
                next.follow(name);
            }
            Action::SavedAs(name) | Action::Renamed(name) => next.follow(name),
            Action::KeepAsDraft => {
                (next.origin, next.edited) = (Origin::Draft, true);
                next.replaced = storage::draft().unwrap_or_default().map(Rc::new);
            }
            Action::RestoreDraft => {
                next.sheet = next.replaced.take().unwrap_or(next.sheet);
                next.edited = true;
                next.visit += 1;
                next.applied.clear();
            }
            Action::Saved(saved) => next.trouble = (!saved).then_some(Trouble::Unsaved),
        }
        Rc::new(next)
    }
}

#[hook]
pub fn use_desk() -> UseReducerHandle<Desk> {
    let desk = use_reducer_eq(|| Desk::open(0));
    let dispatcher = desk.dispatcher();
    let act = Callback::from(move |action| dispatcher.dispatch(action));
    use_window_event("hashchange", act.reform(|_| Action::Navigate));
    use_window_event("storage", act.reform(|_| Action::Stored));

    let onsaved = act.reform(Action::Saved);
    let edited = |is_draft: bool| {
        (desk.edited && is_draft == (desk.origin == Origin::Draft)).then(|| desk.sheet.clone())
    };
    use_address(edited(false), onsaved.clone());
    use_effect_with(edited(true), move |draft| {
        if let Some(draft) = draft {
            Route::Home.show();
            onsaved.emit(storage::save_draft(draft));
        }
    });
    desk
}
