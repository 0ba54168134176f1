//! A player's account on a server: signing in, sending results, and fetching boards.
//!
//! A [`Server`] makes [`Call`]s, which a frame polls. A [`Syncer`] keeps a profile and its account in step.

mod answer;
mod backoff;
mod server;
mod syncer;

pub use answer::{Answer, Call, Trouble};
pub use server::Server;
pub use syncer::{SyncEvent, Syncer};
pub use tandem_store::{Account, why_unranked};

pub use crate::services::{Exchange, HttpAnswer, HttpRequest};
