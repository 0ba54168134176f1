//! What all enemies have in common. Each kind's character is in a file of its own.

mod afflictions;
mod character;
mod hearing;
mod jostling;
mod lunges;
mod mind;
pub(crate) mod senses;
pub(crate) mod tactics;
mod walking;
mod wounds;

mod aegis;
mod bulwark;
mod crier;
mod dogbane;
mod ear;
mod gall;
mod hulk;
mod iris;
mod lash;
mod mender;
mod puffer;
mod ram;
mod stalk;
mod thorn;
mod wisp;

use serde::{Deserialize, Serialize};

use character::{Character, Footwork};
pub(crate) use mind::Mind;
pub(crate) use wounds::{Death, Remains};

use super::{
    Cuscuta,
    blows::Recoil,
    cues::Spot,
    floor::RoomId,
    room::Guard,
    terrain::Terrain,
    tuning,
    tuning::{Degrees, DegreesPerSecond, Pixels, PixelsPerSecond, Tiles},
};
use tandem_core::{
    Party, PlayerId, Ticks,
    geometry::{Angle, Distance, Tile, Vector},
    scene::{Percent, SpriteId, Threat},
};

/// How often enemies are put to sleep and woken.
const ROLL_CALL: u32 = 20;

/// Each name is that of an enemy's module, its table in the tuning and its look.
macro_rules! roster {
    ($($kind:ident $name:ident)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub(crate) enum Kind { $($kind),+ }

        #[derive(Debug, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub(crate) struct Bestiary { $($name: $name::$kind),+ }

        impl Kind {
            pub(crate) const ALL: [Self; [$(Self::$kind),+].len()] = [$(Self::$kind),+];

            pub(crate) fn character(self) -> &'static dyn Character {
                let bestiary = &tuning().enemies;
                match self { $(Self::$kind => &bestiary.$name),+ }
            }

            // Every enemy is asked these on every tick. A call through `character` would go astray in the
            // branch predictor each time; a match lets the kinds that have nothing to add share one branch.

            pub(crate) fn stats(self) -> &'static Stats {
                let bestiary = &tuning().enemies;
                match self { $(Self::$kind => bestiary.$name.stats()),+ }
            }

            fn turn_rate(self) -> Option<DegreesPerSecond> {
                let bestiary = &tuning().enemies;
                match self { $(Self::$kind => bestiary.$name.turn_rate()),+ }
            }

            fn calls_every(self) -> Option<Ticks> {
                let bestiary = &tuning().enemies;
                match self { $(Self::$kind => bestiary.$name.calls_every()),+ }
            }

            pub(crate) fn name(self) -> &'static str {
                match self { $(Self::$kind => stringify!($kind)),+ }
            }

            pub(crate) fn look(self) -> &'static str {
                match self { $(Self::$kind => concat!("cuscuta/", stringify!($name))),+ }
            }

            /// The name of the figure that says whether it ended the run.
            pub(crate) fn killer_figure(self) -> &'static str {
                match self { $(Self::$kind => concat!("killed_by_", stringify!($name))),+ }
            }
        }
    };
}

roster! {
    Stalk stalk  Iris iris  Puffer puffer  Crier crier  Gall gall  Wisp wisp  Ear ear  Mender mender
    Lash lash  Hulk hulk  Bulwark bulwark  Ram ram  Thorn thorn  Dogbane dogbane  Aegis aegis
}

