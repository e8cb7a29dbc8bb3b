//! One worker for one kind of job. One job runs at a time and only the newest waits behind it, so
//! replies come in order.

use std::{any::Any, cell::RefCell, rc::Rc};

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::{
    SLOW_MILLISECONDS,
    connection::Connection,
    protocol::{Job, Posted, Reply, Unread},
};
use crate::{jobs::Progress, web::programs::Program};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Working,
    Slow(Progress),
    Done,
    Cancelled,
    Failed,
}

#[derive(Clone, PartialEq)]
pub(crate) struct JobState<J: Job> {
    pub status: Status,
    /// The last answer received. It may be an older job's unless the status is [`Status::Done`].
    pub answer: Option<J::Answer>,
}

#[derive(Clone)]
pub(crate) struct Queue(Rc<RefCell<State>>);

/// The answer to a job of the queue's kind.
type AnyAnswer = Rc<dyn Any>;

struct State {
    program: Program,
    read: fn(Unread) -> Option<AnyAnswer>,
    worker: Option<(Connection, Activity)>,
    newest: Option<Box<dyn Posted>>,
    /// Whether the newest job has yet to be posted to the worker.
    is_waiting: bool,
    /// The debounce timer. The newest job is not posted until it fires.
    pause: Option<Timeout>,
    keep_worker: KeepWorker,
    status: Status,
    answer: Option<AnyAnswer>,
    publish: Callback<(Status, Option<AnyAnswer>)>,
}

enum Activity {
    Starting,
    Idle,
    Running { progress: Progress, _until_slow: Timeout },
    Slow,
}

/// Whether a newer job waits for a slow worker instead of restarting it. See [`Reply::Loading`].
#[derive(PartialEq)]
enum KeepWorker {
    No,
    WhileLoading,
    /// Loading has finished. The running job was slow only because of it, so let that job finish.
    UntilDone,
}

/// Runs `job` whenever it changes, in a worker that lives as long as the component.
#[hook]
pub fn use_job<J: Job>(job: Option<J>) -> (UseStateHandle<JobState<J>>, Queue) {
    use_job_after(None, job)
}

/// As [`use_job`], but debounced: the job starts once it is unchanged for `pause` milliseconds.
#[hook]
pub fn use_job_after<J: Job>(
    pause: Option<u32>,
    job: Option<J>,
) -> (UseStateHandle<JobState<J>>, Queue) {
    let outcome = use_state_eq(|| JobState { status: Status::Working, answer: None });
    let setter = outcome.setter();
    let queue = Queue(use_mut_ref(|| State {
        program: J::PROGRAM,
        read: |answer| Some(Rc::new(answer.read::<J>()?)),
        worker: None,
        newest: None,
        is_waiting: false,
        pause: None,
        keep_worker: KeepWorker::No,
        status: Status::Working,
        answer: None,
        publish: Callback::from(move |(status, answer): (_, Option<AnyAnswer>)| {
            setter
                .set(JobState { status, answer: answer.and_then(|it| it.downcast_ref().cloned()) })
        }),
    }));
    let (submitter, owner) = (queue.clone(), queue.clone());
    use_effect_with(job, move |job| match job {
        Some(job) => submitter.submit(Box::new(job.clone()), pause),
        None => submitter.cancel(),
    });
    use_stop_when_unmounted(owner);
    (outcome, queue)
}

/// Apart from its generic caller, so that it is compiled once.
#[hook]
fn use_stop_when_unmounted(queue: Queue) {
    use_effect_with((), |()| move || queue.0.borrow_mut().stop(Status::Cancelled));
}

impl Status {
    pub(crate) fn share_done(self) -> f64 {
        match self {
            Self::Slow(Progress { done, total }) => done as f64 / total.max(1) as f64,
            Self::Done => 1.0,
            Self::Working | Self::Cancelled | Self::Failed => 0.0,
        }
    }
}

impl<J: Job> JobState<J> {
    pub(crate) fn is_busy(&self) -> bool {
        matches!(self.status, Status::Working | Status::Slow(_))
    }

    /// The answer, unless it is an older job's and the newest is slow or will not come.
    pub(crate) fn recent(&self) -> Option<&J::Answer> {
        self.answer.as_ref().filter(|_| matches!(self.status, Status::Working | Status::Done))
    }

