//! The tutorial: the ordinary rules on a floor of its own, and a tutor who watches them and mends what is spent.
//!
//! Nobody can go down in it, and whatever a step needs grows back, so there is no way to lose or to be stuck.

mod course;
mod steps;

use serde::{Deserialize, Serialize};
use tandem_core::PlayerId::One;
use tandem_core::geometry::{Distance, Vector};
use tandem_core::scene::{Lesson, Percent};
use tandem_core::{Outcome, Ticks};

use super::Pacing;
use crate::actors::{Action, Actors, Carnage, Culprit, Enemy, Kit, Mind, RoomSet, SENSES, Third};
use crate::cues::{CueKind, Part, Spot};
use crate::dungeon::{Door, DoorState, Dungeon};
use crate::hazards::{Hazards, Patch, PatchKind};
use crate::items::{StartingKit, Supply};
use crate::journal::{Count, Event, Journal, Notice};
use crate::layout::Doorway;
use crate::stealth::is_hidden;
pub(crate) use course::{drawn_room, tutorial_floor};
use course::{is_drawn, is_way_on, mark_in};
pub(crate) use steps::Step;

/// How long someone who is spotted has to see that, before the room starts again.
const CAUGHT: Ticks = Ticks(70);
const FADE: Ticks = Ticks(25);
/// How far into the top third the rampage has to push the bar, so that a takedown or two does not undo it.
const RAMPAGE_MARGIN_BAR: i32 = 8;
const HURT_HALF_HEARTS: u8 = 6;
const FAINT_HALF_HEARTS: u8 = 2;
const PUDDLE: PatchKind = PatchKind::Acid(Culprit::Acid);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Tutorial {
    pub(crate) step: Step,
    /// The bar with which the player came into the room, and with which they start it again.
    bar_at_door: Carnage,
    /// When the room starts again, or last did.
    restart_at: Option<Ticks>,
}

impl Tutorial {
    /// With the kit of its one player.
    pub(crate) fn new() -> (Self, Kit) {
        let kit = Kit { health: HURT_HALF_HEARTS, ..Kit::starting(StartingKit::Standard) };
        (Self { step: Step::Walk, bar_at_door: kit.carnage, restart_at: None }, kit)
    }

    /// Doors open as far as the steps have come: a room's way in comes before its way on.
    pub(super) fn allows(&self, way: &Doorway) -> bool {
        let place = |room: u8, is_way_on: bool| 2 * u32::from(room) + u32::from(is_way_on);
        place(way.room.0, is_way_on(way)) <= place(self.step.room().0 + u8::from(self.step.leads_on()), false)
    }

    pub(crate) fn fade(&self, now: Ticks) -> Percent {
        self.restart_at
            .map_or(Percent(0), |at| Percent::of(FADE.0.saturating_sub(at.0.abs_diff(now.0)), FADE.0))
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
        let (step, player) = (tutorial.step, &self.actors.players[One]);
        let is_hunted = self.actors.enemies.iter().any(Enemy::is_hunting);
        match tutorial.restart_at {
            Some(at) if at > self.now => {}
            Some(at) if at == self.now => self.restart_room(*tutorial),
            _ if step.is_stealthy() && is_hunted && player.is_in(step.room()) => {
                tutorial.restart_at = Some(self.now + CAUGHT);
            }
            _ if self.has_done(step) => self.pass(tutorial),
            _ if step == Step::Hide && !self.actors.is_sought() => tutorial.step = Step::Provoke,
            _ if step == Step::LieLow && self.actors.is_watched(self.now) => tutorial.step = Step::Hide,
            _ => self.provide_for(step),
        }
        pacing.note_progress();
        // What a drawn room holds says nothing of the bar.
        self.journal.notice.take_if(|(notice, _)| matches!(*notice, Notice::Grown(room) if is_drawn(room)));
        if self.actors.players[One].health <= FAINT_HALF_HEARTS {
            self.actors.players[One].heal(HURT_HALF_HEARTS);
            self.journal.cue(CueKind::Healed, self.actors.players[One].spot());
        }
    }

    fn has_done(&self, step: Step) -> bool {
        let player = &self.actors.players[One];
        match step {
            Step::Attack => {
                !self.actors.is_guarded(step) && self.journal.record.count(One, Count::LoudKills) > 0
            }
            Step::Roll => {
                player.action == Action::Roll
                    && self.hazards.acid_at(&self.dungeon.terrain, player.position).is_some()
            }
            Step::Drink => !player.belt.has(Supply::Potions),
            Step::Crouch => player.is_in(step.room()) && is_hidden(self.now, &self.dungeon.terrain, player),
            Step::TakeDown => {
                let is_silent_kill = |event| matches!(event, &Event::EnemyKilled { silent: true, .. });
                player.is_in(step.room()) && self.journal.events.iter().any(is_silent_kill)
            }
            Step::ThrowDecoy => self.actors.enemies.iter().any(|enemy| {
                let is_decoy =
                    |place| self.hazards.thrown.iter().any(|thrown| thrown.spot().position == place);
                enemy.home == step.room()
                    && matches!(enemy.mind, Mind::Curious { place, .. } if is_decoy(place))
            }),
            Step::Provoke => self.actors.enemies.iter().any(Enemy::is_hunting),
            Step::Hide => {
                self.actors.is_sought()
                    && is_hidden(self.now, &self.dungeon.terrain, player)
                    && !self.actors.is_watched(self.now)
            }
            Step::LieLow => !self.actors.is_sought(),
            Step::Rampage => player.carnage.moved(-RAMPAGE_MARGIN_BAR).third() == Third::Carnage,
            Step::Finish => way_on(self.dungeon, step).is_some_and(|door| door.state == DoorState::Open),
            Step::Done => false,
            _ => player.is_in(step.next().room()),
        }
    }

