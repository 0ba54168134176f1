//! Taking the tutorial beside a person. It does each lesson after they have, and until then keeps out of their way.

use tandem_core::geometry::{Distance, TileRect, Vector};
use tandem_core::{Button, Input};

use super::view::{Lesson, Partner};
use super::{Decision, Foe, crouching, moving};
use crate::actors::{Action, Gait, Task};
use crate::control::Interaction;
use crate::director::Step;
use crate::items::GADGETS;
use crate::layout::FixtureKind;

/// It trails its partner by this much.
const TRAILING: Distance = Distance::pixels(32);
/// It starts a roll this far short of the acid's middle.
const RUN_UP: Distance = Distance::pixels(28);
/// It stands this far behind what it means to take down, which is within reach and short of a touch.
const BEHIND: Distance = Distance::pixels(12);
/// A guard this near a door has not been lured away from it.
const GUARDING: Distance = Distance::tiles(3);
/// From a door to the middle of the hallway beyond it.
const THROUGH: Vector = Vector { x: Distance::tiles(2).0, y: 0 };

impl Decision<'_> {
    /// Reviving and the trial are left to what it does in any run.
    pub(super) fn attend_lesson(&mut self) -> Option<Input> {
        let (lesson @ Lesson { step, .. }, partner) = (self.view.lesson()?, self.seen.partner?);
        if let Some(roll) = self.cross_acid(lesson, partner) {
            return Some(roll);
        }
        let intent = match step {
            Step::Revive => self.revive(),
            Step::Trial => self.do_trial().or_else(|| self.trail(step, partner)),
            Step::Provoke | Step::Hide | Step::LieLow => self.keep_to_locker(partner),
            Step::Twin => self.strike_with(lesson.room, partner),
            _ if lesson.is_its_turn => self.take_turn(lesson, partner),
            Step::Rampage if !lesson.has_done => self.fight().or_else(|| self.trail(step, partner)),
            _ if step.leads_on() && !step.is_stealthy() => {
                self.fight().or_else(|| self.answer_ping()).or_else(|| self.trail(step, partner))
            }
            Step::TakeDown | Step::ThrowDecoy | Step::Ping if self.me.is_in(step.room()) => None,
            _ => self.trail(step, partner),
        };
        Some(
            self.evade(intent.unwrap_or_else(|| if step.is_stealthy() { crouching() } else { self.stand() })),
        )
    }

    /// In a run it would go round, but here there is no way round.
    fn cross_acid(&mut self, lesson: Lesson, partner: Partner) -> Option<Input> {
        let acid = self.view.mark_of(Step::Roll)?;
        let is_beyond = |place: Vector| place.x > acid.x;
        let must_cross = match (lesson.step, lesson.is_its_turn) {
            (Step::Roll, is_its_turn) => is_its_turn,
            (Step::Sprint, true) => !is_beyond(self.me.position),
            _ => is_beyond(partner.position) && !is_beyond(self.me.position),
        };
        let onward = moving(Some(self.towards(acid)), Gait::Walk);
        match () {
            () if !must_cross => None,
            () if self.is_near(RUN_UP, acid) => Some(self.press(onward, Button::Dodge)),
            () if self.is_near(RUN_UP * 2, acid) => Some(onward),
            () => self.hurry(acid, 0),
        }
    }

    fn take_turn(&mut self, Lesson { step, room, .. }: Lesson, partner: Partner) -> Option<Input> {
        let foes =
            self.seen.foes.iter().filter(|foe| foe.quarry.is_some() || room.contains(foe.position.tile()));
        let nearest = foes.min_by_key(|foe| self.distance_to(foe.position));
        let mark = self.view.mark_of(step);
        match step {
            Step::Attack | Step::Rampage => match nearest {
                Some(foe) => self.engage(foe),
                None => self.hurry(room.middle(), 2),
            },
            Step::Drink => Some(self.press(Input::default(), Button::Heal)),
            Step::UseAbility => Some(self.press(Input::default(), Button::Ability)),
            Step::Crouch => self.creep_to(room.middle()),
            Step::TakeDown => self.creep_behind(nearest?).or(Some(self.press(crouching(), Button::Interact))),
            Step::ThrowDecoy => self.throw_decoy(),
            Step::SlipBy
                if self
                    .guards()
                    .any(|foe| mark.is_some_and(|door| door.is_within(GUARDING, foe.position))) =>
            {
                self.throw_decoy()
            }
            Step::Ping => Some(self.press(crouching(), Button::Ping)),
            Step::HandOver => self.give_potion(partner),
            _ if step.is_stealthy() => self.creep_to(mark? + THROUGH),
            _ => self.hurry(mark? + THROUGH, 0),
        }
    }

    fn trail(&mut self, step: Step, partner: Partner) -> Option<Input> {
        match step {
            _ if self.is_near(TRAILING, partner.position) => None,
            _ if step.is_stealthy() => self.creep_to(partner.position),
            _ => self.go(partner.position, 0),
        }
    }

    /// Straight there, since the lessons' ways are safe and it is not to clear any of its own.
    fn creep_to(&mut self, place: Vector) -> Option<Input> {
        Some(moving(self.hurry(place, 0)?.heading(), Gait::Crouch))
    }

    /// Gives nothing once it is there.
    fn creep_behind(&mut self, foe: &Foe) -> Option<Input> {
        let back = foe.position - Vector::polar(foe.gaze.facing, foe.radius() + BEHIND);
        let is_there =
            self.is_near(BEHIND, back) && matches!(self.view.interaction(), Some(Interaction::Takedown(_)));
        (!is_there).then(|| self.creep_to(back).unwrap_or_else(crouching))
    }

    /// Waits behind the guard that its partner leaves, until they seize theirs.
    fn strike_with(&mut self, room: TileRect, partner: Partner) -> Option<Input> {
        let guards = self.guards().filter(|foe| room.contains(foe.position.tile()));
        let Some(own) = guards.max_by_key(|foe| foe.position.distance_to(partner.position)) else {
            return self.trail(Step::Twin, partner);
        };
        let has_begun = self.seen.foes.iter().any(|foe| foe.is_seized);
        self.creep_behind(own).or(has_begun.then(|| self.press(crouching(), Button::Interact)))
    }

    fn throw_decoy(&mut self) -> Option<Input> {
        let lure = self.view.mark_of(Step::ThrowDecoy)?;
        match self.is_near(GADGETS.far_throw_tiles.distance(), lure) {
            true => self.throw(self.towards(lure)),
            false => self.creep_to(lure),
        }
    }

    /// It leaves its partner the locker that the lesson points to, and fights only what has found it.
    fn keep_to_locker(&mut self, partner: Partner) -> Option<Input> {
        if self.hunters().any(|foe| foe.quarry == Some(self.me.seat)) {
            return self.fight();
        }
        if self.me.is_in_locker() {
            return Some(crouching());
        }
        let mark = self.view.mark_of(Step::Hide)?;
        let lockers = self.view.fixtures(FixtureKind::Locker).filter(|&locker| locker != partner.position);
        let locker = lockers.max_by_key(|locker| locker.distance_to(mark))?;
        match self.view.interaction() == Some(Interaction::Hide(locker)) {
            true => Some(self.press(crouching(), Button::Interact)),
            false => self.hurry(locker, 0),
        }
    }

    fn give_potion(&mut self, partner: Partner) -> Option<Input> {
        let offering = Input::default().with(Button::Interact, true);
        match self.view.interaction() {
            _ if self.me.action == Action::Work(Task::Offer) => Some(self.press(offering, Button::Heal)),
            Some(Interaction::Work(Task::Offer)) => Some(self.press(Input::default(), Button::Interact)),
            // From on top of them it would only walk to and fro through them.
            _ if self.is_near(Distance::TILE * 3 / 4, partner.position) => {
                Some(moving(Some(self.me.facing), Gait::Walk))
            }
            _ => self.hurry(partner.position, 0),
        }
    }
}
