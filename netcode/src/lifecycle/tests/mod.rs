//! The lifecycle's rules, played out with the toy game in virtual time.

mod connecting;
mod desyncs;
mod garbage;
mod lobby;
mod local;
mod playing;
mod returning;
mod seats;
mod simulation;
