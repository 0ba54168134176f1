//! The tutorial: the ordinary rules on a floor of its own, and a tutor who watches them and mends what is spent.
//!
//! Nobody can go down in it, and whatever a step needs grows back, so there is no way to lose or to be stuck.

pub(crate) mod course;
mod steps;

use serde::{Deserialize, Serialize};

pub(crate) use steps::Step;

use super::{
    Cuscuta, Event,
    belt::Supply,
    blows::Culprit,
    carnage::{Carnage, Third},
    cues::{CueKind, Part, Spot},
    doors::{Door, DoorState},
    enemies::{Enemy, Mind},
    floor::{Doorway, Plot},
    kit::{Kit, StartingKit},
    news::Notice,
    patches::{Patch, PatchKind},
    player::Action,
    record::Count,
    room::Blueprint,
    tuning,
    visits::RoomSet,
};
use tandem_core::{
    Outcome, Party,
    PlayerId::One,
    Ticks,
    geometry::{Distance, Vector},
    scene::{Lesson, Percent},
};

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
    /// Doors open as far as the steps have come: a room's way in comes before its way on.
    pub(crate) fn allows(&self, way: &Doorway) -> bool {
        let place = |room: u8, is_way_on: bool| 2 * u32::from(room) + u32::from(is_way_on);
        place(way.room.0, course::is_way_on(way))
            <= place(self.step.room().0 + u8::from(self.step.leads_on()), false)
    }

    pub(crate) fn fade(&self, now: Ticks) -> Percent {
        self.restart_at
            .map_or(Percent(0), |at| Percent::of(FADE.0.saturating_sub(at.0.abs_diff(now.0)), FADE.0))
    }
}

impl Cuscuta {
    pub(crate) fn tutorial(seed: u64) -> Self {
        let kit = Kit { health: HURT_HALF_HEARTS, ..StartingKit::Standard.unpack() };
        let tutorial = Tutorial { step: Step::Walk, bar_at_door: kit.carnage, restart_at: None };
        Self { tutorial: Some(tutorial), ..Self::on(course::floor(), seed, Party::Solo, [kit; 2]) }
    }

    /// The room that grows on a plot from a bar, unless the tutorial has one drawn for it.
    pub(crate) fn blueprint(&self, plot: Plot, party: Party, shared: Carnage) -> Blueprint {
        let drawn = self.tutorial.and_then(|_| course::drawn_room(plot, shared));
        drawn.unwrap_or_else(|| Blueprint::grow(self.seed, &self.floor, plot, party, shared))
    }

    pub(crate) fn tutor(&mut self) {
        let Some(mut tutorial) = self.tutorial else { return };
        let (step, player) = (tutorial.step, &self.players[One]);
        let is_hunted = self.enemies.iter().any(Enemy::is_hunting);
        match tutorial.restart_at {
            Some(at) if at > self.tick => {}
            Some(at) if at == self.tick => self.restart_room(tutorial),
            _ if step.is_stealthy() && is_hunted && player.is_in(step.room()) => {
                tutorial.restart_at = Some(self.tick + CAUGHT);
            }
            _ if self.has_done(step) => self.pass(&mut tutorial),
            _ if step == Step::Hide && !self.is_sought() => tutorial.step = Step::Provoke,
            _ if step == Step::LieLow && self.is_watched() => tutorial.step = Step::Hide,
            _ => self.provide_for(step),
        }
        self.tutorial = Some(tutorial);
        self.pacing.note_progress();
        // What a drawn room holds says nothing of the bar.
        self.notice.take_if(|(notice, _)| matches!(*notice, Notice::Grown(room) if course::is_drawn(room)));
        if self.players[One].health <= FAINT_HALF_HEARTS {
            self.players[One].heal(HURT_HALF_HEARTS);
            self.cue(CueKind::Healed, self.players[One].spot());
        }
    }

    fn has_done(&self, step: Step) -> bool {
        let player = &self.players[One];
        match step {
            Step::Attack => !self.is_guarded(step) && self.record.count(One, Count::LoudKills) > 0,
            Step::Roll => player.action == Action::Roll && self.acid_at(player.position).is_some(),
            Step::Drink => player.belt.count(Supply::Potions) == 0,
            Step::Crouch => player.is_in(step.room()) && self.is_hidden(player),
            Step::TakeDown => {
                player.is_in(step.room())
                    && self
                        .events
                        .iter()
                        .any(|event| matches!(event, Event::EnemyKilled { silent: true, .. }))
            }
            Step::ThrowDecoy => self.enemies.iter().any(|enemy| {
                let is_decoy = |place| self.thrown.iter().any(|thrown| thrown.spot().position == place);
                enemy.home == step.room()
                    && matches!(enemy.mind, Mind::Curious { place, .. } if is_decoy(place))
            }),
            Step::Provoke => self.enemies.iter().any(Enemy::is_hunting),
            Step::Hide => self.is_sought() && self.is_hidden(player) && !self.is_watched(),
            Step::LieLow => !self.is_sought(),
            Step::Rampage => player.carnage.moved(-RAMPAGE_MARGIN_BAR).third() == Third::Carnage,
            Step::Finish => self.way_on(step).is_some_and(|door| door.state == DoorState::Open),
            Step::Done => false,
            _ => player.is_in(step.next().room()),
        }
    }

