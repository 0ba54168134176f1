//! The potion, the serum and the decoy.

use serde::{Deserialize, Serialize};

use super::{
    Cuscuta,
    cues::{CueKind, Part, Spot},
    loot::Supply,
    player::Action,
    terrain::Terrain,
    tuning,
    tuning::{Pixels, Tiles},
};
use crate::{
    PlayerId, Ticks,
    geometry::{Distance, Vector},
    scene::SpriteId,
};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Tuning {
    pub(super) drink_ticks: Ticks,
    pub(super) throw_ticks: Ticks,
    pub(super) move_percent: i32,
    pub(super) potion_half_hearts: u8,
    pub(super) serum_ticks: Ticks,
    pub(super) serum_damage_percent: u16,
    pub(super) serum_speed_percent: i32,
    decoy_throw_tiles: Tiles,
    decoy_flight_ticks: Ticks,
    decoy_arc_pixels: Pixels,
    decoy_rings: u32,
    decoy_ring_every_ticks: Ticks,
    decoy_noise_tiles: Tiles,
}

/// A thrown noisemaker.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Decoy {
    id: SpriteId,
    from: Vector,
    to: Vector,
    pub(super) age: Ticks,
}

impl Decoy {
    pub(super) fn spot(&self) -> Spot {
        let (flown, flight) = self.flight();
        let position = self.from + (self.to - self.from) * flown / flight;
        Spot { id: self.id, position, facing: self.from.angle_to(self.to) }
    }

    /// How high its arc has taken it.
    pub(super) fn lift(&self) -> Distance {
        let (flown, flight) = self.flight();
        tuning().gadgets.decoy_arc_pixels.distance() * 4 * flown * (flight - flown) / flight.pow(2)
    }

    pub(super) fn has_landed(&self) -> bool {
        self.age >= tuning().gadgets.decoy_flight_ticks
    }

    fn flight(&self) -> (i32, i32) {
        let flight = tuning().gadgets.decoy_flight_ticks;
        (self.age.min(flight).0 as i32, flight.0 as i32)
    }
}

impl Cuscuta {
    /// Heals at once, so that a hit in the middle of the drink cannot waste it.
    pub(super) fn drink_potion(&mut self, seat: PlayerId) {
        let is_hurt = self.players[seat].health < tuning().player.half_hearts;
        if is_hurt && self.use_up(seat, Supply::Potions, Action::Drink, CueKind::Healed) {
            self.players[seat].heal(tuning().gadgets.potion_half_hearts);
        }
    }

    pub(super) fn take_serum(&mut self, seat: PlayerId) {
        if self.use_up(seat, Supply::Serums, Action::Drink, CueKind::Buffed) {
            let player = &mut self.players[seat];
            player.buffed_until = player.buffed_until.max(self.tick) + tuning().gadgets.serum_ticks;
        }
    }

    pub(super) fn throw_decoy(&mut self, seat: PlayerId) {
        let player = &mut self.players[seat];
        player.facing = player.aim.unwrap_or(player.facing);
        let Spot { id, position: from, facing } = player.spot();
        if self.use_up(seat, Supply::Decoys, Action::Throw, CueKind::Throw) {
            let clear = self.terrain.reach(from, facing, tuning().gadgets.decoy_throw_tiles.distance());
            let to = from + Vector::polar(facing, (clear - Terrain::CLEARANCE).max(Distance::ZERO));
            self.decoys.push(Decoy { id: Part::Decoy.born(id, self.tick, 0), from, to, age: Ticks::ZERO });
        }
    }

    fn use_up(&mut self, seat: PlayerId, supply: Supply, action: Action, cue: CueKind) -> bool {
        let had_one = self.players[seat].belt.spend(supply);
        if had_one {
            self.players[seat].begin(action);
        }
        self.cue(if had_one { cue } else { CueKind::Empty }, self.players[seat].spot());
        had_one
    }

    pub(super) fn ring_decoys(&mut self) {
        let tuning = &tuning().gadgets;
        let mut decoys = std::mem::take(&mut self.decoys);
        decoys.retain_mut(|decoy| {
            decoy.age += Ticks(1);
            let (ringing, every) =
                (decoy.age.since(tuning.decoy_flight_ticks).0, tuning.decoy_ring_every_ticks.0);
            if decoy.has_landed() && ringing.is_multiple_of(every) {
                self.cue(CueKind::DecoyRing, decoy.spot());
                self.make_noise(decoy.spot(), tuning.decoy_noise_tiles.distance());
            }
            ringing + 1 < tuning.decoy_rings * every
        });
        self.decoys = decoys;
    }
}
