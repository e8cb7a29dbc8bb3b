//! A worker for the Magic page, which holds the cards.

use std::{cell::RefCell, rc::Rc};

use gloo::{net::http, timers::future::TimeoutFuture};
use serde::Serialize;
use wasm_bindgen_futures::spawn_local;

use super::{gunzip::gunzip, listen, send, tell};
use crate::{
    jobs::{LastPlaytest, LastRating, Progress, Rate, needs_other_names},
    magic::{Aliases, CardIndex, Deck, DeckDocument, NameReader, Note, Refusal},
    web::{
        card_file,
        workers::{
            protocol::Reply,
            requests::{MagicRequest, SearchRequest},
        },
    },
};

struct WorkerState {
    cards: CardIndex,
    last: LastRating,
    playtest: LastPlaytest,
    names: Names,
}

/// Whether the foreign, Arena and flavour names have been requested. They are a large download, so
/// they are fetched only for a list that may need them.
#[derive(Clone, Copy, PartialEq)]
enum Names {
    NotAskedFor,
    AskedFor,
    Unavailable,
}

impl Names {
    /// Marks the names as requested, and returns whether this is the first request.
    fn ask(&mut self) -> bool {
        let is_first = *self == Self::NotAskedFor;
        if is_first {
            *self = Self::AskedFor;
        }
        is_first
    }
}

impl WorkerState {
    fn new() -> Rc<RefCell<Self>> {
        let (cards, (last, playtest)) = (card_file::cards(), Default::default());
        Rc::new(RefCell::new(Self { cards, last, playtest, names: Names::NotAskedFor }))
    }
}

pub(crate) fn serve_magic() {
    let worker = WorkerState::new();
    listen(move |MagicRequest::Rate(job)| rate(worker.clone(), &job));
}

pub(crate) fn serve_search() {
    let worker = WorkerState::new();
    listen(move |request| search(worker.clone(), request));
}

fn search(worker: Rc<RefCell<WorkerState>>, request: SearchRequest) {
    match request {
        SearchRequest::ReadCards(job) => send(&Reply::Done(job.serve())),
        SearchRequest::Advise(job) => {
            spawn_local(with_deck(worker, job.0.clone(), move |deck, _| job.serve(deck, report)))
        }
        SearchRequest::VaryLands(job) => {
            spawn_local(with_deck(worker, job.0.clone(), move |deck, _| job.serve(deck)))
        }
        SearchRequest::ReadPrices(job) => send(&Reply::Done(job.serve())),
        SearchRequest::TryLandCounts(job) => {
            spawn_local(with_deck(worker, job.0.clone(), move |deck, _| job.serve(deck, report)))
        }
        SearchRequest::FindUpgrades(job) => {
            spawn_local(with_deck(worker, job.document.clone(), move |deck, _| {
                job.serve(deck, report)
            }))
        }
        SearchRequest::BuildLands(job) => {
            spawn_local(with_deck(worker, job.document.clone(), move |deck, _| job.serve(deck)))
        }
        SearchRequest::PlayChunk(job) => {
            let resumed = job.resume(&worker.borrow().playtest);
            match resumed {
                Some(tally) => send(&Reply::Done(Ok::<_, Refusal>(tally))),
                None => spawn_local(with_deck(worker, job.document.clone(), move |deck, last| {
                    job.serve(deck, last)
                })),
            }
        }
        SearchRequest::TryOneMore(job) => {
            spawn_local(with_deck(worker, job.document.clone(), move |deck, _| {
                job.serve(deck, report)
            }))
        }
        SearchRequest::WatchGame(job) => {
            spawn_local(with_deck(worker, job.document.clone(), move |deck, _| job.serve(deck)))
        }
        SearchRequest::ValueDeck(job) => {
            spawn_local(with_deck(worker, job.document.clone(), move |deck, _| job.serve(deck)))
        }
        SearchRequest::KeepHand(job) => {
            spawn_local(with_deck(worker, job.document.clone(), move |deck, _| job.serve(deck)))
        }
        SearchRequest::AimAtGoal(job) => {
            spawn_local(with_deck(worker, job.document.clone(), move |deck, _| job.serve(deck)))
        }
        SearchRequest::Optimise(job) => {
            spawn_local(with_deck(worker, job.0.clone(), move |deck, _| job.serve(deck, report)))
        }
    }
}

/// Rates the deck at once. If other names then arrive, it tells the page to send the job again.
fn rate(worker: Rc<RefCell<WorkerState>>, job: &Rate) {
    let WorkerState { cards, last, names, .. } = &mut *worker.borrow_mut();
    let mut answer = job.serve(cards, last, report);
    if answer.reading.needs_other_names && names.ask() {
        let worker = worker.clone();
        spawn_local(async move {
            if load_other_names(&worker).await {
                tell(Reply::Outdated);
            }
        });
    } else if answer.reading.needs_other_names && *names == Names::Unavailable {
        let message = "Names in other languages did not load. Reload to try again.".to_owned();
        answer.add_note(Note { message, fix: None });
    }
    send(&Reply::Done(answer));
}

/// Reads the deck, runs `job` on it and sends the answer. If the list needs the other names, it
/// loads them first, since figures for half a deck are of no use.
async fn with_deck<T: Serialize, E: Serialize + From<Refusal>>(
    worker: Rc<RefCell<WorkerState>>,
    document: Rc<DeckDocument>,
    job: impl Fn(&Deck, &mut LastPlaytest) -> Result<T, E>,
) {
    loop {
        {
            let WorkerState { cards, names, playtest, .. } = &mut *worker.borrow_mut();
            let additions = document.additions_to(cards);
            let deck = Deck::read_with(&document.list, cards, Some(&additions));
            if !(deck.as_ref().is_ok_and(|deck| needs_other_names(deck, cards)) && names.ask()) {
                return send(&Reply::Done(
                    deck.map_err(E::from).and_then(|deck| job(&deck, playtest)),
                ));
            }
        }
        load_other_names(&worker).await;
    }
}

/// Downloads and loads the other names. Returns whether the outcome could change an answer.
async fn load_other_names(worker: &RefCell<WorkerState>) -> bool {
    tell(Reply::Loading);
    let file = fetch("./cards.names").await;
    // A build without the full cards has an empty file.
    let changes_answers = !file.as_ref().is_some_and(Vec::is_empty);
    if changes_answers {
        let aliases = read_between_jobs(file).await;
        let WorkerState { cards, last, names, .. } = &mut *worker.borrow_mut();
        match aliases {
            Some(aliases) => cards.aliases = aliases,
            None => *names = Names::Unavailable,
        }
        *last = LastRating::default();
    }
    tell(Reply::Loaded { changes_answers });
    changes_answers
}

async fn read_between_jobs(file: Option<Vec<u8>>) -> Option<Aliases> {
    const CARDS_AT_A_TIME: usize = 500;
    let text = gunzip(&file?).await?;
    let mut reader = NameReader::open(&text)?;
    while reader.read(CARDS_AT_A_TIME) {
        TimeoutFuture::new(0).await;
    }
    Some(reader.aliases)
}

async fn fetch(address: &str) -> Option<Vec<u8>> {
    let reply = http::Request::get(address).send().await.ok().filter(http::Response::ok)?;
    reply.binary().await.ok()
}

fn report(progress: Progress) {
    tell(Reply::Progress(progress));
}
