//! The Mulligan tab: keep or mulligan for one hand, and how the deck mulligans.

mod cards;
mod deck_values;
mod judging;
mod practice;
mod verdict;

use std::rc::Rc;

use yew::prelude::*;

pub(crate) use self::deck_values::{DeckStudy, use_deck_study};
use self::{
    cards::{CardPicker, HandCards},
    judging::use_kept_hand,
    practice::practice_bar,
};
use super::{
    cards::ImageSwitch,
    draws::{question_form, use_goal},
};
use crate::{
    magic::{
        Analysis, DeckDocument,
        document::{hand_entry::HandEntry, practice::Practice},
        draws::DrawQuery,
        editor::PanelEdit,
        rules::{GameRules, Hand, Library},
    },
    web::components::{CopyLink, Editing, Switch, pick, warning},
    words::counted,
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub whole: Rc<DeckDocument>,
    pub analysis: Rc<Analysis>,
    pub library: Rc<Library>,
    pub rules: GameRules,
    pub study: DeckStudy,
    /// The tabs' parent holds it, so that the score survives a visit to another tab.
    pub practice: Editing<Option<Practice>>,
    pub act: Callback<PanelEdit>,
}

#[component]
pub(crate) fn Mulligan(props: &Props) -> Html {
    let &Props { ref whole, ref analysis, ref library, rules, ref study, ref practice, ref act } =
        props;
    let own = Editing { state: whole.hand.clone(), onchange: act.reform(PanelEdit::SetHand) };
    let by_goal = own.state.by_goal;
    let entry = match &practice.state {
        Some(practice) => HandEntry { by_goal, ..practice.hand.clone() },
        None => own.state.clone(),
    };
    let checked = entry.hand(library, rules);
    let hand = checked.clone().ok().flatten();
    let question = whole.question.clone().unwrap_or_else(DrawQuery::example);
    let goal = Editing { state: question, onchange: act.reform(PanelEdit::SetQuestion) };

    let deck_only = use_memo(whole.clone(), |whole| whole.deck_only());
    let aiming = use_goal(&deck_only, by_goal.then_some(&goal.state), hand.clone());
    let spare = Hand::new(&library.deal(0), 0, library, rules).ok();
    let [played, spare] = [hand.clone(), spare].map(|hand| hand.filter(|_| !by_goal));
    let document = whole.for_mulligans(rules.on_the_draw);
    let keeping = use_kept_hand(document, played, spare, study.values(rules).is_some());
    let shown = match &hand {
        None => None,
        Some(hand) if by_goal => verdict::by_goal(aiming.fresh(), &goal.state, hand, rules),
        Some(_) => keeping.fresh().map(|kept| verdict::by_mana_spent(kept, study.values(rules))),
    };
    let decision = shown.as_ref().and_then(|shown| shown.decision);
    let is_hidden = practice.state.as_ref().is_some_and(|practice| practice.choice.is_none());
    let shown = shown.filter(|_| !is_hidden);
    let is_busy = aiming.is_busy() || keeping.is_busy() || !by_goal && study.is_busy();

    let linked = DeckDocument { hand: entry.clone(), ..whole.for_sharing(Some(analysis)) };
    let bottom = shown.as_ref().map(|shown| shown.bottom.clone()).unwrap_or_default();
    html! {
        <div class="mulligan" aria-busy={is_busy.to_string()}>
            <section class="card spaced" aria-labelledby="mulligan">
                <h2 id="mulligan">{"Keep or mulligan?"}</h2>
                {situation(props, &own)}
                if let Some(now) = &practice.state {
                    <HandCards cards={entry.cards.clone()} {bottom} {library} />
                    {practice_bar(now, decision, library, rules, &practice.onchange)}
                } else {
                    <CardPicker edit={own.clone()} {bottom} {library} onpractise={practice.onchange.reform(start(library))} />
                }
                if let Err(cause) = &checked { {warning(cause)} }
                if hand.is_some() && !is_hidden {
                    if !by_goal { {keeping.status()} }
                    <div class="hand-verdict">{shown.map(|shown| shown.view)}</div>
                    <CopyLink<DeckDocument> state={Rc::new(linked)} label="Copy a link to this hand" also="the deck and this hand" />
                }
                <ImageSwitch />
            </section>
            if by_goal {
                <section class="card draws" aria-labelledby="goal">
                    <h2 id="goal">{"The goal"}</h2>
                    {question_form(&goal, library)}
                    {aiming.figure(&goal.state)}
                    {aiming.rules(&goal)}
                </section>
            } else { {study.view(rules)} }
        </div>
    }
}

fn start(library: &Rc<Library>) -> impl Fn(()) -> Option<Practice> + use<> {
    let library = library.clone();
    move |()| Some(Practice::start(&library, random_seed()))
}

fn random_seed() -> u64 {
    js_sys::Math::random().to_bits()
}

/// The choices that a verdict depends on, beside the cards.
fn situation(Props { whole, rules, practice, act, .. }: &Props, own: &Editing<HandEntry>) -> Html {
    let settings =
        Editing { state: whole.settings.clone(), onchange: act.reform(PanelEdit::Configure) };
    let option = |taken: u8| {
        (taken, format!("{taken}: keep {}", counted(rules.hand_size(taken.into()), "card")))
    };
    // A link or a change of format may leave more mulligans than are allowed.
    let most = own.state.mulligans.max(rules.most_mulligans() as u8);
    html! {
        <div class="fields">
            if !rules.format.is_multiplayer() {
                <Switch label="You are on the" sides={["Play", "Draw"]} value={settings.state.draw} onchange={settings.field(|it| &mut it.draw)} />
            }
            if practice.state.is_none() {
                {pick("Mulligans taken", (0..=most).map(option).collect(), own.state.mulligans, own.field(|it| &mut it.mulligans))}
            }
            <Switch label="Judge by" sides={["Mana spent", "A goal"]} value={own.state.by_goal} onchange={own.field(|it| &mut it.by_goal)} />
        </div>
    }
}
