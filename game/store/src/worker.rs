//! A thread that does the writing, so that no frame waits for a disk.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use crate::StoreError;

/// For a caller that never asks for them.
const MOST_WARNINGS: usize = 16;

type Job<State> = Box<dyn FnOnce(&mut State, &Warnings) + Send>;

/// What has gone wrong on a worker's thread, each thing once.
#[derive(Default)]
pub(crate) struct Warnings(Mutex<(VecDeque<StoreError>, Option<StoreError>)>);

impl Warnings {
    /// Keeps the error of a `result`, unless it repeats the last.
    pub(crate) fn note<T>(&self, result: Result<T, StoreError>) -> Option<T> {
        let keep = |error: StoreError| {
            let (untold, last) = &mut *self.lock();
            if last.replace(error.clone()).as_ref() != Some(&error) && untold.len() < MOST_WARNINGS {
                untold.push_back(error);
            }
        };
        result.map_err(keep).ok()
    }

    fn lock(&self) -> MutexGuard<'_, (VecDeque<StoreError>, Option<StoreError>)> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Does jobs on a `State`, in order. When it is dropped, the thread finishes those that it has.
pub(crate) struct Worker<State> {
    jobs: Sender<(Job<State>, Arc<()>)>,
    /// Each waiting job holds a share of it, so the count is right even if the thread has died.
    backlog: Arc<()>,
    warnings: Arc<Warnings>,
}

impl<State: Send + 'static> Worker<State> {
    pub(crate) fn spawn(mut state: State) -> Self {
        let (jobs, queue) = mpsc::channel();
        let worker = Self { jobs, backlog: Arc::default(), warnings: Arc::default() };
        let warnings = Arc::clone(&worker.warnings);
        thread::spawn(move || queue.into_iter().for_each(|(job, _share)| job(&mut state, &warnings)));
        worker
    }

    pub(crate) fn order(&self, job: impl FnOnce(&mut State, &Warnings) + Send + 'static) {
        self.jobs.send((Box::new(job), Arc::clone(&self.backlog))).ok();
    }

    /// How many jobs are not done.
    pub(crate) fn backlog(&self) -> usize {
        Arc::strong_count(&self.backlog) - 1
    }

    pub(crate) fn take_warning(&self) -> Option<StoreError> {
        self.warnings.lock().0.pop_front()
    }
}
