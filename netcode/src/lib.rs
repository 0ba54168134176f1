//! A two-player rollback match over WebRTC, for any deterministic [`Simulation`].
//!
//! [`Lifecycle`] is the one state machine. It reads no clock and opens no socket: it is given the time,
//! and reaches the partner through a [`Link`]. It does not run GGRS either. It hands a *driver* an
//! [`Order`] to start or stop a session, and the driver tells it what that session did. [`Driver`] is the
//! plain one; a game engine can be another.
//!
//! An *epoch* is one GGRS session, started from one snapshot that both peers hold. Beside the predicted
//! state that GGRS rolls back, each epoch keeps a *confirmed* copy that advances only on both players'
//! real inputs. Whatever cannot be taken back is read from that copy.

mod adapter;
mod codec;
mod connection;
mod driver;
mod epoch;
mod event;
mod failure;
mod ice_servers;
mod identity;
mod invitation;
mod lifecycle;
mod link;
mod lobby;
mod printable;
mod role;
mod session;
mod settings;
mod simulation;
mod snapshot;
mod standing;
mod status;
#[cfg(any(test, feature = "testing"))]
#[cfg_attr(not(test), allow(dead_code, unused_imports, reason = "the rest is for this crate's own tests"))]
pub mod testing;
mod ticket;
#[cfg(feature = "webrtc")]
mod webrtc;
mod wire;

pub use driver::Driver;
pub use epoch::{ConfirmedTick, Corruption, TickAttempt};
pub use event::{Desync, Event, Notice};
pub use failure::Failure;
pub use ice_servers::IceServers;
pub use invitation::{Invitation, InvitationError, RoomCode, ServerUrl};
pub use lifecycle::{Lifecycle, LocalSession, Order};
pub use link::{Channel, ConnectionId, Handshake, Link, LinkEvent, LinkPath, RoomRequest};
pub use role::Role;
pub use session::{EpochStart, GgrsConfig, Report, Session, TICKS_PER_SECOND};
pub use settings::MatchSettings;
pub use simulation::{RulesId, Simulation, Tick};
pub use status::{ConfirmedMatch, Connecting, NetworkStats, Phase, Player, Status};
pub use ticket::{Credentials, MatchId, Ticket};
#[cfg(feature = "webrtc")]
pub use webrtc::{WebRtcLink, lan_address};
