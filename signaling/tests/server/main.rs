//! The `tandem-signaling` program, as its clients and its operator see it.

mod browsers;
mod client;
mod galleries;
mod garbage;
mod ice;
mod limits;
#[cfg(unix)]
mod logging;
mod operation;
mod program;
mod rooms;
mod seats;
mod tunnels;
