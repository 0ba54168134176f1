//! Comparing the two peers' confirmed games, which GGRS's own check never sees.

use std::collections::VecDeque;

use ggrs::Frame;

use crate::protocol::ConfirmedChecksum;

/// Frames between confirmed checksums. They travel unreliably: a difference lasts, so the next one finds it too.
pub(super) const CHECKSUM_INTERVAL: Frame = 10;
/// One peer's confirmed game is never more than a few checksums ahead of the other's.
const CHECKSUMS_KEPT: usize = 16;

#[derive(Default)]
pub(super) struct Checksums {
    ours: VecDeque<ConfirmedChecksum>,
    theirs: VecDeque<ConfirmedChecksum>,
}

impl Checksums {
    pub(super) fn add_ours(&mut self, checksum: ConfirmedChecksum) {
        keep(&mut self.ours, checksum);
    }

    pub(super) fn add_theirs(&mut self, checksum: ConfirmedChecksum) {
        keep(&mut self.theirs, checksum);
    }

    /// The frames after which the games are first known to differ.
    pub(super) fn first_mismatch(&self) -> Option<Frame> {
        let differs = |ours: &&ConfirmedChecksum| {
            self.theirs.iter().any(|theirs| theirs.frames == ours.frames && theirs.checksum != ours.checksum)
        };
        self.ours.iter().find(differs).map(|ours| ours.frames)
    }
}

fn keep(recent: &mut VecDeque<ConfirmedChecksum>, checksum: ConfirmedChecksum) {
    if recent.len() == CHECKSUMS_KEPT {
        recent.pop_front();
    }
    recent.push_back(checksum);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_checksums_of_the_same_frame_are_compared() {
        let mut checksums = Checksums::default();
        checksums.add_ours(ConfirmedChecksum { frames: 30, checksum: 1 });
        checksums.add_theirs(ConfirmedChecksum { frames: 60, checksum: 2 });
        checksums.add_theirs(ConfirmedChecksum { frames: 30, checksum: 1 });
        assert_eq!(checksums.first_mismatch(), None);
        checksums.add_ours(ConfirmedChecksum { frames: 60, checksum: 3 });
        assert_eq!(checksums.first_mismatch(), Some(60));
    }
}
