//! What a chart is drawn from.

use serde::{Deserialize, Serialize};

/// Even, so that thinning keeps the newest.
const MOST: usize = 160;

/// A value for every step of a game, counted from 0. When there are too many it keeps every other one and takes
/// them half as often, so that no game is too long for a snapshot.
///
/// Checkpoints store it, so its fields keep their names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Samples<T> {
    values: Vec<T>,
    halvings: u8,
}

impl<T> Default for Samples<T> {
    fn default() -> Self {
        Self { values: Vec::new(), halvings: 0 }
    }
}

impl<T: Copy> Samples<T> {
    /// Whether it keeps a value for `step`.
    pub fn wants(&self, step: u32) -> bool {
        step.trailing_zeros() >= self.halvings.into()
    }

    /// Takes `value` if it [`wants`](Self::wants) it.
    pub fn offer(&mut self, step: u32, value: T) {
        if self.wants(step) {
            self.values.push(value);
        }
        if self.values.len() > MOST {
            self.values = self.iter().step_by(2).collect();
            self.halvings = self.halvings.saturating_add(1);
        }
    }

    /// The last that was kept at or before `step`, if the game got so far.
    pub fn at(&self, step: u32) -> Option<T> {
        self.values.get(step.unbounded_shr(self.halvings.into()) as usize).copied()
    }

    /// The same, each changed. Of more than a game keeps, as a damaged checkpoint may have, the rest are dropped.
    pub fn map(&self, change: impl FnMut(T) -> T) -> Self {
        Self { values: self.iter().take(MOST).map(change).collect(), ..*self }
    }

    /// The oldest first.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = T> {
        self.values.iter().copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_game_keeps_few_samples_at_even_steps() {
        let mut samples = Samples::default();
        (0..1000).for_each(|step| samples.offer(step, step));
        assert!(samples.iter().eq((0..1000).step_by(8)));
        assert_eq!([0, 23, 999, 1000].map(|step| samples.at(step)), [Some(0), Some(16), Some(992), None]);
    }
}
