//! Form controls that can hold only a valid value.

use web_sys::HtmlSelectElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct SwitchProps {
    pub label: &'static str,
    /// The words for `false`, then for `true`.
    pub sides: [&'static str; 2],
    pub value: bool,
    pub onchange: Callback<bool>,
}

/// Two radio buttons, side by side.
#[component]
pub fn Switch(SwitchProps { label, sides, value, onchange }: &SwitchProps) -> Html {
    let side = |side: bool| {
        html! {
            <label>
                <input type="radio" name={*label} checked={*value == side} onchange={onchange.reform(move |_| side)} />
                <span>{sides[usize::from(side)]}</span>
            </label>
        }
    };
    html! {
        <fieldset class="control switch">
            <legend>{*label}</legend>
            <div>{side(false)}{side(true)}</div>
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
pub struct PickProps<T: PartialEq> {
    pub label: &'static str,
    /// Each value with its words.
    pub options: Vec<(T, String)>,
    pub value: T,
    pub onchange: Callback<T>,
}

/// A drop-down list.
#[component]
pub fn Pick<T: Copy + PartialEq + 'static>(props: &PickProps<T>) -> Html {
    let values: Vec<T> = props.options.iter().map(|(value, _)| *value).collect();
    let chosen = values.iter().position(|value| *value == props.value);
    let select = use_node_ref();
    // The `selected` attribute stops working once the user has picked an option.
    use_effect_with((select.clone(), chosen, values.len()), |(select, chosen, _)| {
        if let Some((select, chosen)) = select.cast::<HtmlSelectElement>().zip(*chosen) {
            select.set_selected_index(chosen as i32);
        }
    });
    let onchange = props.onchange.reform(move |event: Event| {
        let place = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
        values[place as usize]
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
