//! What the tests and the benchmark share.

#[path = "support/database.rs"]
mod database;
#[path = "support/recording.rs"]
mod recording;
#[path = "support/server.rs"]
mod server;

pub(crate) use database::{Cluster, Database};
pub(crate) use recording::Played;
pub(crate) use server::{Client, PASSWORD, Server, until};
