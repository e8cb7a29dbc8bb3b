//! The settings for the whole deck.

use yew::prelude::*;

use crate::{
    magic::{Settings, X, cards::Formats, playtest::Keep, rules::Format},
    web::components::{Editing, Switch, pick, spelt},
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub settings: Settings,
    /// The format in use, chosen or guessed.
    pub format: Format,
    pub playtest_keep: Keep,
    pub onchange: Callback<Settings>,
}

#[component]
pub(crate) fn SettingsBar(props: &Props) -> Html {
    let Props { settings, format, playtest_keep, .. } = props;
    let edit = Editing { state: settings.clone(), onchange: props.onchange.clone() };
    let multiplayer = format.is_multiplayer();
    // An old link chooses Duel Commander with a flag of its own.
    let chosen = settings.format.or(Some(*format).filter(|it| *it == Format::Duel));
    let guess =
        if chosen.is_none() { format!("{} (guessed)", format.name()) } else { "Guess".to_owned() };
    let named = Formats::all().iter().map(|format| (Some(format), format.name().to_owned()));
    // Printed costs never guess Brawl, and this switch should not change the format.
    let keeps = Some(*format).filter(|it| *it == Format::Brawl).or(settings.format);
    let [least, most] = playtest_keep.get();
    html! {
        <section class="settings" aria-label="Settings">
            {pick("Format", [(None, guess)].into_iter().chain(named).collect(), chosen,
                edit.with(|settings, format| (settings.format, settings.duel) = (format, false)))}
            <Switch label="Costs" sides={["As played", "Printed"]} value={!settings.as_played}
                onchange={edit.with(move |settings, printed: bool| (settings.as_played, settings.format) = (!printed, keeps))} />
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
                if format.has_free_mulligan() && !settings.no_mulligan { {"The first hand needs 3 to 5 lands, as the mulligan is free. "} }
                if !settings.no_mulligan { {"Seven cards are kept with 2 to 5 lands, six or five with 2 to 4. "} }
                if !settings.no_mulligan && *playtest_keep != Keep::default() {
                    {format!("The playtest differs: it keeps seven cards with {least} to {most}. ")}
                }
                {"Only X changes CER."}
            </p>
        </section>
    }
}
