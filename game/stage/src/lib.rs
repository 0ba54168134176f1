//! What Tandem draws where: art, scenes, HUD and menus as lists of triangles.

#[allow(dead_code, reason = "the HUD and the menus are its other callers")]
mod art;
#[allow(dead_code, reason = "the HUD and the menus are its other callers")]
mod canvas;
pub mod world;

pub use art::{Atlas, atlas};
pub use canvas::{Canvas, Rect, Vertex};
