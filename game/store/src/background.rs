//! Work that is done in the background, so that no frame waits for a disk.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};

use crate::StoreError;
use crate::storage::{Storage, Subject, lock};

/// For a caller that never asks for them.
const MOST_WARNINGS: usize = 16;

type Job<State> = Box<dyn FnOnce(&mut State, &Warnings) + Send>;

/// A value that is being worked out in the background.
pub struct Task<T>(Arc<Mutex<Option<T>>>);

impl<T: Send + 'static> Task<T> {
    pub(crate) fn start(storage: &dyn Storage, work: impl Fn() -> T + Send + 'static) -> Self {
        Self::start_on(storage, Subject::Files, work)
    }

    pub(crate) fn start_on(
        storage: &dyn Storage,
        subject: Subject,
        work: impl Fn() -> T + Send + 'static,
    ) -> Self {
        let task = Self(Arc::default());
        let result = Arc::clone(&task.0);
        let start = storage.background(
            subject,
            Box::new(move || {
                let value = work();
                *lock(&result) = Some(value);
            }),
        );
        start();
        task
    }

    /// Gives the value once, as soon as it is ready.
    pub fn poll(&mut self) -> Option<T> {
        lock(&self.0).take()
    }
}

/// What has gone wrong in a worker's jobs, each thing once.
#[derive(Default)]
pub(crate) struct Warnings(Mutex<(VecDeque<StoreError>, Option<StoreError>)>);

impl Warnings {
    /// Keeps the error of a `result`, unless it repeats the last.
    pub(crate) fn note<T>(&self, result: Result<T, StoreError>) -> Option<T> {
        let keep = |error: StoreError| {
            let (untold, last) = &mut *lock(&self.0);
            if last.replace(error.clone()).as_ref() != Some(&error) && untold.len() < MOST_WARNINGS {
                untold.push_back(error);
            }
        };
        result.map_err(keep).ok()
    }
}

/// Does jobs on a `State`, in order. Those that it has when it is dropped are still done.
pub(crate) struct Worker<State> {
    storage: Arc<dyn Storage>,
    jobs: Sender<(Job<State>, Arc<()>)>,
    do_next_job: Box<dyn Fn() + Send + Sync>,
    /// Each waiting job holds a share of it, so the count is right even after one has panicked.
    backlog: Arc<()>,
    warnings: Arc<Warnings>,
}

impl<State: Send + 'static> Worker<State> {
    pub(crate) fn new(storage: Arc<dyn Storage>, subject: Subject, mut state: State) -> Self {
        let ((jobs, queue), warnings) = (mpsc::channel::<(Job<State>, _)>(), Arc::default());
        let its_warnings = Arc::clone(&warnings);
        let do_next_job = storage.background(
            subject,
            Box::new(move || {
                queue.try_recv().into_iter().for_each(|(job, _share)| job(&mut state, &its_warnings));
            }),
        );
        Self { storage, jobs, do_next_job, backlog: Arc::default(), warnings }
    }

    pub(crate) fn submit(&self, job: impl FnOnce(&mut State, &Warnings) + Send + 'static) {
        self.jobs.send((Box::new(job), Arc::clone(&self.backlog))).ok();
        (self.do_next_job)();
    }

    /// How many jobs are not done.
    pub(crate) fn backlog(&self) -> usize {
        Arc::strong_count(&self.backlog) - 1
    }

    pub(crate) fn wait_for_backlog_under(&self, jobs: usize) {
        self.storage.wait_while(&|| self.backlog() >= jobs);
    }

    pub(crate) fn take_warning(&self) -> Option<StoreError> {
        lock(&self.warnings.0).0.pop_front()
    }
}
