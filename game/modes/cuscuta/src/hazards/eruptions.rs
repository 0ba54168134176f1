//! Announced strikes on the ground that no enemy's body carries: a vent's, and most of a boss's.

use serde::{Deserialize, Serialize};
use tandem_core::Ticks;
use tandem_core::geometry::{Angle, Distance, Vector};
use tandem_core::scene::{Percent, SpriteId, Threat, ThreatShape};

use super::Hazards;
use crate::actors::{Boss, Culprit, Players};
use crate::cues::Spot;
use crate::layout::{FIXTURES, Fixture, FixtureKind};

/// Vents are looked at this often, and their beats are multiples of it.
const VENT_CHECK: u32 = 20;
/// A vent further than this from every player is still.
const VENT_RANGE: Distance = Distance::tiles(16);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Eruption {
    pub(crate) source: SpriteId,
    pub(crate) position: Vector,
    pub(crate) facing: Angle,
    pub(crate) shape: ThreatShape,
    pub(crate) half_hearts: u8,
    pub(crate) by: Culprit,
    /// How long it is shown before it lands.
    pub(crate) warning: Ticks,
    pub(crate) lands_in: Ticks,
    pub(crate) leaves_acid: bool,
}

impl Eruption {
    pub(crate) fn new(spot: Spot, shape: ThreatShape, warning: Ticks, half_hearts: u8, by: Culprit) -> Self {
        let Spot { id: source, position, facing } = spot;
        let lands_in = warning;
        Self { source, position, facing, shape, half_hearts, by, warning, lands_in, leaves_acid: false }
    }

    /// Where it will land, once its warning has begun.
    pub(crate) fn threat(&self) -> Option<Threat> {
        let Self { position, facing, shape, warning, lands_in, .. } = *self;
        let progress = Percent::of(warning.since(lands_in).0, warning.0);
        (lands_in <= warning).then_some(Threat { position, facing, shape, progress })
    }
}

impl Hazards {
    pub(crate) fn update_vents(&mut self, now: Ticks, players: &Players, boss: Option<&Boss>) {
        if !now.0.is_multiple_of(VENT_CHECK) || boss.is_some_and(|boss| boss.health == 0) {
            return;
        }
        let beat = |vent: &Fixture| (now.0 / VENT_CHECK).wrapping_add(vent.id.0);
        let due = self.fixtures.iter().filter(|fixture| {
            fixture.kind == FixtureKind::Vent
                && beat(fixture).is_multiple_of(FIXTURES.vent_every_ticks.0 / VENT_CHECK)
                && players.iter().any(|player| player.position.is_within(VENT_RANGE, fixture.position))
        });
        let shape = ThreatShape::Disc { radius: FIXTURES.vent_pixels.distance() };
        let (warning, half_hearts) = (FIXTURES.vent_wind_up_ticks, FIXTURES.vent_half_hearts);
        self.eruptions
            .extend(due.map(|vent| Eruption::new(vent.spot(), shape, warning, half_hearts, Culprit::Acid)));
    }
}
