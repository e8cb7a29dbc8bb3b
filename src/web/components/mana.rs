//! Mana as lettered discs, since Wizards' symbols may not be used.

use yew::prelude::*;

use super::Check;
use crate::magic::{Cost, Mana, ManaType, Symbol};

#[derive(PartialEq, Properties)]
pub(crate) struct CostProps {
    pub cost: Cost,
}

#[component]
pub(crate) fn ManaCost(CostProps { cost }: &CostProps) -> Html {
    discs(cost.symbols().collect())
}

#[derive(PartialEq, Properties)]
pub(crate) struct LettersProps {
    pub letters: AttrValue,
}

#[component]
pub(crate) fn ManaLetters(LettersProps { letters }: &LettersProps) -> Html {
    discs(letters.chars().filter_map(ManaType::from_letter).map(Symbol::Typed).collect())
}

/// Words in which each cost, such as `{1}{U}`, is drawn as discs.
pub(crate) fn with_mana(words: &str) -> Html {
    let piece = |word: &str| {
        let cost = word.trim_end_matches([' ', ',', '.', ';', ')']);
        match cost.parse::<Cost>() {
            Ok(symbols) => html! { <>{discs(symbols.symbols().collect())}{&word[cost.len()..]}</> },
            Err(_) => word.into(),
        }
    };
    if !words.contains('{') {
        return words.into();
    }
    words.split_inclusive(' ').map(piece).collect()
}

/// A box to tick for each type of mana on offer.
pub(crate) fn mana_checks(
    legend: &'static str,
    offered: Mana,
    ticked: Mana,
    onchange: &Callback<Mana>,
) -> Html {
    let check = |kind: ManaType| {
        html! {
            <Check checked={ticked.contains(kind)} onchange={onchange.reform(move |_| ticked ^ kind)}>
                {discs(vec![Symbol::Typed(kind)])}
            </Check>
        }
    };
    html! { <fieldset class="control checks"><legend>{legend}</legend><div>{for offered.iter().map(check)}</div></fieldset> }
}

fn discs(symbols: Vec<Symbol>) -> Html {
    if symbols.is_empty() {
        return html! { "none" };
    }
    let spoken: Vec<_> = symbols.iter().copied().map(spoken).collect();
    html! {
        <span class="mana" role="img" aria-label={spoken.join(", ")}>{for symbols.into_iter().map(disc)}</span>
    }
}

fn disc(symbol: Symbol) -> Html {
    let halves = match symbol {
        Symbol::Hybrid(first, second) | Symbol::Phyrexian(first, Some(second)) => {
            Some((first, second))
        }
        _ => symbol.types().iter().next().map(|only| (only, only)),
    };
    let style = halves.map(|(left, right)| {
        format!("--left: var(--{}); --right: var(--{})", left.name(), right.name())
    });
    html! { <span {style}>{symbol.to_string()}</span> }
}

fn spoken(symbol: Symbol) -> String {
    let types = symbol.types().iter().map(ManaType::name).collect::<Vec<_>>().join(" or ");
    match symbol {
        Symbol::Generic(_) | Symbol::X => symbol.to_string(),
        Symbol::Typed(_) | Symbol::Hybrid(..) => types,
        Symbol::Phyrexian(..) => format!("Phyrexian {types}"),
        Symbol::Twobrid(_) => format!("2 or {types}"),
    }
}
