//! Tandem's art, and scenes drawn as lists of triangles.
//!
//! A [`World`] draws a scene on a [`Canvas`], which a shell shows with one texture and one draw call. A scene calls
//! everything by a name that a file under `assets/art/` answers to, so nothing here knows a mode, an engine or a
//! graphics card.

mod art;
mod canvas;
mod maths;
mod units;
mod view;
mod world;

pub use art::{ArtKind, Atlas, Colour, Dye, Look, Palette, is_right_to_left, load_art, missing_art};
pub use canvas::text::{
    Align, LINE_HEIGHT, first_words, line_height, paragraph_height, shortened, shortened_heading, wrap,
    wrap_large,
};
pub use canvas::{Canvas, Notes, Rect, Sight, Strand, Style, TextLine, Vertex};
pub use maths::{approach, fixed_random};
pub use units::{pixels, tile_at};
pub use view::{Camera, Smoothing, Viewport, merged};
pub use world::{Comfort, World, dyed_portrait, portrait};
