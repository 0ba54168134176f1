//! The whole of Tandem as one function of a frame, with no window.
//!
//! An [`App`] takes a frame's device events and the time, and gives back a canvas, a soundscape and
//! [`ShellRequest`]s. A *shell* shows and plays those, and hands the app its storage and its network. So a desktop, a
//! browser and a test all run the same game.

mod app;
mod launch;
mod library;
mod match_view;
mod settings;

pub use app::{App, Bookmark, Closing, ShellRequest};
pub use launch::{GameSource, Launch, Venue};
