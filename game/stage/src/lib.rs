//! What Tandem draws where: art, scenes, HUD and menus as lists of triangles.
//!
//! There is no engine in here. A [`Stage`] takes device events, the steps of the predicted game and the
//! [`Situation`] of the match, and gives inputs, [`Request`]s, a [`Canvas`] and a soundscape. So every screen can be
//! driven and looked at in a test that takes milliseconds.

mod art;
mod backdrop;
mod blurb;
mod canvas;
mod controls;
mod devices;
mod easing;
#[cfg(test)]
mod fixtures;
mod hud;
mod mode_files;
mod play;
mod screens;
mod situation;
mod soundtrack;
mod stage;
#[allow(dead_code)]
mod title_card;
mod widgets;
pub mod world;

pub use art::{Atlas, atlas};
pub use canvas::{Canvas, Rect, Vertex};
pub use devices::DeviceEvent;
pub use situation::{Choice, Company, Online, Phase, Request, Situation};
pub use stage::Stage;
