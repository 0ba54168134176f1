//! A round from the traffic light to the wreck, and the second one in which two players swap sides.

use std::mem::take;

use serde::{Deserialize, Serialize};

use super::{
    Racers,
    car::{FULL_HEALTH, Pedals},
    events::{CueKind, Event},
    hud::{Side, Signal},
    record::Record,
};
use tandem_core::{Outcome, Party, PlayerId, Ticks, scene::Percent};

const AMBER_AT: Ticks = Ticks(2 * Ticks::PER_SECOND);
pub(crate) const GREEN_AT: Ticks = Ticks(3 * Ticks::PER_SECOND);
/// How long the wreck is watched.
pub(crate) const AFTERMATH: Ticks = Ticks(150);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Phase {
    Lights { since: Ticks },
    Chase,
    Wrecked { since: Ticks },
    Over(Outcome),
}

impl Racers {
    /// Whether it has two rounds. A duel that a player goes on with alone is finished against the computer, unless
    /// nobody else has had the buggy yet.
    pub(crate) fn is_duel(&self) -> bool {
        self.terms.party == Party::Pair || self.earlier.is_some() || self.terms.first_driver == PlayerId::Two
    }

    pub(crate) fn side_of(&self, seat: PlayerId) -> Side {
        if (seat == self.terms.first_driver) == self.earlier.is_none() { Side::Buggy } else { Side::Cop }
    }

    /// Nobody, if that is the computer.
    pub(crate) fn driver_of(&self, side: Side) -> Option<PlayerId> {
        self.terms.party.seats().iter().copied().find(|&seat| self.side_of(seat) == side)
    }

    /// The round in which `seat` has or had the buggy.
    pub(crate) fn escape_of(&self, seat: PlayerId) -> Option<&Record> {
        if self.side_of(seat) == Side::Buggy { Some(&self.record) } else { self.earlier.as_ref() }
    }

    /// Between two players the longer escape wins, and a dead heat is a win for both.
    pub(crate) fn outcome_for(&self, seat: PlayerId) -> Option<Outcome> {
        let Phase::Over(outcome) = self.phase else { return None };
        Some(match [seat, seat.partner()].map(|seat| self.escape_of(seat)) {
            [Some(own), Some(other)] if own.escape >= other.escape => Outcome::Won,
            _ => outcome,
        })
    }

    pub(crate) fn signal(&self) -> Signal {
        match self.phase {
            Phase::Lights { since } if self.now.since(since) < AMBER_AT => Signal::Red,
            Phase::Lights { .. } => Signal::Amber,
            _ => Signal::Green,
        }
    }

    pub(crate) fn count_down(&mut self, waited: Ticks) {
        let buggy = self.buggy;
        if waited >= GREEN_AT {
            self.phase = Phase::Chase;
            self.cue(CueKind::GreenLight, Side::Buggy, &buggy);
            self.events.push(Event::ChaseStarted { driver: self.driver_of(Side::Buggy) });
        } else if waited.0.is_multiple_of(Ticks::PER_SECOND) {
            self.cue(CueKind::RedLight, Side::Buggy, &buggy);
        }
    }

    pub(crate) fn keep_time(&mut self) {
        self.record.tick(Percent::of(self.buggy.health, FULL_HEALTH));
    }

    pub(crate) fn end_round(&mut self) {
        self.phase = Phase::Wrecked { since: self.now };
        // It stops within its own length or two, since nothing but walls is in its way any more.
        (self.buggy.conditions, self.buggy.velocity) = (Default::default(), self.buggy.velocity / 2);
    }

    pub(crate) fn roll_to_a_stop(&mut self, watched: Ticks) {
        if watched < AFTERMATH {
            self.drive(Side::Buggy, Pedals::default());
            self.drive(Side::Cop, Pedals { handbrake: true, ..Pedals::default() });
            self.move_traffic();
            self.part_cars();
        } else if self.is_duel() && self.earlier.is_none() {
            *self = Self { earlier: Some(take(&mut self.record)), ..Self::on_the_grid(self.terms, self.now) };
        } else {
            self.phase = Phase::Over(Outcome::Lost);
        }
    }
}
