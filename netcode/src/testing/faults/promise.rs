//! What the netcode promises a game, and the report of a promise that has been broken.

use std::any::Any;
use std::fmt::{self, Debug, Display};
use std::panic::resume_unwind;
use std::time::Duration;

/// What has to hold through any faults. The first four are mostly the game's to keep, and the rest the netcode's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Promise {
    /// Nothing panics.
    NoPanic,
    /// The setup and its rematch start, each step adds one tick, and every input has the same length, of 1 to 64 bytes.
    ContractIsKept,
    /// A state that is written as bytes is read back with the same checksum.
    SnapshotsRestore,
    /// The same inputs give the same game on both machines, also on one that has it from a snapshot.
    GamesAgree,
    /// While either player has the match, it is not lost, replaced by another, or taken back untold by more than
    /// about half a second. Nobody is told untruly that the host has played on.
    MatchIsKept,
    /// No stranger is sent the game.
    SeatIsKept,
    /// Within 20 s of the healing and any backoff the two play together, unless one has finished. Both reach the end.
    PlayResumes,
    /// Both end on the same result, unless the guest has finished alone, and the host has too or has called it off.
    OneResult,
    /// They can play a rematch, unless the guest has given up waiting for the host after the end.
    RematchStarts,
    /// Presences come in order, and each player ends with the other's latest.
    PresenceArrives,
    /// An honest spectator who has been let in is not lost, and ends on the host's result.
    SpectatorsSeeTheEnd,
    /// The players' ticks and stalls are the same at every frame with spectators as without.
    SpectatorsGoUnnoticed,
}

/// A seed that has broken a promise. It displays, with `Debug` too, as what went wrong and the faults that led there.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Broken {
    /// For [`Faults::run`](super::Faults::run), to see it again.
    pub seed: u64,
    /// Which.
    pub promise: Promise,
    /// What was seen instead.
    pub detail: String,
    /// A line for each fault that had begun or ended, with its time.
    pub faults: Vec<String>,
}

/// What the simulation unwinds with, since some promises are checked from inside the lifecycle's calls to the game.
struct Breach(Promise, String);

pub(super) fn broken(promise: Promise, detail: impl Display) -> ! {
    resume_unwind(Box::new(Breach(promise, detail.to_string())))
}

pub(super) fn require<T: Display>(holds: bool, promise: Promise, detail: impl FnOnce() -> T) {
    if !holds {
        broken(promise, detail());
    }
}

#[derive(Default)]
pub(super) struct Log(Vec<String>);

impl Log {
    pub(super) fn note(&mut self, now: Duration, line: fmt::Arguments) {
        self.0.push(format!("{:3}.{:03} s  {line}", now.as_secs(), now.subsec_millis()));
    }
}

impl Broken {
    pub(super) fn new(seed: u64, payload: &(dyn Any + Send), Log(faults): Log) -> Self {
        let message =
            payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref().copied());
        let (promise, detail) = match payload.downcast_ref() {
            Some(Breach(promise, detail)) => (*promise, detail.as_str()),
            None => (Promise::NoPanic, message.unwrap_or("it has no message")),
        };
        Self { seed, promise, detail: detail.into(), faults }
    }
}

impl Display for Broken {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Seed {} breaks {:?}: {}", self.seed, self.promise, self.detail)?;
        self.faults.iter().try_for_each(|line| write!(formatter, "\n{line}"))
    }
}

/// It is what `unwrap` and a test's `?` print.
impl Debug for Broken {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, formatter)
    }
}

impl std::error::Error for Broken {}
