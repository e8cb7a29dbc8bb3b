//! What the three figures mean, and what lies behind them.

use yew::prelude::*;

use crate::{
    magic::{Analysis, Odds, Ranks, Spell, document::summary::Summary},
    web::deck::{cards::card_name, misses},
    words::{chance, counted},
};

/// `reason` is what the advice rests on.
pub(super) fn view(Summary { analysis, ranks, .. }: &Summary, reason: Option<String>) -> Html {
    let weak = Spell::weak_spots(&analysis.spells).into_iter().take(3).collect();
    let commanders = analysis.spells.iter().filter(|spell| spell.commander).collect();
    let on_curve = match analysis.as_played {
        true => {
            "How often you can play a spell in your hand on its turn, the way that your deck means to. Ramp and card draw are not counted."
        }
        false => {
            "How often your lands can pay for a spell in your hand on the turn of its mana value. Ramp, card draw and cost reductions are not counted."
        }
    };
    html! {
        <dl>
            <dt>{"CER"}</dt>
            <dd>{"Jeff Holt’s Curve Efficiency Rating: a score for how well your spells and lands \
                  fit together. It is not a chance, and it favours costly spells."}</dd>
            <dt>{"On curve"}</dt><dd>{on_curve}</dd>
            <dt>{"Colours"}</dt><dd>{"The same chance, given enough lands. This is the figure that judges your mana base."}</dd>
            if let Some(Ranks { peers, decks, date, .. }) = ranks {
                <dt>{"Ranks"}</dt>
                <dd>{format!("Estimates from {decks} {peers}, collected in {date}. For this, every deck is rated with the default settings. \
                    Cheap spells raise On curve and costly ones raise CER, so a low rank there need not be a fault.")}</dd>
            }
            if let Some(reason) = reason { <dt>{"Advice"}</dt><dd>{reason}</dd> }
            if let Some(missed) = analysis.misses {
                <dt>{"Misses"}</dt><dd>{misses::list(missed, analysis.is_exact(), None)}</dd>
            }
            {spells("Commander", commanders, |odds| odds.cast_when_drawn)}
            {spells("Weakest colours", weak, |odds| odds.given_enough_lands().unwrap_or(0.0))}
            <dt>{"Deck"}</dt><dd>{counts(analysis)}</dd>
        </dl>
    }
}

fn counts(analysis: &Analysis) -> String {
    let mut counts = vec![format!("{} in the library", counted(analysis.deck_size, "card"))];
    if analysis.sideboard > 0 {
        counts.push(format!("{} in the sideboard", analysis.sideboard));
    }
    if analysis.assumed_lands() > 0 {
        counts
            .push(format!("{} read with an assumption", counted(analysis.assumed_lands(), "land")));
    }
    counts.join(" · ")
}

fn spells(label: &str, spells: Vec<&Spell>, figure: fn(Odds) -> f64) -> Html {
    html! {
        if !spells.is_empty() {
            <dt>{label}</dt>
            <dd>
                for Spell { face, odds, .. } in spells {
                    <span><b>{chance(figure(*odds), odds.exact)}</b>{" "}{card_name(&face.name)}</span>
                }
            </dd>
        }
    }
}
