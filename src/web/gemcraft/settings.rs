//! The wizard's points, goal and talismans, and the model's constants.

use yew::prelude::*;

use crate::{
    gemcraft::{Advanced, CritRatio, Currency, Goal, Housing, PerSkill, Sheet, Skill, TypedLayout},
    web::components::{EditProps, Editing, choice, decimal_field, text_field, whole_field},
};

#[component]
pub(crate) fn Settings(EditProps { edit }: &EditProps<Sheet>) -> Html {
    let sheet = &edit.state;
    let currencies =
        [(Currency::SkillPoints, "Skill points"), (Currency::WizardLevel, "Wizard level")];
    let goals = [(Goal::Experience, "Experience"), (Goal::Mana, "Mana"), (Goal::Kill, "Kill")];
    html! {
        <section class="card spaced" aria-labelledby="wizard">
            <h2 id="wizard">{"Your wizard"}</h2>
            {choice("Start from", &currencies, sheet.currency, edit.with(Sheet::set_currency))}
            <div class="pairs">
                {whole_field(sheet.currency.name(), edit.part(|sheet| &mut sheet.budget))}
                {whole_field("Set aside", edit.part(|sheet| &mut sheet.set_aside))}
            </div>
            <p class="hint">{"Write 10,000, 10k or 1e7. Set aside the points of your other skills. A level brings 7 points."}</p>
            {choice("Goal", &goals, sheet.goal, edit.field(|sheet| &mut sheet.goal))}
            <div class="pairs">{whole_field("Talisman bonus", edit.part(|sheet| &mut sheet.talisman))}</div>
            <details>
                <summary>{"Talismans by skill"}{changed(sheet.talismans != PerSkill::default())}</summary>
                <p class="hint">{"A blank uses the bonus above."}</p>
                {per_skill("Talisman bonus for each skill", &edit.part(|sheet| &mut sheet.talismans))}
            </details>
            <details class="spaced">
                <summary>{"Advanced settings"}{changed(sheet.advanced != Advanced::default())}</summary>
                {advanced(&edit.part(|sheet| &mut sheet.advanced))}
            </details>
        </section>
    }
}

fn changed(is_changed: bool) -> Html {
    html! { if is_changed { <b>{" (changed)"}</b> } }
}

pub(crate) fn per_skill(label: &'static str, edit: &Editing<PerSkill<String>>) -> Html {
    html! {
        <div class="sixes" role="group" aria-label={label}>
            for skill in Skill::ALL { {whole_field(skill.name(), edit.part(move |all| &mut all[skill]))} }
        </div>
    }
}

fn advanced(edit: &Editing<Advanced>) -> Html {
    let housings = [(Housing::Trap, "Trap"), (Housing::Tower, "Tower")];
    let ratios = [(CritRatio::B, "RatioCritB"), (CritRatio::I, "RatioCritI")];
    html! {
        <>
            <div class="pairs">
                {text_field("Leech growth", edit.part(|it| &mut it.leech_growth))}
                {text_field("Bleed growth", edit.part(|it| &mut it.bleed_growth))}
                {text_field("Damage growth", edit.part(|it| &mut it.damage_growth))}
                {text_field("Crit growth", edit.part(|it| &mut it.crit_growth))}
                {decimal_field("Field growth", edit.part(|it| &mut it.field_growth))}
            </div>
            <p class="hint">{"A gem’s growth may be its recipe, as power:gems, such as 1.38:2. \
                Field growth multiplies monsters’ health each wave."}</p>
            {choice("The kill gem is in a", &housings, edit.state.housing, edit.field(|it| &mut it.housing))}
            {choice("Its amplifiers’ cost follows", &ratios, edit.state.crit_ratio, edit.field(|it| &mut it.crit_ratio))}
            {layout("Leech", &edit.part(|it| &mut it.leech_layout))}
            {layout("Bleed", &edit.part(|it| &mut it.bleed_layout))}
            {layout("Trap", &edit.part(|it| &mut it.trap_layout))}
            {layout("Tower", &edit.part(|it| &mut it.tower_layout))}
            <button onclick={edit.onchange.reform(|_| Advanced::default())} disabled={edit.state == Advanced::default()}>{"Back to the guide’s"}</button>
        </>
    }
}

fn layout(gem: &'static str, edit: &Editing<TypedLayout>) -> Html {
    html! {
        <fieldset class="pairs">
            <legend>{gem}</legend>
            {decimal_field("Amplifiers a gem", edit.part(|layout| &mut layout.amplifiers))}
            {decimal_field("Gems an amplifier", edit.part(|layout| &mut layout.gems))}
        </fieldset>
    }
}
