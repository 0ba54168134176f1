//! The driving lesson: five things to do on the first campus, in a buggy that cannot be wrecked.

use serde::{Deserialize, Serialize};

use super::{
    Racers,
    events::CueKind,
    hud::{PowerUp, Side},
    rounds::Phase,
};
use tandem_core::{Outcome, scene::Lesson};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Course {
    Steer,
    Drift,
    Collect,
    Throw,
    Lap { laps_before: u32 },
}

impl Course {
    pub(crate) fn lesson(self) -> Lesson {
        let (number, text) = match self {
            Self::Steer => (1, "On green, drive with {move}. Follow the arrow to the flags."),
            Self::Drift => (2, "At speed, hold {dodge} through a turn until sparks fly. Let go for a boost."),
            Self::Collect => (3, "Pick up the computers. They lie on your way, and show on the map."),
            Self::Throw => (4, "Here comes the cop! When it is on your tail, press {primary} to throw one."),
            Self::Lap { .. } => (5, "Crashes slow you down, and laps multiply your score. Finish this one."),
        };
        Lesson { number, count: 5, text: text.into() }
    }
}

impl Racers {
    pub(crate) fn teach(&mut self) {
        let Some(course) = self.course else { return };
        let record = &self.record;
        let next = match course {
            Course::Steer if record.checkpoints > 0 => {
                // A drift made before it was asked for does not count as learnt.
                self.record.drifts = 0;
                Course::Drift
            }
            Course::Drift if record.drifts > 0 => Course::Collect,
            Course::Collect if self.supplies.computers > 0 => {
                self.dispatch_cop();
                Course::Throw
            }
            Course::Throw if record.computer_hits > 0 => Course::Lap { laps_before: record.laps },
            Course::Lap { laps_before } if record.laps > laps_before => {
                self.phase = Phase::Over(Outcome::Won);
                return;
            }
            Course::Collect | Course::Throw if self.supplies.computers == 0 => {
                return self.lay_out_computers();
            }
            _ => return,
        };
        let buggy = self.buggy;
        self.course = Some(next);
        self.cue(CueKind::LessonLearnt, Side::Buggy, &buggy);
    }

    fn lay_out_computers(&mut self) {
        let is_fresh = |since| self.now.since(since).seconds() < 4;
        if !self.supplies.pickups.iter().any(|pickup| is_fresh(pickup.since)) {
            self.drop_pickup(PowerUp::Computers);
        }
    }
}
