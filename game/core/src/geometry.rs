//! Space in integers. X runs to the right and Y down the screen.

mod angle;
mod grid;
mod path;
mod ray;
mod slide;
mod tile;
mod vector;

pub use angle::Angle;
pub use grid::Grid;
pub use path::{find_path, flood};
pub use ray::{cast_ray, is_unblocked};
pub use slide::{slide, slide_round_corners};
pub use tile::{Tile, TileRect};
pub use vector::{Distance, Vector};
