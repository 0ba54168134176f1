//! Computers thrown from the back of the buggy. One skids to a stop, and lies in wait for the cop.

use serde::{Deserialize, Serialize};

use super::{
    Racers,
    car::Car,
    conditions::Condition,
    events::{CueKind, Source},
    hud::Side,
    record::Cause,
    tuning::tuning,
};
use tandem_core::{
    Ticks,
    geometry::{Angle, Distance, Vector, slide},
};

pub(crate) const MOST_THROWN: usize = 16;
const RADIUS: Distance = Distance::pixels(5);
/// How much of its speed one keeps from each tick to the next.
const KEEPS_PERCENT: i32 = 95;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Computer {
    pub(crate) position: Vector,
    pub(crate) velocity: Vector,
    pub(crate) thrown: Ticks,
}

impl Racers {
    pub(crate) fn throw_computer(&mut self, is_asked: bool) {
        if !is_asked || self.supplies.computers == 0 {
            return;
        }
        let (tuning, buggy) = (&tuning().computer, self.buggy);
        let behind = buggy.facing + Angle::degrees(180);
        let at_the_cop = self.cop.map(|cop| buggy.position.angle_to(cop.position));
        let aim = at_the_cop.filter(|aim| aim.gap_to(behind) <= Angle::degrees(tuning.aim_degrees));
        let velocity = Vector::polar(aim.unwrap_or(behind), tuning.speed.per_tick());
        self.supplies.computers -= 1;
        self.computers.push(Computer { position: buggy.position, velocity, thrown: self.now });
        self.computers.drain(..self.computers.len().saturating_sub(MOST_THROWN));
        self.cue(CueKind::Throw, Side::Buggy, &buggy);
    }

    pub(crate) fn move_computers(&mut self) {
        let (tuning, campus, now) = (&tuning().computer, self.campus(), self.now);
        self.computers.retain(|computer| now.since(computer.thrown) < tuning.lasts_ticks);
        for computer in &mut self.computers {
            computer.position =
                slide(computer.position, computer.velocity, RADIUS, |tile| campus.is_solid(tile));
            computer.velocity = computer.velocity * KEEPS_PERCENT / 100;
        }
        let Some(cop) = self.cop.as_mut().filter(|cop| !cop.is_wrecked()) else { return };
        let Car { position, facing, .. } = *cop;
        let is_met = |computer: &Computer| computer.position.is_within(tuning.reach.distance(), position);
        let Some(index) = self.computers.iter().position(is_met) else { return };
        cop.conditions.set(Condition::Spinning, tuning.spin_ticks);
        cop.velocity = cop.velocity / 2;
        let computer = self.computers.remove(index);
        self.record.computer_hits += 1;
        self.cue_at(CueKind::ComputerHit, Source::Computer(computer.thrown), computer.position, facing);
        self.damage(Side::Cop, Cause::Computer, tuning.damage);
    }
}
