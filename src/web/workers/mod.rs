//! Web workers: the page's two ways to use them, and the worker's own side.

mod connection;
mod pool;
mod protocol;
mod queue;
mod serve;

pub use self::{
    pool::{Pool, use_pool},
    protocol::Job,
    queue::{Queue, Status, use_job, use_job_after},
    serve::{serve_extras, serve_magic},
};

/// Past this a job shows its progress, and starting a new worker beats waiting for a stale job.
const SLOW_MILLISECONDS: u32 = 250;
