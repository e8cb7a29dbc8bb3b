//! Form controls that can hold only a valid value.
//!
//! The generic controls only convert values to indices and call non-generic code, so that each type
//! adds little to the download.

use web_sys::{FileList, HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::entered;
use crate::table::grouped;

#[derive(PartialEq, Properties)]
pub(crate) struct SwitchProps {
    pub label: &'static str,
    /// The words for `false`, then for `true`.
    pub sides: [&'static str; 2],
    pub value: bool,
    pub onchange: Callback<bool>,
}

/// A choice of two.
#[component]
pub(crate) fn Switch(&SwitchProps { label, sides, value, ref onchange }: &SwitchProps) -> Html {
    choice(label, &[(false, sides[0]), (true, sides[1])], value, onchange.clone())
}

/// Radio buttons, side by side. Each option is a value with its words.
pub(crate) fn choice<T: Copy + PartialEq + 'static>(
    label: &'static str,
    options: &[(T, &str)],
    value: T,
    onchange: Callback<T>,
) -> Html {
    let (values, words): (Vec<_>, Vec<_>) = options.iter().copied().unzip();
    let chosen = values.iter().position(|option| *option == value);
    radios(label, &words, chosen, &onchange.reform(move |index: usize| values[index]))
}

fn radios(
    label: &'static str,
    words: &[&str],
    chosen: Option<usize>,
    onchange: &Callback<usize>,
) -> Html {
    let option = |(index, &words): (usize, &&str)| {
        html! {
            <label>
                <input type="radio" name={label} checked={chosen == Some(index)} onchange={onchange.reform(move |_| index)} />
                <span>{words}</span>
            </label>
        }
    };
    html! {
        <fieldset class="control switch">
            <legend>{label}</legend>
            <div>{for words.iter().enumerate().map(option)}</div>
        </fieldset>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct CheckProps {
    pub checked: bool,
    pub onchange: Callback<bool>,
    /// The label.
    pub children: Html,
}

#[component]
pub(crate) fn Check(&CheckProps { checked, ref onchange, ref children }: &CheckProps) -> Html {
    html! {
        <label class="check"><input type="checkbox" {checked} onchange={onchange.reform(move |_| !checked)} />{children.clone()}</label>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct CountProps {
    pub label: &'static str,
    pub value: u32,
    pub onchange: Callback<u32>,
}

/// A box for a whole number. Other text stays in the box, marked invalid, and the last valid number
/// remains in use.
#[component]
pub(crate) fn Count(&CountProps { label, value, ref onchange }: &CountProps) -> Html {
    let typed = use_state(|| None::<(String, u32)>);
    let text = typed
        .as_ref()
        .filter(|(_, meant)| *meant == value)
        .map_or(value.to_string(), |(text, _)| text.clone());
    let is_bad = whole_number(&text).is_none();
    let onchange = onchange.clone();
    let oninput = move |event: InputEvent| {
        let text = entered(event);
        let meant = whole_number(&text).unwrap_or(value);
        typed.set(Some((text, meant)));
        onchange.emit(meant);
    };
    html! {
        <label class="control">
            <span>{label}</span>
            <input value={text} {oninput} inputmode="numeric" size="4" maxlength="9" aria-invalid={is_bad.to_string()} />
            if is_bad { <span class="fault" role="status">{format!("Not a whole number: using {value}")}</span> }
        </label>
    }
}

/// Parses a whole number, with or without commas between its thousands.
fn whole_number(text: &str) -> Option<u32> {
    let number = text.trim().replace(',', "").parse().ok()?;
    (!text.contains(',') || grouped(number) == text.trim()).then_some(number)
}

/// A drop-down list. Each option is a value with its words.
pub(crate) fn pick<T: Clone + PartialEq + 'static>(
    label: &'static str,
    options: Vec<(T, String)>,
    value: T,
    onchange: Callback<T>,
) -> Html {
    pick_named(label.into(), options, value, onchange)
}

/// As [`pick`], with a label that is not fixed, such as a card's name.
pub(crate) fn pick_named<T: Clone + PartialEq + 'static>(
    label: Html,
    options: Vec<(T, String)>,
    value: T,
    onchange: Callback<T>,
) -> Html {
    let (values, words): (Vec<_>, Vec<_>) = options.into_iter().unzip();
    let chosen = values.iter().position(|option| *option == value);
    let onchange = onchange.reform(move |index: usize| values[index].clone());
    html! { <Select {label} {words} {chosen} {onchange} /> }
}

/// Options whose words are the values themselves.
pub(crate) fn spelt<T: Copy + ToString>(values: impl IntoIterator<Item = T>) -> Vec<(T, String)> {
    values.into_iter().map(|value| (value, value.to_string())).collect()
}

#[derive(PartialEq, Properties)]
struct SelectProps {
    label: Html,
    words: Vec<String>,
    chosen: Option<usize>,
    onchange: Callback<usize>,
}

#[component]
fn Select(&SelectProps { ref label, ref words, chosen, ref onchange }: &SelectProps) -> Html {
    let select = use_node_ref();
    // The `selected` attribute stops working once the user has picked an option.
    let node = select.clone();
    use_effect(move || {
        if let Some((select, chosen)) = node.cast::<HtmlSelectElement>().zip(chosen)
            && select.selected_index() != chosen as i32
        {
            select.set_selected_index(chosen as i32);
        }
    });
    let onchange = onchange.reform(|event: Event| {
        event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize
    });
    html! {
        <label class="control">
            <span>{label.clone()}</span>
            <select ref={select} {onchange}>
                for words in words { <option>{words}</option> }
            </select>
        </label>
    }
}

/// A button that picks files. The `FileList` is emptied as soon as `onpick` returns.
pub(crate) fn file_picker(
    label: &'static str,
    accept: Option<&'static str>,
    onpick: Callback<Option<FileList>>,
) -> Html {
    let onchange = move |event: Event| {
        let picker: HtmlInputElement = event.target_unchecked_into();
        onpick.emit(picker.files());
        // Clear the input, or picking the same file again would fire no `change` event.
        picker.set_value("");
    };
    html! { <label class="quiet picker">{label}<input type="file" {accept} {onchange} /></label> }
}
