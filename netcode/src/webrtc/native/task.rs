//! A future on a thread of its own.

use std::thread;

use futures::future::{AbortHandle, abortable};

/// Dropping it stops the future.
pub(in crate::webrtc) struct Task(AbortHandle);

impl Task {
    pub(in crate::webrtc) fn spawn(future: impl Future<Output: Send> + Send + 'static) -> Self {
        let (future, handle) = abortable(future);
        thread::spawn(|| futures::executor::block_on(future).is_ok());
        Self(handle)
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        self.0.abort();
    }
}
