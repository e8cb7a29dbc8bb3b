//! Web workers: the page's two ways to use them, and the worker's own side.

mod connection;
mod once;
mod pool;
mod protocol;
mod queue;
mod requests;
mod serve;

pub(crate) use self::{
    once::run_once,
    pool::{Pool, use_pool},
    protocol::Job,
    queue::{JobState, Queue, Status, use_job, use_job_after},
    serve::{serve_extras, serve_magic, serve_search},
};

/// A job that runs for longer than this is slow. It shows its progress, and a newer job restarts
/// the worker rather than waiting for it.
const SLOW_MILLISECONDS: u32 = 250;
