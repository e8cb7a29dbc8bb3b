//! One row of the table: a rated spell, or a card that is not cast.

use yew::prelude::*;

use super::{SpellTable, order::Column};
use crate::{
    magic::{Spell, Unrated, rules::PlayChoice},
    web::{
        components::{ManaCost, with_mana},
        deck::{cards::card_data, misses},
    },
    words::{capitalised, chance},
};

impl SpellTable {
    pub(super) fn rated_row(&self, spell: &Spell, is_weak: bool) -> Html {
        let (odds, as_played) = (spell.odds, self.analysis.as_played);
        let colours = odds.given_enough_lands().map(|it| chance(it, odds.exact));
        let remarks = html! {
            <>
                if spell.commander { <small>{"Commander"}</small> }
                if as_played && !spell.is_plainly_cast() { <small class="play">{with_mana(&spell.play)}</small> }
                if spell.detail.is_spell_land { <small>{"Or played as a land"}</small> }
                for face in spell.other_faces.iter().filter(|_| !as_played) {
                    <small>{format!("As {}; or {} ", spell.face.name, face.name)}<ManaCost cost={face.cost.clone()} /></small>
                }
                if spell.face.cost.has_x() { <small>{format!("X is {}", spell.x)}</small> }
                for (play, turn, odds) in &spell.detail.others {
                    <small><button class="other" title="Rate it by this play" onclick={self.choosing(&spell.name, &play.id)}>
                        {"Or: "}{with_mana(&play.words)}{format!(", turn {turn}: {}", chance(odds.cast_when_drawn, odds.exact))}
                    </button></small>
                }
                if is_weak { <small class="flag">{"Weak spot: "}{misses::main_cause(spell)}</small> }
            </>
        };
        let cells = html! {
            <>
                <td><ManaCost cost={spell.face.cost.clone()} /></td>
                <td>{spell.turn.get()} if spell.detail.usual_turn.is_some() { <abbr title="chosen by hand">{"*"}</abbr> }</td>
                <td>{term(spell.working.as_ref().map(|_| spell.cer_term))}</td>
                <td>{chance(odds.draw_and_cast, odds.exact)}</td>
                <td>{chance(odds.cast_when_drawn, odds.exact)}</td>
                <td>{colours.unwrap_or("–".to_owned())}</td>
                <td>{misses::bar(spell)}</td>
            </>
        };
        self.row(
            (&spell.name, spell.title(), spell.copies),
            is_weak.then_some("weak"),
            remarks,
            cells,
        )
    }

    pub(super) fn unrated_row(&self, card: &Unrated) -> Html {
        let remarks = html! { <small class="play">{capitalised(&card.reason)}</small> };
        let cer_term = self.analysis.cer_term(&card.name).filter(|_| !self.in_sideboard);
        let cells = html! {
            for column in &Column::ALL[1..] { <td>if *column == Column::Term { {term(cer_term)} }</td> }
        };
        self.row((&card.name, &card.name, card.copies), Some("unrated"), remarks, cells)
    }

    fn row(
        &self,
        (name, title, copies): (&str, &str, u32),
        class: Option<&'static str>,
        remarks: Html,
        cells: Html,
    ) -> Html {
        let (is_open, toggled) = (self.is_open(name), Some(self.row_of(name)));
        let toggled = toggled.filter(|_| !is_open);
        html! {
            // The button's click bubbles here, so the keyboard opens the row too.
            <tr class={classes!("spell", class)} onclick={self.onopen.reform(move |_| toggled.clone())}>
                <th scope="row">
                    <button aria-expanded={is_open.to_string()} data-card={(!is_open).then(|| card_data(&self.tiles.tile(name)))}>
                        <span class="copies">{copies}</span>{" "}<span>{title}</span>
                    </button>
                    {remarks}
                </th>
                {cells}
            </tr>
        }
    }

    fn choosing(&self, name: &str, id: &str) -> Callback<MouseEvent> {
        let choice = Some(PlayChoice::Play(id.to_owned()));
        self.onchoice(name).reform(move |click: MouseEvent| {
            // Or the row would open too.
            click.stop_propagation();
            choice.clone()
        })
    }
}

fn term(points: Option<f64>) -> String {
    points.map_or("–".to_owned(), |points| format!("{points:.4}"))
}
