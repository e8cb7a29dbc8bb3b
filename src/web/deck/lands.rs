//! How each land was read, and a way to correct it.

use std::{collections::BTreeMap, rc::Rc};

use yew::prelude::*;

use super::{
    cards::card_name,
    describe::{Change, Describe},
};
use crate::{
    magic::{Analysis, Description, Mana, ManaSource, ManaType},
    web::components::{ManaLetters, use_first_rows},
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub analysis: Rc<Analysis>,
    pub described: BTreeMap<String, Description>,
    pub ondescribe: Callback<Change>,
    /// An offer to fill in the card data, shown if an assumption stems from its gaps.
    pub children: Html,
}

#[component]
pub(crate) fn Lands(Props { analysis, described, ondescribe, children }: &Props) -> Html {
    let open = use_state(|| None::<String>);
    let (shown, show_all) = use_first_rows(analysis.mana_sources.len());
    let rows = |land: &ManaSource| {
        let is_open = open.as_ref() == Some(&land.name);
        let (open, toggled) = (open.clone(), (!is_open).then(|| land.name.clone()));
        let makes: Mana = land.colours.chars().filter_map(ManaType::from_letter).collect();
        let description = described.get(&land.name).cloned();
        html! {
            <tbody key={&*land.name}>
                <tr>
                    <th scope="row"><span class="copies">{land.copies}</span>{" "}{card_name(&land.name)}</th>
                    <td><ManaLetters letters={land.colours.clone()} /></td>
                    <td class="reading">
                        {&land.reading}
                        if let Some(assumption) = &land.assumption { {" "}<mark>{assumption}</mark> }
                        if description.is_some() { {" "}<mark>{"As described by hand."}</mark> }
                    </td>
                    <td>
                        <button class="quiet" aria-label={format!("Edit {}", land.name)} aria-expanded={is_open.to_string()}
                            onclick={move |_| open.set(toggled.clone())}>{if is_open { "Done" } else { "Edit" }}</button>
                    </td>
                </tr>
                if is_open {
                    <tr class="opened"><td colspan="4">
                        <Describe name={land.name.clone()} {description} reading={(land.land.clone(), makes)} onchange={ondescribe} />
                    </td></tr>
                }
            </tbody>
        }
    };
    html! {
        <section class="card lands" aria-labelledby="lands">
            <div class="card-head"><h2 id="lands">{"Lands"}</h2></div>
            <p class="hint">{"How each land counts, with any assumption in italics. Life is always paid."}</p>
            if analysis.mana_sources.iter().any(|land| land.lacks_data) { {children.clone()} }
            <table>
                <thead><tr><th scope="col">{"Land"}</th><th scope="col">{"Makes"}</th><th scope="col" colspan="2">{"How it counts"}</th></tr></thead>
                {for analysis.mana_sources.iter().take(shown).map(rows)}
            </table>
            {show_all}
        </section>
    }
}
