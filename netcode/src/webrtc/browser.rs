//! The link's tasks in a page: the browser's own websocket and WebRTC.
//!
//! matchbox_socket is not used for this. In a page it waits for candidates with no timeout, never closes a connection,
//! and panics on a bad signal, which would let a partner end the page.

mod endpoint;
mod peer_connection;
mod websocket;

use futures::future::{AbortHandle, abortable};

pub(super) use self::endpoint::gather_candidates;
pub(super) use self::websocket::stay_in_room;

/// A future on the page's event loop. Dropping it stops the future.
pub(super) struct Task(AbortHandle);

impl Task {
    pub(super) fn spawn(future: impl Future + 'static) -> Self {
        let (future, handle) = abortable(future);
        wasm_bindgen_futures::spawn_local(async { drop(future.await) });
        Self(handle)
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        self.0.abort();
    }
}
