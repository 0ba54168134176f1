//! What the rules announce: events for logs and the ticker, and cues for eyes and ears.

use serde::{Deserialize, Serialize};

use super::{Outbreak, city, medic::Duty, robot::RobotId};
use tandem_core::{
    Ticks, cue_kinds,
    geometry::{Angle, Distance, Tile, Vector},
    scene::{Cue, SpriteId},
};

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

/// The last robot to change sides, and when it did.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct News {
    pub(crate) robot: RobotId,
    pub(crate) since: Ticks,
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
    Fixture(u8),
}

impl From<Source> for SpriteId {
    fn from(source: Source) -> Self {
        let (range, number) = match source {
            Source::Marker(seat) => (0, seat),
            Source::NextStep(seat) => (1, seat),
            Source::Sights(seat) => (2, seat),
            Source::Robot(id) => (3, id.0),
            Source::Thing(serial) => (4, serial),
            Source::Fixture(number) => (5, number),
        };
        Self(range << u8::BITS | u32::from(number))
    }
}

impl Outbreak {
    pub(crate) fn report(&mut self, event: Event) {
        if let Event::Infected { robot, .. } | Event::Cured { robot } = event {
            self.news = Some(News { robot, since: self.board.now });
        }
        self.events.push(event);
    }

    fn push_cue(
        &mut self,
        kind: CueKind,
        source: Source,
        position: Vector,
        direction: Angle,
        radius: Distance,
    ) {
        self.cues.push(Cue {
            tick: self.board.now,
            kind,
            source: source.into(),
            position,
            direction,
            radius,
        });
    }

    pub(crate) fn cue(&mut self, kind: CueKind, id: RobotId) {
        let robot = &self.board[id];
        // Whatever a robot kicks up goes behind it.
        let back = robot.facing.angle() + Angle::degrees(180);
        self.push_cue(kind, Source::Robot(id), robot.position(), back, Distance::ZERO);
    }

    pub(crate) fn cue_between(&mut self, kind: CueKind, id: RobotId, other: RobotId) {
        let (from, to) = (self.board[id].position(), self.board[other].position());
        self.push_cue(kind, Source::Robot(id), from, from.angle_to(to), from.distance_to(to));
    }

    pub(crate) fn cue_on(&mut self, kind: CueKind, square: Tile) {
        self.push_cue(kind, Source::Fixture(0), city::middle(square), Angle::default(), Distance::ZERO);
    }

    /// A cue for the whole city, from its Safe Zone.
    pub(crate) fn announce(&mut self, kind: CueKind) {
        let zone = self.board.city().safe_zone;
        let middle = (city::middle(zone.corner) + city::middle(zone.far_corner())) / 2;
        self.push_cue(kind, Source::Fixture(0), middle, Angle::default(), Distance::ZERO);
    }
}
