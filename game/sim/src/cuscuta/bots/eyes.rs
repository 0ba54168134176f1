//! A bot's reaction time: it acts on what the screen showed a quarter of a second ago.

use std::collections::VecDeque;

use crate::{
    Ticks,
    cuscuta::{View, view::Glimpse},
};

const REACTION: Ticks = Ticks(15);

#[derive(Debug, Default)]
pub(super) struct Eyes {
    /// What has been seen and not yet taken in, the oldest first.
    pending: VecDeque<Glimpse>,
}

impl Eyes {
    /// The old picture, carried forward as a person would: things go on as they were going.
    pub(super) fn look(&mut self, view: &View) -> Option<Glimpse> {
        self.pending.push_back(view.glimpse());
        if self.pending.len() <= REACTION.0 as usize {
            return None;
        }
        let mut seen = self.pending.pop_front()?;
        let next = self.pending.front()?;
        for foe in &mut seen.foes {
            let step =
                next.foes.iter().find(|later| later.id == foe.id).map(|later| later.position - foe.position);
            // Only half the way, since little here keeps its course for long.
            let guess = foe.position + step.unwrap_or_default() * (REACTION.0 as i32 / 2);
            if view.terrain().is_in_sight(foe.position, guess) {
                foe.position = guess;
            }
        }
        seen.dangers.retain(|danger| danger.lands_in + Ticks(LINGER) > REACTION);
        seen.dangers.iter_mut().for_each(|danger| danger.lands_in = danger.lands_in.since(REACTION));
        Some(seen)
    }
}

/// For how many ticks after it lands an attack is still kept clear of, since a lunge takes time to arrive.
const LINGER: u32 = 8;
