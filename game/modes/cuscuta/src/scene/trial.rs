//! Shows the teamwork room's gate, and the parts of its trial.

use tandem_core::Party;
use tandem_core::scene::{Gauge, Sprite};

use super::SceneBuilder;
use crate::{dungeon::DOORS, layout::Trial};

impl SceneBuilder<'_> {
    pub(super) fn add_trial(&mut self) {
        let Some(teamwork) = &self.game.director.teamwork else { return };
        let (gate, opening, trial) = (teamwork.gate(), DOORS.opening_ticks, teamwork.lock.trial);
        let gauge = Some(Gauge::Progress(teamwork.progress())).filter(|_| !teamwork.is_done());
        let sprite = match teamwork.done_at {
            // The winch's gate is open already when its work is done.
            Some(at) if self.now.since(at) < opening && trial != Trial::Winch => {
                self.timed(self.sprite(gate, "cuscuta/gate", "opening"), at, Some(opening))
            }
            _ if self.game.dungeon.terrain.is_solid(teamwork.lock.gate.corner) => {
                self.sprite(gate, "cuscuta/gate", "closed")
            }
            _ => self.sprite(gate, "cuscuta/gate", "open"),
        };
        self.add(Sprite { gauge, ..sprite });
        for (index, (part, is_in_use)) in teamwork.parts().zip(teamwork.in_use).enumerate() {
            let is_in_use = is_in_use && self.game.run.party == Party::Pair;
            let (look, [at_rest, in_use]) = match (trial, index) {
                (Trial::Arc, _) => ("cuscuta/knot", ["idle", "burning"]),
                (Trial::Winch, 1) => ("cuscuta/lever", ["idle"; 2]),
                _ => ("cuscuta/plate", ["up", "down"]),
            };
            let is_done = teamwork.is_done() || (trial == Trial::Arc && teamwork.is_burnt(index));
            let pose = if is_in_use { in_use } else { at_rest };
            self.add(self.sprite(part, look, if is_done { "done" } else { pose }));
            self.light("glow", part.position, 3);
            let wire = if is_in_use || is_done { "cuscuta/wire_live" } else { "cuscuta/wire" };
            self.beam(wire, part.position, gate.position);
        }
        if let Some([from, to]) = self.game.arc_ends() {
            self.beam("cuscuta/arc", from, to);
        }
    }
}
