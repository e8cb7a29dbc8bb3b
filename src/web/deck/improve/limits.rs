//! The choices that upgrades and built lands share.

use yew::prelude::*;

use crate::{
    magic::{
        advice::{Cycle, OptimiserOptions},
        editor::PanelEdit,
    },
    web::components::{Check, Count},
};

/// `most` has the limits in force on tapped lands and on lands that cost life.
pub(super) fn land_choices(
    options: &OptimiserOptions,
    most: [u32; 2],
    act: &Callback<PanelEdit>,
) -> Html {
    let changing = |change: fn(&mut OptimiserOptions, u32)| {
        let options = options.clone();
        act.reform(move |value| {
            let mut options = options.clone();
            change(&mut options, value);
            PanelEdit::SetUpOptimiser(options)
        })
    };
    let cycle = |cycle: Cycle| {
        let mut toggled = options.clone();
        let is_used = toggled.left_out.insert(cycle);
        if !is_used {
            toggled.left_out.remove(&cycle);
        }
        let onchange = act.reform(move |_| PanelEdit::SetUpOptimiser(toggled.clone()));
        html! { <Check checked={is_used} {onchange}>{cycle.name()}</Check> }
    };
    html! {
        <details class="land-choices">
            <summary>{"Limits, and which lands may be added"}</summary>
            <div class="fields">
                <Count label="Most that enter tapped" value={options.limits.tapped.unwrap_or(most[0])} onchange={changing(|it, most| it.limits.tapped = Some(most))} />
                <Count label="Most that cost life" value={options.limits.life.unwrap_or(most[1])} onchange={changing(|it, most| it.limits.life = Some(most))} />
            </div>
            <fieldset class="control choices"><legend>{"Where the format allows them"}</legend><div>{for Cycle::all().map(cycle)}</div></fieldset>
        </details>
    }
}
