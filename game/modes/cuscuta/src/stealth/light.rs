//! Light and shadow. Enemies see less far into shadow, and on the dark floor so do the players.

use tandem_core::{geometry::Vector, scene::Light, tuning::Tiles};

use super::Sight;
use crate::actors::{Enemy, Player};
use crate::hazards::PatchKind;
use crate::items::{Gadget, Mutation};
use crate::layout::FixtureKind;
use crate::tuning::table;

table!(LIGHT: LightTuning = light {
    lamp_tiles: Tiles,
    lamp_in_the_dark_tiles: Tiles,
    broken_lamp_shadow_tiles: Tiles,
    glowcap_tiles: Tiles,
    flare_tiles: Tiles,
    fire_tiles: Tiles,
    night_sight_tiles: Tiles,
});

impl Sight<'_> {
    pub(crate) fn lamps(&self) -> impl Iterator<Item = Light> {
        let radius = if self.floor.level.is_dark() { LIGHT.lamp_in_the_dark_tiles } else { LIGHT.lamp_tiles };
        let lamps = self.hazards.fixtures_of(FixtureKind::Lamp).filter(|lamp| lamp.set_off_at.is_none());
        lamps.map(move |lamp| Light::new("lamp", lamp.position, radius.distance()))
    }

    /// Every light but the lamps.
    pub(crate) fn glows(&self) -> impl Iterator<Item = Light> {
        let glow = |look, position, radius: Tiles| Light::new(look, position, radius.distance());
        let caps = self.hazards.fixtures_of(FixtureKind::Glowcap).filter(|cap| !cap.is_intact(self.now));
        let flares = self.hazards.thrown.iter().filter(|thrown| thrown.gadget == Gadget::Flare);
        let fires = self.hazards.patches.iter().filter(|patch| matches!(patch.kind, PatchKind::Fire(_)));
        let bearers = self.actors.enemies.iter().filter_map(move |enemy| match enemy.burnt_by(self.now) {
            Some(_) => Some(glow("fire", enemy.position, LIGHT.fire_tiles)),
            None => Some(glow("wisp", enemy.position, enemy.kind.def().lantern()?)),
        });
        (caps.map(move |cap| glow("glowcap", cap.position, LIGHT.glowcap_tiles)))
            .chain(flares.map(move |flare| glow("flare", flare.spot().position, LIGHT.flare_tiles)))
            .chain(fires.map(move |fire| glow("fire", fire.position, LIGHT.fire_tiles)))
            .chain(bearers)
    }

    /// The middles of the shadows that broken lamps leave on a floor that is otherwise lit.
    pub(crate) fn shadows(&self) -> impl Iterator<Item = Vector> {
        let broken = self.hazards.fixtures_of(FixtureKind::Lamp).filter(|lamp| lamp.set_off_at.is_some());
        broken.map(|lamp| lamp.position)
    }

    pub(crate) fn is_in_shadow(&self, point: Vector) -> bool {
        let reaches =
            |from: Vector, radius| from.is_within(radius, point) && self.terrain.is_in_sight(from, point);
        let lights = |glow: Light| reaches(glow.position, glow.radius);
        let is_unlit = if self.floor.level.is_dark() {
            !self.lamps().any(lights)
        } else {
            self.shadows().any(|lamp| reaches(lamp, LIGHT.broken_lamp_shadow_tiles.distance()))
        };
        is_unlit && !self.glows().any(lights)
    }

    /// Whether `viewer` sees more of an enemy than the glint of its eyes.
    pub(crate) fn is_discernible(&self, enemy: &Enemy, viewer: &Player) -> bool {
        let reach = LIGHT.night_sight_tiles.distance();
        !self.floor.level.is_dark()
            || viewer.has(Mutation::Antennae)
            || self.actors.players.iter().any(|player| player.position.is_within(reach, enemy.position))
            || !self.is_in_shadow(enemy.position)
    }
}
