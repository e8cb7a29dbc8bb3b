//! The settings for the whole deck.

use yew::prelude::*;

use crate::{
    magic::{Settings, X, playtest::Keep, rules::Format},
    web::components::{Editing, Switch, pick, spelt},
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub settings: Settings,
    pub has_commander: bool,
    pub playtest_keep: Keep,
    pub onchange: Callback<Settings>,
}

#[component]
pub(crate) fn SettingsBar(props: &Props) -> Html {
    let Props { settings, has_commander, playtest_keep, .. } = props;
    let edit = Editing { state: settings.clone(), onchange: props.onchange.clone() };
    let multiplayer = Format::new(*has_commander, settings.duel).is_multiplayer();
    let [least, most] = playtest_keep.get();
    html! {
        <section class="card settings" aria-label="Settings">
            if *has_commander {
                <Switch label="Table" sides={["Multiplayer", "Duel"]} value={settings.duel}
                    onchange={edit.field(|settings| &mut settings.duel)} />
            }
            if !multiplayer {
                <Switch label="On the" sides={["Play", "Draw"]} value={settings.draw}
                    onchange={edit.field(|settings| &mut settings.draw)} />
            }
            <Switch label="Mulligans" sides={["London", "None"]} value={settings.no_mulligan}
                onchange={edit.field(|settings| &mut settings.no_mulligan)} />
            <Switch label="Tapped lands" sides={["Count", "Ignore"]} value={settings.ignore_tapped}
                onchange={edit.field(|settings| &mut settings.ignore_tapped)} />
            {pick("X is", spelt(X::all()), settings.x,
                edit.field(|settings| &mut settings.x))}
            <p>
                if multiplayer { {"Multiplayer draws on turn one. "} }
                if multiplayer && !settings.no_mulligan { {"The first hand needs 3 to 5 lands, as the mulligan is free. "} }
                if !settings.no_mulligan { {"Seven cards are kept with 2 to 5 lands, six or five with 2 to 4. "} }
                if !settings.no_mulligan && *playtest_keep != Keep::default() {
                    {format!("The playtest differs: it keeps seven cards with {least} to {most}. ")}
                }
                {"Only X changes CER."}
            </p>
        </section>
    }
}
