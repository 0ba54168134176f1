//! Its half of each teamwork room: whichever half its partner leaves.

use tandem_core::geometry::{Distance, Vector};
use tandem_core::{Button, Input};

use super::{Decision, view::TrialTask};
use crate::actors::{EnemyKind, Task};
use crate::control::Interaction;
use crate::scene::hud::RoomMark;

/// It stands this near a plate's middle, and takes a partner to be on one from this near.
const ON_PLATE: Distance = Distance::pixels(10);
const PLATE_RIM: Distance = Distance::pixels(20);
/// It stands this far past a knot from its partner.
const PAST_KNOT: Distance = Distance::pixels(14);

impl Decision<'_> {
    /// It works only while its partner is in the room.
    pub(super) fn do_trial(&mut self) -> Option<Input> {
        let (partner, trial_task) = (self.companion()?.position, self.view.trial_task()?);
        let room = self.view.grown_room_marked(RoomMark::Teamwork);
        room.filter(|room| room.grown(2).contains(partner.tile()))?;
        match trial_task {
            TrialTask::Plates([left, right]) => {
                let lean = |from: Vector| from.distance_to(left) - from.distance_to(right);
                let is_further_left =
                    (lean(self.me.position), self.me.seat) < (lean(partner), self.me.seat.partner());
                self.stand_at(if is_further_left { left } else { right }, ON_PLATE)
            }
            TrialTask::Winch { plate, lever, gate } => self.work_winch(partner, plate, lever, gate),
            TrialTask::Bait => {
                let aegis = self.seen.foes.iter().find(|foe| foe.kind == EnemyKind::Aegis)?;
                self.engage(aegis)
            }
            TrialTask::Arc(knots) => {
                // Both go by the point between them, so that they agree.
                let between = (self.me.position + partner) / 2;
                let knot = knots.into_iter().min_by_key(|knot| knot.distance_to(between))?;
                self.stand_at(knot + Vector::polar(partner.angle_to(knot), PAST_KNOT), Distance::pixels(5))
            }
        }
    }

    /// It holds the plate, unless its partner is on that.
    fn work_winch(&mut self, partner: Vector, plate: Vector, lever: Vector, gate: Vector) -> Option<Input> {
        let has_less_claim = !self.is_near(PLATE_RIM, plate) || self.me.seat > self.me.seat.partner();
        if !(partner.is_within(PLATE_RIM, plate) && has_less_claim) {
            self.stand_at(plate, ON_PLATE)
        } else if self.view.interaction() == Some(Interaction::Work(Task::Wind)) {
            Some(self.stand().with(Button::Interact, true))
        } else {
            self.go(if self.terrain.is_solid(gate.tile()) { plate } else { lever }, 0)
        }
    }
}
