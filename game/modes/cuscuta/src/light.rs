//! Light and shadow. Enemies see less far into shadow, and on the dark floor so do the players.

use serde::{Deserialize, Serialize};

use super::{
    Cuscuta, enemies::Enemy, fixtures::FixtureKind, gadgets::Gadget, mutations::Mutation, patches::PatchKind,
    player::Player, tuning, tuning::Tiles,
};
use tandem_core::geometry::{Distance, Vector};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tuning {
    lamp_tiles: Tiles,
    lamp_in_the_dark_tiles: Tiles,
    pub(crate) broken_lamp_shadow_tiles: Tiles,
    glowcap_tiles: Tiles,
    flare_tiles: Tiles,
    fire_tiles: Tiles,
    pub(crate) night_sight_tiles: Tiles,
}

/// A light that the rules reckon with.
#[derive(Clone, Copy)]
pub(crate) struct Glow {
    pub(crate) look: &'static str,
    pub(crate) position: Vector,
    pub(crate) radius: Distance,
}

impl Cuscuta {
    pub(crate) fn lamps(&self) -> impl Iterator<Item = Glow> {
        let tuning = &tuning().light;
        let radius =
            if self.floor.level.is_dark() { tuning.lamp_in_the_dark_tiles } else { tuning.lamp_tiles };
        let lamps =
            self.fixtures.iter().filter(|lamp| lamp.kind == FixtureKind::Lamp && lamp.set_off_at.is_none());
        lamps.map(move |lamp| Glow { look: "lamp", position: lamp.position, radius: radius.distance() })
    }

    /// Every light but the lamps.
    pub(crate) fn glows(&self) -> impl Iterator<Item = Glow> {
        let tuning = &tuning().light;
        let glow = |look, position, radius: Tiles| Glow { look, position, radius: radius.distance() };
        let caps =
            self.fixtures.iter().filter(|cap| cap.kind == FixtureKind::Glowcap && !cap.is_intact(self.tick));
        let flares = self.thrown.iter().filter(|thrown| thrown.gadget == Gadget::Flare);
        let fires = self.patches.iter().filter(|patch| matches!(patch.kind, PatchKind::Fire(_)));
        let bearers = self.enemies.iter().filter_map(move |enemy| match enemy.burnt_by(self.tick) {
            Some(_) => Some(glow("fire", enemy.position, tuning.fire_tiles)),
            None => Some(glow("wisp", enemy.position, enemy.kind.character().lantern()?)),
        });
        (caps.map(move |cap| glow("glowcap", cap.position, tuning.glowcap_tiles)))
            .chain(flares.map(move |flare| glow("flare", flare.spot().position, tuning.flare_tiles)))
            .chain(fires.map(move |fire| glow("fire", fire.position, tuning.fire_tiles)))
            .chain(bearers)
    }

    /// The middles of the shadows that broken lamps leave on a floor that is otherwise lit.
    pub(crate) fn shadows(&self) -> impl Iterator<Item = Vector> {
        let broken =
            self.fixtures.iter().filter(|lamp| lamp.kind == FixtureKind::Lamp && lamp.set_off_at.is_some());
        broken.map(|lamp| lamp.position)
    }

    pub(crate) fn is_in_shadow(&self, point: Vector) -> bool {
        let reaches =
            |from: Vector, radius| from.is_within(radius, point) && self.terrain.is_in_sight(from, point);
        let lights = |glow: Glow| reaches(glow.position, glow.radius);
        let is_unlit = if self.floor.level.is_dark() {
            !self.lamps().any(lights)
        } else {
            self.shadows().any(|lamp| reaches(lamp, tuning().light.broken_lamp_shadow_tiles.distance()))
        };
        is_unlit && !self.glows().any(lights)
    }

    /// Whether `viewer` sees more of an enemy than the glint of its eyes.
    pub(crate) fn is_discernible(&self, enemy: &Enemy, viewer: &Player) -> bool {
        let reach = tuning().light.night_sight_tiles.distance();
        !self.floor.level.is_dark()
            || viewer.has(Mutation::Antennae)
            || self.players.iter().any(|player| player.position.is_within(reach, enemy.position))
            || !self.is_in_shadow(enemy.position)
    }
}
