//! Many jobs over as many workers as the machine has cores.
//!
//! An answer is kept with its job, and only while that job is wanted, so none can be stale.

use std::{cell::RefCell, rc::Rc};

use gloo::utils::window;
use yew::prelude::*;

use super::{
    Status,
    connection::Connection,
    protocol::{Job, Reply, Unread},
};
use crate::jobs::Progress;

const MAX_WORKERS: usize = 8;
/// The failures allowed for each worker in the pool before it gives up. Replacing workers for ever
/// would hide a fault that every new worker has too.
const MAX_FAILURES_EACH: usize = 2;

#[derive(Clone)]
pub(crate) struct Pool<J: Job>(Rc<RefCell<State<J>>>);

struct State<J: Job> {
    /// The jobs in the order in which to start them, each with its answer once that has arrived.
    jobs: Vec<(J, Option<J::Answer>)>,
    workers: Vec<Member<J>>,
    workers_started: usize,
    failures: usize,
    stopped: Option<Status>,
    redraw: UseForceUpdateHandle,
}

struct Member<J> {
    id: usize,
    connection: Connection,
    is_ready: bool,
    job: Option<J>,
}

/// Runs `jobs` on a pool of workers. When the list changes, jobs no longer in it are cancelled.
#[hook]
pub fn use_pool<J: Job>(jobs: Vec<J>) -> Pool<J> {
    let redraw = use_force_update();
    let pool = Pool(use_mut_ref(|| State {
        jobs: Vec::new(),
        workers: Vec::new(),
        workers_started: 0,
        failures: 0,
        stopped: None,
        redraw,
    }));
    // A memo rather than an effect, so that even this render shows no answer to an outdated job.
    use_memo(jobs, |jobs| {
        let state = &mut *pool.0.borrow_mut();
        state.want(jobs);
        pool.dispatch(state);
    });
    let owner = pool.clone();
    use_effect_with((), |()| move || owner.0.borrow_mut().workers.clear());
    pool
}

impl<J: Job> Pool<J> {
    /// The answers that have arrived, each with its job.
    pub(crate) fn answers(&self) -> Vec<(J, J::Answer)> {
        self.0
            .borrow()
            .jobs
            .iter()
            .filter_map(|(job, answer)| Some((job.clone(), answer.clone()?)))
            .collect()
    }

    pub(crate) fn status(&self) -> Status {
        let State { jobs, stopped, .. } = &*self.0.borrow();
        let (done, total) =
            (jobs.iter().filter(|(_, answer)| answer.is_some()).count(), jobs.len());
        if done == total {
            Status::Done
        } else {
            stopped.unwrap_or(Status::Slow(Progress { done, total }))
        }
    }

    /// How many workers have failed at these jobs.
    pub(crate) fn failures(&self) -> usize {
        self.0.borrow().failures
    }

    pub(crate) fn cancel(&self) {
        self.update(|state| state.stop(Status::Cancelled));
    }

    pub(crate) fn retry(&self) {
        self.update(|state| (state.stopped, state.failures) = (None, 0));
    }

    fn update(&self, change: impl FnOnce(&mut State<J>)) {
        let mut state = self.0.borrow_mut();
        change(&mut state);
        self.dispatch(&mut state);
        let redraw = state.redraw.clone();
        drop(state);
        redraw.force_update();
    }

    fn dispatch(&self, state: &mut State<J>) {
        if state.stopped.is_some() {
            return;
        }
        let unanswered =
            state.jobs.iter().filter(|(_, answer)| answer.is_none()).map(|(job, _)| job);
        let is_running =
            |job: &J| state.workers.iter().any(|worker| worker.job.as_ref() == Some(job));
        let waiting: Vec<_> = unanswered.clone().filter(|job| !is_running(job)).collect();
        let wanted = unanswered.count().min(size());

        let idle =
            state.workers.iter_mut().filter(|worker| worker.is_ready && worker.job.is_none());
        for (worker, job) in idle.zip(waiting) {
            worker.connection.post(job);
            worker.job = Some(job.clone());
        }
        while state.workers.len() < wanted {
            let (pool, id) = (self.clone(), state.workers_started);
            state.workers_started += 1;
            let Some(connection) = Connection::open(
                J::PROGRAM,
                Rc::new(move |reply| pool.update(|state| state.hear(id, reply))),
            ) else {
                return state.stop(Status::Failed);
            };
            state.workers.push(Member { id, connection, is_ready: false, job: None });
        }
    }
}

impl<J: Job> State<J> {
    fn want(&mut self, jobs: &[J]) {
        let answer = |job: &J| self.jobs.iter().find(|(known, _)| known == job)?.1.clone();
        self.jobs = jobs.iter().map(|job| (job.clone(), answer(job))).collect();
        self.workers.retain(|worker| worker.job.as_ref().is_none_or(|job| jobs.contains(job)));
        (self.stopped, self.failures) = (None, 0);
    }

    fn hear(&mut self, id: usize, reply: Option<Reply<Unread>>) {
        let Some(worker) = self.workers.iter_mut().find(|worker| worker.id == id) else { return };
        match reply {
            Some(Reply::Ready) => worker.is_ready = true,
            Some(Reply::Done(answer)) => {
                let done = worker.job.take();
                let Some(answer) = answer.read::<J>() else { return self.fail(id) };
                if let Some((_, slot)) =
                    self.jobs.iter_mut().find(|(job, _)| Some(job) == done.as_ref())
                {
                    *slot = Some(answer);
                }
            }
            Some(Reply::Progress(_) | Reply::Loading | Reply::Loaded { .. } | Reply::Outdated) => {}
            None => self.fail(id),
        }
    }

    fn fail(&mut self, id: usize) {
        self.workers.retain(|worker| worker.id != id);
        self.failures += 1;
        if self.failures > MAX_FAILURES_EACH * size() {
            self.stop(Status::Failed);
        }
    }

    fn stop(&mut self, status: Status) {
        self.workers.clear();
        self.stopped = Some(status);
    }
}

fn size() -> usize {
    (window().navigator().hardware_concurrency() as usize).clamp(1, MAX_WORKERS)
}
