//! Choosing how a card is played: one of its own plays, a typed cost, or never.

use yew::prelude::*;

use super::SpellTable;
use crate::{
    magic::rules::{PlayChoice, PlayName},
    sorting::sort_by,
    web::{components::with_mana, deck::describe::CostField},
};

impl SpellTable {
    pub(super) fn onchoice(&self, name: &str) -> Callback<Option<PlayChoice>> {
        let (settings, name) = (self.settings.clone(), name.to_owned());
        self.onsettings.reform(move |choice| settings.clone().with_play(&name, choice))
    }

    /// `in_use` is the id of the play that is rated, if any is.
    pub(super) fn choice(
        &self,
        name: &str,
        mut plays: Vec<PlayName>,
        in_use: Option<&str>,
    ) -> Html {
        if !self.analysis.as_played {
            return Html::default();
        }
        let (own, onchoice) = (self.settings.plays.get(name), self.onchoice(name));
        let option = |choice: Option<PlayChoice>, is_in_use: bool, words: Html| {
            html! { <button aria-pressed={is_in_use.to_string()} onclick={onchoice.reform(move |_| choice.clone())}>{words}</button> }
        };
        // The buttons keep their places, whichever play comes first.
        plays.retain(|play| play.id != PlayName::TYPED);
        sort_by(&mut plays, |one, other| one.id.cmp(&other.id));
        let cost = if let Some(PlayChoice::Cost(cost)) = own { Some(cost.clone()) } else { None };
        html! {
            <div class="plays" role="group" aria-label="How it is played">
                <h3>{"How it is played"}</h3>
                <div class="buttons">
                    for PlayName { id, words } in &plays {
                        {option(Some(PlayChoice::Play(id.clone())), in_use == Some(id), with_mana(words))}
                    }
                    {option(Some(PlayChoice::Never), in_use.is_none(), "Never cast".into())}
                    if own.is_some() { <button class="quiet" onclick={onchoice.reform(|_| None)}>{"Reset"}</button> }
                </div>
                <div class="controls">
                    <CostField label="Or type a cost" {cost} waits=false onchange={onchoice.reform(|cost: Option<_>| cost.map(PlayChoice::Cost))} />
                </div>
            </div>
        }
    }
}
