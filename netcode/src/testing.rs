//! A kit for testing a game with no sockets, in virtual time.
//!
//! | To test | Use |
//! |---|---|
//! | a [`Simulation`](crate::Simulation), through everything that can go wrong | [`Faults`] |
//! | a whole program, which makes its own lifecycles | [`Network`] |

mod fake_session;
mod faults;
#[cfg(any(test, feature = "fuzzing"))]
mod hostile;
mod network;
#[cfg(any(test, feature = "fuzzing"))]
#[cfg_attr(not(test), allow(dead_code, reason = "the fuzzer needs less of it than the tests"))]
mod pair;
mod player;
mod server;
#[cfg(test)]
mod show;
#[cfg(any(test, feature = "fuzzing"))]
mod toy;

use std::time::Duration;

pub use self::faults::{Broken, Faults, Promise, Summary};
#[cfg(any(test, feature = "fuzzing"))]
#[doc(hidden)]
pub use self::hostile::play_against_hostile_partner;
pub use self::network::Network;
#[cfg(test)]
pub(crate) use self::{
    pair::{Engine, Pair, Peer},
    server::Server,
    show::Show,
    toy::{Toy, ToySetup, toy_after},
};
use crate::{Credentials, Invitation, Ticket};

/// The machines of a [`Network`].
pub(crate) const HOST: usize = 0;
pub(crate) const GUEST: usize = 1;
/// Somebody else who knows the code.
pub(crate) const STRANGER: usize = 2;

pub(crate) const TICK: Duration = Duration::from_nanos(1_000_000_000 / 60);

pub(crate) fn credentials(name: &str, ticket: Option<Ticket>) -> Credentials {
    let invitation = Invitation::parse("den/KX7M4P", None).expect("a server and a code");
    Credentials { invitation, name: name.into(), ticket: ticket.unwrap_or_else(Ticket::random) }
}

#[cfg(test)]
pub(crate) fn one_byte_inputs(first_frame: ggrs::Frame, count: usize) -> crate::protocol::Inputs {
    crate::protocol::Inputs::new(first_frame, ggrs::NULL_FRAME, &vec![&[7][..]; count])
}
