//! What hangs over the ground for a while: spores, smoke, acid and fire.

use serde::{Deserialize, Serialize};
use tandem_core::geometry::{Angle, Distance, Vector};
use tandem_core::scene::SpriteId;
use tandem_core::tuning::{Pixels, Tiles};
use tandem_core::{PlayerId, Ticks, tables};

use super::{Force, Hazards};
use crate::actors::{Culprit, Enemy, Player};
use crate::cues::{Part, Spot};
use crate::items::Mutation;
use crate::layout::{Cell, Terrain};
use crate::tuning::table;

/// The oldest patch goes when there are more than this.
const MOST_PATCHES: usize = 48;

table!(PATCHES: PatchesTuning = patches {
    spores: Extent,
    smoke: Extent,
    acid: Extent,
    fire: Extent,
    spore_daze_ticks: Ticks,
    spore_speed_percent: i32,
    cough_every_ticks: Ticks,
    cough_tiles: Tiles,
    spore_blast_pixels: Pixels,
    spore_blast_points: u16,
    acid_half_hearts: u8,
    acid_points: u16,
    vent_points: u16,
    burn_ticks: Ticks,
    burn_every_ticks: Ticks,
    blast_noise_tiles: Tiles,
    blast_knock_pixels: Pixels,
});

tables!(Extent { radius_pixels: Pixels, life_ticks: Ticks });

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum PatchKind {
    /// Players cough and slow, and enemies that a blow could stagger are dazed. Fire detonates it.
    Spores,
    /// Nothing sees into it or through it.
    Smoke,
    /// Hurts players.
    Acid(Culprit),
    /// Sets enemies alight, and burns growth away.
    Fire(PlayerId),
}

impl PatchKind {
    pub(crate) fn extent(self) -> &'static Extent {
        match self {
            Self::Spores => &PATCHES.spores,
            Self::Smoke => &PATCHES.smoke,
            Self::Acid(_) => &PATCHES.acid,
            Self::Fire(_) => &PATCHES.fire,
        }
    }

    pub(crate) fn radius(self) -> Distance {
        self.extent().radius_pixels.distance()
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Patch {
    id: SpriteId,
    pub(crate) kind: PatchKind,
    pub(crate) position: Vector,
    pub(crate) since: Ticks,
}

impl Patch {
    pub(crate) fn spot(&self) -> Spot {
        Spot::at(self.id, self.position)
    }
}

impl Hazards {
    pub(crate) fn add_patch(&mut self, now: Ticks, kind: PatchKind, spot: Spot) -> Patch {
        let id = Part::Patch.born(spot.id, now, spot.facing.0.into());
        let patch = Patch { id, kind, position: spot.position, since: now };
        self.patches.push(patch);
        self.patches.drain(..self.patches.len().saturating_sub(MOST_PATCHES));
        patch
    }

    /// The patches that reach a point without passing through a wall.
    pub(crate) fn patches_at(&self, terrain: &Terrain, point: Vector) -> impl Iterator<Item = PatchKind> {
        let reaches = move |patch: &&Patch| {
            patch.position.is_within(patch.kind.radius(), point) && terrain.is_in_sight(patch.position, point)
        };
        self.patches.iter().filter(reaches).map(|patch| patch.kind)
    }

    /// Whose acid lies at a point, if any does.
    pub(crate) fn acid_at(&self, terrain: &Terrain, point: Vector) -> Option<Culprit> {
        let spilt = self
            .patches_at(terrain, point)
            .find_map(|kind| if let PatchKind::Acid(by) = kind { Some(by) } else { None });
        spilt.or((terrain.at(point.tile()) == Cell::Acid).then_some(Culprit::Acid))
    }

    /// How far sight goes towards `direction` before it meets smoke, up to `limit`.
    pub(crate) fn reach_through_smoke(&self, from: Vector, direction: Angle, limit: Distance) -> Distance {
        let clouds = self.patches.iter().filter(|patch| patch.kind == PatchKind::Smoke);
        let entries = clouds.filter_map(|cloud| {
            let offset = cloud.position - from;
            let local = Vector::polar(offset.angle() - direction, offset.length());
            let half_chord =
                (i64::from(cloud.kind.radius().0).pow(2) - i64::from(local.y).pow(2)).checked_isqrt()? as i32;
            (local.x + half_chord > 0).then(|| Distance((local.x - half_chord).max(0)))
        });
        entries.fold(limit, Distance::min)
    }

    pub(crate) fn is_smoke_between(&self, from: Vector, to: Vector) -> bool {
        self.is_smoky() && {
            let gap = from.distance_to(to);
            self.reach_through_smoke(from, from.angle_to(to), gap) < gap
        }
    }

    pub(crate) fn is_smoky(&self) -> bool {
        self.patches.iter().any(|patch| patch.kind == PatchKind::Smoke)
    }

    pub(crate) fn is_choking(&self, terrain: &Terrain, player: &Player) -> bool {
        !player.has(Mutation::SporeTrail)
            && self.patches_at(terrain, player.position).any(|kind| kind == PatchKind::Spores)
    }

    /// A cloud that fire or a burning enemy touches blows up.
    pub(crate) fn detonate_spores(&mut self, now: Ticks, enemies: &[Enemy]) {
        for index in (0..self.patches.len()).rev() {
            let cloud = self.patches[index];
            let fires = self.patches.iter().filter_map(|patch| match patch.kind {
                PatchKind::Fire(by) => Some((by, patch.position, patch.kind.radius())),
                _ => None,
            });
            let torches = enemies
                .iter()
                .filter_map(|enemy| Some((enemy.burnt_by(now)?, enemy.position, enemy.radius())));
            let touches = |&(_, at, size): &(_, Vector, Distance)| {
                at.is_within(cloud.kind.radius() + size, cloud.position)
            };
            if cloud.kind == PatchKind::Spores
                && let Some((by, ..)) = { fires.chain(torches).find(touches) }
            {
                self.patches.remove(index);
                let force = Force::Harm(PATCHES.spore_blast_points);
                self.prime_blast(now, cloud.spot(), PATCHES.spore_blast_pixels, force, by);
            }
        }
    }
}
