//! Shows the teamwork room's gate, and the parts of its trial.

use super::Stage;
use crate::{teamwork::Trial, tuning};
use tandem_core::{
    Party,
    scene::{Gauge, Sprite},
};

impl Stage<'_> {
    pub(super) fn show_trial(&mut self) {
        let Some(teamwork) = &self.game.teamwork else { return };
        let (gate, opening, trial) = (teamwork.gate(), tuning().doors.opening_ticks, teamwork.lock.trial);
        let gauge = Some(Gauge::Progress(teamwork.progress())).filter(|_| !teamwork.is_done());
        let sprite = match teamwork.done_at {
            // The winch's gate is open already when its work is done.
            Some(at) if self.game.tick.since(at) < opening && trial != Trial::Winch => {
                self.sprite_since(gate, "cuscuta/gate", "opening", at, Some(opening))
            }
            _ if self.game.terrain.is_solid(teamwork.lock.gate.corner) => {
                self.sprite(gate, "cuscuta/gate", "closed")
            }
            _ => self.sprite(gate, "cuscuta/gate", "open"),
        };
        self.add(Sprite { gauge, ..sprite });
        for (index, (part, is_in_use)) in teamwork.parts().zip(teamwork.in_use).enumerate() {
            let is_in_use = is_in_use && self.game.party == Party::Pair;
            let (look, [at_rest, in_use]) = match (trial, index) {
                (Trial::Arc, _) => ("cuscuta/knot", ["idle", "burning"]),
                (Trial::Winch, 1) => ("cuscuta/lever", ["idle"; 2]),
                _ => ("cuscuta/plate", ["up", "down"]),
            };
            let is_done = teamwork.is_done() || (trial == Trial::Arc && teamwork.is_burnt(index));
            let pose = if is_in_use { in_use } else { at_rest };
            self.add(self.sprite(part, look, if is_done { "done" } else { pose }));
            self.light("glow", part.position, 3);
            self.beam(
                if is_in_use || is_done { "cuscuta/wire_live" } else { "cuscuta/wire" },
                part.position,
                gate.position,
            );
        }
        if let Some([from, to]) = self.game.arc() {
            self.beam("cuscuta/arc", from, to);
        }
    }
}
