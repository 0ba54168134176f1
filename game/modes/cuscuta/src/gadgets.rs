//! The potion, the serum, and the six gadgets that are thrown from the pocket.

use serde::{Deserialize, Serialize};

use super::{
    Cuscuta,
    blasts::Force,
    cues::{CueKind, Part, Spot},
    loot::Supply,
    patches::PatchKind,
    player::Action,
    terrain::Terrain,
    tuning,
    tuning::{Degrees, Pixels, Tiles},
};
use tandem_core::{
    PlayerId, Ticks,
    geometry::{Distance, Vector},
    scene::SpriteId,
};

/// A throw past this many that lie about takes up the oldest, since a mine waits for ever.
const MOST_THROWN: usize = 16;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tuning {
    pub(crate) drink_ticks: Ticks,
    pub(crate) throw_ticks: Ticks,
    pub(crate) move_percent: i32,
    pub(crate) potion_half_hearts: u8,
    pub(crate) serum_ticks: Ticks,
    pub(crate) serum_damage_percent: u16,
    pub(crate) serum_speed_percent: i32,
    far_throw_tiles: Tiles,
    near_throw_tiles: Tiles,
    throw_help_degrees: Degrees,
    flight_ticks: Ticks,
    arc_pixels: Pixels,
    decoy_rings: u32,
    decoy_ring_every_ticks: Ticks,
    decoy_noise_tiles: Tiles,
    mine_trigger_pixels: Pixels,
    mine_blast_pixels: Pixels,
    mine_points: u16,
    flare_pixels: Pixels,
    flare_daze_ticks: Ticks,
    flare_burn_ticks: Ticks,
    pheromone_pixels: Pixels,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Gadget {
    Decoy,
    SmokeBomb,
    Mine,
    Firebomb,
    Flare,
    Pheromone,
}

impl Gadget {
    pub(crate) const ALL: [Self; 6] =
        [Self::Decoy, Self::SmokeBomb, Self::Mine, Self::Firebomb, Self::Flare, Self::Pheromone];

    pub(crate) fn look(self) -> &'static str {
        [
            "cuscuta/decoy",
            "cuscuta/smoke_bomb",
            "cuscuta/mine",
            "cuscuta/firebomb",
            "cuscuta/flare",
            "cuscuta/pheromone",
        ][self as usize]
    }

    /// Its title, and what it does.
    pub(crate) fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Decoy => ("Decoy", "Rings where it lands, and draws enemies to look."),
            Self::SmokeBomb => {
                ("Smoke bomb", "Bursts at your feet. Nothing sees into the cloud or through it.")
            }
            Self::Mine => ("Mine", "Waits at your feet for an enemy, and blows up."),
            Self::Firebomb => ("Firebomb", "Burns enemies and growth, and detonates spores."),
            Self::Flare => ("Flare", "Dazes everything near it, and lights the dark."),
            Self::Pheromone => ("Pheromone", "The enemy that it lands on turns on its own kind."),
        }
    }
}

/// A gadget in the air, or at work where it has landed.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Thrown {
    id: SpriteId,
    pub(crate) gadget: Gadget,
    pub(crate) by: PlayerId,
    from: Vector,
    to: Vector,
    age: Ticks,
}

impl Thrown {
    pub(crate) fn spot(&self) -> Spot {
        let (flown, flight) = self.flight();
        let position = self.from + (self.to - self.from) * flown / flight;
        Spot { id: self.id, position, facing: self.from.angle_to(self.to) }
    }

    /// How high its arc has taken it.
    pub(crate) fn lift(&self) -> Distance {
        let (flown, flight) = self.flight();
        tuning().gadgets.arc_pixels.distance() * 4 * flown * (flight - flown) / flight.pow(2)
    }

    pub(crate) fn has_landed(&self) -> bool {
        self.age >= tuning().gadgets.flight_ticks
    }

    fn flight(&self) -> (i32, i32) {
        let flight = tuning().gadgets.flight_ticks;
        (self.age.min(flight).0 as i32, flight.0 as i32)
    }
}

