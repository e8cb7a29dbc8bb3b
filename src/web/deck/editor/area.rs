//! Edits to the `textarea`, made as the user would make them so that Undo takes them back.

use std::{cell::Cell, rc::Rc};

use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::document,
};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Event, HtmlDocument, HtmlTextAreaElement, InputEvent};
use yew::{Callback, NodeRef};

use crate::magic::{Fix, document::samples::SAMPLES, is_deck_without_lands, is_whole_deck};

/// A browser takes some kilobytes to lay out each line, so a longer list must not enter the box.
const MAX_LINES: usize = 10_000;
const EXCERPT_LINES: usize = 200;

/// The start of a list that has too many lines to be shown.
pub(crate) fn excerpt_if_too_long(list: &str) -> Option<&str> {
    let end_of = |lines| {
        list.match_indices(['\n', '\r'])
            .filter(|&(at, _)| !list[at..].starts_with("\r\n"))
            .nth(lines - 1)
    };
    end_of(MAX_LINES).and_then(|_| end_of(EXCERPT_LINES)).map(|(end, _)| &list[..end])
}

pub(crate) struct Area(HtmlTextAreaElement);

impl Area {
    pub(crate) fn of(node: &NodeRef) -> Self {
        Self(node.cast().expect("the box is rendered before its events fire"))
    }

    pub(crate) fn text(&self) -> String {
        self.0.value()
    }

    /// The line that the caret is at the end of, counted from 1.
    pub(crate) fn line_being_finished(&self) -> Option<usize> {
        let units: Vec<_> = self.text().encode_utf16().collect();
        let (before, after) = units.split_at_checked(self.0.selection_end().ok()?? as usize)?;
        let is_break = |unit: &&u16| **unit == u16::from(b'\n');
        after
            .first()
            .is_none_or(|unit| is_break(&unit))
            .then(|| 1 + before.iter().filter(is_break).count())
    }

    pub(crate) fn scrolled(&self) -> i32 {
        self.0.scroll_top()
    }

    /// Makes a whole decklist replace the box's text instead of being inserted, since nobody means
    /// to splice two decks. A sample also gives way to a deck's spells. A list may be pasted, dragged
    /// in, or sent by a phone's keyboard as if typed.
    /// Text that the box cannot take goes straight to `ontext`.
    pub(crate) fn replace_with_whole_decks(&self, ontext: Callback<String>) -> [EventListener; 3] {
        let arriving = Rc::new(Cell::new(None));
        let notice = |kind, text_of: fn(&Event) -> Option<String>| {
            let (area, arriving, ontext) = (self.0.clone(), arriving.clone(), ontext.clone());
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&self.0, kind, options, move |event| {
                let Some(text) = text_of(event) else { return };
                if excerpt_if_too_long(&text).is_some() || area.read_only() {
                    event.prevent_default();
                    ontext.emit(text);
                } else if is_whole_deck(&text)
                    || is_untouched_sample(&area) && is_deck_without_lands(&text)
                {
                    area.select();
                    arriving.set(Some(text));
                }
            })
        };
        let onpaste = notice("paste", |event| {
            event.unchecked_ref::<ClipboardEvent>().clipboard_data()?.get_data("text/plain").ok()
        });
        let onbeforeinput =
            notice("beforeinput", |event| event.unchecked_ref::<InputEvent>().data());
        // Drops and composing keyboards ignore the selection, so replace the text afterwards.
        let area = Self(self.0.clone());
        let oninput = EventListener::new(&self.0, "input", move |_| {
            let deck = arriving.take().map(|deck| deck.replace("\r\n", "\n"));
            if let Some(deck) =
                deck.filter(|deck| area.text() != *deck && area.text().contains(deck))
            {
                area.change_to(&deck);
            }
        });
        [onpaste, onbeforeinput, oninput]
    }

    pub(crate) fn select_line(&self, line: usize) {
        let text = self.text();
        let lengths: Vec<_> = text.split('\n').map(length).collect();
        let Some(own) = lengths.get(line - 1) else { return };
        let start = lengths[..line - 1].iter().map(|length| length + 1).sum();
        self.select(start, start + own);
        let top = f64::from(self.0.scroll_height()) * line as f64 / lengths.len() as f64;
        self.0.set_scroll_top(top as i32 - self.0.client_height() / 2);
    }

    pub(crate) fn apply(&self, fix: &Fix) {
        if let Some(fixed) = fix.apply(&self.text()) {
            self.change_to(&fixed);
        }
    }

    /// Retypes only the part that differs, and leaves the caret after it.
    pub(crate) fn change_to(&self, new: &str) {
        let old = self.text();
        let start = shared_bytes(old.chars(), new.chars());
        let end = shared_bytes(old[start..].chars().rev(), new[start..].chars().rev());
        self.select(length(&old[..start]), length(&old[..old.len() - end]));
        let page: HtmlDocument = document().unchecked_into();
        let _ = page.exec_command_with_show_ui_and_value(
            "insertText",
            false,
            &new[start..new.len() - end],
        );
    }

    fn select(&self, start: u32, end: u32) {
        // Neither call can fail on a `textarea`.
        let _ = self.0.focus().and(self.0.set_selection_range(start, end));
    }
}

/// The text's length in UTF-16 code units, which is how the browser counts selections.
fn length(text: &str) -> u32 {
    text.encode_utf16().count() as u32
}

fn shared_bytes(one: impl Iterator<Item = char>, other: impl Iterator<Item = char>) -> usize {
    one.zip(other)
        .take_while(|(one, other)| one == other)
        .map(|(letter, _)| letter.len_utf8())
        .sum()
}

/// Selecting a part of it says that only that part is to go.
fn is_untouched_sample(area: &HtmlTextAreaElement) -> bool {
    let text = area.value();
    area.selection_start() == area.selection_end() && SAMPLES.iter().any(|it| it.list == text)
}
