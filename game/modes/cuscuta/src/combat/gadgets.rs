//! Drinking, throwing, and what each gadget does where it lands.

use tandem_core::geometry::{Distance, Vector};
use tandem_core::{PlayerId, Ticks};

use super::{Combat, afflictions::madden_near};
use crate::actors::{Action, Player};
use crate::cues::{CueKind, Part, Spot};
use crate::hazards::{Force, PatchKind, Thrown};
use crate::items::{GADGETS, Gadget, Supply};
use crate::journal::Journal;
use crate::layout::Terrain;

/// A throw past this many that lie about takes up the oldest, since a mine waits for ever.
const MOST_THROWN: usize = 16;

/// Heals at once, so that a hit in the middle of the drink cannot waste it.
pub(crate) fn drink_potion(journal: &mut Journal, player: &mut Player) {
    let is_hurt = player.health < player.full_health();
    if is_hurt && use_up(journal, player, Supply::Potions, Action::Drink, CueKind::Healed) {
        player.heal(GADGETS.potion_half_hearts);
    }
}

pub(crate) fn take_serum(now: Ticks, journal: &mut Journal, player: &mut Player) {
    if use_up(journal, player, Supply::Serums, Action::Drink, CueKind::Buffed) {
        player.buffed_until = player.buffed_until.max(now) + GADGETS.serum_ticks;
    }
}

impl Combat<'_> {
    pub(crate) fn throw_gadget(&mut self, seat: PlayerId) {
        let player = &mut self.actors.players[seat];
        player.facing = player.aim.unwrap_or(player.facing);
        let (spot @ Spot { id, position: from, facing }, gadget) = (player.spot(), player.belt.gadget);
        if !use_up(self.journal, player, Supply::Gadgets, Action::Throw, CueKind::Throw) {
            return;
        }
        let is_dropped = matches!(gadget, Gadget::SmokeBomb | Gadget::Mine);
        let range = if is_dropped { GADGETS.near_throw_tiles } else { GADGETS.far_throw_tiles }.distance();
        let clear = self.terrain.reach(from, facing, range) - Terrain::CLEARANCE;
        // A decoy is meant to land past its mark, and the others on it.
        let mark = self.target_ahead(spot, range, GADGETS.throw_help_degrees.angle());
        let to = (mark.filter(|_| !is_dropped && gadget != Gadget::Decoy))
            .unwrap_or(from + Vector::polar(facing, clear.max(Distance::ZERO)));
        let (id, thrown) = (Part::Thrown.born(id, self.now, 0), &mut self.hazards.thrown);
        thrown.push(Thrown { id, gadget, by: seat, from, to, age: Ticks::ZERO });
        thrown.drain(..thrown.len().saturating_sub(MOST_THROWN));
    }

    pub(crate) fn update_gadgets(&mut self) {
        let mut thrown = std::mem::take(&mut self.hazards.thrown);
        thrown.retain_mut(|thrown| {
            thrown.age += Ticks(1);
            !thrown.has_landed() || self.update_gadget(thrown)
        });
        self.hazards.thrown = thrown;
    }

    /// One tick of a gadget on the ground. Says whether it has more to do.
    fn update_gadget(&mut self, thrown: &Thrown) -> bool {
        let (tuning, spot, by) = (&*GADGETS, thrown.spot(), thrown.by);
        let lain = thrown.age.since(tuning.flight_ticks);
        match thrown.gadget {
            Gadget::Decoy => {
                let every = tuning.decoy_ring_every_ticks.0;
                if lain.0.is_multiple_of(every) {
                    self.journal.cue(CueKind::DecoyRing, spot);
                    self.stealth().make_noise(spot, tuning.decoy_noise_tiles.distance());
                }
                return lain.0 + 1 < tuning.decoy_rings * every;
            }
            Gadget::Flare => {
                if lain == Ticks::ZERO {
                    let force = Force::Daze(tuning.flare_daze_ticks);
                    self.hazards.prime_blast(self.now, spot, tuning.flare_pixels, force, by);
                }
                return lain < tuning.flare_burn_ticks;
            }
            Gadget::Mine => {
                let reach = tuning.mine_trigger_pixels.distance();
                if !self.targets().any(|(_, at, size)| at.is_within(reach + size, spot.position)) {
                    return true;
                }
                let force = Force::Harm(tuning.mine_points);
                self.hazards.prime_blast(self.now, spot, tuning.mine_blast_pixels, force, by);
            }
            Gadget::SmokeBomb => self.spill(PatchKind::Smoke, spot),
            Gadget::Firebomb => self.spill(PatchKind::Fire(by), spot),
            Gadget::Pheromone => {
                let reach = tuning.pheromone_pixels.distance();
                self.journal.cue_reaching(CueKind::Maddened, spot, reach);
                madden_near(self.now, &mut self.actors.enemies, spot.position, reach, by);
            }
        }
        false
    }
}

fn use_up(journal: &mut Journal, player: &mut Player, supply: Supply, action: Action, cue: CueKind) -> bool {
    let had_one = player.belt.spend(supply);
    if had_one {
        player.begin(action);
    }
    journal.cue(if had_one { cue } else { CueKind::Empty }, player.spot());
    had_one
}