impl Cuscuta {
    /// Heals at once, so that a hit in the middle of the drink cannot waste it.
    pub(crate) fn drink_potion(&mut self, seat: PlayerId) {
        let is_hurt = self.players[seat].health < self.players[seat].full_health();
        if is_hurt && self.use_up(seat, Supply::Potions, Action::Drink, CueKind::Healed) {
            self.players[seat].heal(tuning().gadgets.potion_half_hearts);
        }
    }

    pub(crate) fn take_serum(&mut self, seat: PlayerId) {
        if self.use_up(seat, Supply::Serums, Action::Drink, CueKind::Buffed) {
            let player = &mut self.players[seat];
            player.buffed_until = player.buffed_until.max(self.tick) + tuning().gadgets.serum_ticks;
        }
    }

    pub(crate) fn throw_gadget(&mut self, seat: PlayerId) {
        let (tuning, player) = (&tuning().gadgets, &mut self.players[seat]);
        player.facing = player.aim.unwrap_or(player.facing);
        let (Spot { id, position: from, facing }, gadget) = (player.spot(), player.belt.gadget);
        if !self.use_up(seat, Supply::Gadgets, Action::Throw, CueKind::Throw) {
            return;
        }
        let is_dropped = matches!(gadget, Gadget::SmokeBomb | Gadget::Mine);
        let range = if is_dropped { tuning.near_throw_tiles } else { tuning.far_throw_tiles }.distance();
        let clear = self.terrain.reach(from, facing, range) - Terrain::CLEARANCE;
        // A decoy is meant to land past its mark, and the others on it.
        let mark = self.target_towards(from, facing, range, tuning.throw_help_degrees.angle());
        let to = (mark.filter(|_| !is_dropped && gadget != Gadget::Decoy))
            .unwrap_or(from + Vector::polar(facing, clear.max(Distance::ZERO)));
        self.thrown.push(Thrown {
            id: Part::Thrown.born(id, self.tick, 0),
            gadget,
            by: seat,
            from,
            to,
            age: Ticks::ZERO,
        });
        self.thrown.drain(..self.thrown.len().saturating_sub(MOST_THROWN));
    }

    fn use_up(&mut self, seat: PlayerId, supply: Supply, action: Action, cue: CueKind) -> bool {
        let had_one = self.players[seat].belt.spend(supply);
        if had_one {
            self.players[seat].begin(action);
        }
        self.cue(if had_one { cue } else { CueKind::Empty }, self.players[seat].spot());
        had_one
    }

    pub(crate) fn fly_gadgets(&mut self) {
        let mut thrown = std::mem::take(&mut self.thrown);
        thrown.retain_mut(|thrown| {
            thrown.age += Ticks(1);
            !thrown.has_landed() || self.work_gadget(thrown)
        });
        self.thrown = thrown;
    }

    /// One tick of a gadget on the ground. Says whether it has more to do.
    fn work_gadget(&mut self, thrown: &Thrown) -> bool {
        let (tuning, spot, by) = (&tuning().gadgets, thrown.spot(), thrown.by);
        let lain = thrown.age.since(tuning.flight_ticks);
        match thrown.gadget {
            Gadget::Decoy => {
                let every = tuning.decoy_ring_every_ticks.0;
                if lain.0.is_multiple_of(every) {
                    self.cue(CueKind::DecoyRing, spot);
                    self.make_noise(spot, tuning.decoy_noise_tiles.distance());
                }
                return lain.0 + 1 < tuning.decoy_rings * every;
            }
            Gadget::Flare => {
                if lain == Ticks::ZERO {
                    self.prime_blast(spot, tuning.flare_pixels, Force::Daze(tuning.flare_daze_ticks), by);
                }
                return lain < tuning.flare_burn_ticks;
            }
            Gadget::Mine => {
                let reach = tuning.mine_trigger_pixels.distance();
                if !self.targets().any(|(_, at, size)| at.is_within(reach + size, spot.position)) {
                    return true;
                }
                self.prime_blast(spot, tuning.mine_blast_pixels, Force::Harm(tuning.mine_points), by);
            }
            Gadget::SmokeBomb => self.spill(PatchKind::Smoke, spot),
            Gadget::Firebomb => self.spill(PatchKind::Fire(by), spot),
            Gadget::Pheromone => self.madden_nearest(spot, tuning.pheromone_pixels.distance(), by),
        }
        false
    }
}
