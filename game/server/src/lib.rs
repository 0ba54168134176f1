//! What `tandem-server` adds to signaling: the page, accounts, games, the daily run and verified boards.
//!
//! `docs/api.md` describes the routes and the rules. Whatever two servers have to agree on is in the database.

mod accounts;
mod allowances;
mod boards;
mod clock;
mod daily;
mod database;
mod games;
mod json;
mod limits;
mod program;
mod refusal;
mod routes;
mod runs;
mod secrets;
mod shared;
mod sweep;

pub use program::Flags;
#[doc(hidden)]
pub use runs::examine_for_fuzzer;
