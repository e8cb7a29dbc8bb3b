//! What a job shows while it has no answer.

use yew::prelude::*;

use crate::web::{
    protocol::Job,
    queue::{Queue, Status},
};

/// Nothing while a job is quick or done.
pub fn job_status<J: Job>(status: Status, doing: &'static str, queue: &Queue<J>) -> Html {
    let (canceller, retrier) = (queue.clone(), queue.clone());
    let stopped = |why: &str| {
        html! { <p class="notice warning" role="alert">{why}<button onclick={move |_| retrier.retry()}>{"Try again"}</button></p> }
    };
    match status {
        Status::Working | Status::Done => html! {},
        Status::Slow(_) => {
            progress(doing, status.share_done(), &Callback::from(move |()| canceller.cancel()))
        }
        Status::Cancelled => stopped("Cancelled. Your list is unchanged."),
        Status::Failed => stopped("The engine did not load, or stopped. Your list is unchanged."),
    }
}

/// With no step done yet, the bar only shows that work goes on.
pub fn progress(doing: &'static str, share: f64, oncancel: &Callback<()>) -> Html {
    html! {
        <p class="notice progress">
            <label>{doing} if share > 0.0 { <progress value={share.to_string()} /> } else { <progress /> }</label>
            <button onclick={oncancel.reform(drop)}>{"Cancel"}</button>
        </p>
    }
}
