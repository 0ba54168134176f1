//! Aim assist: a little for a mouse or a stick, and a lot for someone who has only the keys.

use tandem_core::PlayerId;
use tandem_core::geometry::{Angle, Distance, Vector};
use tandem_core::tuning::Degrees;

use super::Combat;
use crate::{cues::Spot, difficulty::help, items::Weapon, tuning::table};

/// A blade turns towards things this much beyond its reach, since both may be closing.
const ANTICIPATION: Distance = Distance::pixels(12);

table!(AIM: AimTuning = aim {
    aimed_help_degrees: Degrees,
    unaimed_shot_help_degrees: Degrees,
    unaimed_swing_help_degrees: Degrees,
    fixture_help_degrees: Degrees,
});

impl Combat<'_> {
    /// Turns a player to their aim, or with none leaves their facing, and then onto a target near that.
    pub(super) fn take_aim(&mut self, seat: PlayerId, weapon: Weapon) {
        let player = &self.actors.players[seat];
        let usual = match (player.aim, weapon.def().ammunition()) {
            (Some(_), _) => AIM.aimed_help_degrees,
            (None, Some(_)) => AIM.unaimed_shot_help_degrees,
            (None, None) => AIM.unaimed_swing_help_degrees,
        };
        let help = usual.angle() + help(player.choices.assist).extra_aim_degrees.angle();
        let (from, wanted) = (player.position, player.aim.unwrap_or(player.facing));
        let reach = weapon.stats().reach_pixels.distance() + ANTICIPATION;
        // A lamp or a vat is meant only when nothing alive could be, and it is nearly in line.
        let fragile = self.hazards.fixtures.iter().filter(|fixture| fixture.is_fragile(self.now));
        let error = |&at: &Vector| from.angle_to(at).gap_to(wanted);
        let tolerance = usual.angle().min(AIM.fixture_help_degrees.angle());
        let is_in_reach = |&at: &Vector| from.is_within(reach, at) && self.terrain.is_in_sight(from, at);
        let fixtures = fragile.map(|fixture| fixture.position).filter(is_in_reach);
        let fixture = || fixtures.min_by_key(error).filter(|at| error(at) <= tolerance);
        let target = self.target_ahead(player.spot().turned(wanted), reach, help).or_else(fixture);
        self.actors.players[seat].facing = target.map_or(wanted, |target| from.angle_to(target));
    }

    /// The target in sight that is most likely meant: near, and nearly in line.
    pub(crate) fn target_ahead(&self, spot: Spot, reach: Distance, tolerance: Angle) -> Option<Vector> {
        let from = spot.position;
        let error = |at| from.angle_to(at).gap_to(spot.facing);
        let in_reach = self.targets().filter(|&(_, at, radius)| from.is_within(reach + radius, at));
        let is_in_line = |&at: &Vector| error(at) <= tolerance && self.terrain.is_in_sight(from, at);
        in_reach.map(|(_, at, _)| at).filter(is_in_line).min_by_key(|&at| {
            i64::from(from.distance_to(at).0) * (i64::from(error(at).0) + i64::from(tolerance.0))
        })
    }
}
