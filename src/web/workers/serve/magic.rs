//! A worker for the Magic page, which holds the cards.

use std::{cell::RefCell, rc::Rc};

use gloo::{net::http, timers::future::TimeoutFuture};
use serde::Serialize;
use wasm_bindgen_futures::spawn_local;

use super::{listen, send, tell};
use crate::{
    jobs::{LastRating, Progress, Rate, needs_other_names},
    magic::{Aliases, CardIndex, Deck, NameReader, Note, Refusal},
    share::Sheet,
    web::workers::protocol::{MagicRequest, Reply},
};

struct Clerk {
    cards: CardIndex,
    last: LastRating,
    names: Names,
}

/// The other names are a large download, so they wait for a list that may need them.
#[derive(Clone, Copy, PartialEq)]
enum Names {
    NotAskedFor,
    AskedFor,
    Unavailable,
}

impl Names {
    /// Returns whether this is the first time.
    fn ask(&mut self) -> bool {
        let is_first = *self == Self::NotAskedFor;
        if is_first {
            *self = Self::AskedFor;
        }
        is_first
    }
}

pub fn serve_magic() {
    let (cards, last) = (CardIndex::built_in(), LastRating::default());
    let clerk = Rc::new(RefCell::new(Clerk { cards, last, names: Names::NotAskedFor }));
    listen(move |request| serve(clerk.clone(), request));
}

fn serve(clerk: Rc<RefCell<Clerk>>, request: MagicRequest) {
    match request {
        MagicRequest::Rate(job) => rate(clerk, &job),
        MagicRequest::Advise(job) => {
            spawn_local(with_deck(clerk, job.0.clone(), move |deck| job.serve(deck, report)))
        }
        MagicRequest::VaryLands(job) => {
            spawn_local(with_deck(clerk, job.0.clone(), move |deck| job.serve(deck)))
        }
        MagicRequest::Play(job) => {
            spawn_local(with_deck(clerk, job.sheet.clone(), move |deck| job.serve(deck)))
        }
        MagicRequest::Optimise(job) => {
            spawn_local(with_deck(clerk, job.0.clone(), move |deck| job.serve(deck, report)))
        }
    }
}

/// Answers at once, and again if other names then arrive.
fn rate(clerk: Rc<RefCell<Clerk>>, job: &Rate) {
    let Clerk { cards, last, names } = &mut *clerk.borrow_mut();
    let mut answer = job.serve(cards, last, report);
    if answer.reading.needs_other_names && names.ask() {
        let clerk = clerk.clone();
        spawn_local(async move {
            if learn_other_names(&clerk).await {
                tell(Reply::Outdated);
            }
        });
    } else if answer.reading.needs_other_names && *names == Names::Unavailable {
        let message = "Names in other languages did not load. Reload to try again.".to_owned();
        answer.add_note(Note { message, fix: None });
    }
    send(&Reply::Done(answer));
}

/// Waits for any other names, since figures for half a deck are of no use.
async fn with_deck<T: Serialize, E: Serialize + From<Refusal>>(
    clerk: Rc<RefCell<Clerk>>,
    sheet: Rc<Sheet>,
    job: impl Fn(&Deck) -> Result<T, E>,
) {
    loop {
        {
            let Clerk { cards, names, .. } = &mut *clerk.borrow_mut();
            let additions = sheet.additions_to(cards);
            let deck = Deck::read_with(&sheet.list, cards, Some(&additions));
            if !(deck.as_ref().is_ok_and(|deck| needs_other_names(deck, cards)) && names.ask()) {
                return send(&Reply::Done(deck.map_err(E::from).and_then(|deck| job(&deck))));
            }
        }
        learn_other_names(&clerk).await;
    }
}

/// Returns whether that could change an answer.
async fn learn_other_names(clerk: &RefCell<Clerk>) -> bool {
    tell(Reply::Learning);
    let file = fetch("./cards.names").await;
    // A build without the full cards has an empty file.
    let is_news = !file.as_ref().is_some_and(Vec::is_empty);
    if is_news {
        let aliases = read_between_jobs(file).await;
        let Clerk { cards, last, names } = &mut *clerk.borrow_mut();
        match aliases {
            Some(aliases) => cards.aliases = aliases,
            None => *names = Names::Unavailable,
        }
        *last = LastRating::default();
    }
    tell(Reply::Learnt { is_news });
    is_news
}

async fn read_between_jobs(file: Option<Vec<u8>>) -> Option<Aliases> {
    const CARDS_AT_A_TIME: usize = 500;
    let mut reader = NameReader::open(file.as_deref()?)?;
    while reader.read(CARDS_AT_A_TIME)? {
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
