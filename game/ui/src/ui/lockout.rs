//! Keeps the keys of a fight from dismissing a screen that interrupts it.

use crate::{
    devices::{Devices, Key, Nav},
    screens::PLAY_AGAIN,
};

/// A screen takes no key until the players' hands have been still for a while. The default takes them at once.
///
/// A fixed delay would not do: somebody who has not yet looked up goes on tapping for any length of time.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct InputLockout {
    seconds_needed: f32,
    seconds_still: f32,
}

impl InputLockout {
    pub(super) fn until_still_for(seconds: f32) -> Self {
        Self { seconds_needed: seconds, seconds_still: 0.0 }
    }

    pub(super) fn is_locked(self) -> bool {
        self.seconds_still < self.seconds_needed
    }

    /// Whether the screen came up in the midst of somebody's play.
    pub(super) fn interrupts(self) -> bool {
        self.seconds_needed > 0.0
    }

    /// Takes in a frame, and forgets its keys if the screen is still locked.
    pub(super) fn advance(&mut self, devices: &mut Devices, seconds: f32) {
        if !self.is_locked() {
            return;
        }
        // An attack that is held will be pressed again. Other keys do not count, lest a stuck one lock the screen.
        let choosing = Nav::Choose.keys().iter().chain(Nav::Back.keys()).chain(PLAY_AGAIN);
        let is_busy = devices.presses().next().is_some()
            || choosing.chain(&[Key::MouseLeft]).any(|&key| devices.holds(key));
        self.seconds_still = if is_busy { 0.0 } else { self.seconds_still + seconds };
        devices.end_frame();
    }
}
