//! The lifecycle's rules, played out with the toy game in virtual time.

mod connecting;
mod desyncs;
mod garbage;
mod holdups;
mod lobby;
mod local;
mod lost_matches;
mod playing;
mod returning;
mod seats;
mod simulation;
