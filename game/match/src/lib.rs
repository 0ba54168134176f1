//! A Tandem match: the rules of `tandem-sim` in the lifecycle of `tandem-netcode`, stored through `tandem-store`.
//!
//! [`Match`] is all that a program needs to play one. It opens no file or socket, starts no thread and reads no clock:
//! the program hands it [`Services`] and the time. A game engine can run its GGRS sessions, or else a [`Driver`] does.

pub mod account;
mod connection_test;
mod desync_report;
mod error;
mod forwarding;
mod game_match;
mod join_requests;
mod last_party;
mod nearby;
mod online;
mod options;
mod parting;
mod party;
mod persistence;
mod retries;
mod rules;
mod seats;
mod services;
mod summary;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
#[cfg(test)]
mod tests;
mod ticket_file;
pub mod watching;

pub use connection_test::{Check, ConnectionTest, Verdict};
pub use error::{MatchError, Notice};
pub use forwarding::{Forwarding, RouterFault, RouterTrouble};
pub use game_match::{Frontend, Match, PartyEvent};
pub use join_requests::{Answer, JoinRequest, JoinRequests};
pub use last_party::LastParty;
pub use nearby::{Admission, NearbyError, NearbyGame, NearbyList, Search};
pub use options::{GameOptions, HostOptions, JoinOptions, MapFile, PeerOptions, Reach};
pub use parting::Parting;
pub use party::ChatRefusal;
pub use rules::{Driver, GgrsConfig, SeatOptions, Tandem};
pub use seats::Controller;
pub use services::{EmbedOptions, EmbeddedServer, Network, PageLookup, Probe, Services};
pub use summary::{OnlineSummary, Summary};
pub use tandem_netcode::{
    Failure, IceServers, Invitation, InvitationError, LinkPath, LocalSession, MatchSettings, NetworkStats,
    Notice as NetcodeNotice, Order, Phase, Report, Role, RoomCode, ServerUrl, Status, Tick, TickClock,
};
#[cfg(not(target_family = "wasm"))]
pub use tandem_store::Disk;
pub use tandem_store::{
    Access, DataFolder, Listing, LoadedRun, Precision, Profile, ProfileChoice, ProfileId, Profiles, Replay,
    ReplayInfo, SavedRun, SavedRunId, Storage, StoreError, Task, read_assets,
};