    /// The answer, if it is the newest job's.
    pub(crate) fn fresh(&self) -> Option<&J::Answer> {
        self.answer.as_ref().filter(|_| self.status == Status::Done)
    }
}

impl Queue {
    fn submit(&self, job: Box<dyn Posted>, pause: Option<u32>) {
        let queue = self.clone();
        let resume = move || queue.update(|state| state.pause = None);
        self.update(|state| {
            state.pause = pause.map(|milliseconds| Timeout::new(milliseconds, resume));
            state.newest = Some(job);
            state.wait();
        });
    }

    pub(crate) fn retry(&self) {
        self.update(State::wait);
    }

    pub(crate) fn cancel(&self) {
        self.update(|state| state.stop(Status::Cancelled));
    }

    /// Changes the state, starts whatever can then start, and tells the page.
    fn update(&self, change: impl FnOnce(&mut State)) {
        let mut state = self.0.borrow_mut();
        change(&mut state);
        if state.is_waiting && state.pause.is_none() {
            self.dispatch(&mut state);
        }
        let (publish, outcome) = (state.publish.clone(), (state.status, state.answer.clone()));
        drop(state);
        publish.emit(outcome);
    }

    fn dispatch(&self, state: &mut State) {
        let queue = self.clone();
        match &mut state.worker {
            Some((_, Activity::Starting | Activity::Running { .. })) => {}
            Some((connection, activity @ Activity::Idle)) => {
                state.is_waiting = false;
                state.newest.iter().for_each(|job| connection.post(&**job));
                let timer = Timeout::new(SLOW_MILLISECONDS, move || queue.update(State::turn_slow));
                *activity = Activity::Running { progress: Progress::default(), _until_slow: timer };
            }
            Some((_, Activity::Slow)) if state.keep_worker != KeepWorker::No => {}
            Some((_, Activity::Slow)) | None => {
                state.keep_worker = KeepWorker::No;
                let hear = move |reply| queue.update(|state| state.hear(reply));
                match Connection::open(state.program, Rc::new(hear)) {
                    Some(connection) => state.worker = Some((connection, Activity::Starting)),
                    None => state.stop(Status::Failed),
                }
            }
        }
    }
}

impl State {
    fn wait(&mut self) {
        self.is_waiting = self.newest.is_some();
        if !matches!(self.status, Status::Slow(_)) {
            self.status = Status::Working;
        }
    }

    fn hear(&mut self, reply: Option<Reply<Unread>>) {
        let Some((_, activity)) = &mut self.worker else { return };
        match reply {
            Some(Reply::Ready) => *activity = Activity::Idle,
            Some(Reply::Progress(now)) => match activity {
                Activity::Running { progress, .. } => *progress = now,
                _ => self.status = Status::Slow(now),
            },
            Some(Reply::Done(answer)) => {
                *activity = Activity::Idle;
                let Some(answer) = (self.read)(answer) else { return self.stop(Status::Failed) };
                if self.keep_worker == KeepWorker::UntilDone {
                    self.keep_worker = KeepWorker::No;
                }
                let status = if self.is_waiting { Status::Working } else { Status::Done };
                (self.status, self.answer) = (status, Some(answer));
            }
            Some(Reply::Loading) => self.keep_worker = KeepWorker::WhileLoading,
            Some(Reply::Loaded { changes_answers }) => {
                let is_at_work = changes_answers && !matches!(activity, Activity::Idle);
                self.keep_worker = if is_at_work { KeepWorker::UntilDone } else { KeepWorker::No };
            }
            Some(Reply::Outdated) => self.wait(),
            None => self.stop(Status::Failed),
        }
    }

    fn turn_slow(&mut self) {
        if let Some((_, activity)) = &mut self.worker
            && let Activity::Running { progress, .. } = *activity
        {
            *activity = Activity::Slow;
            self.status = Status::Slow(progress);
        }
    }

    fn stop(&mut self, status: Status) {
        (self.worker, self.pause, self.is_waiting) = (None, None, false);
        (self.status, self.answer) = (status, None);
    }
}