    fn pass(&mut self, tutorial: &mut Tutorial) {
        let (done, step) = (tutorial.step, tutorial.step.next());
        tutorial.step = step;
        if step.room() != done.room() {
            tutorial.bar_at_door = self.players[One].carnage;
        } else {
            self.cue(
                if step.leads_on() { CueKind::GateOpen } else { CueKind::PlateDown },
                self.players[One].spot(),
            );
        }
        if step == Step::Done {
            self.conclude(Outcome::Won);
        }
    }

    /// Puts back whatever a step cannot be done without.
    fn provide_for(&mut self, step: Step) {
        if step.needs_guards() && !self.is_guarded(step) {
            self.regrow_guards(step);
        }
        let is_drying =
            |puddle: &Patch| self.tick.since(puddle.since).0 >= PUDDLE.extent().life_ticks.0 * 3 / 4;
        if let Some(mark) = self.mark_of(Step::Roll)
            && step.room() <= Step::Roll.room()
            && self.grown_room(Step::Roll.room()).is_some()
            && self.patches.iter().all(is_drying)
        {
            self.spill(PUDDLE, Spot::at(Part::Patch.of(step.room(), 0), mark));
        }
        let player = &mut self.players[One];
        if step == Step::Drink {
            // A potion is refused to someone who is unhurt.
            player.health = player.health.min(player.full_health() - 1);
        }
        if step.room() == Step::ThrowDecoy.room() && player.belt.count(Supply::Gadgets) == 0 {
            player.belt.add(Supply::Gadgets, 1);
        }
    }

    fn regrow_guards(&mut self, step: Step) {
        let room = step.room();
        let guards = self.grown_room(room).map_or(Vec::new(), |grown| grown.guards.clone());
        for (index, guard) in guards.into_iter().enumerate() {
            let enemy =
                Enemy::hatched(Part::Hatchling.born(Part::Guard.of(room, index), self.tick, 0), room, guard);
            self.cue(CueKind::Hatch, enemy.spot());
            self.enemies.push(enemy);
        }
        // They would leave their posts for the bodies of those before them.
        self.remains.edit(Vec::clear);
    }

    fn restart_room(&mut self, Tutorial { step, bar_at_door, .. }: Tutorial) {
        let Some(doorstep) = self.floor.doorways_of(step.room()).next().map(|way| way.stepped(1).middle())
        else {
            return;
        };
        let player = &mut self.players[One];
        (player.position, player.carnage, player.recoil) = (doorstep, bar_at_door, Default::default());
        (player.visit, player.spent_rooms) = (None, RoomSet::default());
        player.begin(Action::Free);
        self.enemies.clear();
        self.sleepers.edit(Vec::clear);
        self.missiles.clear();
        self.thrown.clear();
        self.regrow_guards(step);
        self.announce(Notice::Caught);
    }

    fn is_guarded(&self, step: Step) -> bool {
        self.enemies.iter().chain(self.sleepers.iter()).any(|enemy| enemy.home == step.room())
    }

    fn is_sought(&self) -> bool {
        self.enemies.iter().any(|enemy| enemy.trail().is_some())
    }

    pub(crate) fn is_watched(&self) -> bool {
        let mut trails = self.enemies.iter().filter_map(Enemy::trail);
        trails.any(|trail| self.tick.since(trail.at) <= tuning().senses.tracking_ticks)
    }

    fn way_on(&self, step: Step) -> Option<&Door> {
        self.doors.iter().find(|door| door.way.room == step.room() && course::is_way_on(&door.way))
    }

    /// The place that a step points to.
    pub(crate) fn mark_of(&self, step: Step) -> Option<Vector> {
        let drawn = || course::mark_in(*self.floor.plots.get(step.room().index())?).map(|tile| tile.centre());
        match step {
            // The middle of the gap, which is between four tiles.
            Step::Roll => Some(drawn()? + Vector { x: -1, y: 1 } * (Distance::TILE / 2).0),
            Step::ThrowDecoy | Step::Hide => drawn(),
            Step::Done => None,
            _ => self.way_on(step).filter(|_| step.leads_on()).map(|door| door.way.position()),
        }
    }

    pub(crate) fn lesson(&self) -> Option<Lesson> {
        let step = self.tutorial?.step;
        let grown = self.grown_room(step.room()).map_or(Third::Middle, |room| room.shared.third());
        Some(Lesson { number: step.room().0 + 1, count: Step::ROOMS, text: step.words(grown).into() })
    }
}
