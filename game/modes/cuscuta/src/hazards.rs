//! What flies through the air or lies on the ground. What it does to those that it meets is in `combat`.

mod blasts;
mod eruptions;
mod missiles;
mod patches;
mod thrown;

use serde::{Deserialize, Serialize};
use tandem_core::Ticks;
use tandem_core::geometry::{Distance, Vector};
use tandem_core::snapshot::Shared;

use crate::layout::{Fixture, FixtureKind};
pub(crate) use blasts::{Blast, Force};
pub(crate) use eruptions::Eruption;
pub(crate) use missiles::{Missile, Payload};
pub(crate) use patches::{PATCHES, Patch, PatchKind, PatchesTuning};
pub(crate) use thrown::Thrown;

#[derive(Clone, Debug, Serialize, Deserialize)]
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

    pub(crate) fn none() -> Self {
        let (missiles, thrown, patches, eruptions, blasts) = Default::default();
        Self { missiles, thrown, fixtures: Shared::new(Vec::new()), patches, eruptions, blasts }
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
