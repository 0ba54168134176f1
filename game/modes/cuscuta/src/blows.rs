//! Harm, done and taken: what a blow does to an enemy or a player, and what an attack covers.

use serde::{Deserialize, Serialize};

use super::{
    Cuscuta, Event,
    blasts::Force,
    carnage::Perk,
    cues::{CueKind, Spot},
    enemies::Kind,
    mutations::Mutation,
    player::{Action, Player},
    record::Count,
    tuning,
    weapons::Stats,
};
use tandem_core::{
    PlayerId, Ticks,
    geometry::{Angle, Distance, Vector},
    scene::{Threat, ThreatShape},
};

/// How long something that was hit shows white.
const FLASH: Ticks = Ticks(6);

/// What a hit does to a body besides hurting it.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Recoil {
    /// How much hit-stop is left.
    stop: Ticks,
    /// How far it has still to be knocked.
    knock: Vector,
    flash_until: Ticks,
}

impl Recoil {
    pub(crate) fn stop_for(&mut self, ticks: Ticks) {
        self.stop = self.stop.max(ticks);
    }

    pub(crate) fn knock(&mut self, direction: Angle, distance: Distance) {
        self.knock = Vector::polar(direction, distance);
    }

    pub(crate) fn flash(&mut self, now: Ticks) {
        self.flash_until = now + FLASH;
    }

    pub(crate) fn is_flashing(&self, now: Ticks) -> bool {
        now < self.flash_until
    }

    /// Spends a tick of hit-stop, if any is left.
    pub(crate) fn is_stopped_this_tick(&mut self) -> bool {
        let was_stopped = self.stop > Ticks::ZERO;
        self.stop = self.stop.since(Ticks(1));
        was_stopped
    }

    /// Spends a quarter of the knock that is left, so that it starts hard and dies away.
    pub(crate) fn next_knock(&mut self) -> Vector {
        let step = self.knock / 4;
        self.knock -= step;
        step
    }
}

/// What a player can hit. An index holds for the rest of the tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Enemy(usize),
    Pod(usize),
    Boss,
}

/// A player's hit.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Blow {
    pub(crate) by: PlayerId,
    pub(crate) points: u16,
    pub(crate) direction: Angle,
    pub(crate) knock: Distance,
    pub(crate) stop: Ticks,
    pub(crate) manner: Manner,
    /// How long it dazes.
    pub(crate) daze: Ticks,
    /// Whether it ignores a shield and, as a shot, flies on through a body.
    pub(crate) pierces: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Manner {
    Loud,
    /// It kills the unaware silently.
    Silent,
    /// Fire or a blast. Its kills are loud, but it does not tell where the player is.
    Area,
    /// The dungeon's own doing, which moves nobody's bar.
    Stray,
}

impl Blow {
    /// One that no weapon deals, and so has no weight behind it.
    pub(crate) fn indirect(by: PlayerId, points: u16, manner: Manner) -> Self {
        let (direction, knock, stop) = (Angle::default(), Distance::ZERO, Ticks::ZERO);
        Self { by, points, direction, knock, stop, manner, daze: Ticks::ZERO, pierces: true }
    }

    /// Whether a player dealt it in person.
    pub(crate) fn is_direct(&self) -> bool {
        matches!(self.manner, Manner::Loud | Manner::Silent)
    }

    /// Its points against something that may be off its guard.
    pub(crate) fn points_from(&self, striker: &Player, is_off_guard: bool) -> u16 {
        let is_ambush = is_off_guard && self.is_direct() && striker.has(Mutation::Ambusher);
        self.points.saturating_mul(if is_ambush { tuning().mutations.ambusher_times } else { 1 })
    }
}

impl Player {
    /// So many points, with the perk, the serum and mutations.
    pub(crate) fn empower(&self, points: u16, now: Ticks) -> u16 {
        let tuning = tuning();
        let is_butcher = self.carnage.perk() == Some(Perk::Butcher) && points > 0;
        let points = points + if is_butcher { tuning.carnage.butcher_extra_points } else { 0 };
        let percent = if self.is_buffed(now) { tuning.gadgets.serum_damage_percent } else { 100 };
        (points * percent).div_ceil(100)
            * if self.has(Mutation::GlassSap) { tuning.mutations.glass_sap_times } else { 1 }
    }
}

/// What hurt or saw a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Culprit {
    Enemy(Kind),
    /// That of the floor.
    Boss,
    Acid,
}

impl Cuscuta {
    /// Everything that can be hit, with its place and its radius.
    pub(crate) fn targets(&self) -> impl Iterator<Item = (Target, Vector, Distance)> {
        let enemies = self.enemies.iter().enumerate().filter(|(_, enemy)| enemy.health > 0);
        let pods = self.pods.iter().enumerate().filter(|(_, pod)| pod.is_swelling());
        let boss = self.boss.iter().filter(|boss| boss.can_be_hit());
        (enemies.map(|(index, enemy)| (Target::Enemy(index), enemy.position, enemy.radius())))
            .chain(pods.map(|(index, pod)| {
                (Target::Pod(index), pod.position, tuning().pods.radius_pixels.distance())
            }))
            .chain(boss.map(|boss| (Target::Boss, boss.position, tuning().boss.radius_pixels.distance())))
    }

