//! The page's side of the worker: one job runs, and only the newest waits.
//!
//! Replies therefore come in order. A running job can be stopped only by ending its worker, which
//! gloo-worker cannot do, so this drives a [`Worker`] directly.

use std::{cell::RefCell, rc::Rc};

use gloo::{events::EventListener, timers::callback::Timeout};
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};
use yew::prelude::*;

use crate::jobs::{Job, Progress, Reply, Report};

/// Past this a job shows its progress, and starting a new worker beats waiting for a stale job.
const SLOW_MILLISECONDS: u32 = 250;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Status {
    #[default]
    Working,
    Slow(Progress),
    Done,
    Cancelled,
    Failed,
}

#[derive(Clone, Default, PartialEq)]
pub struct Outcome {
    pub status: Status,
    /// For the newest job only if the status is [`Status::Done`].
    pub report: Option<Report>,
}

#[derive(Clone)]
pub struct Queue(Rc<RefCell<State>>);

struct State {
    connection: Option<Connection>,
    waiting: Option<Job>,
    outcome: Outcome,
    publish: UseStateSetter<Outcome>,
}

struct Connection {
    worker: Worker,
    activity: Activity,
    _listeners: [EventListener; 2],
}

enum Activity {
    Starting,
    Idle,
    Running { progress: Progress, _until_slow: Timeout },
    Slow,
}

/// Runs `job` whenever it changes.
#[hook]
pub fn use_job(job: Job) -> (UseStateHandle<Outcome>, Queue) {
    let outcome = use_state_eq(Outcome::default);
    let queue = Queue(use_mut_ref(|| State {
        connection: None,
        waiting: None,
        outcome: Outcome::default(),
        publish: outcome.setter(),
    }));
    let submitter = queue.clone();
    use_effect_with(job, move |job| submitter.submit(job.clone()));
    (outcome, queue)
}

impl Queue {
    pub fn submit(&self, job: Job) {
        self.update(|state| {
            state.waiting = Some(job);
            if !matches!(state.outcome.status, Status::Slow(_)) {
                state.outcome.status = Status::Working;
            }
        });
    }

    pub fn cancel(&self) {
        self.update(|state| state.stop(Status::Cancelled));
    }

    /// Changes the state, starts whatever can then start, and tells the page.
    fn update(&self, change: impl FnOnce(&mut State)) {
        let mut state = self.0.borrow_mut();
        change(&mut state);
        if state.waiting.is_some() {
            self.dispatch(&mut state);
        }
        let (publish, outcome) = (state.publish.clone(), state.outcome.clone());
        drop(state);
        publish.set(outcome);
    }

    fn dispatch(&self, state: &mut State) {
        match &mut state.connection {
            Some(Connection {
                activity: Activity::Starting | Activity::Running { .. }, ..
            }) => {}
            Some(Connection { activity: activity @ Activity::Idle, worker, .. }) => {
                let text =
                    serde_json::to_string(&state.waiting.take()).expect("a job is plain data");
                worker.post_message(&text.into()).expect("text can always be posted");
                let queue = self.clone();
                let timer = Timeout::new(SLOW_MILLISECONDS, move || queue.update(State::turn_slow));
                *activity = Activity::Running { progress: Progress::default(), _until_slow: timer };
            }
            Some(Connection { activity: Activity::Slow, .. }) | None => {
                state.connection = self.connect();
                if state.connection.is_none() {
                    state.stop(Status::Failed);
                }
            }
        }
    }

    fn connect(&self) -> Option<Connection> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = Worker::new_with_options("./worker_loader.js", &options).ok()?;
        let listen = |kind, handle: fn(&mut State, &Event)| {
            let queue = self.clone();
            EventListener::new(&worker, kind, move |event| {
                queue.update(|state| handle(state, event))
            })
        };
        let listeners = [
            listen("message", State::receive),
            listen("error", |state, _| state.stop(Status::Failed)),
        ];
        Some(Connection { worker, activity: Activity::Starting, _listeners: listeners })
    }
}

impl State {
    fn receive(&mut self, event: &Event) {
        let Some(Connection { activity, .. }) = &mut self.connection else { return };
        let text = event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default();
        match serde_json::from_str(&text) {
            Ok(Reply::Ready) => *activity = Activity::Idle,
            Ok(Reply::Progress(now)) => match activity {
                Activity::Running { progress, .. } => *progress = now,
                _ => self.outcome.status = Status::Slow(now),
            },
            Ok(Reply::Done(report)) => {
                *activity = Activity::Idle;
                let status = if self.waiting.is_some() { Status::Working } else { Status::Done };
                self.outcome = Outcome { status, report: Some(report) };
            }
            Err(_) => self.stop(Status::Failed),
        }
    }

    fn turn_slow(&mut self) {
        if let Some(Connection { activity, .. }) = &mut self.connection
            && let Activity::Running { progress, .. } = *activity
        {
            *activity = Activity::Slow;
            self.outcome.status = Status::Slow(progress);
        }
    }

    fn stop(&mut self, status: Status) {
        (self.connection, self.waiting) = (None, None);
        self.outcome = Outcome { status, report: None };
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
