//! The driving lesson: five things to do on the first campus, in a buggy that cannot be wrecked.

use serde::{Deserialize, Serialize};
use tandem_core::{Outcome, scene};

use super::{Director, Phase};
use crate::campus::PowerUp;
use crate::cars::{Cars, cop};
use crate::events::{CueKind, Log};
use crate::hazards::Hazards;
use crate::power_ups::{Pickup, PowerUps};
use crate::settings::{Env, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Lesson {
    Steer,
    Drift,
    Collect,
    Throw,
    Lap { laps_before: u32 },
}

impl Lesson {
    pub(crate) fn shown(self) -> scene::Lesson {
        let (number, text) = match self {
            Self::Steer => (1, "On green, drive with {move}. Follow the arrow to the flags."),
            Self::Drift => (2, "At speed, hold {dodge} through a turn until sparks fly. Let go for a boost."),
            Self::Collect => (3, "Pick up the computers. They lie on your way, and show on the map."),
            Self::Throw => (4, "Here comes the cop! When it is on your tail, press {primary} to throw one."),
            Self::Lap { .. } => (5, "Crashes slow you down, and laps multiply your score. Finish this one."),
        };
        scene::Lesson { number, count: 5, text: text.into() }
    }
}

pub(crate) fn teach(
    director: &mut Director,
    phase: &mut Phase,
    cars: &mut Cars,
    computers: u8,
    env: &Env,
    log: &mut Log,
) {
    let Director { lesson: Some(lesson), record, .. } = director else { return };
    *lesson = match *lesson {
        Lesson::Steer if record.checkpoints > 0 => {
            // A drift made before it was asked for does not count as learnt.
            record.drifts = 0;
            Lesson::Drift
        }
        Lesson::Drift if record.drifts > 0 => Lesson::Collect,
        Lesson::Collect if computers > 0 => {
            cop::spawn(cars, env, log);
            Lesson::Throw
        }
        Lesson::Throw if record.computer_hits > 0 => Lesson::Lap { laps_before: record.laps },
        Lesson::Lap { laps_before } if record.laps > laps_before => {
            *phase = Phase::Over(Outcome::Won);
            return;
        }
        _ => return,
    };
    cars.buggy.cue(CueKind::LessonLearnt, Side::Buggy, log);
}

/// Keeps some on the buggy's way while a lesson that is yet to be learnt needs them.
pub(crate) fn lay_out_computers(director: &Director, power_ups: &mut PowerUps, hazards: &Hazards, env: &Env) {
    let are_needed = director.lesson == Some(Lesson::Collect)
        || (director.lesson == Some(Lesson::Throw) && director.record.computer_hits == 0);
    let is_fresh = |pickup: &Pickup| env.now.since(pickup.since).seconds() < 4;
    if are_needed && power_ups.computers == 0 && !power_ups.pickups.iter().any(is_fresh) {
        power_ups.spawn(PowerUp::Computers, director.record.checkpoints, hazards, env);
    }
}
