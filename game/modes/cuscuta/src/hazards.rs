//! What flies through the air or lies on the ground. What it does to those that it meets is in `combat`.

mod eruptions;
mod missiles;
mod patches;

use serde::{Deserialize, Serialize};
use tandem_core::geometry::{Distance, Vector};
use tandem_core::scene::SpriteId;
use tandem_core::snapshot::Shared;
use tandem_core::tuning::Pixels;
use tandem_core::{PlayerId, Ticks};

use crate::cues::{Part, Spot};
use crate::items::{GADGETS, Gadget};
use crate::layout::{Fixture, FixtureKind};
pub(crate) use eruptions::Eruption;
pub(crate) use missiles::{Missile, Payload};
pub(crate) use patches::{PATCHES, Patch, PatchKind, PatchesTuning};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Hazards {
    pub(crate) missiles: Vec<Missile>,
    pub(crate) thrown: Vec<Thrown>,
    pub(crate) fixtures: Shared<Vec<Fixture>>,
    pub(crate) patches: Vec<Patch>,
    pub(crate) eruptions: Vec<Eruption>,
    pub(crate) blasts: Vec<Blast>,
}

impl Hazards {
    pub(crate) fn fixtures_of(&self, kind: FixtureKind) -> impl Iterator<Item = &Fixture> {
        self.fixtures.iter().filter(move |fixture| fixture.kind == kind)
    }

    pub(crate) fn prime_blast(&mut self, now: Ticks, spot: Spot, radius: Pixels, force: Force, by: PlayerId) {
        let id = Part::Blast.born(spot.id, now, 0);
        let (position, radius) = (spot.position, radius.distance());
        self.blasts.push(Blast { id, position, radius, force, by, at: now + FUSE });
    }

    /// The index of an intact fixture of a kind within `reach` of `place`.
    pub(crate) fn fixture_near(
        &self,
        now: Ticks,
        kind: FixtureKind,
        place: Vector,
        reach: Distance,
    ) -> Option<usize> {
        self.fixtures.iter().position(|fixture| {
            fixture.kind == kind && fixture.position.is_within(reach, place) && fixture.is_intact(now)
        })
    }
}

/// A blast waits this long once primed, so that a chain of them can be watched and takes no recursion.
const FUSE: Ticks = Ticks(6);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Force {
    /// So many points, with a loud bang that also sets off fixtures.
    Harm(u16),
    Daze(Ticks),
}

/// It hurts or dazes the enemies round it, and never a player.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Blast {
    pub(crate) id: SpriteId,
    pub(crate) position: Vector,
    pub(crate) radius: Distance,
    pub(crate) force: Force,
    pub(crate) by: PlayerId,
    pub(crate) at: Ticks,
}

/// A gadget in the air, or at work where it has landed.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Thrown {
    pub(crate) id: SpriteId,
    pub(crate) gadget: Gadget,
    pub(crate) by: PlayerId,
    pub(crate) from: Vector,
    pub(crate) to: Vector,
    pub(crate) age: Ticks,
}

impl Thrown {
    pub(crate) fn spot(&self) -> Spot {
        let flight = GADGETS.flight_ticks;
        let position = self.from + (self.to - self.from) * self.age.min(flight).0 as i32 / flight.0 as i32;
        Spot { id: self.id, position, facing: self.from.angle_to(self.to) }
    }

    /// How high its arc has taken it.
    pub(crate) fn lift(&self) -> Distance {
        GADGETS.arc_pixels.distance().arc(self.age.0 as i32, GADGETS.flight_ticks.0 as i32)
    }

    pub(crate) fn has_landed(&self) -> bool {
        self.age >= GADGETS.flight_ticks
    }
}
