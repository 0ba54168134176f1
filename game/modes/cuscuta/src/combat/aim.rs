//! Aim assist: a little for a mouse or a stick, and a lot for someone who has only the keys.

use serde::{Deserialize, Serialize};
use tandem_core::PlayerId;
use tandem_core::geometry::{Angle, Distance, Vector};
use tandem_core::tuning::Degrees;

use super::Combat;
use crate::{items::Weapon, tuning::table};

/// A blade turns towards things this much beyond its reach, since both may be closing.
const ANTICIPATION: Distance = Distance::pixels(12);

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct AimTuning {
    pub(crate) aimed_help_degrees: Degrees,
    unaimed_shot_help_degrees: Degrees,
    unaimed_swing_help_degrees: Degrees,
    fixture_help_degrees: Degrees,
}

table!(AIM: AimTuning = aim);

impl Combat<'_> {
    /// Turns a player to their aim, or with none leaves their facing, and then onto a target near that.
    pub(super) fn take_aim(&mut self, seat: PlayerId, weapon: Weapon) {
        let player = &self.actors.players[seat];
        let help = match (player.aim, weapon.def().ammunition()) {
            (Some(_), _) => AIM.aimed_help_degrees,
            (None, Some(_)) => AIM.unaimed_shot_help_degrees,
            (None, None) => AIM.unaimed_swing_help_degrees,
        };
        let (from, wanted) = (player.position, player.aim.unwrap_or(player.facing));
        let reach = weapon.stats().reach_pixels.distance() + ANTICIPATION;
        // A lamp or a vat is meant only when nothing alive could be, and it is nearly in line.
        let fixture = || {
            let fragile = self.hazards.fixtures.iter().filter(|fixture| fixture.is_fragile(self.now));
            let fragile = fragile.map(|fixture| fixture.position);
            let in_reach =
                fragile.filter(|&at| from.is_within(reach, at) && self.terrain.is_in_sight(from, at));
            let error = |&at: &Vector| from.angle_to(at).gap_to(wanted);
            in_reach
                .min_by_key(error)
                .filter(|at| error(at) <= help.angle().min(AIM.fixture_help_degrees.angle()))
        };
        let target = self.target_towards(from, wanted, reach, help.angle()).or_else(fixture);
        self.actors.players[seat].facing = target.map_or(wanted, |target| from.angle_to(target));
    }

    /// The target in sight that is most likely meant: near, and nearly in line.
    pub(crate) fn target_towards(
        &self,
        from: Vector,
        direction: Angle,
        reach: Distance,
        tolerance: Angle,
    ) -> Option<Vector> {
        let error = |position| from.angle_to(position).gap_to(direction);
        let in_reach =
            self.targets().filter(|&(_, position, radius)| from.is_within(reach + radius, position));
        (in_reach.map(|(_, position, _)| position))
            .filter(|&position| error(position) <= tolerance && self.terrain.is_in_sight(from, position))
            .min_by_key(|&position| {
                i64::from(from.distance_to(position).0)
                    * (i64::from(error(position).0) + i64::from(tolerance.0))
            })
    }
}
