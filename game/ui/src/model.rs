//! What the app tells the screens, and what they ask of it, as plain values.

pub mod account;
mod maps;
mod match_view;
mod network;
mod platform;
mod records;
pub mod replay;
mod request;

pub use maps::{MapEntry, MapList, MapRequest};
pub use match_view::{MatchScreen, MatchView, OnlineView};
pub use network::{
    ConnectionTestView, Interest, JoinRequestView, Mark, NearbyEntry, Reachability, Route, Whereabouts,
};
pub use platform::Platform;
pub use records::{GameSummary, Records, ReplayEntry, SavedRunEntry};
pub use replay::{ReplayView, SceneSource};
pub use request::{GameChoice, LocalPlayers, PartyRequest, Request};
