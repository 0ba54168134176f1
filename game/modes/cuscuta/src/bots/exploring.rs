//! Where a bot goes when nothing is pressing: the next door, the room that the objective names, and the stairs.

use tandem_core::geometry::{Distance, Tile, find_path};
use tandem_core::{Button, Input, PlayerId, Ticks};

use super::{Decision, Style};
use crate::actors::Task;
use crate::control::Interaction;
use crate::layout::Doorway;
use crate::scene::hud::RoomMark;

/// It waits for its partner this far short of a door, where the door does not yet open.
const THRESHOLD: Distance = Distance::pixels(36);
/// Within this many steps of a room's middle it has all of the room on its screen.
const OVERVIEW: u32 = 4;
/// How long it keeps to a door before it asks again which is best.
const RESOLVE: Ticks = Ticks(600);
/// It is dawdling once no room has grown for this long.
const DAWDLING: Ticks = Ticks(7_200);
/// A clinic is worth the walk when this many half hearts are missing, or on the way to the boss when any are.
const BADLY_HURT: u8 = 5;
const SIDE_ROOMS: [RoomMark; 4] = [RoomMark::Shrine, RoomMark::Armoury, RoomMark::Clinic, RoomMark::Altar];

#[derive(Debug, Default)]
pub(super) struct Itinerary {
    /// The door that it has settled on, and when, so that it does not dither between two.
    door: Option<(Doorway, Ticks)>,
    /// The door of a room that it has opened and not yet looked into.
    opened: Option<Doorway>,
    /// When it last saw a room grow, and how many had.
    progress: Option<(Ticks, usize)>,
}

impl Decision<'_> {
    pub(super) fn note_progress(&mut self) {
        let rooms = self.view.rooms_grown();
        let last = self.memory.itinerary.progress.filter(|&(_, before)| before == rooms);
        self.memory.itinerary.progress = last.or(Some((self.now, rooms)));
    }

    /// Whether it has been so long over one room that it leaves what it can and moves on.
    pub(super) fn is_dawdling(&self) -> bool {
        self.memory.itinerary.progress.is_some_and(|(at, _)| self.now.since(at) > DAWDLING)
    }

    pub(super) fn explore(&mut self) -> Option<Input> {
        if let Some(stairs) = self.view.stairs() {
            if self.view.interaction() != Some(Interaction::Work(Task::Descend)) {
                return self.go(stairs, 0);
            }
            return Some(self.stand().with(Button::Interact, self.is_accompanied()));
        }
        let doors: Vec<(Doorway, RoomMark)> =
            self.view.closed_doors().filter(|door| self.leads_on(door.0)).collect();
        let is_closed = |door: Doorway| doors.iter().any(|closed| closed.0 == door);
        if let Some(door) = self.memory.itinerary.opened.filter(|&door| !is_closed(door)) {
            let here = self.me.position.tile();
            let room = self.view.room_behind(door).filter(|room| !room.area.grown(-1).contains(here));
            match room.and_then(|room| self.go(room.area.middle(), 1)) {
                Some(input) => return Some(input),
                None => self.memory.itinerary.opened = None,
            }
        }
        let goal = if self.view.is_boss_sealed() { RoomMark::Teamwork } else { RoomMark::Boss };
        if let Some(room) = self.view.grown_room_marked(goal) {
            return self.go(room.middle(), OVERVIEW);
        }
        let settled =
            self.memory.itinerary.door.filter(|&(door, at)| is_closed(door) && self.now.since(at) < RESOLVE);
        let chosen = settled.or_else(|| Some((self.best_of(&doors, goal)?, self.now)))?;
        let (door, _) = *self.memory.itinerary.door.insert(chosen);
        let (terrain, sides) = (self.terrain, [door.stepped(-1), door.stepped(1)]);
        let doorstep = sides.into_iter().find(|side| !terrain.is_solid(side.corner))?;
        if self.is_near(THRESHOLD, door.position()) {
            if !self.is_accompanied() {
                return Some(self.stand());
            }
            let is_side_room = SIDE_ROOMS.iter().any(|&mark| doors.contains(&(door, mark)));
            let looks_in = doorstep == sides[0] && (is_side_room || self.style == Style::Fighter);
            self.memory.itinerary.opened = looks_in.then_some(door);
        }
        self.stand_at(doorstep.middle(), Distance::pixels(4))
    }

    /// Whether there is anything behind a door that it has not seen.
    fn leads_on(&self, door: Doorway) -> bool {
        [-1, 1].iter().any(|&side| self.terrain.is_solid(door.stepped(side).corner))
    }

    /// The nearest of the doors that it would most like to open.
    fn best_of(&self, doors: &[(Doorway, RoomMark)], goal: RoomMark) -> Option<Doorway> {
        let missing = (self.me.full_health() - self.me.health)
            .max(self.seen.partner.map_or(0, |partner| partner.half_hearts_missing));
        let knows_goal = doors.iter().any(|door| door.1 == goal);
        let is_thorough = matches!(self.style, Style::Novice | Style::Fighter | Style::Skilled);
        let is_greedy = self.style != Style::Runner;
        let rank = |mark: RoomMark| match mark {
            RoomMark::Clinic if missing >= BADLY_HURT => 0,
            RoomMark::Shrine | RoomMark::Armoury if is_greedy => 1,
            RoomMark::Altar if is_greedy && self.can_pay_a_heart() => 1,
            RoomMark::Ungrown | RoomMark::Grown if is_thorough || !knows_goal => 1,
            RoomMark::Teamwork => 1,
            RoomMark::Clinic if missing > 1 && is_greedy => 2,
            RoomMark::Boss if goal == RoomMark::Boss => 3,
            RoomMark::Boss => 5,
            _ => 4,
        };
        let best = doors.iter().map(|door| rank(door.1)).min()?;
        let doors: Vec<Doorway> =
            doors.iter().filter(|door| rank(door.1) == best).map(|door| door.0).collect();
        let steps_left = |tile: Tile| {
            doors.iter().map(|door| door.area.corner.steps_to(tile).saturating_sub(1)).min().unwrap_or(0)
        };
        // Two bots go by the same one of them, so that they agree.
        let first = self.companion().filter(|_| self.me.seat == PlayerId::Two);
        let first = first.map_or(self.me.position, |partner| partner.position);
        let path = find_path(self.terrain.bounds(), &[first.tile()], steps_left, |tile| {
            (!self.terrain.is_solid(tile)).then_some(1)
        })?;
        doors.into_iter().min_by_key(|door| path.last().map(|end| end.steps_to(door.area.corner)))
    }
}
