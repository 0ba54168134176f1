//! Checkpoints, which count only in their order, and the laps that they make.

use super::{
    Racers,
    events::{CueKind, Event},
    hud::Side,
    tuning::tuning,
};

impl Racers {
    pub(crate) fn pass_checkpoint(&mut self) {
        let (campus, buggy) = (self.campus(), self.buggy);
        let next = campus.checkpoint(self.record.checkpoints);
        if !next.is_within(tuning().score.checkpoint_reach.distance(), buggy.position) {
            return;
        }
        self.record.checkpoints += 1;
        let ends_a_lap = self.record.checkpoints.is_multiple_of(campus.lap_length());
        if ends_a_lap {
            self.record.laps += 1;
            self.events.push(Event::Lap { laps: self.record.laps, score: self.record.score() });
        }
        let kind = if ends_a_lap { CueKind::Lap } else { CueKind::Checkpoint };
        self.cue_at(kind, Side::Buggy.into(), next, buggy.facing);
    }
}
