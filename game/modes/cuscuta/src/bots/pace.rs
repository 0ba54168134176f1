//! How fast a bot goes: as fast as it can without being seen or heard, if it minds that.

use tandem_core::geometry::{Angle, Distance, Vector};
use tandem_core::{Button, Input};

use super::{Care, Decision, Foe, Style};
use crate::actors::{Action, EnemyKind, Gait, SENSES};
use crate::items::Mutation;
use crate::layout::{Cell, FixtureKind};
use crate::scene::hud::RoomMark;

/// How far a walk and a sprint are heard, with some to spare.
const WALK_EARSHOT: Distance = Distance::pixels(52);
const SPRINT_EARSHOT: Distance = Distance::tiles(8);
/// It takes a pair of eyes in the dark to see this far.
const GLINT_SIGHT: Distance = Distance::tiles(8);
/// It steps over the last of the way, so as not to overshoot.
const LAST_STEPS: Distance = Distance::tiles(2);
const TRIPWIRE: Distance = Distance::tiles(2);
/// A runner rolls while a hunter is this near.
const HOT_PURSUIT: Distance = Distance::tiles(7);

/// How far a roll goes.
pub(super) const ROLL: Distance = Distance::pixels(58);

pub(super) fn moving(heading: Option<Angle>, gait: Gait) -> Input {
    let input = Input::default().with_heading(heading).with(Button::Crouch, gait == Gait::Crouch);
    input.with(Button::Sprint, gait == Gait::Sprint && heading.is_some())
}

pub(super) fn crouching() -> Input {
    moving(None, Gait::Crouch)
}

impl Decision<'_> {
    /// Stays put, and low if anything might see it.
    pub(super) fn stand(&self) -> Input {
        moving(None, self.gait())
    }

    /// Heads for a place in its own style.
    pub(super) fn go(&mut self, goal: Vector, slack: u32) -> Option<Input> {
        if self.is_sneaking() {
            return self.sneak_to(goal, slack);
        }
        let input = self.hurry(goal, slack)?;
        let is_pursued = self.hunters().any(|foe| self.is_near(HOT_PURSUIT, foe.position));
        let rolls = self.style == Style::Runner && is_pursued && !self.is_near(ROLL, goal);
        let is_clear = |heading| self.is_walkable(self.me.position + Vector::polar(heading, ROLL));
        let can_roll = || self.me.action != Action::Drink && input.heading().is_some_and(is_clear);
        Some(if rolls && can_roll() { self.press(input, Button::Dodge) } else { input })
    }

    pub(super) fn hurry(&mut self, goal: Vector, slack: u32) -> Option<Input> {
        let heading = self.heading_for(goal, slack, Care::Heedless)?;
        let gait = if self.is_near(Distance::TILE, goal) { Gait::Walk } else { Gait::Sprint };
        Some(moving(Some(heading), gait))
    }

    /// Goes to a place and stays within `reach` of it.
    pub(super) fn stand_at(&mut self, place: Vector, reach: Distance) -> Option<Input> {
        if self.is_near(reach, place) { Some(self.stand()) } else { self.go(place, 0) }
    }

    pub(super) fn is_sneaking(&self) -> bool {
        self.style.is_stealthy() || self.is_keeping_cover()
    }

    pub(super) fn gait_towards(&self, goal: Vector) -> Gait {
        match self.gait() {
            Gait::Sprint if self.is_near(LAST_STEPS, goal) => Gait::Walk,
            gait => gait,
        }
    }

    /// Whether it would be seen upright, were the enemy to turn.
    fn is_overlooked_by(&self, foe: &Foe) -> bool {
        let upright = foe.gaze.reach * 100 / SENSES.crouched_sight_percent + Distance::TILE * 3 / 2;
        (self.is_near(upright, foe.position) || foe.kind == EnemyKind::Thorn)
            && self.terrain.is_in_sight(foe.position, self.me.position)
    }

    /// A novice does only in sight of a cone.
    pub(super) fn thinks_to_crouch(&self) -> bool {
        self.style != Style::Novice
            || self.guards().any(|foe| foe.gaze.reach > Distance::ZERO && self.is_overlooked_by(foe))
    }

    /// The fastest that nothing on the screen would notice.
    pub(super) fn gait(&self) -> Gait {
        if !self.is_sneaking() {
            return Gait::Sprint;
        }
        let (here, terrain) = (self.me.position, self.terrain);
        let is_heard = |earshot: Distance| {
            let splash =
                if terrain.at(here.tile()) == Cell::Pool { Distance::tiles(3) } else { Distance::ZERO };
            self.guards().any(|foe| {
                let keenness = foe.kind.def().hearing_percent().unwrap_or(100);
                self.is_near((earshot + splash).percent(keenness), foe.position)
            })
        };
        let is_seen = self.guards().any(|foe| self.is_overlooked_by(foe));
        let is_soft = self.me.has(Mutation::SoftSoles);
        let traps =
            || self.view.fixtures(FixtureKind::Puffball).chain(self.view.fixtures(FixtureKind::Glowcap));
        let is_uneasy = !self.seen.foes.is_empty() || !self.seen.glints.is_empty();
        // A Thorn shows no eyes, so in the dark any room that is still lived in may have one.
        let may_be_ambushed = || {
            self.view.level().is_dark() && self.view.room().is_some_and(|room| room.mark == RoomMark::Grown)
        };
        if is_seen
            || self.seen.glints.iter().any(|&glint| self.is_near(GLINT_SIGHT, glint))
            || (is_uneasy && may_be_ambushed())
            || (!is_soft
                && (is_heard(WALK_EARSHOT)
                    || (is_uneasy && traps().any(|trap| self.is_near(TRIPWIRE, trap)))))
        {
            Gait::Crouch
        } else if is_heard(SPRINT_EARSHOT) || !self.seen.glints.is_empty() {
            Gait::Walk
        } else {
            Gait::Sprint
        }
    }
}

/// The directions that are so many degrees off `heading`.
pub(super) fn aside<const N: usize>(heading: Angle, degrees: [i32; N]) -> impl Iterator<Item = Angle> {
    degrees.into_iter().map(move |degrees| heading + Angle::degrees(degrees))
}
