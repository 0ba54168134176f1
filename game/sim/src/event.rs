//! What `--events` prints.

use std::fmt::{self, Display};

use serde::Serialize;

use crate::Ticks;

/// Something worth logging that happened in a tick. It displays as one line of JSON: an object with the `tick`, and
/// an `event` field that names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event(String);

impl Event {
    pub(crate) fn new(tick: Ticks, event: impl Serialize) -> Self {
        #[derive(Serialize)]
        struct Dated<E> {
            tick: Ticks,
            #[serde(flatten)]
            event: E,
        }
        Self(serde_json::to_string(&Dated { tick, event }).expect("an event is an object with plain keys"))
    }
}

impl Display for Event {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}
