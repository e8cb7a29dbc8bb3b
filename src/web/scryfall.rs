//! Asking Scryfall for cards by name, within its limits.

use gloo::{
    net::http::{Request, RequestBuilder},
    timers::future::TimeoutFuture,
    utils::window,
};
use js_sys::{Date, encode_uri_component};
use serde::Serialize;
use web_sys::AbortSignal;

use super::{page_cell::PageCell, workers::run_once};
use crate::{
    jobs::{Asked, ReadCards, ReadPrices},
    magic::{
        LookedUpCards,
        advice::Prices,
        cards::{CardImages, read_images},
    },
};

const API: &str = "https://api.scryfall.com/cards";
pub(crate) const MAX_NAMES: usize = 75;
const GAP_MILLISECONDS: f64 = 550.0;
const PAUSE_MILLISECONDS: f64 = 35_000.0;
const PATIENCE_MILLISECONDS: u32 = 10_000;

/// When the next request may start.
const NEXT_TURN: PageCell = PageCell("scryfallNextTurn");
/// Until when nothing is sent, after each of the two causes.
const PAUSED_UNTIL: PageCell = PageCell("scryfallPausedUntil");
const UNANSWERED_UNTIL: PageCell = PageCell("scryfallUnansweredUntil");

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum LookUpError {
    #[error("Scryfall cannot be reached. Check that you are online.")]
    Offline,
    #[error("Scryfall cannot be reached, or asks for a pause.")]
    Unanswered,
    #[error("Scryfall did not answer within ten seconds.")]
    TimedOut,
    #[error("Scryfall asks for a pause.")]
    Paused,
    #[error("Scryfall answered with error {0}.")]
    Status(u16),
    #[error("Scryfall’s answer was cut short or not understood.")]
    Garbled,
    #[error("Part of Curveout did not load. Check that you are online.")]
    Unread,
}

/// The milliseconds until a request may be sent again.
pub(crate) fn pause_left() -> u32 {
    let [one, other] = [PAUSED_UNTIL, UNANSWERED_UNTIL].map(|until| until.get().unwrap_or(0.0));
    (one.max(other) - Date::now()).ceil() as u32
}

/// The spellings to ask for, since Scryfall matches a card by its front face. A slash without
/// spaces may separate two faces, as in "Fire/Ice", or belong to the name, as in "Summon:
/// Choco/Mog".
pub(crate) fn spellings(name: &str) -> impl Iterator<Item = &str> {
    let whole = name.split(" /").next().unwrap_or(name).trim();
    let front = whole.split_once('/').map(|(front, _)| front.trim());
    [whole].into_iter().chain(front).filter(|spelling| !spelling.is_empty())
}

/// Asks for up to [`MAX_NAMES`] spellings, and gives the cards found that any of `names` means.
pub(crate) async fn collection(
    spellings: &[&str],
    names: &[String],
) -> Result<LookedUpCards, LookUpError> {
    read(ask_for_all(spellings).await?, Asked::Collection(names.to_vec())).await
}

/// Asks for the prices of up to [`MAX_NAMES`] cards.
pub(crate) async fn prices(names: &[String]) -> Result<Prices, LookUpError> {
    let answer = ask_for_all(&Vec::from_iter(names.iter().map(String::as_str))).await?;
    run_once(ReadPrices(answer)).await.ok_or(LookUpError::Unread)?.ok_or(LookUpError::Garbled)
}

/// Asks where the images of up to [`MAX_NAMES`] cards are.
pub(crate) async fn images(names: &[String]) -> Result<CardImages, LookUpError> {
    let answer = ask_for_all(&Vec::from_iter(names.iter().map(String::as_str))).await?;
    read_images(&answer).ok_or(LookUpError::Garbled)
}

async fn ask_for_all(spellings: &[&str]) -> Result<String, LookUpError> {
    // `json!` would add `serde_json::Value` to the first download.
    #[derive(Serialize)]
    struct Identifier<'a> {
        name: &'a str,
    }
    #[derive(Serialize)]
    struct Collection<'a> {
        identifiers: Vec<Identifier<'a>>,
    }
    let identifiers = spellings.iter().map(|name| Identifier { name }).collect();
    let request =
        Request::post(&format!("{API}/collection")).header("Content-Type", "application/json");
    let body = serde_json::to_string(&Collection { identifiers }).expect("names are plain data");
    send(request, Some(body)).await
}

/// Looks up a name that [`collection`] missed, such as one from Arena. The fuzzy search finds those
/// but also guesses, so its card must have that name or be confirmed by the exact search.
pub(crate) async fn by_other_name(name: &str) -> Result<LookedUpCards, LookUpError> {
    let Some(guess) = named("fuzzy", name).await? else { return Ok(LookedUpCards::default()) };
    let found = read(guess, Asked::Fuzzy(name.to_owned())).await?;
    if !found.is_empty() {
        return Ok(found);
    }
    let Some(card) = named("exact", name).await? else { return Ok(found) };
    read(card, Asked::Exact(name.to_owned())).await
}

async fn read(answer: String, asked: Asked) -> Result<LookedUpCards, LookUpError> {
    run_once(ReadCards(answer, asked)).await.ok_or(LookUpError::Unread)?.ok_or(LookUpError::Garbled)
}

async fn named(search: &str, name: &str) -> Result<Option<String>, LookUpError> {
    let front = encode_uri_component(spellings(name).next().unwrap_or(name));
    match send(Request::get(&format!("{API}/named?{search}={front}")), None).await {
        Err(LookUpError::Status(400 | 404)) => Ok(None),
        other => other.map(Some),
    }
}

async fn send(request: RequestBuilder, body: Option<String>) -> Result<String, LookUpError> {
    let wait = (NEXT_TURN.get().unwrap_or(0.0) - Date::now()).max(0.0);
    NEXT_TURN.set(Date::now() + wait + GAP_MILLISECONDS);
    TimeoutFuture::new(wait as u32).await;
    if pause_left() > 0 {
        let is_asked_for = PAUSED_UNTIL.get() > UNANSWERED_UNTIL.get();
        return Err(if is_asked_for { LookUpError::Paused } else { LookUpError::Unanswered });
    }

    let deadline = AbortSignal::timeout_with_u32(PATIENCE_MILLISECONDS);
    let request = request.header("Accept", "application/json").abort_signal(Some(&deadline));
    let request = request.body(body).expect("the address and headers are valid");
    let reply = match request.send().await {
        Ok(reply) => reply,
        Err(_) if deadline.aborted() => return Err(LookUpError::TimedOut),
        Err(_) if !window().navigator().on_line() => return Err(LookUpError::Offline),
        // A 429 comes without CORS headers, and then looks like any other failure.
        Err(_) => return Err(pause(LookUpError::Unanswered)),
    };
    match reply.status() {
        200 => match reply.text().await {
            Ok(text) => Ok(text),
            Err(_) if deadline.aborted() => Err(LookUpError::TimedOut),
            Err(_) => Err(LookUpError::Garbled),
        },
        429 => Err(pause(LookUpError::Paused)),
        other => Err(LookUpError::Status(other)),
    }
}

fn pause(cause: LookUpError) -> LookUpError {
    let until = if cause == LookUpError::Paused { PAUSED_UNTIL } else { UNANSWERED_UNTIL };
    until.set(Date::now() + PAUSE_MILLISECONDS);
    cause
}
