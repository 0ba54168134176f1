//! What the netcode has to know about a game.

use std::fmt::{self, Debug, Display};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The rate of every session.
pub const TICKS_PER_SECOND: u32 = 60;

/// A deterministic game for two seats.
///
/// It is implemented on a marker type, so that the crate with the rules need not depend on this one.
pub trait Simulation: Send + Sync + 'static {
    /// The whole game at one tick. A clone is a snapshot.
    type State: Clone + Send + Sync;
    /// What one player holds during one tick: at most 64 bytes. The default is all zeroes, and does nothing.
    type Input: Copy + Default + PartialEq + Serialize + DeserializeOwned + Send + Sync;
    /// What the host proposes in the lobby.
    type Setup: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync;
    /// What a player chooses for their own seat.
    type SeatOptions: Clone + Serialize + DeserializeOwned + Send + Sync;

    /// What two peers must have in common to compute the same game.
    fn rules() -> RulesId;
    /// The first state of a match, or a sentence that says what is wrong with `setup`.
    fn start(setup: &Self::Setup) -> Result<Self::State, String>;
    /// Makes the part of `setup` that is `role`'s to choose as `options` have it. They may come from the network and
    /// be anything: a setup that could be started must remain one.
    fn grant(setup: &mut Self::Setup, role: Role, options: &Self::SeatOptions);
    /// What the lobby offers after a match that has ended in `state`.
    fn rematch(state: &Self::State) -> Self::Setup;
    /// Advances one tick. Prediction runs past the end, so a decided game has to bear being stepped.
    fn step(state: &mut Self::State, inputs: [Self::Input; 2]);
    /// How many ticks have been played.
    fn tick(state: &Self::State) -> Tick;
    /// Whether the match has been won or lost.
    fn is_decided(state: &Self::State) -> bool;
    /// A hash of everything in the state.
    fn checksum(state: &Self::State) -> u64;
    /// The state as a snapshot for the partner.
    fn to_bytes(state: &Self::State) -> Vec<u8>;
    /// Reads a snapshot. The bytes come from the network and may be anything.
    fn from_bytes(bytes: &[u8]) -> Result<Self::State, String>;
    /// Names the first field in which two states differ.
    fn first_difference(left: &Self::State, right: &Self::State) -> Option<String>;
}

/// Identifies the code and the numbers that a [`Simulation`] runs on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RulesId {
    /// Rises whenever the same inputs would give another game.
    pub version: u32,
    /// A hash of the tuning data.
    pub tuning_hash: u64,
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
