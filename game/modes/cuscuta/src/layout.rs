//! A floor before anything grows on it: where its rooms will be, and what its ground can be made of.

mod fixtures;
mod floor;
mod levels;
mod terrain;

pub(crate) use fixtures::{FIXTURES, Fixture, FixtureKind, FixturesTuning};
pub(crate) use floor::{Doorway, Floor, FloorTuning, Plot, Prize, Role, RoomId};
pub(crate) use levels::{DESCENT, DescentTuning, Level, Passage, Trial};
pub(crate) use terrain::{Cell, Terrain, raze};
