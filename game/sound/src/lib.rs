//! Tandem's synthesiser, and the effects and music that it plays.
//!
//! Nothing is recorded: every sound is a few oscillators, described under `assets/sound/` and computed as it plays.
//! Once a frame a [`Mixer`] is told a [`Soundscape`], and an audio device takes samples from it. There is no device
//! in here, and no knowledge of the game.

mod caption;
mod library;
mod mixer;
mod patch;
mod performance;
mod reverb;
mod song;
mod voice;
mod volumes;

pub use caption::Caption;
pub use library::Library;
pub use mixer::{Mixer, OneShot, Soundscape, Stem};
pub use volumes::Volumes;
