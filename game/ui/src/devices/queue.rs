//! Hands a menu one press at a time.

use std::collections::VecDeque;

use super::{DeviceEvent, Devices};

/// Events that have yet to reach the screen.
///
/// A slow frame can bring "down, choose, down" at once, where the last is meant for a page that is not open yet.
#[derive(Debug, Default)]
pub(crate) struct EventQueue(VecDeque<DeviceEvent>);

impl EventQueue {
    pub(crate) fn add(&mut self, event: DeviceEvent) {
        self.0.push_back(event);
    }

    /// Delivers events up to the first that presses a key, and the text that the key types.
    pub(crate) fn deliver_one_press(&mut self, devices: &mut Devices) {
        while let Some(event) = self.0.pop_front_if(|event| {
            devices.presses().next().is_none() || matches!(event, DeviceEvent::Typed(_))
        }) {
            devices.handle(event);
        }
    }

    pub(crate) fn deliver_all(&mut self, devices: &mut Devices) {
        self.0.drain(..).for_each(|event| devices.handle(event));
    }
}