    fn pass(&mut self, tutorial: &mut Tutorial) {
        let (done, step) = (tutorial.step, tutorial.step.next());
        tutorial.step = step;
        if step.room() != done.room() {
            tutorial.bar_at_door = self.actors.players[One].carnage;
        } else {
            let cue = if step.leads_on() { CueKind::GateOpen } else { CueKind::PlateDown };
            self.journal.cue(cue, self.actors.players[One].spot());
        }
        if step == Step::Done {
            self.journal.conclude(Outcome::Won);
        }
    }

    /// Puts back whatever a step cannot be done without.
    fn provide_for(&mut self, step: Step) {
        if step.needs_guards() && !self.actors.is_guarded(step) {
            self.regrow_guards(step);
        }
        let is_drying =
            |puddle: &Patch| self.now.since(puddle.since).0 >= PUDDLE.extent().life_ticks.0 * 3 / 4;
        if let Some(mark) = mark_of(self.dungeon, Step::Roll)
            && step.room() <= Step::Roll.room()
            && self.dungeon.grown_room(Step::Roll.room()).is_some()
            && self.hazards.patches.iter().all(is_drying)
        {
            let puddle =
                self.hazards.add_patch(self.now, PUDDLE, Spot::at(Part::Patch.of(step.room(), 0), mark));
            self.journal.cue_reaching(CueKind::Sizzle, puddle.spot(), PUDDLE.radius());
        }
        let player = &mut self.actors.players[One];
        if step == Step::Drink {
            // A potion is refused to someone who is unhurt.
            player.health = player.health.min(player.full_health() - 1);
        }
        if step.room() == Step::ThrowDecoy.room() && !player.belt.has(Supply::Gadgets) {
            player.belt.add(Supply::Gadgets, 1);
        }
    }

    fn regrow_guards(&mut self, step: Step) {
        let room = step.room();
        let guards = self.dungeon.grown_room(room).map_or(Vec::new(), |grown| grown.guards.clone());
        for (index, guard) in guards.into_iter().enumerate() {
            let enemy =
                Enemy::hatched(Part::Hatchling.born(Part::Guard.of(room, index), self.now, 0), room, guard);
            self.journal.cue(CueKind::Hatch, enemy.spot());
            self.actors.enemies.push(enemy);
        }
        // They would leave their posts for the bodies of those before them.
        self.actors.corpses.edit(Vec::clear);
    }

    fn restart_room(&mut self, Tutorial { step, bar_at_door, .. }: Tutorial) {
        let Some(way_in) = self.dungeon.floor.doorways_of(step.room()).next() else { return };
        let doorstep = way_in.stepped(1).middle();
        let player = &mut self.actors.players[One];
        (player.position, player.carnage, player.recoil) = (doorstep, bar_at_door, Default::default());
        (player.visit, player.spent_rooms) = (None, RoomSet::default());
        player.begin(Action::Free);
        self.actors.enemies.clear();
        self.actors.sleepers.edit(Vec::clear);
        self.hazards.missiles.clear();
        self.hazards.thrown.clear();
        self.regrow_guards(step);
        self.journal.announce(Notice::Caught);
    }
}

impl Actors {
    fn is_guarded(&self, step: Step) -> bool {
        self.enemies.iter().chain(self.sleepers.iter()).any(|enemy| enemy.home == step.room())
    }

    fn is_sought(&self) -> bool {
        self.enemies.iter().any(|enemy| enemy.trail().is_some())
    }

    pub(crate) fn is_watched(&self, now: Ticks) -> bool {
        let mut trails = self.enemies.iter().filter_map(Enemy::trail);
        trails.any(|trail| now.since(trail.at) <= SENSES.tracking_ticks)
    }
}

fn way_on(dungeon: &Dungeon, step: Step) -> Option<&Door> {
    dungeon.doors.iter().find(|door| door.way.room == step.room() && is_way_on(&door.way))
}

/// The place that a step points to.
pub(crate) fn mark_of(dungeon: &Dungeon, step: Step) -> Option<Vector> {
    let drawn = || mark_in(*dungeon.floor.plots.get(step.room().index())?).map(|tile| tile.centre());
    match step {
        // The middle of the gap, which is between four tiles.
        Step::Roll => Some(drawn()? + Vector { x: -1, y: 1 } * (Distance::TILE / 2).0),
        Step::ThrowDecoy | Step::Hide => drawn(),
        Step::Done => None,
        _ => way_on(dungeon, step).filter(|_| step.leads_on()).map(|door| door.way.position()),
    }
}

pub(crate) fn lesson(dungeon: &Dungeon, tutorial: Option<&Tutorial>) -> Option<Lesson> {
    let step = tutorial?.step;
    let grown = dungeon.grown_room(step.room()).map_or(Third::Middle, |room| room.shared.third());
    Some(Lesson { number: step.room().0 + 1, count: Step::ROOMS, text: step.text(grown).into() })
}
