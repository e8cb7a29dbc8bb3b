//! What goes into the editor, and what comes out.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{error::FileError, open_deck::OpenDeck};
use crate::{
    history::Direction,
    magic::{
        advice::{OptimiserOptions, Proposal},
        analysis::draws::DrawQuery,
        cards::{Description, LookedUpCards},
        deck::SideboardPlan,
        document::{deck_document::DeckDocument, hand_entry::HandEntry, tab::Tab},
        playtest,
        rules::Settings,
    },
};

/// Which deck the address bar names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Address {
    /// The draft, or else the first sample.
    Home,
    Sample(String),
    /// A shared link, with its code.
    Link(String),
    /// The link that this browser tab wrote for its own edits, with [`OpenDeck::to_record`]'s text.
    Edited {
        code: String,
        record: String,
    },
    /// A saved deck, with its name.
    Saved(String),
    Unknown,
}

/// The paste box, or the second list in the Compare tab.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum List {
    A,
    B,
}

/// Something that the player has done, or that the browser reports.
pub(crate) enum Action {
    Edit(Edit),
    /// Undo or Redo.
    Retrace(Direction),
    /// The address bar has changed.
    Navigate(Address, Tab),
    ShowTab(Tab),
    /// Show the list of a deck that came from a link.
    Unfold,
    /// The draft or the saved decks have changed, here or in another browser tab.
    StorageChanged,
    /// Whether the last effect that keeps the player's changes worked.
    Written(bool),
    FileRefused(List, FileError),
    AddCards(LookedUpCards),
    /// The document has been saved under this name.
    SavedAs(String),
    /// One of the saved decks has a new name.
    Renamed {
        old: String,
        new: String,
    },
}

/// A change that the player makes to the deck on screen.
#[derive(Clone, Debug)]
pub(crate) enum Edit {
    Type(List, String),
    OpenFile(List, String),
    SwapLists,
    Name(String),
    Configure(Settings),
    /// A card's name with its new description, or `None` to go back to the card data.
    Describe((String, Option<Description>)),
    Apply(NewLands),
    SetUpOptimiser(OptimiserOptions),
    SetUpPlaytest(playtest::Options),
    SetCheapSpells(u8),
    SetQuestion(DrawQuery),
    SetPlans(Vec<SideboardPlan>),
    SetHand(HandEntry),
    /// Brings back the entries that were left behind with the last deck.
    KeepEntries,
    /// The deck on screen replaces the draft.
    KeepAsDraft,
}

/// A list whose lands were changed or built.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct NewLands {
    pub list: String,
    /// What was done, to tell the player.
    pub summary: String,
}

/// The actions that a panel of advice or a tab can ask for. Most tabs send them as JSON.
#[derive(Serialize, Deserialize)]
pub(crate) enum PanelEdit {
    Configure(Settings),
    Apply(NewLands),
    SetUpOptimiser(OptimiserOptions),
    SetUpPlaytest(playtest::Options),
    SetCheapSpells(u8),
    SetQuestion(DrawQuery),
    SetPlans(Vec<SideboardPlan>),
    SetHand(HandEntry),
    AddCards(LookedUpCards),
}

impl From<&Proposal> for NewLands {
    fn from(proposal: &Proposal) -> Self {
        let summary = format!("{}: {}", proposal.headline(), proposal.gain());
        Self { list: proposal.list.clone(), summary }
    }
}

impl From<PanelEdit> for Action {
    fn from(edit: PanelEdit) -> Self {
        Self::Edit(match edit {
            PanelEdit::Configure(settings) => Edit::Configure(settings),
            PanelEdit::Apply(lands) => Edit::Apply(lands),
            PanelEdit::SetUpOptimiser(options) => Edit::SetUpOptimiser(options),
            PanelEdit::SetUpPlaytest(options) => Edit::SetUpPlaytest(options),
            PanelEdit::SetCheapSpells(count) => Edit::SetCheapSpells(count),
            PanelEdit::SetQuestion(question) => Edit::SetQuestion(question),
            PanelEdit::SetPlans(plans) => Edit::SetPlans(plans),
            PanelEdit::SetHand(hand) => Edit::SetHand(hand),
            PanelEdit::AddCards(cards) => return Self::AddCards(cards),
        })
    }
}

impl From<Edit> for Action {
    fn from(edit: Edit) -> Self {
        Self::Edit(edit)
    }
}

/// Something for the browser to do.
#[derive(Debug, PartialEq)]
pub(crate) enum Effect {
    /// Store this as the draft, and show the home address.
    SaveDraft(Rc<DeckDocument>),
    /// Put this text back as the stored draft, or remove the draft if there was none.
    RestoreDraft(Option<String>),
    /// Put this deck's link in the address bar, and keep its record for a reload.
    ShowLink(OpenDeck),
    Show(Address),
    ShowTab(Tab),
}
