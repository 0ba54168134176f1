//! What all weapons have in common, and the course of an attack.

pub(crate) mod aim;
mod blowpipe;
mod bow;
mod gun;
mod knife;
mod maul;
mod pike;
mod scattergun;
mod sword;

use serde::{Deserialize, Serialize};

use super::{
    Cuscuta,
    blows::{Blow, Target, covers},
    cues::CueKind,
    loot::Supply,
    mutations::Mutation,
    player::Action,
    tuning,
    tuning::{Pixels, Tiles},
};
use tandem_core::{
    Button, Input, PlayerId, Ticks,
    geometry::{Angle, Distance, Vector},
    scene::{Percent, Threat, ThreatShape},
};

/// No blade reaches further than this.
const LONGEST_BLADE: Distance = Distance::tiles(4);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Weapon {
    Sword,
    Knife,
    Bow,
    Gun,
    Pike,
    Maul,
    Scattergun,
    Blowpipe,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Armoury {
    sword: sword::Sword,
    knife: knife::Knife,
    bow: bow::Bow,
    gun: gun::Gun,
    pike: pike::Pike,
    maul: maul::Maul,
    scattergun: scattergun::Scattergun,
    blowpipe: blowpipe::Blowpipe,
}

impl Weapon {
    pub(crate) fn arm(self) -> &'static dyn Arm {
        let armoury = &tuning().weapons;
        match self {
            Self::Sword => &armoury.sword,
            Self::Knife => &armoury.knife,
            Self::Bow => &armoury.bow,
            Self::Gun => &armoury.gun,
            Self::Pike => &armoury.pike,
            Self::Maul => &armoury.maul,
            Self::Scattergun => &armoury.scattergun,
            Self::Blowpipe => &armoury.blowpipe,
        }
    }

    pub(crate) fn stats(self) -> &'static Stats {
        self.arm().stats()
    }
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Stats {
    pub(crate) damage_points: u16,
    pub(crate) wind_up_ticks: Ticks,
    pub(crate) total_ticks: Ticks,
    pub(crate) reach_pixels: Pixels,
    /// A weapon that makes none kills the unaware silently.
    pub(crate) noise_tiles: Tiles,
    pub(crate) knock_pixels: Pixels,
    pub(crate) hit_stop_ticks: Ticks,
    pub(crate) move_percent: i32,
}

/// One weapon's tuning and behaviour.
pub(crate) trait Arm {
    fn look(&self) -> &'static str;

    /// Its title, and what it does.
    fn words(&self) -> (&'static str, &'static str);

    fn stats(&self) -> &Stats;

    /// What each attack uses up, if it shoots.
    fn ammunition(&self) -> Option<Supply> {
        None
    }

    /// Whether its wind-up waits for the button to be let go.
    fn is_drawn(&self) -> bool {
        false
    }

    /// Called as the wind-up starts.
    fn ready(&self, _game: &mut Cuscuta, _seat: PlayerId) {}

    /// Called as the wind-up ends, after `chain` attacks in a row.
    fn release(&self, game: &mut Cuscuta, blow: Blow, chain: u8);
}

impl Cuscuta {
    pub(crate) fn start_attack(&mut self, seat: PlayerId, before: Action) {
        let weapon = self.players[seat].belt.wielded();
        if !self.players[seat].belt.can_attack() {
            return self.cue(CueKind::Empty, self.players[seat].spot());
        }
        let chain = match before {
            Action::Attack { weapon: last, chain } if last == weapon => chain.wrapping_add(1),
            _ => 0,
        };
        self.players[seat].begin(Action::Attack { weapon, chain });
        self.take_aim(seat, weapon);
        weapon.arm().ready(self, seat);
        if weapon.stats().wind_up_ticks == Ticks::ZERO {
            self.release(seat, weapon, chain);
        }
    }

    pub(crate) fn carry_on_attack(&mut self, seat: PlayerId, weapon: Weapon, chain: u8, input: Input) {
        let (wind_up, player) = (weapon.stats().wind_up_ticks, &mut self.players[seat]);
        if player.age > wind_up {
            return;
        }
        if weapon.arm().is_drawn() {
            player.aim = input.aim().or(player.aim);
            player.facing = input.heading().unwrap_or(player.facing);
            if input.holds(Button::Primary) {
                player.age = player.age.min(wind_up.since(Ticks(1)));
            }
            self.take_aim(seat, weapon);
        }
        if self.players[seat].age == wind_up {
            self.release(seat, weapon, chain);
        }
    }

    fn release(&mut self, seat: PlayerId, weapon: Weapon, chain: u8) {
        if weapon.arm().ammunition().is_none_or(|supply| self.players[seat].belt.spend(supply)) {
            weapon.arm().release(self, self.blow_with(seat, weapon.stats()), chain);
            self.make_noise(self.players[seat].spot(), weapon.stats().noise_tiles.distance());
        }
    }

    /// The slice in front of a player that a blade covers.
    fn arc_of(&self, seat: PlayerId, blade: &Stats, spread: Angle) -> Threat {
        let shape = ThreatShape::Arc { radius: blade.reach_pixels.distance(), spread };
        let player = &self.players[seat];
        Threat { position: player.position, facing: player.facing, shape, progress: Percent(100) }
    }

    fn cut(&mut self, arc: &Threat, blow: Blow) {
        self.cut_with(arc, blow, |_| blow.points);
    }

    /// Strikes everything in an arc, for points that depend on where it is, and stops the striker for a moment.
    fn cut_with(&mut self, arc: &Threat, blow: Blow, points_at: impl Fn(Vector) -> u16) {
        let is_hit = |&(_, position, radius): &(Target, _, _)| {
            covers(arc, position, radius) && self.terrain.is_in_sight(arc.position, position)
        };
        for (target, position, _) in self.targets().filter(is_hit).collect::<Vec<_>>() {
            self.strike(
                target,
                Blow { direction: arc.position.angle_to(position), points: points_at(position), ..blow },
            );
            self.players[blow.by].recoil.stop_for(blow.stop);
        }
        let size = tuning().fixtures.radius_pixels.distance();
        self.strike_fixtures(blow.by, arc.position, LONGEST_BLADE, |position| covers(arc, position, size));
        if self.players[blow.by].has(Mutation::MirrorBark) {
            self.parry_seeds(arc, blow.by);
        }
    }
}
