//! Space in integers. X runs to the right and Y down the screen.

mod angle;
mod grid;
mod ray;
mod tile;
mod vector;

pub use angle::Angle;
pub use grid::Grid;
pub use ray::cast_ray;
pub use tile::{Tile, TileRect};
pub use vector::{Distance, Vector};
