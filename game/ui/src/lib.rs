//! What Tandem draws where: art, scenes, HUD and menus as lists of triangles.
//!
//! There is no engine in here. A [`Stage`] takes device events, the steps of the predicted game and the
//! [`Situation`] of the match, and gives inputs, [`Request`]s, a [`Canvas`] and a soundscape. So every screen can be
//! driven and looked at in a test that takes milliseconds.

mod art;
mod bindings;
mod blurb;
mod canvas;
mod controls;
mod devices;
mod easing;
#[cfg(test)]
mod fixtures;
mod hud;
mod mode_files;
#[cfg(test)]
mod naming_tests;
mod noise;
mod pane;
mod phrases;
mod play;
mod records;
mod screens;
mod settings;
mod situation;
mod soundtrack;
mod stage;
mod title_card;
mod widgets;
// Only for the contact sheet, and no part of what releases keep.
#[doc(hidden)]
pub mod world;

pub use art::{Atlas, atlas};
pub use canvas::{Canvas, Rect, Vertex};
pub use devices::{DeviceEvent, Keystroke, Modifiers, PadEvent, PadId, Stick};
pub use play::{Film, Footage};
pub use records::{Errand, GameSummary, Records, ReplayEntry, SavedRunEntry};
pub use settings::Settings;
pub use situation::{Company, GameChoice, Online, Phase, Request, Saving, Situation};
pub use stage::Stage;
