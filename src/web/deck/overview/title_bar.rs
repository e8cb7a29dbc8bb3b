//! The deck's name and format, and the buttons that share it.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    magic::{
        Analysis, DeckDocument,
        document::{summary::Summary, title::MAX_NAME_LETTERS},
        editor::{Action, Edit, OpenDeck},
    },
    web::{
        components::{CopyLink, entered},
        deck::share::CopySummary,
    },
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub deck: OpenDeck,
    pub analysis: Option<Rc<Analysis>>,
    pub summary: Option<Summary>,
    /// Present while the list is folded away.
    pub onunfold: Option<Callback<()>>,
    pub act: Callback<Action>,
}

#[component]
pub(super) fn TitleBar(Props { deck, analysis, summary, onunfold, act }: &Props) -> Html {
    let shared = use_memo((deck.clone(), analysis.clone()), |(deck, analysis)| {
        deck.for_sharing(analysis.as_deref())
    });
    let also =
        shared.entries_beyond(&DeckDocument::default()).map(|entries| format!("its {entries}"));
    let title = deck.title(analysis.as_deref());
    html! {
        <div class="title-bar">
            <div class="title">
                if onunfold.is_some() { <h2>{title}</h2> }
                else {
                    <h2 aria-label={title.clone()}>
                        <input aria-label="Deck title" title="Name this deck" value={deck.document.name.clone()} placeholder={title}
                            maxlength={MAX_NAME_LETTERS.to_string()} spellcheck="false" autocomplete="off"
                            oninput={act.reform(|event: InputEvent| Edit::Name(entered(event)).into())} />
                    </h2>
                }
                if let Some(summary) = summary { <p>{summary.subtitle()}</p> }
            </div>
            <CopyLink<DeckDocument> state={&shared} {also} disabled={deck.document.list.trim().is_empty()}>
                <CopySummary summary={summary.clone()} document={&shared} />
                if let Some(onunfold) = onunfold { <button onclick={onunfold.reform(drop)}>{"Edit a copy"}</button> }
            </CopyLink<DeckDocument>>
        </div>
    }
}
