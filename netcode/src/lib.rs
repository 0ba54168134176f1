//! Two-player rollback matches over WebRTC, for any deterministic [`Simulation`], which outlive drops, crashes and
//! desyncs. The README has a game from start to end.
//!
//! | To | Use |
//! |---|---|
//! | describe a game | [`Simulation`] |
//! | host, join, or play on one machine | [`Lifecycle`], with [`Credentials`] and a [`Link`] such as `WebRtcLink` |
//! | play a frame | [`Driver::frame`] |
//! | show a lobby, a wait or an error | [`Lifecycle::status`] and [`Lifecycle::take_event`] |
//! | let a friend join late | [`Lifecycle::play_on`] |
//! | come back after a crash | [`Lifecycle::ticket`] |
//! | have spectators | [`Broadcaster`] and [`Spectator`] |
//! | test a game with no sockets | the `testing` module |
//!
//! # What it promises
//!
//! - **Confirmed is final within an epoch.** An *epoch* is one GGRS session, started from one snapshot that both peers
//!   hold. Beside the *predicted* state that GGRS rolls back, it keeps a *confirmed* copy that advances only on both
//!   players' real inputs. Every recovery begins a new epoch from one peer's confirmed copy, so the other's may jump.
//!   Only [`Status::finished`] never changes.
//! - **Peers who finish together have the same result**, by its final tick and checksum.
//! - **Nothing blocks.** No call waits for the network, and every wait for a program ends in a stand-in's being offered
//!   or in a [`Failure`] that names its cause.
//! - **No packet causes a panic or an unbounded allocation here.** The game has to do as much for what it is handed: any
//!   input, any setup, and any state that [`Simulation::from_bytes`] accepts.
//! - **A seat is its player's.** Once two peers have met, each takes only the holder of the other's [`Ticket`]. The
//!   first meeting is on trust, and so is what a partner says of the game: nothing here stops a cheat.
//!
//! # How it is built
//!
//! [`Lifecycle`] is the one state machine. It reads no clock and opens no socket: it is given the time,
//! and reaches the partner through a [`Link`]. It does not run GGRS either. It hands a *driver* an
//! [`Order`] to start or stop a session, and the driver tells it what that session did. [`Driver`] is the
//! plain one, and `tandem-netcode-bevy` has another.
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

pub use driver::{Driver, TickClock};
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

#[cfg(all(doctest, feature = "webrtc"))]
#[doc = include_str!("../README.md")]
struct Readme;
