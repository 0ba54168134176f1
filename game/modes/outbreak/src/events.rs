//! What the rules announce: events for logs and the ticker, and cues for eyes and ears.

use serde::{Deserialize, Serialize};
use tandem_core::geometry::{Angle, Distance, Tile, Vector};
use tandem_core::scene::{Cue, CueLog, SpriteId};
use tandem_core::{Ticks, cue_kinds};

use crate::board::{Board, Duty, RobotId};
use crate::city;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub(crate) enum Event {
    Delivered { robot: RobotId, delivered: u16 },
    Dodged { robot: RobotId, zombie: RobotId },
    Struck { robot: RobotId, zombie: RobotId },
    Infected { robot: RobotId, zombie: RobotId },
    Cured { robot: RobotId },
    DutyChanged { duty: Duty },
    Eaten,
}

cue_kinds! {
    Count "outbreak_count"
    Siren "outbreak_siren"
    Step "outbreak_step"
    Stomp "outbreak_stomp"
    Dash "outbreak_dash"
    Pounce "outbreak_pounce"
    Overheated "outbreak_overheated"
    Risen "outbreak_risen"
    Dodged "outbreak_dodged"
    Infected "outbreak_infected"
    Dropped "outbreak_dropped"
    PickedUp "outbreak_picked_up"
    Delivered "outbreak_delivered"
    Scored "outbreak_scored"
    ThingLost "outbreak_thing_lost"
    Thrown "outbreak_thrown"
    Struck "outbreak_struck"
    Evicted "outbreak_evicted"
    Emergency "outbreak_emergency"
    StoodDown "outbreak_stood_down"
    Cured "outbreak_cured"
    Eaten "outbreak_eaten"
    BeaconLit "outbreak_beacon_lit"
    Overrun "outbreak_overrun"
    Learnt "outbreak_learnt"
}

/// Whatever has a sprite.
#[derive(Clone, Copy)]
pub(crate) enum Source {
    /// The ring and the pointer on a seat's robot.
    Marker(u8),
    /// The square that a seat has chosen to step to.
    NextStep(u8),
    /// The sights on the zombie that a seat's throw would hit.
    Sights(u8),
    Robot(RobotId),
    Thing(u8),
    /// A building, a lamp or anything else that never moves, by its place in the list of them.
    Fixture(u32),
}

impl From<Source> for SpriteId {
    fn from(source: Source) -> Self {
        let (range, number) = match source {
            Source::Marker(seat) => (0, seat),
            Source::NextStep(seat) => (1, seat),
            Source::Sights(seat) => (2, seat),
            Source::Robot(id) => (3, id.0),
            Source::Thing(serial) => (4, serial),
            // Last, because a city may have more of them than a range holds.
            Source::Fixture(number) => return Self((5 << u8::BITS) + number),
        };
        Self(range << u8::BITS | u32::from(number))
    }
}

/// The last robot to change sides, and when it did.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Conversion {
    pub(crate) robot: RobotId,
    pub(crate) since: Ticks,
}

/// Where a system says what it has done: to later systems, to the scene, and to whoever logs the game.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Log {
    pub(crate) conversion: Option<Conversion>,
    pub(crate) cues: CueLog<CueKind>,
    /// Those of this tick. No later one depends on them.
    #[serde(skip)]
    pub(crate) events: Vec<Event>,
}

impl Log {
    pub(crate) fn begin_tick(&mut self, now: Ticks) {
        self.events.clear();
        self.cues.forget_old(now);
    }

    pub(crate) fn report(&mut self, event: Event, board: &Board) {
        if let Event::Infected { robot, .. } | Event::Cured { robot } = event {
            self.conversion = Some(Conversion { robot, since: board.now });
        }
        self.events.push(event);
    }

    pub(crate) fn cue(&mut self, kind: CueKind, board: &Board, id: RobotId) {
        // Whatever a robot kicks up goes behind it.
        let direction = board[id].facing.angle() + Angle::degrees(180);
        self.cues.push(Cue { direction, ..cue(kind, board, Source::Robot(id), board[id].position()) });
    }

    pub(crate) fn cue_between(&mut self, kind: CueKind, board: &Board, id: RobotId, other: RobotId) {
        let (from, to) = (board[id].position(), board[other].position());
        let (direction, radius) = (from.angle_to(to), from.distance_to(to));
        self.cues.push(Cue { direction, radius, ..cue(kind, board, Source::Robot(id), from) });
    }

    pub(crate) fn cue_on(&mut self, kind: CueKind, board: &Board, square: Tile) {
        self.cues.push(cue(kind, board, Source::Fixture(0), city::middle(square)));
    }

    /// A cue for the whole city, from its Safe Zone.
    pub(crate) fn announce(&mut self, kind: CueKind, board: &Board) {
        let zone = board.city().safe_zone;
        let middle = (city::middle(zone.corner) + city::middle(zone.far_corner())) / 2;
        self.cues.push(cue(kind, board, Source::Fixture(0), middle));
    }
}

fn cue(kind: CueKind, board: &Board, source: Source, position: Vector) -> Cue<CueKind> {
    let (direction, radius) = (Angle::default(), Distance::ZERO);
    Cue { tick: board.now, kind, source: source.into(), position, direction, radius }
}
