//! What the netcode has to know about a game.

use std::fmt::{self, Debug, Display};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::bytes::{MAX_STATE_BYTES, from_bincode, to_bincode};

/// The rate of every session.
pub const TICKS_PER_SECOND: u32 = 60;

/// A deterministic game for two seats.
///
/// Every function must be pure: the same arguments give the same result on every platform that the game runs on. That
/// rules out clocks, shared random numbers, iteration over a `HashMap` and a `usize` in the state, and makes floats a
/// risk. A game that breaks this rule is resynced each time that it drifts, until the match
/// [is given up](crate::Failure::KeepsDesyncing). [`LocalSession::SyncTest`](crate::LocalSession::SyncTest) finds
/// state that a snapshot misses.
///
/// It can be implemented on a marker type, so that the crate with the rules need not depend on this one.
pub trait Simulation: Send + Sync + 'static {
    /// The whole game at one tick. A clone is a snapshot, and one is taken for every tick that is played or replayed.
    /// Its bytes may be 8 MiB long, and 2 MiB when deflated.
    type State: Clone + Serialize + DeserializeOwned + Send + Sync;
    /// What one player holds during one tick. The default is all zeroes, and does nothing.
    ///
    /// Every value has to serialise to the same length, of at most 64 bytes: integers, and arrays and structs of them,
    /// but no `Option` or `Vec`. Say what is held, and not what was pressed, because a late input is guessed by
    /// repeating the last. The partner can send any value.
    type Input: Copy + Default + PartialEq + Serialize + DeserializeOwned + Send + Sync;
    /// What the host proposes in the lobby, such as a level and a seed.
    type Setup: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync;
    /// What a player chooses for their own seat, or `()`.
    type SeatOptions: Clone + Serialize + DeserializeOwned + Send + Sync;

    /// What two peers must have in common to compute the same game. Peers that differ in it refuse each other.
    fn rules() -> RulesId;
    /// The first state of a match, or a sentence that says what is wrong with `setup`. A guest's `setup` comes from the
    /// network and may be anything.
    fn start(setup: &Self::Setup) -> Result<Self::State, String>;
    /// What the lobby offers after a match that has ended in `state`.
    fn rematch(state: &Self::State) -> Self::Setup;
    /// Advances one tick, with the host's input first. A rollback calls it again for a tick that it has played, so it
    /// must make no sound and write no file. Prediction runs past the end, so a decided game has to bear being stepped.
    fn step(state: &mut Self::State, inputs: [Self::Input; 2]);
    /// How many ticks have been played. Each step up to the one that decides the game adds exactly one.
    fn tick(state: &Self::State) -> Tick;
    /// Whether the match has been won or lost. It ends at the first confirmed tick for which this is true.
    fn is_decided(state: &Self::State) -> bool;

    /// Makes the part of `setup` that is `role`'s to choose as `options` have it. They may come from the network and
    /// be anything: a setup that could be started must remain one. By default there is nothing to choose.
    fn grant(_setup: &mut Self::Setup, _role: Role, _options: &Self::SeatOptions) {}

    /// A hash of everything in the state. It is taken with every snapshot, so a large game wants a quicker one than the
    /// default, which hashes [`to_bytes`](Self::to_bytes).
    fn checksum(state: &Self::State) -> u64 {
        xxh3_64(&Self::to_bytes(state))
    }

    /// The state as a snapshot for the partner. The default is bincode.
    fn to_bytes(state: &Self::State) -> Vec<u8> {
        to_bincode(state)
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote. The bytes come from the network and may be anything, so a game
    /// whose `step` can panic on a state that it would never reach, by an index for one, has to refuse that state here.
    fn from_bytes(bytes: &[u8]) -> Result<Self::State, String> {
        from_bincode::<_, MAX_STATE_BYTES>(bytes).ok_or_else(|| "it is not a state of this game".into())
    }

    /// Says where two states differ, for a report. The default quotes the first line in which their JSON does.
    fn first_difference(left: &Self::State, right: &Self::State) -> Option<String> {
        let json = |state| serde_json::to_string_pretty(state).ok();
        let (left, right) = (json(left)?, json(right)?);
        let (left, right) = left.lines().zip(right.lines()).find(|(left, right)| left != right)?;
        let [left, right] = [left, right].map(|line| line.trim_matches([' ', ',']));
        Some(format!("{left} against {right}"))
    }
}

/// Identifies a [`Simulation`], and the code and the numbers that it runs on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RulesId {
    /// The game's id, which tells it from others on the same server. It never changes, and players of those others are
    /// shown its first 40 characters.
    pub game: String,
    /// Rises whenever the same inputs would give another game.
    pub version: u32,
    /// A hash of any data that the rules read, such as levels or tuning.
    pub tuning_hash: u64,
}

impl RulesId {
    /// For a game whose rules read no data.
    pub fn new(game: &str, version: u32) -> Self {
        Self { game: game.into(), version, tuning_hash: 0 }
    }
}

/// A point in a match, in steps from its beginning. GGRS's frames count from the start of an epoch instead.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Tick(pub u32);

impl Display for Tick {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(&self.0, formatter)
    }
}

/// Which side of an online match a peer is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// Made the room, proposes the settings and starts each match.
    Host,
    /// Came by invitation.
    Guest,
}

impl Role {
    /// The place of this player's input in a step, which is also their GGRS handle.
    pub fn seat(self) -> usize {
        match self {
            Self::Host => 0,
            Self::Guest => 1,
        }
    }
}

/// What the two sides agree to play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchSettings<Setup> {
    /// The game's own part.
    pub setup: Setup,
    /// The match ends at this tick, if it is not decided sooner.
    pub tick_limit: Option<Tick>,
}

impl<Setup> From<Setup> for MatchSettings<Setup> {
    fn from(setup: Setup) -> Self {
        Self { setup, tick_limit: None }
    }
}
