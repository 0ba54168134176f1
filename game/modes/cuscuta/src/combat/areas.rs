//! What harms by covering ground: patches, eruptions and blasts.

use tandem_core::geometry::{Angle, Distance};
use tandem_core::scene::ThreatShape;
use tandem_core::{PlayerId, Ticks};

use super::Combat;
use super::afflictions::{daze, ignite};
use crate::actors::{Act, Action, Blow, BlowKind, Culprit, covers};
use crate::cues::{CueKind, Part, Spot};
use crate::hazards::{Blast, Eruption, Force, PATCHES, PatchKind};
use crate::layout::{Cell, raze};

/// How often patches act on enemies.
const PATCH_CHECK: u32 = 10;

impl Combat<'_> {
    pub(crate) fn spill(&mut self, kind: PatchKind, spot: Spot) {
        let patch = self.hazards.add_patch(self.now, kind, spot);
        let cue = match kind {
            PatchKind::Spores => CueKind::SporeBurst,
            PatchKind::Smoke => CueKind::SmokeBurst,
            PatchKind::Acid(_) => CueKind::Sizzle,
            PatchKind::Fire(by) => {
                raze(self.terrain, Cell::Growth, spot.position, kind.radius());
                self.strike_fixtures(by, spot.position, kind.radius(), |_| true);
                CueKind::Ignite
            }
        };
        self.journal.cue_reaching(cue, patch.spot(), kind.radius());
    }

    /// What a player's surroundings do to them in one tick.
    pub(crate) fn expose_player(&mut self, seat: PlayerId) {
        self.actors.players[seat].is_shaded = self.sight().is_in_shadow(self.actors.players[seat].position);
        let player = &self.actors.players[seat];
        if !player.is_standing() || matches!(player.action, Action::Roll | Action::Hide) {
            return;
        }
        let spot = player.spot();
        let is_breath_due = self.now.0.is_multiple_of(PATCHES.cough_every_ticks.0);
        if is_breath_due && self.hazards.is_choking(self.terrain, player) {
            self.journal.cue(CueKind::Cough, spot);
            self.stealth().make_body_noise(seat, PATCHES.cough_tiles.distance());
        }
        if let Some(by) = self.hazards.acid_at(self.terrain, spot.position)
            && self.hurt(seat, PATCHES.acid_half_hearts, spot.facing + Angle::degrees(180), by)
        {
            self.journal.cue(CueKind::Sizzle, spot);
        }
    }

    pub(crate) fn update_patches(&mut self) {
        if !self.now.0.is_multiple_of(PATCH_CHECK) {
            return;
        }
        self.hazards.patches.retain(|patch| self.now.since(patch.since) < patch.kind.extent().life_ticks);
        (0..self.actors.enemies.len()).for_each(|index| self.expose_enemy(index));
        self.hazards.detonate_spores(self.now, &self.actors.enemies);
    }

    fn expose_enemy(&mut self, index: usize) {
        let enemy = &mut self.actors.enemies[index];
        let position = enemy.position;
        for kind in self.hazards.patches_at(self.terrain, position) {
            match kind {
                PatchKind::Spores if !enemy.kind.is_steadfast() => {
                    daze(self.journal, enemy, PATCHES.spore_daze_ticks)
                }
                PatchKind::Fire(by) => ignite(self.now, enemy, by),
                _ => {}
            }
        }
        // They wade through acid unhurt, until they are knocked off their feet in it.
        let is_off_its_feet = matches!(enemy.act, Act::Staggered | Act::Dazed(_));
        if is_off_its_feet && self.hazards.acid_at(self.terrain, position).is_some() {
            self.journal.cue(CueKind::Sizzle, enemy.spot());
            self.wound_enemy(index, Blow::indirect(PlayerId::One, PATCHES.acid_points, BlowKind::Stray));
        }
        if let Some(by) = self.actors.enemies[index].burnt_by(self.now)
            && self.now.0.is_multiple_of(PATCHES.burn_every_ticks.0)
        {
            self.wound_enemy(index, Blow::indirect(by, 1, BlowKind::Area));
        }
    }

    pub(crate) fn update_eruptions(&mut self) {
        let landing: Vec<Eruption> =
            self.hazards.eruptions.extract_if(.., |eruption| eruption.lands_in == Ticks::ZERO).collect();
        for eruption in &mut self.hazards.eruptions {
            eruption.lands_in = eruption.lands_in.since(Ticks(1));
        }
        for (index, eruption) in landing.into_iter().enumerate() {
            let Some(threat) = eruption.threat().filter(|_| eruption.half_hearts > 0) else { continue };
            let id = Part::Eruption.born(eruption.source, self.now, index);
            let spot = Spot { id, position: eruption.position, facing: eruption.facing };
            let is_acid = eruption.leaves_acid || eruption.by == Culprit::Acid;
            let splash = if is_acid { CueKind::AcidSplash } else { CueKind::Slam };
            let (cue, reach) = match eruption.shape {
                ThreatShape::Lane { length, .. } => (CueKind::VineBurst, length),
                ThreatShape::Disc { radius } | ThreatShape::Arc { radius, .. } => (splash, radius),
            };
            self.journal.cue_reaching(cue, spot, reach);
            self.land(&threat, eruption.half_hearts, eruption.by);
            if eruption.leaves_acid {
                self.spill(PatchKind::Acid(eruption.by), spot);
            }
            // Guards know a vent's beat, and forget it in a chase.
            if eruption.by == Culprit::Acid {
                let scald = Blow::indirect(PlayerId::One, PATCHES.vent_points, BlowKind::Stray);
                self.wound_all(scald, |enemy| {
                    enemy.is_hunting() && covers(&threat, enemy.position, Distance::ZERO)
                });
            }
        }
    }

    pub(crate) fn update_blasts(&mut self) {
        let due: Vec<Blast> = self.hazards.blasts.extract_if(.., |blast| blast.at <= self.now).collect();
        for Blast { id, position, radius, force, by, .. } in due {
            let spot = Spot::at(id, position);
            let blow = match force {
                Force::Harm(points) => {
                    self.journal.cue_reaching(CueKind::Blast, spot, radius);
                    self.stealth().make_noise(spot, PATCHES.blast_noise_tiles.distance());
                    self.strike_fixtures(by, position, radius, |_| true);
                    let knock = PATCHES.blast_knock_pixels.distance();
                    Blow { knock, ..Blow::indirect(by, points, BlowKind::Area) }
                }
                Force::Daze(daze) => {
                    self.journal.cue_reaching(CueKind::Dazzle, spot, radius);
                    Blow { daze, ..Blow::indirect(by, 0, BlowKind::Area) }
                }
            };
            let caught = self.targets().filter(|&(_, at, size)| {
                position.is_within(radius + size, at) && self.terrain.is_in_sight(position, at)
            });
            for (target, at, _) in caught.collect::<Vec<_>>() {
                self.strike(target, Blow { direction: position.angle_to(at), ..blow });
            }
        }
    }
}