impl Kind {
    /// Its letter on a map.
    pub(crate) fn sign(self) -> char {
        self.name().chars().next().unwrap_or('?')
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Family {
    /// Punishes stealth.
    Watcher,
    /// Punishes carnage.
    Brute,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Stats {
    pub(crate) family: Family,
    pub(crate) health_points: u16,
    pub(crate) radius_pixels: Pixels,
    patrol_pixels_per_second: PixelsPerSecond,
    hunt_pixels_per_second: PixelsPerSecond,
    pub(crate) beat_tiles: i32,
    rest_ticks: Ticks,
    pub(crate) sight_tiles: Tiles,
    sight_degrees: Degrees,
    memory_ticks: Ticks,
    call_tiles: Tiles,
    pub(crate) stagger_ticks: Ticks,
    pub(crate) takedown_ticks: Ticks,
    pub(crate) attack: Attack,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Attack {
    half_hearts: u8,
    range_pixels: Pixels,
    pub(crate) wind_up_ticks: Ticks,
    strike_ticks: Ticks,
    recover_ticks: Ticks,
    cooldown_ticks: Ticks,
}

/// What an enemy's body is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Act {
    Hatching,
    Standing,
    Moving,
    WindUp(PlayerId),
    Strike(PlayerId),
    Recover,
    Staggered,
    /// Asleep or stunned for this long, and open to a takedown from any side.
    Dazed(Ticks),
    /// At its own trade, such as ringing a bell.
    Working,
    /// In the grip of a takedown.
    Seized(PlayerId),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Enemy {
    pub(crate) id: SpriteId,
    pub(crate) kind: Kind,
    pub(crate) home: RoomId,
    pub(crate) position: Vector,
    pub(crate) facing: Angle,
    pub(crate) health: u16,
    pub(crate) act: Act,
    /// How long the act has lasted, not counting hit-stop.
    pub(crate) age: Ticks,
    pub(crate) mind: Mind,
    /// For how many ticks it has had someone in sight, less those since.
    suspicion: u8,
    /// The end of its beat that it is making for, and the other.
    beat: [Tile; 2],
    /// The point that it is walking straight at, and when it will think again.
    route: Option<(Vector, Ticks)>,
    /// When it can next attack.
    rested_at: Ticks,
    /// The place that its attack or its work is aimed at.
    pub(crate) mark: Vector,
    /// Whether it has seen a body, after which it notices twice as fast.
    pub(crate) is_wary: bool,
    /// Who set it alight, and until when it burns.
    burning: Option<(PlayerId, Ticks)>,
    /// Who turned it on its kin, and until when.
    madness: Option<(PlayerId, Ticks)>,
    pub(crate) recoil: Recoil,
}

impl Enemy {
    pub(crate) fn hatched(id: SpriteId, home: RoomId, Guard { kind, beat, facing }: Guard) -> Self {
        Self {
            id,
            kind,
            home,
            position: beat[0].centre(),
            facing,
            health: kind.stats().health_points,
            act: Act::Hatching,
            age: Ticks::ZERO,
            mind: Mind::Calm,
            suspicion: 0,
            beat: [beat[1], beat[0]],
            route: None,
            rested_at: Ticks::ZERO,
            mark: beat[0].centre(),
            is_wary: false,
            burning: None,
            madness: None,
            recoil: Recoil::default(),
        }
    }

    pub(crate) fn spot(&self) -> Spot {
        Spot { id: self.id, position: self.position, facing: self.facing }
    }

    pub(crate) fn radius(&self) -> Distance {
        self.kind.stats().radius_pixels.distance()
    }

    /// How long its act takes, unless something else has to end it.
    #[inline]
    pub(crate) fn act_length(&self) -> Option<Ticks> {
        let stats = || self.kind.stats();
        match self.act {
            Act::Standing | Act::Moving | Act::Working | Act::Seized(_) => None,
            Act::Dazed(length) => Some(length),
            Act::Hatching => Some(tuning().tactics.hatch_ticks),
            Act::WindUp(_) => Some(stats().attack.wind_up_ticks),
            Act::Strike(_) => Some(stats().attack.strike_ticks),
            Act::Recover => Some(stats().attack.recover_ticks),
            Act::Staggered => Some(stats().stagger_ticks),
        }
    }

    /// Where its attack would land, and how far the wind-up has come.
    pub(crate) fn threat(&self, terrain: &Terrain) -> Threat {
        let (position, shape) = self.kind.character().threat(self, terrain);
        let progress = Percent::of(self.age.0, self.kind.stats().attack.wind_up_ticks.0);
        Threat { position, facing: self.facing, shape, progress }
    }

    /// Whether nothing but a maul staggers it or knocks it back.
    pub(crate) fn is_steadfast(&self) -> bool {
        self.kind.stats().stagger_ticks == Ticks::ZERO
    }

    pub(crate) fn is_lurking(&self) -> bool {
        self.mind == Mind::Calm
            && matches!(self.act, Act::Hatching | Act::Standing)
            && self.kind.character().lurks()
    }

    pub(crate) fn seize(&mut self, by: PlayerId) {
        self.begin(Act::Seized(by));
    }

    pub(crate) fn swap_seats(&mut self) {
        if let Act::WindUp(seat) | Act::Strike(seat) | Act::Seized(seat) = &mut self.act {
            seat.swap();
        }
        if let Mind::Hunting { trail, .. } | Mind::Searching { trail, .. } = &mut self.mind {
            trail.quarry.swap();
        }
        self.burning.iter_mut().chain(&mut self.madness).for_each(|(by, _)| by.swap());
    }

    /// Whom it is winding up or striking at.
    fn victim(&self) -> Option<PlayerId> {
        if let Act::WindUp(seat) | Act::Strike(seat) = self.act { Some(seat) } else { None }
    }

    fn begin(&mut self, act: Act) {
        if self.act != act {
            (self.act, self.age) = (act, Ticks::ZERO);
        }
    }

    /// Whether this is its turn at something done every `period` ticks. Turns are spread over the enemies.
    fn has_turn(&self, now: Ticks, period: u32) -> bool {
        now.0.wrapping_add(self.id.0).is_multiple_of(period)
    }
}

impl Cuscuta {
    pub(crate) fn run_enemies(&mut self) {
        if self.tick.0.is_multiple_of(ROLL_CALL) {
            self.sleep_and_wake();
        }
        self.attackers
            .extend((0..self.enemies.len()).filter(|&index| self.enemies[index].victim().is_some()));
        for (index, shove) in jostling::shoves(&self.enemies).into_iter().enumerate() {
            let original = &mut self.enemies[index];
            if original.health == 0 || original.recoil.is_stopped_this_tick() {
                continue;
            }
            // It thinks as a copy, so that it can act on the game while it changes itself.
            // Copying field by field avoids `memcpy`, whose wide stores stall the first read.
            let mut enemy = Enemy { age: original.age + Ticks(1), ..*original };
            self.sense(&mut enemy);
            self.act(&mut enemy);
            self.jostle(&mut enemy, shove);
            if enemy.victim().is_some() && !self.attackers.contains(&index) {
                self.attackers.push(index);
            }
            self.enemies[index] = enemy;
        }
        self.attackers.clear();
    }

    /// Enemies far from every player are set aside, where ticks, snapshots and checksums do not pay for them.
    /// So is the Aegis while a player is alone, since it takes two to hurt it.
    fn sleep_and_wake(&mut self) {
        let [across, down] = tuning().tactics.awake_tiles;
        let waits_for_a_pair = |enemy: &Enemy| enemy.kind == Kind::Aegis && self.party == Party::Solo;
        let is_near = |enemy: &Enemy| {
            let mut offsets =
                self.players.iter().map(|player| player.position.tile() - enemy.position.tile());
            !waits_for_a_pair(enemy)
                && offsets.any(|offset| offset.x.abs() <= across && offset.y.abs() <= down)
        };
        let is_drowsy = |enemy: &Enemy| {
            (enemy.mind == Mind::Calm || waits_for_a_pair(enemy)) && enemy.health > 0 && !is_near(enemy)
        };
        if self.enemies.iter().any(is_drowsy) || self.sleepers.iter().any(is_near) {
            self.sleepers.edit(|sleepers| {
                sleepers.extend(self.enemies.extract_if(.., |enemy| is_drowsy(enemy)));
                self.enemies.extend(sleepers.extract_if(.., |enemy| is_near(enemy)));
            });
        }
    }
}
