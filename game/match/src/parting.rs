//! What is left of a match after the player has gone from it.

use std::time::Duration;

use tandem_netcode::{Broadcaster, Lifecycle};

use crate::online::is_tunnelled;
use crate::persistence::Persistence;
use crate::{EmbeddedServer, Notice, Tandem};

/// A goodbye on its way, and files that are being finished.
///
/// If it is dropped early the files still are, but the partner may have to time out.
#[must_use = "the partner hears the goodbye only if this is polled"]
pub struct Parting {
    /// Until the partner has answered, or three seconds have passed.
    pub(crate) lifecycle: Option<Lifecycle<Tandem>>,
    /// Until the watchers have been told.
    pub(crate) broadcaster: Option<Broadcaster<Tandem>>,
    /// Until it has stopped.
    pub(crate) server: Option<Box<dyn EmbeddedServer>>,
    pub(crate) persistence: Persistence,
    pub(crate) now: Duration,
}

impl Parting {
    /// Carries the goodbye on, and says whether it and the files are done. `now` is on the match's clock.
    ///
    /// `tell` is given whatever could not be stored.
    pub fn poll(&mut self, now: Duration, tell: impl FnMut(Notice)) -> bool {
        self.now = now;
        self.lifecycle.take_if(|lifecycle| {
            drop(lifecycle.poll(now));
            lifecycle.has_parted()
        });
        self.broadcaster.take_if(|broadcaster| {
            broadcaster.poll(now);
            broadcaster.has_parted()
        });
        let is_needed = self.lifecycle.as_ref().is_some_and(is_tunnelled)
            || self.broadcaster.as_ref().is_some_and(Broadcaster::needs_server);
        self.server.take_if(|server| !is_needed && server.poll_stop());
        // Asked first, since the last job may leave a warning as it ends.
        let is_stored = self.is_stored();
        std::iter::from_fn(|| self.persistence.take_warning()).map(Notice::NotStored).for_each(tell);
        self.lifecycle.is_none() && self.broadcaster.is_none() && self.server.is_none() && is_stored
    }

    /// When it or its match was last polled, for a caller that goes on with another clock.
    pub fn last_polled(&self) -> Duration {
        self.now
    }

    /// Whether the files are finished.
    pub fn is_stored(&self) -> bool {
        self.persistence.is_idle()
    }
}
