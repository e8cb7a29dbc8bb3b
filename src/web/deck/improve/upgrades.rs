//! Single swaps of lands, ranked, with what they would cost.

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::{limits::land_choices, prices::use_prices, proposal};
use crate::{
    jobs::FindUpgrades,
    magic::{
        Analysis, DeckDocument,
        advice::{Cents, Prices, Shopping, Tried, Upgrade, Upgrades},
        editor::PanelEdit,
    },
    web::{
        components::{Editing, decimal_field, entered, job_status},
        deck::cards::{card_name, with_cards, with_lands},
        export::copy,
        storage,
        workers::use_job_after,
    },
    words::{counted, signed},
};

/// Long enough not to search between keystrokes.
const PAUSE_MILLISECONDS: u32 = 400;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub document: Rc<DeckDocument>,
    pub analysis: Rc<Analysis>,
    pub applied: Option<AttrValue>,
    pub act: Callback<PanelEdit>,
}

#[component]
pub(crate) fn RankedUpgrades(Props { document, analysis, applied, act }: &Props) -> Html {
    let shopping = use_state(storage::shopping);
    // What the last answer said outlives it, so that prices and limits do not flicker.
    let last = use_mut_ref(|| None::<(Vec<String>, [u32; 2])>);
    let (for_sale, limits) = last.borrow().clone().unzip();
    let (prices, price_notice) = use_prices(&for_sale.unwrap_or_default());
    let budget = shopping.budget();
    let job = FindUpgrades {
        document: document.clone(),
        owned: shopping.owned.clone(),
        budget: budget.ok().flatten().map(|budget| (budget, prices.clone())),
    };
    let (outcome, queue) = use_job_after(Some(PAUSE_MILLISECONDS), Some(job));
    let found = outcome.recent().and_then(|answer| answer.as_ref().ok());
    let redraw = use_force_update();
    use_effect_with(found.map(|it| (it.for_sale.clone(), it.limits)), move |new| {
        if new.is_some() {
            last.replace(new.clone());
            redraw.force_update();
        }
    });
    let setter = shopping.setter();
    let onchange = Callback::from(move |new: Shopping| {
        storage::set_shopping(&new);
        setter.set(new);
    });
    let edit = Editing { state: (*shopping).clone(), onchange };
    let lacks_prices = budget.is_ok_and(|it| it > Some(Cents(0))) && prices.is_empty();
    let if_none = |found: &Upgrades| {
        let is_limited_by_budget =
            budget.is_ok_and(|it| it.is_some()) && !found.for_sale.is_empty();
        match (is_limited_by_budget, lacks_prices) {
            (true, true) => {
                html! { <p class="lead">{"Show prices to see what your budget buys."}</p> }
            }
            (true, false) => {
                html! { <p class="lead">{"Nothing within your budget was found that is worth the swap."}</p> }
            }
            (false, _) => proposal::verdict(found.together.verdict(Tried::SetOfSwaps, analysis)),
        }
    };
    html! {
        <section class="card upgrades" aria-labelledby="upgrades" aria-busy={outcome.is_busy().to_string()}>
            <h2 id="upgrades">{"Upgrades, best first"}</h2>
            {proposal::applied(applied.as_ref())}
            {job_status(outcome.status, "Trying lands…", &queue)}
            if let Some(found) = found { <Ranking found={found.clone()} {prices} if_none={if_none(found)} is_fresh={outcome.fresh().is_some()} {act} /> }
            if let Some(Err(cause)) = outcome.recent() { <p>{cause.to_string()}</p> }
            {price_notice}
            <div class="fields">
                <div>
                    {decimal_field("Budget in US dollars", edit.part(|it| &mut it.budget))}
                    if let Err(cause) = budget { <p class="fault" role="status">{cause.to_string()}</p> }
                    else if lacks_prices { <p class="fault" role="status">{"Without prices, only lands that you own fit a budget."}</p> }
                    else { <p class="hint">{"Blank for no limit. 0 for only the lands that you own."}</p> }
                </div>
                <div>
                    <label class="control">
                        <span>{"Spare lands that you own, one a line"}</span>
                        <textarea rows="2" placeholder="2 Steam Vents" spellcheck="false" value={shopping.owned.clone()}
                            oninput={edit.field(|it| &mut it.owned).reform(entered)} />
                    </label>
                    if let Some(problem) = found.and_then(|it| it.owned_problem.as_ref()) { <p class="fault" role="status">{problem}</p> }
                </div>
            </div>
            if let Some(limits) = limits { {land_choices(&document.optimiser, limits, act)} }
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct RankingProps {
    found: Rc<Upgrades>,
    prices: Rc<Prices>,
    /// What to say when no swap is advised.
    if_none: Html,
    is_fresh: bool,
    act: Callback<PanelEdit>,
}

#[component]
fn Ranking(RankingProps { found, prices, if_none, is_fresh, act }: &RankingProps) -> Html {
    let Upgrades { format, lines, together, limits: [tapped, life], caution, .. } = &**found;
    let copied = use_state(|| None::<(String, bool)>);
    let row = |Upgrade { cut, add, is_owned, proposal }: &Upgrade| {
        let price = match prices.get(add) {
            _ if *is_owned => "owned".to_owned(),
            Some(price) => price.to_string(),
            None if prices.is_empty() => String::new(),
            None => "no price".to_owned(),
        };
        html! {
            <li>
                <span><b>{with_lands(add, &proposal.changes)}</b>{" in, "}{card_name(cut)}{" out"}</span>
                <span class="price">{price}</span>
                <span class="gain">{signed(100.0 * (proposal.after - proposal.before), 1)}</span>
                {proposal::apply_button(proposal, None, *is_fresh, act)}
                if let Some(harm) = proposal.harm() { <small>{with_cards(harm)}</small> }
            </li>
        }
    };
    let to_buy = found.to_buy();
    let status = match copied.as_ref().filter(|(text, _)| *text == to_buy) {
        None => found.bill(prices).unwrap_or_default(),
        Some((_, true)) => "Copied.".to_owned(),
        Some((text, false)) => {
            format!("The browser would not copy it: {}", text.trim().replace('\n', ", "))
        }
    };
    let has_purchases = !to_buy.is_empty();
    let oncopy = move |_| {
        let (to_buy, copied) = (to_buy.clone(), copied.clone());
        spawn_local(async move {
            let agreed = copy(&to_buy).await;
            copied.set(Some((to_buy, agreed)));
        });
    };
    let ranking = html! {
        <>
            <ol class="ranking">{for lines.iter().map(row)}</ol>
            if has_purchases {
                <p class="prices"><button onclick={oncopy}>{"Copy a list to buy"}</button><span role="status">{status}</span></p>
            }
        </>
    };
    html! {
        <>
            if together.changes.is_empty() {
                {if_none.clone()}
                if !lines.is_empty() { <details><summary>{counted(lines.len() as u32, "small swap")}</summary>{ranking}</details> }
            } else {
                if lines.len() > 1 {
                    <div class="proposal">
                        <p>{format!("All {} swaps: ", lines.len())}<b>{together.gain()}</b></p>
                        {proposal::apply_button(together, Some("Apply all"), *is_fresh, act)}
                        {proposal::remarks(together)}
                    </div>
                }
                {ranking}
            }
            <p class="hint">{format!("Each gain is in points of On curve, for that swap alone. New lands suit {}, with at most {tapped} \
                that enter tapped and {life} that cost life. Lands that you must keep are never cut.", format.name())}</p>
            if let Some(caution) = caution { <p class="fault">{caution}</p> }
        </>
    }
}
