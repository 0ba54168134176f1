//! Tandem matches without a window: the rules of `tandem-sim` in the lifecycle of `tandem-netcode`.
//!
//! [`Match`] is all that a program needs to play one. The window drives it through bevy_ggrs, and
//! [`Unattended`] through plain GGRS.

mod args;
mod data_folder;
mod desync_report;
mod embedded_server;
mod error;
mod game_match;
mod notice;
mod room;
mod rules;
mod seats;
mod shutdown;
mod storage;
mod summary;
mod ticket_file;
mod unattended;

pub use args::{HostArgs, JoinArgs, MatchArgs, PeerArgs};
pub use data_folder::DataFolder;
pub use error::MatchError;
pub use game_match::{Match, Parting};
pub use notice::Notice;
pub use rules::{GgrsConfig, Tandem};
pub use seats::Controller;
pub use shutdown::Shutdown;
pub use summary::{OnlineSummary, Summary};
pub use unattended::Unattended;
