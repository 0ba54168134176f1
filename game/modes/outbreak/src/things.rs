//! Things: where they come from, and their being picked up, delivered or thrown.

use serde::{Deserialize, Serialize};

use super::{
    Outbreak,
    board::Board,
    events::{CueKind, Event},
    robot::{Cause, RobotId},
    tuning::tuning,
};
use tandem_core::{Random, Ticks, geometry::Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Thing {
    /// Tells it from the others in play, and picks its look.
    pub(crate) serial: u8,
    pub(crate) appeared: Ticks,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Supply {
    places: Random,
    next_serial: u8,
    is_restocking: bool,
}

impl Supply {
    pub(crate) fn new(seed: u64, turn: u32) -> Self {
        Self { places: Random::stream(seed, "things", turn), next_serial: 0, is_restocking: false }
    }
}

impl Board {
    /// Lying or carried.
    pub(crate) fn things(&self) -> impl Iterator<Item = Thing> {
        let carried = self.robots.iter().filter_map(|robot| robot.carrying);
        self.lying.iter().map(|&(_, thing)| thing).chain(carried)
    }

    pub(crate) fn most_things(&self) -> usize {
        self.robots.len().saturating_sub(tuning().things.fewer_than_robots.into())
    }

    /// The zombie that a throw by this robot would hit: the nearest in range, and one that is up before one that is not.
    pub(crate) fn mark_of(&self, id: RobotId) -> Option<RobotId> {
        let thrower = &self[id];
        thrower.carrying.filter(|_| thrower.halt.is_none())?;
        let distances = self.zombies().map(|(id, zombie)| {
            (zombie.halt.is_some(), self.city().walk.between(thrower.square, zombie.square), id)
        });
        let in_range = distances.filter(|&(_, steps, _)| steps <= tuning().things.throw_squares.into());
        in_range.min().map(|(.., id)| id)
    }
}

impl Outbreak {
    pub(crate) fn put_a_thing_on(&mut self, square: Tile) {
        let thing = self.new_thing();
        self.board.lying.push((square, thing));
    }

    pub(crate) fn new_thing(&mut self) -> Thing {
        while self.board.things().any(|thing| thing.serial == self.supply.next_serial) {
            self.supply.next_serial = self.supply.next_serial.wrapping_add(1);
        }
        let thing = Thing { serial: self.supply.next_serial, appeared: self.board.now };
        self.supply.next_serial = self.supply.next_serial.wrapping_add(1);
        thing
    }

    pub(crate) fn strew_a_thing(&mut self) -> Option<Tile> {
        let board = &self.board;
        let taken = || {
            board.lying.iter().map(|&(square, _)| square).chain(board.robots.iter().map(|robot| robot.square))
        };
        let free: Vec<_> =
            board.city().streets().filter(|&square| taken().all(|other| other != square)).collect();
        let square = *self.supply.places.pick(&free)?;
        self.put_a_thing_on(square);
        Some(square)
    }

    pub(crate) fn restock(&mut self) {
        let count = self.board.things().count();
        self.supply.is_restocking |= count <= tuning().things.threshold.into();
        self.supply.is_restocking &= count < self.board.most_things() && self.lesson.is_none();
        if self.supply.is_restocking
            && self.board.turn().is_multiple_of(2)
            && let Some(square) = self.strew_a_thing()
        {
            self.supply.is_restocking = count + 1 < self.board.most_things();
            self.cue_on(CueKind::Dropped, square);
        }
    }

    pub(crate) fn handle_things(&mut self, id: RobotId) {
        let robot = &self.board[id];
        if robot.is_zombie() || !robot.has_arrived() {
            return;
        }
        let underfoot = self.board.lying.iter().position(|&(square, _)| square == robot.square);
        if let (Some(index), None) = (underfoot, robot.carrying) {
            self.board[id].carrying = Some(self.board.lying.remove(index).1);
            self.cue(CueKind::PickedUp, id);
        }
        self.eat_if_starving(id);
        if self.board.city().safe_zone.contains(self.board[id].square)
            && self.board[id].carrying.take().is_some()
        {
            self.deliver(id);
        }
    }

    fn deliver(&mut self, id: RobotId) {
        self.board.delivered = self.board.delivered.saturating_add(1);
        self.credit(id, |deeds| &mut deeds.deliveries);
        self.board[id].stay_turns = 0;
        self.cue(if self.cast.seat_of(id).is_some() { CueKind::Scored } else { CueKind::Delivered }, id);
        self.report(Event::Delivered { robot: id, delivered: self.board.delivered });
    }

    /// Smashes the thing that a robot carries on a zombie. With none in range it keeps the thing.
    pub(crate) fn throw(&mut self, id: RobotId) {
        let Some(zombie) = self.board.mark_of(id) else { return };
        let now = self.board.now;
        self.board[zombie].stop(Cause::Struck, now);
        self.board[id].carrying = None;
        self.credit(id, |deeds| &mut deeds.hits);
        self.cue_between(CueKind::Thrown, id, zombie);
        self.cue(CueKind::Struck, zombie);
        self.report(Event::Struck { robot: id, zombie });
    }
}
