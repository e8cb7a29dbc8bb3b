//! Asking Scryfall for cards by name, within its limits.

use std::cell::Cell;

use gloo::{net::http::Request, timers::future::TimeoutFuture};
use js_sys::Date;
use serde_json::json;
use web_sys::AbortSignal;

use crate::magic::Additions;

const COLLECTION: &str = "https://api.scryfall.com/cards/collection";
pub const MOST_NAMES: usize = 75;
const GAP_MILLISECONDS: f64 = 550.0;
const PAUSE_MILLISECONDS: f64 = 35_000.0;
const PATIENCE_MILLISECONDS: u32 = 10_000;

thread_local! {
    /// When the next request may start.
    static NEXT_TURN: Cell<f64> = const { Cell::new(0.0) };
    static PAUSED_UNTIL: Cell<f64> = const { Cell::new(0.0) };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LookUpError {
    #[error("Scryfall cannot be reached. Check that you are online.")]
    Offline,
    #[error("Scryfall did not answer within ten seconds.")]
    TimedOut,
    #[error("Scryfall asks for a pause. Try again in a minute.")]
    Paused,
    #[error("Scryfall answered with error {0}.")]
    Status(u16),
    #[error("Scryfall’s answer was cut short or not understood.")]
    Garbled,
}

/// The cards found for up to [`MOST_NAMES`] names, in no order.
pub async fn look_up(names: &[String]) -> Result<Additions, LookUpError> {
    let wait = (NEXT_TURN.get() - Date::now()).max(0.0);
    NEXT_TURN.set(Date::now() + wait + GAP_MILLISECONDS);
    TimeoutFuture::new(wait as u32).await;
    if Date::now() < PAUSED_UNTIL.get() {
        return Err(LookUpError::Paused);
    }

    let fronts = names.iter().filter_map(|name| name.split('/').next());
    let identifiers: Vec<_> = fronts.map(|front| json!({ "name": front.trim() })).collect();
    let deadline = AbortSignal::timeout_with_u32(PATIENCE_MILLISECONDS);
    let unless_late = |cause| if deadline.aborted() { LookUpError::TimedOut } else { cause };
    let request = Request::post(COLLECTION)
        .header("Accept", "application/json")
        .header("Content-Type", "application/json")
        .abort_signal(Some(&deadline))
        .body(json!({ "identifiers": identifiers }).to_string())
        .expect("the address and headers are valid");
    let reply = request.send().await.map_err(|_| unless_late(LookUpError::Offline))?;
    match reply.status() {
        200 => {
            let text = reply.text().await.map_err(|_| unless_late(LookUpError::Garbled))?;
            Additions::from_collection(&text).ok_or(LookUpError::Garbled)
        }
        429 => {
            PAUSED_UNTIL.set(Date::now() + PAUSE_MILLISECONDS);
            Err(LookUpError::Paused)
        }
        other => Err(LookUpError::Status(other)),
    }
}
