//! What makes a bot fallible: it acts on what the screen showed a moment ago, and it slips.

use std::collections::VecDeque;

use tandem_core::{Random, Ticks, geometry::Angle};

use super::{Foe, View, view::Observation};

/// It looks, and moves its hands, this often.
pub(super) const GLANCE: Ticks = Ticks(3);

/// How many glances its slips last before they are drawn afresh.
const ERROR_GLANCES: u32 = 8;
/// The furthest that it expects a cone to have turned since it saw it.
const SWING: Angle = Angle::degrees(20);

/// How late it sees, and how far off it can be.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reflexes {
    glances_behind: i32,
    aim_error_degrees: i32,
    timing_error_ticks: i32,
    /// How much of the time it overlooks attacks, and how much more for each enemy that is after it.
    lapse_percent: u32,
    lapse_percent_per_hunter: u32,
}

impl Reflexes {
    pub(super) const PRACTISED: Self = Self {
        glances_behind: 5,
        aim_error_degrees: 12,
        timing_error_ticks: 5,
        lapse_percent: 8,
        lapse_percent_per_hunter: 2,
    };
    /// The game is tuned to these, and never these to the game.
    pub(super) const NOVICE: Self = Self {
        glances_behind: 9,
        aim_error_degrees: 25,
        timing_error_ticks: 12,
        lapse_percent: 35,
        lapse_percent_per_hunter: 0,
    };
}

/// The ways in which it is off just now.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Errors {
    pub(super) late_ticks: i32,
    pub(super) aim_degrees: i32,
    pub(super) timing_ticks: i32,
    is_distracted: bool,
}

#[derive(Debug)]
pub(super) struct Perception {
    reflexes: Reflexes,
    random: Random,
    /// What has been seen and not yet taken in, the oldest first.
    pending: VecDeque<Observation>,
    /// The enemies as they were one glance before the picture that it acts on.
    before: Vec<Foe>,
    errors: Errors,
    glances: u32,
}

impl Perception {
    pub(super) fn new(reflexes: Reflexes, random: Random) -> Self {
        Self {
            reflexes,
            random,
            pending: VecDeque::new(),
            before: Vec::new(),
            errors: Errors::default(),
            glances: 0,
        }
    }

    /// The old picture, carried forward as a person would: things go on as they were going.
    pub(super) fn look(&mut self, view: &View) -> Option<(Observation, Errors)> {
        let behind = self.reflexes.glances_behind;
        self.pending.push_back(view.observe());
        if self.pending.len() <= behind as usize {
            return None;
        }
        let mut seen = self.pending.pop_front()?;
        let before = std::mem::replace(&mut self.before, seen.foes.clone());
        for foe in &mut seen.foes {
            let Some(earlier) = before.iter().find(|earlier| earlier.id == foe.id) else { continue };
            // Only half the way, since little here keeps its course for long.
            let guess = foe.position + (foe.position - earlier.position) * behind / 2;
            if view.terrain().is_in_sight(foe.position, guess) {
                (foe.position, foe.gaze.position) = (guess, guess);
            }
            let turned = i32::from((foe.gaze.facing - earlier.gaze.facing).0.cast_signed()) * behind;
            foe.gaze.facing =
                foe.gaze.facing + Angle(turned.clamp(-i32::from(SWING.0), SWING.0.into()) as u16);
        }
        self.draw_errors(&seen);
        if self.errors.is_distracted {
            seen.dangers.clear();
        }
        // Nothing can be done to anything from the truce, nor by it.
        if view.is_in_start_room() {
            seen = Observation { partner: seen.partner, ..Observation::default() };
        }
        Some((seen, self.errors))
    }

    fn draw_errors(&mut self, seen: &Observation) {
        if self.glances.is_multiple_of(ERROR_GLANCES) {
            let hunters = seen.foes.iter().filter(|foe| foe.quarry.is_some()).count() as u32;
            let Reflexes { aim_error_degrees: aim, timing_error_ticks: timing, .. } = self.reflexes;
            let lapse = self.reflexes.lapse_percent + hunters * self.reflexes.lapse_percent_per_hunter;
            self.errors = Errors {
                late_ticks: self.reflexes.glances_behind * GLANCE.0 as i32,
                aim_degrees: self.random.within(-aim..=aim),
                timing_ticks: self.random.within(-timing..=timing),
                is_distracted: self.random.chance(lapse),
            };
        }
        self.glances = self.glances.wrapping_add(1);
    }
}