    /// The blow that a player deals with a weapon, perk and serum included.
    pub(crate) fn blow_with(&self, seat: PlayerId, weapon: &Stats) -> Blow {
        let player = &self.players[seat];
        Blow {
            by: seat,
            points: player.empower(weapon.damage_points, self.tick),
            direction: player.facing,
            knock: weapon.knock_pixels.distance(),
            stop: weapon.hit_stop_ticks,
            manner: if weapon.noise_tiles.distance() == Distance::ZERO {
                Manner::Silent
            } else {
                Manner::Loud
            },
            daze: Ticks::ZERO,
            pierces: false,
        }
    }

    pub(crate) fn strike(&mut self, target: Target, blow: Blow) {
        match target {
            _ if self.is_sheltered(blow.by) => {}
            Target::Enemy(index) => self.wound_enemy(index, blow),
            Target::Pod(index) => self.burst_pod(index),
            Target::Boss => self.wound_boss(blow),
        }
    }

    /// Hurts a player, unless they cannot be hurt just now, and says whether it did.
    pub(crate) fn hurt_player(
        &mut self,
        seat: PlayerId,
        half_hearts: u8,
        direction: Angle,
        by: Culprit,
    ) -> bool {
        let is_spared = self.is_sheltered(seat) || self.finale.is_some() || self.is_leaving();
        let (tuning, player) = (&tuning().player, &mut self.players[seat]);
        if player.is_tumbling() && player.has(Mutation::AdrenalGland) {
            player.buff_until(self.tick + tuning::tuning().mutations.adrenal_gland_ticks);
        }
        if is_spared || !player.is_standing() || player.is_invulnerable(self.tick) {
            return false;
        }
        // Nobody goes down in the tutorial.
        let half_hearts = half_hearts.min(player.health.saturating_sub(self.tutorial.is_some().into()));
        player.health -= half_hearts;
        player.invulnerable_until = self.tick + tuning.hit_invulnerable_ticks;
        player.begin(Action::Hurt);
        player.recoil.stop_for(tuning.hit_stop_ticks);
        player.recoil.knock(direction, tuning.hit_knock_pixels.distance());
        player.recoil.flash(self.tick);
        self.cue(CueKind::PlayerHit, Spot { facing: direction, ..self.players[seat].spot() });
        self.count_up(seat, Count::HalfHeartsLost, half_hearts.into());
        if self.boss.as_ref().is_some_and(|boss| self.players[seat].is_in(boss.room)) {
            self.count_up(seat, Count::LostInArenas, half_hearts.into());
        }
        self.events.push(Event::PlayerHit { player: seat, by, half_hearts });
        self.pacing.add_strain(u16::from(half_hearts) * tuning::tuning().pacing.strain_per_half_heart);
        if self.players[seat].has(Mutation::NettleSkin) && by != Culprit::Acid {
            let (tuning, spot) = (&tuning::tuning().mutations, self.players[seat].spot());
            self.prime_blast(spot, tuning.nettle_skin_pixels, Force::Daze(tuning.nettle_skin_ticks), seat);
        }
        if self.players[seat].health == 0 {
            self.down(seat, by);
        }
        true
    }

    /// Lands an announced attack on every player that it covers and no wall shields.
    pub(crate) fn land(&mut self, threat: &Threat, half_hearts: u8, by: Culprit) {
        for &seat in self.party.seats() {
            let position = self.players[seat].position;
            // Only a player's middle counts, so that a near miss is a miss.
            if covers(threat, position, Distance::ZERO) && self.terrain.is_in_sight(threat.position, position)
            {
                self.hurt_player(seat, half_hearts, threat.position.angle_to(position), by);
            }
        }
    }
}

/// Whether an attack comes within `margin` of `point`.
pub(crate) fn covers(threat: &Threat, point: Vector, margin: Distance) -> bool {
    let offset = point - threat.position;
    match threat.shape {
        ThreatShape::Disc { radius } => threat.position.is_within(radius + margin, point),
        ThreatShape::Arc { radius, spread } => {
            let is_ahead = offset.angle().gap_to(threat.facing).0 <= spread.0 / 2;
            threat.position.is_within(if is_ahead { radius + margin } else { margin }, point)
        }
        ThreatShape::Lane { length, width } => {
            let local = Vector::polar(offset.angle() - threat.facing, offset.length());
            (-margin.0..=(length + margin).0).contains(&local.x) && local.y.abs() <= (width / 2 + margin).0
        }
    }
}
