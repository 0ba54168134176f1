//! Getting past what has not seen it: waiting for a cone to pass, slipping out of one, and clearing the way.

use tandem_core::geometry::{Angle, Distance, Vector};
use tandem_core::scene::Alertness;
use tandem_core::{Input, Ticks};

use super::{Care, Decision, Foe, aside, crouching, moving};
use crate::actors::{Gait, Gaze};
use crate::layout::Cell;

/// How far ahead of its feet it looks for a cone, and how much it allows round one.
const NEXT_STEP: Distance = Distance::pixels(14);
const LEEWAY: Distance = Distance::pixels(6);
const SWAY: Angle = Angle::degrees(16);
/// Growth hides nothing from this near.
const PARTED_GROWTH: Distance = Distance::pixels(24);
/// After waiting this long it shoots or distracts what is in the way, and after this long it takes its chance.
const RESTLESS: Ticks = Ticks(90);
const PATIENCE: Ticks = Ticks(420);
/// A wait is over once it has not been held up for this long.
const CLEAR_RUN: Ticks = Ticks(150);
/// The spacing and the number of the points at which it looks for a way out of a cone.
const PROBE: Distance = Distance::pixels(10);
const PROBES: i32 = 4;

/// When it was first and last held up.
#[derive(Debug, Default)]
pub(super) struct Wait {
    since: Ticks,
    last: Ticks,
}

impl<'a> Decision<'a> {
    pub(super) fn sneak_to(&mut self, goal: Vector, slack: u32) -> Option<Input> {
        // Which of two guarded routes looks safer changes with the guards that are on the screen, so it could waver
        // between them for ever.
        let care = if self.is_dawdling() { Care::Heedless } else { Care::Sneaking };
        let (here, heading) = (self.me.position, self.heading_for(goal, slack, care)?);
        let onward = moving(Some(heading), self.gait_towards(goal));
        let exposure = self.watcher_of(here);
        let Some(obstacle) = exposure.or_else(|| self.watcher_of(here + Vector::polar(heading, NEXT_STEP)))
        else {
            return Some(onward);
        };
        let wait = &mut self.memory.wait;
        if self.now.since(wait.last) > CLEAR_RUN {
            wait.since = self.now;
        }
        wait.last = self.now;
        let waited = self.now.since(wait.since);
        if waited > PATIENCE || self.view.is_hunter_about() {
            return Some(onward);
        }
        let way_out = exposure.and_then(|_| self.way_out_of_sight(heading));
        if way_out.is_some() {
            return Some(moving(way_out, Gait::Crouch));
        }
        // A partner who leads has the say over what is disturbed.
        let is_free = self.is_leading() || !self.is_keeping_cover();
        let remedy = (is_free && (waited > RESTLESS || exposure.is_some())).then(|| self.snipe(obstacle));
        let remedy = remedy
            .flatten()
            .or_else(|| (is_free && waited > RESTLESS).then(|| self.distract(obstacle)).flatten());
        Some(remedy.unwrap_or(if exposure.is_some() { onward } else { crouching() }))
    }

    /// An enemy that would see it crouching at a point. One that has glimpsed it will turn to follow.
    pub(super) fn watcher_of(&self, point: Vector) -> Option<&'a Foe> {
        let is_covered = self.terrain.at(point.tile()) == Cell::Growth;
        self.guards().filter(|foe| foe.gaze.reach > Distance::ZERO).find(|foe| {
            let sway = if foe.alertness == Alertness::Calm { SWAY.0 } else { SWAY.0 * 4 };
            let reach = if is_covered { PARTED_GROWTH } else { foe.gaze.reach + LEEWAY };
            Gaze { reach, spread: Angle(foe.gaze.spread.0.saturating_add(sway)), ..foe.gaze }
                .falls_on(point, self.terrain)
        })
    }

    /// The direction in which unwatched ground is nearest. Ties go to the way it wanted.
    fn way_out_of_sight(&self, wanted: Angle) -> Option<Angle> {
        (1..=PROBES).find_map(|steps| {
            aside(wanted, [0, 30, -30, 60, -60, 90, -90, 120, -120, 150, -150, 180]).find(|&heading| {
                let point = self.me.position + Vector::polar(heading, PROBE * steps);
                self.watcher_of(point).is_none()
                    && self.is_walkable(point)
                    && self.guards().all(|foe| !foe.position.is_within(Distance::TILE, point))
            })
        })
    }
}
