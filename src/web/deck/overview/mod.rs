//! The first screen: the deck's name, its three figures and what to do. The rest is folded away.

mod explanation;
mod figures;
mod notices;
mod settings;
mod title_bar;
mod verdict;

use std::rc::Rc;

use yew::prelude::*;

pub(super) use self::notices::uncastable;
use self::{settings::SettingsBar, title_bar::TitleBar, verdict::use_advice};
use crate::{
    jobs::{Rate, Report},
    magic::{
        Analysis, DeckDocument, Ranks,
        document::summary::Summary,
        editor::{Action, Edit, EditorState},
    },
    web::workers::use_job,
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub report: Report,
    pub editor: EditorState,
    /// The part of the editor's document that jobs depend on.
    pub document: Rc<DeckDocument>,
    /// Present while the list is folded away.
    pub onunfold: Option<Callback<()>>,
    pub act: Callback<Action>,
}

#[component]
pub(crate) fn Overview(Props { report, editor, document, onunfold, act }: &Props) -> Html {
    let whole = &editor.deck.document;
    let onsettings =
        use_callback(act.clone(), |settings, act| act.emit(Edit::Configure(settings).into()));
    let (analysis, unfinished) = (report.analysis.as_ref().ok(), report.reading.unfinished);
    let judged = analysis.filter(|analysis| unfinished.is_none() && analysis.on_curve.is_some());
    let (advice, ranks) = (use_advice(whole, judged), use_ranks(document, judged));
    let summary = analysis.filter(|_| report.has_figures()).map(|analysis| Summary {
        title: editor.deck.title(Some(analysis)),
        analysis: analysis.clone(),
        settings: whole.settings.clone(),
        ranks,
        advice: advice.sentence(),
    });
    let (explain, sources, settings) =
        (use_fold("Explain"), use_fold("Sources"), use_fold("Settings"));
    let source_table = advice.sources();
    html! {
        <section class="card headlines" aria-label="Headlines">
            <TitleBar deck={editor.deck.clone()} analysis={analysis.cloned()} summary={summary.clone()} onunfold={onunfold.clone()} {act} />
            if let Some(summary) = &summary { {figures::view(summary)} }
            {advice.view(editor.applied(), act)}
            if let Some(summary) = &summary { {notices::view(&summary.analysis, whole, document, act)} }
            if let Some(analysis) = analysis {
                <div class="folds">
                    if summary.is_some() { {explain.button()} }
                    if judged.is_some() { {sources.button()} }
                    {settings.button()}
                </div>
                if let Some(summary) = &summary { {explain.panel(explanation::view(summary, advice.reason()))} }
                if judged.is_some() { {sources.panel(source_table)} }
                {settings.panel(html! {
                    <SettingsBar settings={whole.settings.clone()} format={unfinished.map_or(analysis.format, |it| it.format)}
                        playtest_keep={whole.playtest.keep} onchange={onsettings} />
                })}
            }
        </section>
    }
}

/// The other decks were rated with the default settings, so this one is rated again if need be.
#[hook]
fn use_ranks(document: &DeckDocument, analysis: Option<&Rc<Analysis>>) -> Option<Ranks> {
    let settings = document.settings.for_ranking();
    let is_default = settings == document.settings;
    let again = analysis
        .filter(|_| !is_default)
        .map(|_| Rate::of(DeckDocument { settings, ..document.clone() }.into()));
    let (outcome, _) = use_job(again);
    let rated_again = || outcome.recent()?.analysis.as_ref().ok();
    Ranks::of(analysis.and_then(|own| if is_default { Some(own) } else { rated_again() })?)
}

/// A part of the card that is hidden until asked for. The buttons stand in one row, so unlike a
/// `details` element's they do not move when a part opens.
struct Fold {
    name: &'static str,
    is_open: UseStateHandle<bool>,
}

#[hook]
fn use_fold(name: &'static str) -> Fold {
    Fold { name, is_open: use_state(|| false) }
}

impl Fold {
    fn button(&self) -> Html {
        let is_open = self.is_open.clone();
        html! {
            <button aria-expanded={is_open.to_string()} aria-controls={self.name} onclick={move |_| is_open.set(!*is_open)}>{self.name}</button>
        }
    }

    fn panel(&self, content: Html) -> Html {
        html! { <div id={self.name} class="fold" hidden={!*self.is_open}>{content}</div> }
    }
}
