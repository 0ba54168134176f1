//! The lifecycle's rules, played out with the toy game in virtual time.

mod connecting;
mod garbage;
mod lobby;
mod local;
mod playing;
