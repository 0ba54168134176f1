//! Letting friends watch a [`Match`].

use tandem_netcode::ConfirmedTick;

use crate::{Match, Tandem};

#[derive(Default)]
pub(super) struct Broadcasting {}

impl Broadcasting {
    pub(super) fn tick(&mut self, _confirmed: &ConfirmedTick<Tandem>) {}
}

impl Match {
    /// Ends each poll. `begins_epoch` says whether that has ordered a new session.
    pub(super) fn poll_broadcast(&mut self, _begins_epoch: bool) {}

    pub(super) fn end_broadcast(&mut self) {}
}
