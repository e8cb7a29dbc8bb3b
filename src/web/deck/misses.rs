//! Why a spell is not cast, as a bar and in words. Each cause has its own pattern.

use yew::prelude::*;

use crate::{
    magic::{Misses, Spell},
    words::chance,
};

struct Cause<'a> {
    class: &'static str,
    words: &'a str,
    chance: f64,
}

/// `lacks` is what a play misses in place of colours.
fn causes(misses: Misses, lacks: Option<&str>) -> [Cause<'_>; 3] {
    [
        Cause { class: "too-few", words: "too few lands", chance: misses.too_few_lands },
        Cause {
            class: "colours",
            words: lacks.unwrap_or("wrong colours"),
            chance: misses.wrong_colours,
        },
        Cause { class: "tapped", words: "a tapped land", chance: misses.tapped_land },
    ]
}

/// The commoner of the two causes that a player can mend.
pub(crate) fn main_cause(spell: &Spell) -> &str {
    let [_, colours, tapped] = causes(spell.odds.misses, spell.detail.lacks.as_deref());
    if tapped.chance > colours.chance { tapped.words } else { colours.words }
}

/// The chance of each cause beside its pattern, so this is also the bars' legend.
pub(crate) fn list(misses: Misses, exact: bool, lacks: Option<&str>) -> Html {
    html! {
        <ul class="legend" aria-label="Misses">
            for cause in causes(misses, lacks) {
                <li class={cause.class}><b>{chance(cause.chance, exact)}</b>{" "}{cause.words}</li>
            }
        </ul>
    }
}

pub(crate) fn legend() -> Html {
    html! {
        <ul class="legend" aria-label="Kinds of miss">
            for cause in causes(Misses::default(), None) { <li class={cause.class}>{cause.words}</li> }
        </ul>
    }
}

/// A stacked bar of the causes of a miss. Its full width is a spell that always misses.
pub(crate) fn bar(Spell { odds, detail, .. }: &Spell) -> Html {
    let causes = causes(odds.misses, detail.lacks.as_deref());
    let words = causes
        .each_ref()
        .map(|cause| format!("{} {}", chance(cause.chance, odds.exact), cause.words))
        .join(", ");
    html! {
        <span class="bar" role="img" aria-label={words.clone()} title={words}>
            for cause in causes {
                <span class={cause.class} style={format!("width: {:.2}%", 100.0 * cause.chance)} />
            }
        </span>
    }
}
