//! Edits to the `textarea`, made as the user would make them so that Undo takes them back.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDocument, HtmlTextAreaElement};
use yew::NodeRef;

use crate::magic::Fix;

pub struct Area(HtmlTextAreaElement);

impl Area {
    pub fn of(node: &NodeRef) -> Self {
        Self(node.cast().expect("the box is rendered before its events fire"))
    }

    pub fn text(&self) -> String {
        self.0.value()
    }

    /// The line that the caret is at the end of, counted from 1.
    pub fn line_being_finished(&self) -> Option<usize> {
        let units: Vec<_> = self.text().encode_utf16().collect();
        let (before, after) = units.split_at_checked(self.0.selection_end().ok()?? as usize)?;
        let is_break = |unit: &&u16| **unit == u16::from(b'\n');
        after
            .first()
            .is_none_or(|unit| is_break(&unit))
            .then(|| 1 + before.iter().filter(is_break).count())
    }

    pub fn scrolled(&self) -> i32 {
        self.0.scroll_top()
    }

    pub fn select_all(&self) {
        self.0.select();
    }

    pub fn select_line(&self, line: usize) {
        let text = self.text();
        let lengths: Vec<_> = text.split('\n').map(length).collect();
        let Some(own) = lengths.get(line - 1) else { return };
        let start = lengths[..line - 1].iter().map(|length| length + 1).sum();
        self.select(start, start + own);
        let top = f64::from(self.0.scroll_height()) * line as f64 / lengths.len() as f64;
        self.0.set_scroll_top(top as i32 - self.0.client_height() / 2);
    }

    pub fn apply(&self, fix: &Fix) {
        if let Some(fixed) = fix.apply(&self.text()) {
            self.change_to(&fixed);
        }
    }

    /// Retypes only the part that differs, and leaves the caret after it.
    pub fn change_to(&self, new: &str) {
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
        // Neither can fail on a `textarea`.
        let _ = self.0.focus().and(self.0.set_selection_range(start, end));
    }
}

/// As the browser counts it.
fn length(text: &str) -> u32 {
    text.encode_utf16().count() as u32
}

fn shared_bytes(one: impl Iterator<Item = char>, other: impl Iterator<Item = char>) -> usize {
    one.zip(other)
        .take_while(|(one, other)| one == other)
        .map(|(letter, _)| letter.len_utf8())
        .sum()
}
