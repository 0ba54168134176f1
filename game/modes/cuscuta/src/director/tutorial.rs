//! The tutorial: the ordinary rules on a floor of its own, and a tutor who watches them and mends what is spent.
//!
//! Nobody can be brought down in it, and whatever a step needs grows back, so there is no way to lose or to be stuck.
//! A pair takes the steps together, and each is over once both have done it. The first sits out meanwhile.

mod course;
mod deeds;
mod drawings;
mod provisions;
mod restarts;
mod steps;
mod words;

use serde::{Deserialize, Serialize};
use tandem_core::PlayerId::{self, One, Two};
use tandem_core::{Difficulty, Outcome, Party, Ticks};

use super::Pacing;
use crate::actors::{Action, Actors, Carnage, Enemy, Kit, Player};
use crate::cues::CueKind;
use crate::dungeon::Dungeon;
use crate::hazards::Hazards;
use crate::items::StartingKit;
use crate::journal::{Journal, Notice};
use crate::layout::{Doorway, RoomId};
pub(crate) use course::{drawn_room, mark_of, tutorial_floor};
use course::{is_drawn, is_way_on};
use restarts::Restart;
pub(crate) use steps::Step;
pub(crate) use words::lesson;

const HURT_HALF_HEARTS: u8 = 6;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Tutorial {
    pub(crate) step: Step,
    /// Who has done the step. An empty seat has done whatever the lone player has.
    pub(crate) has_done: [bool; 2],
    /// When the step began, or someone last did it.
    moved_at: Ticks,
    /// The bars with which the players came into the room, and with which they start it again.
    bars_at_door: [Carnage; 2],
    /// The restart that is coming, or the last.
    restart: Option<Restart>,
}

impl Tutorial {
    /// Whatever is picked, since the lessons are for those who have never played.
    pub(crate) const DIFFICULTY: Difficulty = Difficulty::Easy;
    /// How long a step waits for the second of a pair, so that one who cannot do it does not end the other's game.
    pub(crate) const PATIENCE: Ticks = Ticks(90 * Ticks::PER_SECOND);

    /// With the kit that each player starts with.
    pub(crate) fn new() -> (Self, Kit) {
        let kit = Kit { health: HURT_HALF_HEARTS, ..Kit::starting(StartingKit::Standard) };
        let (step, bars_at_door) = (Step::Walk, [kit.carnage; 2]);
        (Self { step, has_done: [false; 2], moved_at: Ticks::ZERO, bars_at_door, restart: None }, kit)
    }

    /// Doors open as far as the steps have come. The way out of a room opens for either player, and the way into
    /// the next once both are out, so that neither begins a room without the other.
    pub(super) fn allows(&self, way: &Doorway) -> bool {
        let place = 2 * u32::from(way.room.0) + u32::from(is_way_on(way));
        let ahead = if self.step.leads_on() { 1 + u32::from(self.is_done_by_all()) } else { 0 };
        self.step != Step::Done && place <= 2 * u32::from(self.step.room().0) + ahead
    }

    pub(crate) fn swap_seats(&mut self) {
        self.has_done.reverse();
        self.bars_at_door.reverse();
        self.restart.iter_mut().for_each(Restart::swap_seats);
    }

    /// Whether a player has done the step, and their partner has not.
    pub(crate) fn is_waiting(&self, seat: PlayerId) -> bool {
        self.has_done[seat] && !self.has_done[seat.partner()]
    }

    fn is_done_by_all(&self) -> bool {
        self.has_done == [true; 2]
    }

    fn begin(&mut self, step: Step, now: Ticks) {
        (self.step, self.has_done, self.moved_at) = (step, [false; 2], now);
    }
}

/// What the tutorial may touch.
pub(crate) struct Tutor<'a> {
    pub(crate) now: Ticks,
    pub(crate) dungeon: &'a Dungeon,
    pub(crate) actors: &'a mut Actors,
    pub(crate) hazards: &'a mut Hazards,
    pub(crate) journal: &'a mut Journal,
}

