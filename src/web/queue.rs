//! The page's side of the worker: one job runs, and only the newest waits.
//!
//! Replies therefore come in order. A running job can be stopped only by ending its worker, which
//! gloo-worker cannot do, so this drives a [`Worker`] directly.

use std::{cell::RefCell, rc::Rc};

use gloo::{events::EventListener, timers::callback::Timeout};
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};
use yew::prelude::*;

use super::protocol::{Job, Reply, Request};
use crate::jobs::Progress;

/// Past this a job shows its progress, and starting a new worker beats waiting for a stale job.
const SLOW_MILLISECONDS: u32 = 250;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Working,
    Slow(Progress),
    Done,
    Cancelled,
    Failed,
}

#[derive(Clone, PartialEq)]
pub struct Outcome<J: Job> {
    pub status: Status,
    /// For the newest job only if the status is [`Status::Done`].
    pub answer: Option<J::Answer>,
}

#[derive(Clone)]
pub struct Queue<J: Job>(Rc<RefCell<State<J>>>);

struct State<J: Job> {
    connection: Option<Connection>,
    newest: Option<J>,
    /// The newest has yet to be posted.
    is_waiting: bool,
    outcome: Outcome<J>,
    publish: UseStateSetter<Outcome<J>>,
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

/// Runs `job` whenever it changes, in a worker that lives as long as the component.
#[hook]
pub fn use_job<J: Job>(job: Option<J>) -> (UseStateHandle<Outcome<J>>, Queue<J>) {
    let nothing_yet = || Outcome { status: Status::Working, answer: None };
    let outcome = use_state_eq(nothing_yet);
    let queue = Queue(use_mut_ref(|| State {
        connection: None,
        newest: None,
        is_waiting: false,
        outcome: nothing_yet(),
        publish: outcome.setter(),
    }));
    let (submitter, owner) = (queue.clone(), queue.clone());
    use_effect_with(job, move |job| match job {
        Some(job) => submitter.submit(job.clone()),
        None => submitter.cancel(),
    });
    use_effect_with((), |()| move || owner.0.borrow_mut().connection = None);
    (outcome, queue)
}

impl Status {
    pub fn share_done(self) -> f64 {
        match self {
            Self::Slow(Progress { done, total }) => done as f64 / total.max(1) as f64,
            Self::Done => 1.0,
            Self::Working | Self::Cancelled | Self::Failed => 0.0,
        }
    }
}

impl<J: Job> Outcome<J> {
    pub fn is_busy(&self) -> bool {
        matches!(self.status, Status::Working | Status::Slow(_))
    }

    /// The answer, if it is the newest job's.
    pub fn fresh(&self) -> Option<&J::Answer> {
        self.answer.as_ref().filter(|_| self.status == Status::Done)
    }
}

impl<J: Job> Queue<J> {
    fn submit(&self, job: J) {
        self.update(|state| {
            state.newest = Some(job);
            state.wait();
        });
    }

    pub fn retry(&self) {
        self.update(State::wait);
    }

    pub fn cancel(&self) {
        self.update(|state| state.stop(Status::Cancelled));
    }

    /// Changes the state, starts whatever can then start, and tells the page.
    fn update(&self, change: impl FnOnce(&mut State<J>)) {
        let mut state = self.0.borrow_mut();
        change(&mut state);
        if state.is_waiting {
            self.dispatch(&mut state);
        }
        let (publish, outcome) = (state.publish.clone(), state.outcome.clone());
        drop(state);
        publish.set(outcome);
    }

    fn dispatch(&self, state: &mut State<J>) {
        match &mut state.connection {
            Some(Connection {
                activity: Activity::Starting | Activity::Running { .. }, ..
            }) => {}
            Some(Connection { activity: activity @ Activity::Idle, worker, .. }) => {
                state.is_waiting = false;
                let request: Option<Request> = state.newest.clone().map(J::into);
                let text = serde_json::to_string(&request).expect("a job is plain data");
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
        let listen = |kind, handle: fn(&mut State<J>, &Event)| {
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

impl<J: Job> State<J> {
    fn wait(&mut self) {
        self.is_waiting = self.newest.is_some();
        if !matches!(self.outcome.status, Status::Slow(_)) {
            self.outcome.status = Status::Working;
        }
    }

    fn receive(&mut self, event: &Event) {
        let Some(Connection { activity, .. }) = &mut self.connection else { return };
        let text = event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default();
        match serde_json::from_str(&text) {
            Ok(Reply::Ready) => *activity = Activity::Idle,
            Ok(Reply::Progress(now)) => match activity {
                Activity::Running { progress, .. } => *progress = now,
                _ => self.outcome.status = Status::Slow(now),
            },
            Ok(Reply::Done(answer)) => {
                *activity = Activity::Idle;
                let status = if self.is_waiting { Status::Working } else { Status::Done };
                self.outcome = Outcome { status, answer: Some(answer) };
            }
            Ok(Reply::Outdated) => self.wait(),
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
        (self.connection, self.is_waiting) = (None, false);
        self.outcome = Outcome { status, answer: None };
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
