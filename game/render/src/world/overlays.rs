//! What a scene has that is neither a tile nor a body.

pub(super) mod beams;
pub(super) mod cones;
pub(super) mod signs;
pub(super) mod threats;
