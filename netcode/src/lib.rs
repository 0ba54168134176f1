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
mod failure;
mod identity;
mod invitation;
mod lan;
mod lifecycle;
mod link;
mod lobby;
mod news;
mod printable;
mod role;
mod session;
mod settings;
mod simulation;
mod snapshot;
mod standing;
mod status;
#[cfg(any(test, feature = "fuzzing"))]
#[cfg_attr(not(test), allow(dead_code, unused_imports, reason = "the fuzzer needs only a part"))]
mod testing;
mod ticket;
mod webrtc;
mod wire;

pub use driver::Driver;
pub use epoch::{ConfirmedTick, Corruption, TickAttempt};
pub use failure::Failure;
pub use invitation::{Invitation, InvitationError, RoomCode, ServerUrl};
pub use lan::lan_address;
pub use lifecycle::{Lifecycle, LocalSession, Order};
pub use link::{Channel, ConnectionId, Handshake, Link, LinkEvent, LinkPath, RoomRequest};
pub use news::{Desync, Event};
pub use role::Role;
pub use session::{EpochStart, GgrsConfig, Report, Session, TICKS_PER_SECOND};
pub use settings::MatchSettings;
pub use simulation::{RulesId, Simulation, Tick};
pub use status::{ConfirmedMatch, Connecting, NetworkStats, Phase, Player, Status};
#[cfg(feature = "fuzzing")]
#[doc(hidden)]
pub use testing::hear_from_hostile_partner;
pub use ticket::{Credentials, MatchId, Ticket};
pub use webrtc::{IceServers, WebRtcLink};
