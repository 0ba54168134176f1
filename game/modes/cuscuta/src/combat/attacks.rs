//! The course of a player's attack, from the wind-up to the shot or the swing.

use tandem_core::geometry::{Angle, Distance, Vector};
use tandem_core::scene::Threat;
use tandem_core::tuning::Pixels;
use tandem_core::{Button, Input, PlayerId, Ticks};

use super::{Combat, hits::Target, missiles::parry_seeds, start_takedown};
use crate::actors::{Action, Blow, covers};
use crate::cues::{CueKind, Spot};
use crate::items::{Attack, Finisher, Mutation, Opening, Shot, Swing, Weapon};
use crate::layout::{Cell, FIXTURES, raze};

/// No blade reaches further than this.
const LONGEST_BLADE: Distance = Distance::tiles(4);

impl Combat<'_> {
    pub(crate) fn start_attack(&mut self, seat: PlayerId, before: Action) {
        let weapon = self.actors.players[seat].belt.wielded();
        if !self.actors.players[seat].belt.can_attack() {
            return self.journal.cue(CueKind::Empty, self.actors.players[seat].spot());
        }
        let chain = match before {
            Action::Attack { weapon: last, chain } if last == weapon => chain.wrapping_add(1),
            _ => 0,
        };
        self.actors.players[seat].begin(Action::Attack { weapon, chain });
        self.take_aim(seat, weapon);
        self.open_with(seat, weapon);
        if weapon.stats().wind_up_ticks == Ticks::ZERO {
            self.release(seat, weapon, chain);
        }
    }

    fn open_with(&mut self, seat: PlayerId, weapon: Weapon) {
        let spot = self.actors.players[seat].spot();
        match weapon.def().opening() {
            Some(Opening::Cue(cue)) => self.journal.cue(cue, spot),
            Some(Opening::Lunge { length, spread }) => {
                let near = weapon.stats().reach_pixels.distance() * 2 / 3;
                // A lunge at something that is already close would only end in touching it.
                if self.target_ahead(spot, near, spread.angle()).is_none() {
                    self.actors.players[seat].recoil.knock(spot.facing, length.distance());
                }
            }
            Some(Opening::Takedown) => {
                if let Some(victim) = self.actors.takedown_victim(self.floor, self.terrain, seat) {
                    start_takedown(self.actors, self.journal, seat, victim);
                }
            }
            None => {}
        }
    }

    pub(crate) fn advance_attack(&mut self, seat: PlayerId, weapon: Weapon, chain: u8, input: Input) {
        let (wind_up, player) = (weapon.stats().wind_up_ticks, &mut self.actors.players[seat]);
        if player.age > wind_up {
            return;
        }
        if weapon.def().is_drawn() {
            player.aim = input.aim().or(player.aim);
            player.facing = input.heading().unwrap_or(player.facing);
            if input.holds(Button::Primary) {
                player.age = player.age.min(wind_up.since(Ticks(1)));
            }
            self.take_aim(seat, weapon);
        }
        if self.actors.players[seat].age == wind_up {
            self.release(seat, weapon, chain);
        }
    }

    fn release(&mut self, seat: PlayerId, weapon: Weapon, chain: u8) {
        if weapon.def().ammunition().is_none_or(|supply| self.actors.players[seat].belt.spend(supply)) {
            let blow = self.actors.players[seat].blow_with(self.now, weapon);
            let reach = weapon.stats().reach_pixels.distance();
            match weapon.def().attack(chain) {
                Attack::Shot(shot) => self.fire(&shot, blow, reach),
                Attack::Swing(swing) => self.swing(&swing, blow, reach),
            }
            let spot = self.actors.players[seat].spot();
            self.stealth().make_noise(spot, weapon.stats().noise_tiles.distance());
        }
    }

    fn fire(&mut self, shot: &Shot, blow: Blow, range: Distance) {
        let shooter = &mut self.actors.players[blow.by];
        let from = shooter.spot();
        self.journal.cue(shot.cue, from);
        for direction in from.facing.fan(shot.fan, shot.count) {
            let blow = Blow { direction, daze: shot.daze, ..blow };
            self.hazards.shoot(self.now, shooter, shot, blow, range);
        }
        if let Some(recoil) = shot.recoil {
            shooter.recoil.knock(from.facing + Angle::degrees(180), recoil.distance());
        }
    }

    fn swing(&mut self, swing: &Swing, mut blow: Blow, reach: Distance) {
        (blow.daze, blow.pierces) = (swing.daze, swing.smashes);
        if let Some(Finisher { extra_points, knock_percent }) = swing.finisher {
            blow.points += extra_points;
            blow.knock = blow.knock.percent(knock_percent);
            blow.stop += blow.stop;
        }
        let from @ Spot { position, facing, .. } = self.actors.players[blow.by].spot();
        let head = Spot { position: position + Vector::polar(facing, reach / 2), ..from };
        let (spot, radius) = if swing.smashes { (head, reach / 2) } else { (from, reach) };
        self.journal.cue_reaching(swing.cue, spot, radius);
        let arc = from.threat(swing.shape);
        self.cut(&arc, blow, swing.tip);
        if swing.parries || self.actors.players[blow.by].has(Mutation::MirrorBark) {
            parry_seeds(self.hazards, self.journal, &self.actors.players[blow.by], &arc);
        }
        if swing.smashes {
            raze(self.terrain, Cell::Crate, spot.position, radius);
        }
    }

    /// Strikes everything in an arc, and stops the striker for a moment.
    fn cut(&mut self, arc: &Threat, blow: Blow, tip: Option<(Pixels, u16)>) {
        let is_hit = |&(_, position, radius): &(Target, _, _)| {
            covers(arc, position, radius) && self.terrain.is_in_sight(arc.position, position)
        };
        for (target, position, _) in self.targets().filter(is_hit).collect::<Vec<_>>() {
            let tip = tip.filter(|(from, _)| !arc.position.is_within(from.distance(), position));
            let points = blow.points * tip.map_or(1, |(_, times)| times);
            self.strike(target, Blow { direction: arc.position.angle_to(position), points, ..blow });
            self.actors.players[blow.by].recoil.stop_for(blow.stop);
        }
        let size = FIXTURES.radius_pixels.distance();
        self.strike_fixtures(blow.by, arc.position, LONGEST_BLADE, |position| covers(arc, position, size));
    }
}
