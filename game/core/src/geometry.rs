//! Space in integers. X runs to the right and Y down the screen.

mod angle;
mod bearing;
mod grid;
mod path;
mod ray;
mod slide;
mod tile;
mod vector;

pub use angle::Angle;
pub use bearing::Bearing;
pub use grid::Grid;
pub use path::{find_path, flood};
pub use ray::{cast_ray, indices_between, is_unblocked};
pub use slide::{slide, slide_round_corners};
pub use tile::{Tile, TileRect};
pub use vector::{Distance, Vector};
