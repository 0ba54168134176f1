//! Work that is done by holding Interact.

use serde::{Deserialize, Serialize};

use super::Action;
use crate::{
    Button, Input, PlayerId,
    cuscuta::{Cuscuta, tuning},
    geometry::Vector,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::cuscuta) enum Task {
    Revive,
    /// Cutting the boss's tap at this place.
    Cut(Vector),
}

impl Cuscuta {
    /// What holding Interact would do here, and where.
    pub(in crate::cuscuta) fn task_at_hand(&self, seat: PlayerId) -> Option<(Task, Vector)> {
        let position = self.players[seat].position;
        let reach = tuning().rescue.reach_pixels.distance();
        let fallen = self.players.partner_of(seat).filter(|partner| partner.action == Action::Down);
        let fallen = fallen.filter(|partner| partner.position.is_within(reach, position));
        let tap = || self.boss.as_ref()?.tap_near(position).map(|tap| (Task::Cut(tap), tap));
        fallen.map(|partner| (Task::Revive, partner.position)).or_else(tap)
    }

    pub(super) fn start_work(&mut self, seat: PlayerId) {
        if let Some((task, place)) = self.task_at_hand(seat) {
            let player = &mut self.players[seat];
            player.facing = player.position.angle_to(place);
            player.begin(Action::Work(task));
        }
    }

    pub(super) fn carry_on_work(&mut self, seat: PlayerId, task: Task, input: Input) {
        if !input.holds(Button::Interact)
            || self.task_at_hand(seat).is_none_or(|(at_hand, _)| at_hand != task)
        {
            self.players[seat].begin(Action::Free);
        }
    }
}
