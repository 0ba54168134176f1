//! A game of any Tandem mode, and the one list of modes.
//!
//! A [`Game`] is a plain value that [`Game::step`] advances by one tick. The same [`Setup`] and the same [`Input`]s
//! give the same bytes on every machine. The crates above this one find here all that they need of `tandem-core` and
//! of each mode.

#![deny(clippy::float_arithmetic, clippy::iter_over_hash_type, clippy::print_stdout, clippy::print_stderr)]

mod bot;
mod career;
mod checkpoint;
mod daily;
mod dispatch;
pub mod evening;
mod event;
mod game;
mod modes;
mod pause;
mod saved;
mod setup;
mod talk;

pub use bot::{Bot, Bots, UnknownBot};
pub use career::{Career, Prize, Standing};
pub use checkpoint::Checkpoint;
pub use daily::Day;
pub use event::Event;
pub use game::{Game, RULES_VERSION, View};
pub use modes::{CustomMap, Mode, Progress, UnknownMode, crates::*, tuning_hash};
pub use saved::SaveStatus;
pub use setup::{GuestNotes, SavePoint, Setup, SetupError};
pub use tandem_core::snapshot::SnapshotError;
pub use tandem_core::{
    Answer, AskedOf, Assist, Button, CROWD_LASTS, Chapter, Costume, Difficulty, Goal, Input, Measure,
    Outcome, PARTNER_BOT, Party, Phrase, Picks, PlayerId, Question, Remark, Speed, Tally, Ticks, UnknownPick,
    assets, geometry,
};

/// What one player can see and hear at one tick, as plain data.
pub mod scene {
    pub use tandem_core::scene::*;

    pub use crate::modes::Hud;

    /// A scene of any mode.
    pub type Scene = tandem_core::scene::Scene<Hud>;
}
