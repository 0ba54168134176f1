//! The lifecycle's rules, played out with the toy game in virtual time.

mod connecting;
mod desyncs;
mod garbage;
mod lobby;
mod local;
mod lost_matches;
mod party;
mod playing;
mod reconnecting;
mod removal;
mod seats;
mod stalls;
mod tunnels;

use std::time::Duration;

use super::*;
use crate::protocol::{ControlMessage, codec};
use crate::testing::*;
use crate::{Channel, Connecting, MatchId, Phase, Player, Tick};
