//! Form controls that can hold only a valid value.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::entered;

#[derive(PartialEq, Properties)]
pub struct SwitchProps {
    pub label: &'static str,
    /// The words for `false`, then for `true`.
    pub sides: [&'static str; 2],
    pub value: bool,
    pub onchange: Callback<bool>,
}

/// A choice of two.
#[component]
pub fn Switch(&SwitchProps { label, sides, value, ref onchange }: &SwitchProps) -> Html {
    html! { <Choice<bool> {label} options={vec![(false, sides[0]), (true, sides[1])]} {value} {onchange} /> }
}

#[derive(PartialEq, Properties)]
pub struct ChoiceProps<T: PartialEq> {
    pub label: &'static str,
    /// Each value with its words.
    pub options: Vec<(T, &'static str)>,
    pub value: T,
    pub onchange: Callback<T>,
}

/// Radio buttons, side by side.
#[component]
pub fn Choice<T: Copy + PartialEq + 'static>(
    ChoiceProps { label, options, value, onchange }: &ChoiceProps<T>,
) -> Html {
    let option = |&(option, words): &(T, &str)| {
        html! {
            <label>
                <input type="radio" name={*label} checked={*value == option} onchange={onchange.reform(move |_| option)} />
                <span>{words}</span>
            </label>
        }
    };
    html! {
        <fieldset class="control switch">
            <legend>{*label}</legend>
            <div>{for options.iter().map(option)}</div>
        </fieldset>
    }
}

#[derive(PartialEq, Properties)]
pub struct CheckProps {
    pub checked: bool,
    pub onchange: Callback<bool>,
    /// The label.
    pub children: Html,
}

#[component]
pub fn Check(&CheckProps { checked, ref onchange, ref children }: &CheckProps) -> Html {
    html! {
        <label class="check"><input type="checkbox" {checked} onchange={onchange.reform(move |_| !checked)} />{children.clone()}</label>
    }
}

#[derive(PartialEq, Properties)]
pub struct CountProps {
    pub label: &'static str,
    pub value: u32,
    pub onchange: Callback<u32>,
}

/// A whole number. Anything else stays in the box, marked, while the last good value holds.
#[component]
pub fn Count(&CountProps { label, value, ref onchange }: &CountProps) -> Html {
    let typed = use_state(|| None::<(String, u32)>);
    let text = typed
        .as_ref()
        .filter(|(_, meant)| *meant == value)
        .map_or(value.to_string(), |(text, _)| text.clone());
    let is_bad = text.trim().parse::<u32>().is_err();
    let onchange = onchange.clone();
    let oninput = move |event: InputEvent| {
        let text = entered(event);
        let meant = text.trim().parse().unwrap_or(value);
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

#[derive(PartialEq, Properties)]
pub struct PickProps<T: PartialEq> {
    pub label: &'static str,
    /// Each value with its words.
    pub options: Vec<(T, String)>,
    pub value: T,
    pub onchange: Callback<T>,
}

/// A drop-down list.
#[component]
pub fn Pick<T: Clone + PartialEq + 'static>(props: &PickProps<T>) -> Html {
    let values: Vec<T> = props.options.iter().map(|(value, _)| value.clone()).collect();
    let chosen = values.iter().position(|value| *value == props.value);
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
    let onchange = props.onchange.reform(move |event: Event| {
        let place = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
        values[place as usize].clone()
    });
    html! {
        <label class="control">
            <span>{props.label}</span>
            <select ref={select} {onchange}>
                for (_, words) in &props.options { <option>{words}</option> }
            </select>
        </label>
    }
}
