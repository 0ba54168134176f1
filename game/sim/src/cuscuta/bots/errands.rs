//! What it does when nothing is pressing: loot, its half of the lock, and the next door.

use super::skilled::Turn;
use crate::{
    Button, Input, Ticks,
    cuscuta::{floor::Doorway, hud::RoomMark, view::Chore},
    geometry::{Distance, Tile, Vector, find_path},
    scene::Alertness,
};

/// How long it tries for one piece of loot.
const PERSISTENCE: Ticks = Ticks(600);
/// Loot that has an enemy this near is left.
const GUARDED: Distance = Distance::tiles(3);
/// It stands this near a plate's middle.
const ON_PLATE: Distance = Distance::pixels(10);
/// It waits for its partner this far short of a door, where the door does not yet open.
const THRESHOLD: Distance = Distance::pixels(36);
/// Within this many steps of a room's middle it has all of the room on its screen.
const OVERVIEW: u32 = 4;

#[derive(Debug, Default)]
pub(super) struct Errands {
    /// The loot that it is after, and since when.
    loot: Option<(Vector, Ticks)>,
    given_up: Vec<Vector>,
    /// The door that it has settled on, so that it does not dither between two.
    door: Option<Doorway>,
}

impl Turn<'_> {
    pub(super) fn fetch_loot(&mut self) -> Option<Input> {
        let (now, room) = (self.view.tick(), self.view.room());
        let is_worthwhile = |place: Vector| {
            let is_at_hand =
                || self.distance_to(place) < GUARDED && self.view.terrain().is_clear(self.me.position, place);
            (room.as_ref().is_some_and(|room| room.area.contains(place.tile())) || is_at_hand())
                && self.may_stray_to(place)
                && !self.mind.errands.given_up.contains(&place)
                && !self
                    .seen
                    .foes
                    .iter()
                    .any(|foe| foe.alertness != Alertness::Alert && foe.position.is_within(GUARDED, place))
        };
        let is_locked_away = |place: Vector| {
            self.view.chore().is_some()
                && room.as_ref().is_some_and(|room| room.area.centred(2, 2).contains(place.tile()))
        };
        let wanted = self.view.loot().filter(|&(item, _, place)| {
            self.me.wants(item) && is_worthwhile(place) && !is_locked_away(place)
        });
        let settled = self.mind.errands.loot;
        let is_settled = |place| settled.is_some_and(|(settled, _)| settled == place);
        let place = wanted
            .map(|(.., place)| place)
            .min_by_key(|&place| (!is_settled(place), self.distance_to(place)))?;
        let since = settled.filter(|_| is_settled(place)).map_or(now, |(_, since)| since);
        self.mind.errands.loot = Some((place, since));
        if now.since(since) > PERSISTENCE {
            self.mind.errands.given_up.push(place);
        }
        self.go(place, 0)
    }

    /// While its partner is in the room, takes the nearer plate, unless the partner has the better claim to it.
    pub(super) fn hold_plate(&mut self) -> Option<Input> {
        let (partner, Chore::Plates([left, right])) = (self.seen.partner?, self.view.chore()?) else {
            return None;
        };
        let room = self.view.grown_room_marked(RoomMark::Teamwork)?;
        if !partner.is_standing || !room.grown(2).contains(partner.position.tile()) {
            return None;
        }
        let (mine, other) =
            if self.distance_to(left) <= self.distance_to(right) { (left, right) } else { (right, left) };
        let theirs = partner.position.distance_to(mine);
        let is_claimed = theirs < partner.position.distance_to(other)
            && (theirs, self.me.seat.partner()) < (self.distance_to(mine), self.me.seat);
        let plate = if is_claimed { other } else { mine };
        if self.distance_to(plate) < ON_PLATE { Some(Input::default()) } else { self.go(plate, 0) }
    }

    /// Makes for the room that the objective names, or while that is not on the map, for the nearest closed door.
    pub(super) fn explore(&mut self) -> Option<Input> {
        if let Some(stairs) = self.view.stairs() {
            return Some(self.go(stairs, 0)?.with(Button::Interact, self.distance_to(stairs) < ON_PLATE));
        }
        let mark = if self.view.is_boss_sealed() { RoomMark::Teamwork } else { RoomMark::Boss };
        if let Some(room) = self.view.grown_room_marked(mark) {
            return self.go(room.middle(), OVERVIEW);
        }
        let doors: Vec<(Doorway, RoomMark)> = self.view.closed_doors().collect();
        let is_named = doors.iter().any(|door| door.1 == mark);
        let fitting =
            doors.iter().filter(|door| if is_named { door.1 == mark } else { door.1 != RoomMark::Boss });
        let fitting: Vec<Doorway> = fitting.map(|door| door.0).collect();
        let door = self
            .mind
            .errands
            .door
            .filter(|door| fitting.contains(door))
            .or_else(|| self.nearest_of(&fitting))?;
        self.mind.errands.door = Some(door);
        if self.distance_to(door.position()) < THRESHOLD && !self.is_accompanied() {
            return Some(self.stand());
        }
        let (terrain, sides) = (self.view.terrain(), [door.stepped(-1), door.stepped(1)]);
        let doorstep = sides.into_iter().find(|side| !terrain.is_solid(side.corner))?.middle();
        if self.distance_to(doorstep) < Distance::pixels(3) {
            Some(self.stand())
        } else {
            self.go(doorstep, 0)
        }
    }

    fn nearest_of(&self, doors: &[Doorway]) -> Option<Doorway> {
        let terrain = self.view.terrain();
        let steps_left =
            |tile: Tile| doors.iter().map(|door| door.area.corner.steps_to(tile) / 2).min().unwrap_or(0);
        let cost = |tile| (!terrain.is_solid(tile)).then_some(1);
        let path = find_path(terrain.bounds(), &[self.me.position.tile()], steps_left, cost)?;
        doors.iter().copied().min_by_key(|door| path.last().map(|end| end.steps_to(door.area.corner)))
    }
}
