//! What a game tells the partner beside the match, such as which screen is open or what has been typed.
//!
//! It is a state and not a queue of messages: the latest is sent when it changes, and again on each new connection.
//! So nothing has to be done about what a cut has swallowed.

use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Lifecycle;
use crate::Simulation;
use crate::protocol::{ControlMessage, codec};

/// It shares a congestion window with the inputs.
const LEAST_INTERVAL: Duration = Duration::from_millis(100);

#[derive(Default)]
pub(super) struct Presence {
    ours: Vec<u8>,
    is_due: bool,
    not_before: Duration,
    /// Until it is taken.
    theirs: Option<Vec<u8>>,
}

impl Presence {
    pub(super) fn reconnect(&mut self) {
        (self.is_due, self.theirs) = (!self.ours.is_empty(), None);
    }

    pub(super) fn receive(&mut self, bytes: Vec<u8>) {
        self.theirs = Some(bytes);
    }
}

impl<S: Simulation> Lifecycle<S> {
    /// Has the partner told this, if it differs from the last. Of several within a tenth of a second they may get only
    /// the latest. Keep it to a few hundred bytes, and change it seldom in play.
    pub fn set_presence(&mut self, presence: &impl Serialize) {
        let bytes = codec::encode(presence);
        self.presence.is_due |= bytes != self.presence.ours;
        self.presence.ours = bytes;
    }

    /// The partner's latest presence, if one has come since the last call. One that is no `T`, or is over 32 KiB, is
    /// dropped.
    pub fn take_presence<T: DeserializeOwned>(&mut self) -> Option<T> {
        codec::decode(&self.presence.theirs.take()?)
    }

    /// Whether the partner is connected, and answers.
    pub fn partner_is_present(&self) -> bool {
        self.transport.as_ref().is_some_and(|transport| transport.partner_is_present())
    }

    pub(super) fn send_presence(&mut self) {
        if self.presence.is_due && self.clock.now >= self.presence.not_before && self.partner_is_present() {
            self.send(&ControlMessage::Presence(self.presence.ours.clone()));
            (self.presence.is_due, self.presence.not_before) = (false, self.clock.now + LEAST_INTERVAL);
        }
    }
}