impl Tutor<'_> {
    pub(crate) fn update(&mut self, tutorial: &mut Tutorial, pacing: &mut Pacing) {
        let (now, step) = (self.now, tutorial.step);
        self.watch_for_hunters(tutorial);
        self.note_deeds(tutorial);
        match tutorial.restart {
            Some(restart) if restart.at > now => {}
            Some(restart) if restart.at == now => self.restart_room(tutorial, restart),
            _ if self.is_over(tutorial) => self.pass(tutorial),
            _ if step == Step::Hide && !self.actors.is_sought() => tutorial.begin(Step::Provoke, now),
            _ if step == Step::LieLow && self.actors.is_watched(now) => tutorial.begin(Step::Hide, now),
            _ => self.provide_for(tutorial),
        }
        for seat in PlayerId::BOTH {
            self.actors.players[seat].is_sitting_out = tutorial.is_waiting(seat);
        }
        self.keep_alive(tutorial);
        pacing.note_progress();
        // What a drawn room holds says nothing of the bar.
        self.journal.notice.take_if(|(notice, _)| matches!(*notice, Notice::Grown(room) if is_drawn(room)));
    }

    fn party(&self) -> Party {
        self.actors.players.party
    }

    fn note_deeds(&mut self, tutorial: &mut Tutorial) {
        for &seat in self.party().seats() {
            let is_due = !tutorial.has_done[seat] && !tutorial.is_caught(seat, self.now);
            if is_due && self.is_doing(tutorial.step, &self.actors.players[seat]) {
                (tutorial.has_done[seat], tutorial.moved_at) = (true, self.now);
            }
        }
        if self.party() == Party::Solo {
            tutorial.has_done[Two] = tutorial.has_done[One];
        }
        if tutorial.has_done.contains(&true) && self.now.since(tutorial.moved_at) >= Tutorial::PATIENCE {
            tutorial.has_done = [true; 2];
        }
    }

    fn pass(&mut self, tutorial: &mut Tutorial) {
        let (done, step) = (tutorial.step, tutorial.step.next(self.party()));
        tutorial.begin(step, self.now);
        if step == Step::Done {
            self.journal.conclude(Outcome::Won);
        } else if step.room() != done.room() {
            self.leave_behind(done.room(), step.room());
            tutorial.bars_at_door = PlayerId::BOTH.map(|seat| self.actors.players[seat].carnage);
        } else {
            let cue = if step.leads_on() { CueKind::GateOpen } else { CueKind::PlateDown };
            self.actors.players.iter().for_each(|player| self.journal.cue(cue, player.spot()));
        }
    }

    /// Nothing follows the players out of a room, and neither of them stays in it.
    fn leave_behind(&mut self, room: RoomId, next: RoomId) {
        for enemy in self.actors.enemies.iter().filter(|enemy| enemy.home <= room) {
            self.journal.cue(CueKind::Burrow, enemy.spot());
        }
        self.remove_guards(room);
        self.actors.pods.edit(|pods| pods.retain(|pod| pod.room > room));
        for &seat in self.party().seats() {
            if !self.has_left(room, &self.actors.players[seat]) {
                self.stand_at_door(seat, next);
            }
        }
    }

    /// Those of a room, and any that are left of the rooms before it.
    fn remove_guards(&mut self, room: RoomId) {
        let is_ahead = |enemy: &Enemy| enemy.home > room;
        self.actors.enemies.retain(is_ahead);
        self.actors.sleepers.edit(|sleepers| sleepers.retain(is_ahead));
    }

    /// Whether a player has gone out of a room by its far door.
    fn has_left(&self, room: RoomId, player: &Player) -> bool {
        let plot = self.dungeon.floor.plots.get(room.index());
        plot.is_some_and(|plot| player.position.tile().x > plot.area.far_corner().x + 1)
    }

    fn stand_at_door(&mut self, seat: PlayerId, room: RoomId) {
        let Some(way_in) = self.dungeon.floor.doorways_of(room).next() else { return };
        let doorstep = way_in.stepped(1);
        let player = &mut self.actors.players[seat];
        player.position = if seat == One { doorstep.corner } else { doorstep.far_corner() }.centre();
        (player.visit, player.recoil) = (None, Default::default());
        player.begin(Action::Free);
    }
}
