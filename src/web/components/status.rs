//! What a job shows while it has no answer.

use yew::prelude::*;

use crate::{
    web::workers::{Job, Pool, Queue, Status},
    words::counted,
};

/// A job's progress bar, or its failure with a retry button. Empty while the job is quick or done.
pub(crate) fn job_status(status: Status, doing: &'static str, queue: &Queue) -> Html {
    let (canceller, retrier) = (queue.clone(), queue.clone());
    view(status, doing, move |()| canceller.cancel(), move |_| retrier.retry())
}

pub(crate) fn pool_status<J: Job>(pool: &Pool<J>, doing: &'static str) -> Html {
    let (canceller, retrier) = (pool.clone(), pool.clone());
    html! {
        <>
            {view(pool.status(), doing, move |()| canceller.cancel(), move |_| retrier.retry())}
            if pool.failures() > 0 && pool.status() != Status::Failed {
                <p class="notice" role="status">{format!("Replaced {} that failed. No figure is affected.", counted(pool.failures() as u32, "worker"))}</p>
            }
        </>
    }
}

fn view(
    status: Status,
    doing: &'static str,
    cancel: impl Fn(()) + 'static,
    retry: impl Fn(MouseEvent) + 'static,
) -> Html {
    let stopped = |why: &str| html! { <p class="notice warning" role="alert">{why}<button onclick={retry}>{"Try again"}</button></p> };
    match status {
        Status::Working | Status::Done => html! {},
        Status::Slow(_) => progress(doing, status.share_done(), &Callback::from(cancel)),
        Status::Cancelled => stopped("Cancelled. What you entered is unchanged."),
        Status::Failed => {
            stopped("The engine did not load, or stopped. What you entered is unchanged.")
        }
    }
}

/// A progress bar with a Cancel button. The bar is indeterminate while `share` is zero.
pub(crate) fn progress(doing: &'static str, share: f64, oncancel: &Callback<()>) -> Html {
    html! {
        <p class="notice progress">
            <label>{doing} if share > 0.0 { <progress value={share.to_string()} /> } else { <progress /> }</label>
            <button onclick={oncancel.reform(drop)}>{"Cancel"}</button>
        </p>
    }
}
