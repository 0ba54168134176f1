//! What the rules announce: events for logs, and cues for eyes and ears.

use serde::{Deserialize, Serialize};
use tandem_core::geometry::{Angle, Distance, Vector};
use tandem_core::scene::{Cue, CueLog, SpriteId};
use tandem_core::{PlayerId, Ticks, cue_kinds};

use crate::campus::{ObstacleKind, PowerUp};
use crate::settings::Side;

/// Each note of an engine covers this much of its speed.
const SPEED_A_NOTE: Distance = Distance(115);

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub(crate) enum Event {
    ChaseStarted { driver: Option<PlayerId> },
    Damaged { side: Side, cause: Cause, amount: u32, health: u32 },
    PowerUpTaken { kind: PowerUp },
    Lap { laps: u32, score: u32 },
    CopWrecked,
    BuggyWrecked { ticks: Ticks, score: u32 },
}

/// What damaged a car.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Cause {
    Cop,
    Wall,
    Traffic,
    Computer,
    Obstacle(ObstacleKind),
}

/// What counts for the buggy's record, and is too slight for an event.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Stunt {
    Drift,
    Tent,
    ComputerHit,
}

cue_kinds! {
    RedLight "racers_red_light"
    GreenLight "racers_green_light"
    Engine0 "racers_engine_0"
    Engine1 "racers_engine_1"
    Engine2 "racers_engine_2"
    Engine3 "racers_engine_3"
    Engine4 "racers_engine_4"
    Engine5 "racers_engine_5"
    Engine6 "racers_engine_6"
    Engine7 "racers_engine_7"
    CruiserSlow "racers_cruiser_slow"
    CruiserFast "racers_cruiser_fast"
    Screech "racers_screech"
    Turf "racers_turf"
    Powder "racers_powder"
    Spray "racers_spray"
    Splash "racers_splash"
    Scrape "racers_scrape"
    Smoke "racers_smoke"
    DriftCharged "racers_drift_charged"
    Boost "racers_boost"
    Landing "racers_landing"
    Wall "racers_wall"
    Horn "racers_horn"
    Tree "racers_tree"
    LampPost "racers_lamp_post"
    Bin "racers_bin"
    Bench "racers_bench"
    Gate "racers_gate"
    Alarm "racers_alarm"
    Tent "racers_tent"
    WindUp "racers_wind_up"
    Ram "racers_ram"
    Rammed "racers_rammed"
    Wreck "racers_wreck"
    CopArrives "racers_cop_arrives"
    Computers "racers_computers"
    Turbo "racers_turbo"
    Stealth "racers_stealth"
    Immunity "racers_immunity"
    Health "racers_health"
    Throw "racers_throw"
    ComputerHit "racers_computer_hit"
    Checkpoint "racers_checkpoint"
    Lap "racers_lap"
    LessonLearnt "racers_lesson_learnt"
}

impl CueKind {
    pub(crate) fn engine(side: Side, speed: Distance) -> Self {
        use CueKind::{Engine0, Engine1, Engine2, Engine3, Engine4, Engine5, Engine6, Engine7};
        let note = (speed.0 / SPEED_A_NOTE.0).min(7) as usize;
        match side {
            Side::Buggy => [Engine0, Engine1, Engine2, Engine3, Engine4, Engine5, Engine6, Engine7][note],
            Side::Cop if note < 4 => Self::CruiserSlow,
            Side::Cop => Self::CruiserFast,
        }
    }

    pub(crate) fn breaking(kind: ObstacleKind) -> Self {
        match kind {
            ObstacleKind::Tent => Self::Tent,
            ObstacleKind::Gate => Self::Gate,
            ObstacleKind::Bench => Self::Bench,
            ObstacleKind::EmergencyLamp => Self::Alarm,
            ObstacleKind::LampPost => Self::LampPost,
            ObstacleKind::Bin => Self::Bin,
            ObstacleKind::Tree => Self::Tree,
        }
    }

    pub(crate) fn taking(kind: PowerUp) -> Self {
        match kind {
            PowerUp::Computers => Self::Computers,
            PowerUp::Turbo => Self::Turbo,
            PowerUp::Stealth => Self::Stealth,
            PowerUp::Immunity => Self::Immunity,
            PowerUp::Health => Self::Health,
        }
    }
}

/// What a sprite or a cue stands for.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Source {
    Car(Side),
    /// What is drawn with a car, such as its flames, numbered from 0 for each.
    Trim(Side, u8),
    Commuter(usize),
    Obstacle(usize),
    /// Part of the circuit: a flag, or the traffic light.
    Marker(u32),
    /// These two are told apart by when they appeared.
    Pickup(Ticks),
    Computer(Ticks),
}

impl Source {
    /// A car has the id of the seat that drives it. The computer has the empty seat's.
    pub(crate) fn id(self, host: Side) -> SpriteId {
        let (sort, number) = match self {
            Self::Car(side) => return PlayerId::BOTH[usize::from(side != host)].into(),
            Self::Trim(side, number) => (1, 2 * u32::from(number) + side as u32),
            Self::Commuter(index) => (2, index as u32),
            Self::Obstacle(index) => (3, index as u32),
            Self::Marker(number) => (4, number),
            Self::Pickup(since) => (5, since.0),
            Self::Computer(thrown) => (6, thrown.0),
        };
        SpriteId(sort << 16 | number & 0xffff)
    }
}

/// Where a system says what it has done. Only the cues outlast their tick.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Log {
    pub(crate) cues: CueLog<CueKind>,
    #[serde(skip)]
    pub(crate) events: Vec<Event>,
    #[serde(skip)]
    pub(crate) stunts: Vec<Stunt>,
    /// What this tick's cues are stamped with: the time, and which car the first seat has.
    #[serde(skip)]
    stamp: (Ticks, Side),
}

impl Log {
    pub(crate) fn begin_tick(&mut self, now: Ticks, host: Side) {
        self.stamp = (now, host);
        self.events.clear();
        self.stunts.clear();
        self.cues.forget_old(now);
    }

    pub(crate) fn cue(&mut self, kind: CueKind, source: Source, position: Vector, direction: Angle) {
        let (tick, source) = (self.stamp.0, source.id(self.stamp.1));
        self.cues.push(Cue { tick, kind, source, position, direction, radius: Distance::ZERO });
    }
}
