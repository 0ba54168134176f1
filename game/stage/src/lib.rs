//! What Tandem draws where: art, scenes, HUD and menus as lists of triangles.
//!
//! There is no engine in here. A [`Stage`] takes device events, the steps of the predicted game and the
//! [`Situation`] of the match, and gives inputs, [`Request`]s, a [`Canvas`] and a soundscape. So every screen can be
//! driven and looked at in a test that takes milliseconds.

mod art;
mod blurb;
mod canvas;
mod controls;
mod devices;
mod easing;
#[cfg(test)]
mod fixtures;
mod hud;
mod mode_files;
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
pub mod world;

pub use art::{Atlas, atlas};
pub use canvas::{Canvas, Rect, Vertex};
pub use devices::{DeviceEvent, PadEvent, PadId, Stick};
pub use play::{Film, Footage};
pub use records::{Career, Errand, GameSummary, Records, ReplayEntry};
pub use settings::Settings;
pub use situation::{Choice, Company, Online, Phase, Request, Situation};
pub use stage::Stage;
