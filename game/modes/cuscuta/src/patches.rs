//! What hangs over the ground for a while (spores, smoke, acid and fire), and what it does to those in it.

use serde::{Deserialize, Serialize};

use super::{
    Cuscuta,
    blasts::Force,
    blows::{Blow, Culprit, Manner},
    cues::{CueKind, Part, Spot},
    enemies::Act,
    mutations::Mutation,
    player::{Action, Player},
    terrain::Cell,
    tuning,
    tuning::{Pixels, Tiles},
};
use tandem_core::{
    PlayerId, Ticks,
    geometry::{Angle, Distance, Vector},
    scene::SpriteId,
};

/// How often patches act on enemies.
const SEEP: u32 = 10;
/// The oldest patch goes when there are more than this.
const MOST_PATCHES: usize = 48;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tuning {
    spores: Extent,
    smoke: Extent,
    acid: Extent,
    fire: Extent,
    spore_daze_ticks: Ticks,
    pub(crate) spore_speed_percent: i32,
    cough_every_ticks: Ticks,
    cough_tiles: Tiles,
    spore_blast_pixels: Pixels,
    spore_blast_points: u16,
    acid_half_hearts: u8,
    acid_points: u16,
    pub(crate) vent_points: u16,
    pub(crate) burn_ticks: Ticks,
    burn_every_ticks: Ticks,
    pub(crate) blast_noise_tiles: Tiles,
    pub(crate) blast_knock_pixels: Pixels,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Extent {
    radius_pixels: Pixels,
    pub(crate) life_ticks: Ticks,
}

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
        let tuning = &tuning().patches;
        match self {
            Self::Spores => &tuning.spores,
            Self::Smoke => &tuning.smoke,
            Self::Acid(_) => &tuning.acid,
            Self::Fire(_) => &tuning.fire,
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

impl Cuscuta {
    pub(crate) fn spill(&mut self, kind: PatchKind, Spot { id, position, facing }: Spot) {
        let patch =
            Patch { id: Part::Patch.born(id, self.tick, facing.0.into()), kind, position, since: self.tick };
        self.patches.push(patch);
        self.patches.drain(..self.patches.len().saturating_sub(MOST_PATCHES));
        let cue = match kind {
            PatchKind::Spores => CueKind::SporeBurst,
            PatchKind::Smoke => CueKind::SmokeBurst,
            PatchKind::Acid(_) => CueKind::Sizzle,
            PatchKind::Fire(by) => {
                self.raze(Cell::Growth, position, kind.radius());
                self.strike_fixtures(by, position, kind.radius(), |_| true);
                CueKind::Ignite
            }
        };
        self.cue_reaching(cue, patch.spot(), kind.radius());
    }

    /// The patches that reach a point without passing through a wall.
    pub(crate) fn patches_at(&self, point: Vector) -> impl Iterator<Item = PatchKind> {
        let reaches = move |patch: &&Patch| {
            patch.position.is_within(patch.kind.radius(), point)
                && self.terrain.is_in_sight(patch.position, point)
        };
        self.patches.iter().filter(reaches).map(|patch| patch.kind)
    }

    /// Whose acid lies at a point, if any does.
    pub(crate) fn acid_at(&self, point: Vector) -> Option<Culprit> {
        let spilt = self
            .patches_at(point)
            .find_map(|kind| if let PatchKind::Acid(by) = kind { Some(by) } else { None });
        spilt.or((self.terrain.at(point.tile()) == Cell::Acid).then_some(Culprit::Acid))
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
        self.patches.iter().any(|patch| patch.kind == PatchKind::Smoke) && {
            let gap = from.distance_to(to);
            self.reach_through_smoke(from, from.angle_to(to), gap) < gap
        }
    }

    pub(crate) fn is_choking(&self, player: &Player) -> bool {
        !player.has(Mutation::SporeTrail)
            && self.patches_at(player.position).any(|kind| kind == PatchKind::Spores)
    }

    /// What a player's surroundings do to them in one tick.
    pub(crate) fn endure(&mut self, seat: PlayerId) {
        self.players[seat].is_shaded = self.is_in_shadow(self.players[seat].position);
        let (tuning, player) = (&tuning().patches, &self.players[seat]);
        if !player.is_standing() || matches!(player.action, Action::Roll | Action::Hide) {
            return;
        }
        let spot = player.spot();
        if self.tick.0.is_multiple_of(tuning.cough_every_ticks.0) && self.is_choking(player) {
            self.cue(CueKind::Cough, spot);
            self.rustle(seat, tuning.cough_tiles.distance());
        }
        if let Some(by) = self.acid_at(spot.position)
            && self.hurt_player(seat, tuning.acid_half_hearts, spot.facing + Angle::degrees(180), by)
        {
            self.cue(CueKind::Sizzle, spot);
        }
    }

    pub(crate) fn work_patches(&mut self) {
        if !self.tick.0.is_multiple_of(SEEP) {
            return;
        }
        self.patches.retain(|patch| self.tick.since(patch.since) < patch.kind.extent().life_ticks);
        (0..self.enemies.len()).for_each(|index| self.afflict(index));
        self.detonate_spores();
    }

    fn afflict(&mut self, index: usize) {
        let (tuning, position) = (&tuning().patches, self.enemies[index].position);
        for kind in self.patches_at(position).collect::<Vec<_>>() {
            match kind {
                PatchKind::Spores if !self.enemies[index].is_steadfast() => {
                    self.daze(index, tuning.spore_daze_ticks)
                }
                PatchKind::Fire(by) => self.ignite(index, by),
                _ => {}
            }
        }
        let enemy = &self.enemies[index];
        // They wade through acid unhurt, until they are knocked off their feet in it.
        if matches!(enemy.act, Act::Staggered | Act::Dazed(_)) && self.acid_at(position).is_some() {
            self.cue(CueKind::Sizzle, enemy.spot());
            self.wound_enemy(index, Blow::indirect(PlayerId::One, tuning.acid_points, Manner::Stray));
        }
        if let Some(by) = self.enemies[index].burnt_by(self.tick)
            && self.tick.0.is_multiple_of(tuning.burn_every_ticks.0)
        {
            self.wound_enemy(index, Blow::indirect(by, 1, Manner::Area));
        }
    }

    /// A cloud that fire or a burning enemy touches blows up.
    fn detonate_spores(&mut self) {
        let tuning = &tuning().patches;
        for index in (0..self.patches.len()).rev() {
            let cloud = self.patches[index];
            let fires = self.patches.iter().filter_map(|patch| match patch.kind {
                PatchKind::Fire(by) => Some((by, patch.position, patch.kind.radius())),
                _ => None,
            });
            let torches = self
                .enemies
                .iter()
                .filter_map(|enemy| Some((enemy.burnt_by(self.tick)?, enemy.position, enemy.radius())));
            let touches = |&(_, at, size): &(_, Vector, Distance)| {
                at.is_within(cloud.kind.radius() + size, cloud.position)
            };
            if cloud.kind == PatchKind::Spores
                && let Some((by, ..)) = { fires.chain(torches).find(touches) }
            {
                self.patches.remove(index);
                self.prime_blast(
                    cloud.spot(),
                    tuning.spore_blast_pixels,
                    Force::Harm(tuning.spore_blast_points),
                    by,
                );
            }
        }
    }
}
