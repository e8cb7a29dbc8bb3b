//! Why a spell is not cast, as a bar and in words. Each cause has its own pattern.

use yew::prelude::*;

use crate::{
    magic::{Misses, Odds},
    words::chance,
};

struct Cause {
    class: &'static str,
    words: &'static str,
    chance: f64,
}

fn causes(misses: Misses) -> [Cause; 3] {
    [
        Cause { class: "too-few", words: "too few lands", chance: misses.too_few_lands },
        Cause { class: "colours", words: "wrong colours", chance: misses.wrong_colours },
        Cause { class: "tapped", words: "a tapped land", chance: misses.tapped_land },
    ]
}

pub(crate) fn main_cause(misses: Misses) -> &'static str {
    let [first, rest @ ..] = causes(misses);
    rest.into_iter()
        .fold(first, |most, cause| if cause.chance > most.chance { cause } else { most })
        .words
}

/// The chance of each cause beside its pattern, so this is also the bars' legend.
pub(crate) fn list(misses: Misses, exact: bool) -> Html {
    html! {
        <ul class="legend" aria-label="Misses">
            for cause in causes(misses) {
                <li class={cause.class}><b>{chance(cause.chance, exact)}</b>{" "}{cause.words}</li>
            }
        </ul>
    }
}

pub(crate) fn legend() -> Html {
    html! {
        <ul class="legend" aria-label="Kinds of miss">
            for cause in causes(Misses::default()) { <li class={cause.class}>{cause.words}</li> }
        </ul>
    }
}

/// A stacked bar of the causes of a miss. Its full width is a spell that always misses.
pub(crate) fn bar(odds: Odds) -> Html {
    let causes = causes(odds.misses);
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
