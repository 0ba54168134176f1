//! Comparing the two peers' confirmed games, which GGRS's own check never sees.

use std::collections::VecDeque;

use ggrs::Frame;

use crate::wire::Checkpoint;

/// Frames between checkpoints. They travel unreliably: a difference lasts, so the next one finds it too.
pub(super) const CHECKPOINT_INTERVAL: Frame = 10;
/// One peer's confirmed game is never more than a few checkpoints ahead of the other's.
const CHECKPOINTS_KEPT: usize = 16;

#[derive(Default)]
pub(super) struct Checkpoints {
    ours: VecDeque<Checkpoint>,
    theirs: VecDeque<Checkpoint>,
}

impl Checkpoints {
    pub(super) fn add_ours(&mut self, checkpoint: Checkpoint) {
        keep(&mut self.ours, checkpoint);
    }

    pub(super) fn add_theirs(&mut self, checkpoint: Checkpoint) {
        keep(&mut self.theirs, checkpoint);
    }

    /// The frames after which the games are first known to differ.
    pub(super) fn first_mismatch(&self) -> Option<Frame> {
        let is_disputed = |ours: &&Checkpoint| {
            self.theirs.iter().any(|theirs| theirs.frames == ours.frames && theirs.checksum != ours.checksum)
        };
        self.ours.iter().find(is_disputed).map(|ours| ours.frames)
    }
}

fn keep(recent: &mut VecDeque<Checkpoint>, checkpoint: Checkpoint) {
    if recent.len() == CHECKPOINTS_KEPT {
        recent.pop_front();
    }
    recent.push_back(checkpoint);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_checkpoints_of_the_same_frame_are_compared() {
        let mut checkpoints = Checkpoints::default();
        checkpoints.add_ours(Checkpoint { frames: 30, checksum: 1 });
        checkpoints.add_theirs(Checkpoint { frames: 60, checksum: 2 });
        checkpoints.add_theirs(Checkpoint { frames: 30, checksum: 1 });
        assert_eq!(checkpoints.first_mismatch(), None);
        checkpoints.add_ours(Checkpoint { frames: 60, checksum: 3 });
        assert_eq!(checkpoints.first_mismatch(), Some(60));
    }
}
