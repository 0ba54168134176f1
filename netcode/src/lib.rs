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
//!
//! Each layer uses only those under it:
//!
//! | Module | Job |
//! |---|---|
//! | `spectating` | shows the confirmed game to spectators, over links of its own |
//! | `driver` | runs the sessions that the lifecycle orders |
//! | `lifecycle` | the lobby, resyncs, stand-ins, desync reports and timeouts |
//! | `epoch` | one session's confirmed game, and its checksums |
//! | `session`, `transport` | GGRS, kept from bad packets; connecting, migrating, reconnecting and the heartbeat |
//! | `protocol` | the messages and their bytes |
//! | `link` | the seam to the network, which `webrtc` and `testing` implement |

mod bytes;
mod driver;
mod epoch;
mod failure;
mod invitation;
mod lifecycle;
mod link;
mod printable;
mod protocol;
mod session;
mod simulation;
mod spectating;
mod status;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
mod ticket;
mod transport;
#[cfg(feature = "webrtc")]
mod webrtc;

pub use driver::Driver;
pub use epoch::{ConfirmedTick, Corruption, TickAttempt};
pub use failure::Failure;
pub use invitation::{Invitation, InvitationError, RoomCode, ServerUrl};
pub use lifecycle::{Desync, Event, Lifecycle, Notice, Order};
pub use link::{
    Carrier, Channel, ConnectionId, Handshake, IceServers, Link, LinkEvent, LinkPath, PortForwarder,
    RoomRequest,
};
pub use printable::printable;
pub use session::{EpochStart, GgrsConfig, LocalSession, Report, Session};
pub use simulation::{MatchSettings, Role, RulesId, Simulation, TICKS_PER_SECOND, Tick};
pub use spectating::{
    Broadcaster, MAX_WATCHERS, Shown, Spectator, SpectatorPhase, WatchEnd, WatcherId, WatcherInfo,
};
pub use status::{ConfirmedMatch, Connecting, NetworkStats, Phase, Player, ServerReport, Status};
pub use ticket::{Credentials, MatchId, Ticket};
#[cfg(all(feature = "webrtc", not(target_family = "wasm")))]
pub use webrtc::lan_address;
#[cfg(feature = "webrtc")]
pub use webrtc::{ServerProbe, WebRtcLink};
