//! Doing what its partner asks. It still heals, dodges and fights for its life, and drops everything to revive them.

use tandem_core::geometry::{Distance, Vector};
use tandem_core::scene::SpriteId;
use tandem_core::{Errand, Input, Phrase, Remark};

use super::{Decision, Foe, Memory, View};

/// A claim is to what lies within this of the place that was pointed at.
const CLAIMED: Distance = Distance::tiles(2);
/// It has come to help once it is this near.
const BESIDE: Distance = Distance::tiles(3);
/// On its way to help, it stops only for a hunter that is this near.
const IN_THE_WAY: Distance = Distance::tiles(2);

/// What a partner can keep for themselves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Claim {
    Foe(SpriteId),
    Loot(Vector),
}

impl Memory {
    /// The tutorial's lessons come first, and one who is down can do nothing.
    pub(super) fn hear(&mut self, view: &View, remark: Remark) -> bool {
        let claim_at = |place: Vector| {
            let foes = view.observe().foes.into_iter().filter(|foe| foe.position.is_within(CLAIMED, place));
            let is_loot = view.loot().any(|(.., lying)| lying == place);
            let foe = foes.min_by_key(|foe| foe.position.squared_gap(place)).filter(|_| !is_loot);
            Some(foe.map_or(Claim::Loot(place), |foe| Claim::Foe(foe.id)))
        };
        let is_free = view.lesson().is_none() && view.me().is_standing();
        let agrees = is_free && self.requests.hear(remark, view.tick(), claim_at);
        match remark.phrase {
            Phrase::Wait if agrees => self.post = view.me().position,
            Phrase::GoOn | Phrase::Help if agrees => self.company.is_leading = remark.phrase == Phrase::GoOn,
            _ => {}
        }
        agrees
    }
}

impl Decision<'_> {
    pub(super) fn review_errand(&mut self) {
        let has_arrived = |partner: Vector| {
            self.is_near(BESIDE, partner) && self.terrain.is_in_sight(self.me.position, partner)
        };
        let is_helping = matches!(self.memory.requests.errand(self.now), Some(Errand::Help(_)));
        if self.companion().is_none_or(|partner| is_helping && has_arrived(partner.position)) {
            self.memory.requests.end_errand();
        }
    }

    /// Where it has been told to be.
    pub(super) fn post(&self) -> Option<Vector> {
        match self.memory.requests.errand(self.now)? {
            Errand::GoTo(place) => Some(place),
            Errand::Wait => Some(self.memory.post),
            Errand::Help(_) => None,
        }
    }

    pub(super) fn keep_post(&mut self) -> Option<Input> {
        let post = self.post()?;
        Some(self.stand_at(post, Distance::TILE / 2).unwrap_or_else(|| self.stand()))
    }

    pub(super) fn come_to_help(&mut self) -> Option<Input> {
        let (Errand::Help(_), partner) = (self.memory.requests.errand(self.now)?, self.companion()?) else {
            return None;
        };
        let is_held = self.hunters().any(|foe| !foe.is_dazed && self.is_near(IN_THE_WAY, foe.position));
        if is_held { None } else { self.hurry(partner.position, 1) }
    }

    /// Whether it has been asked to leave an enemy alone, and that is not after it.
    pub(super) fn must_leave(&self, foe: &Foe) -> bool {
        foe.quarry != Some(self.me.seat)
            && (self.post().is_some() || self.memory.requests.claim(self.now) == Some(Claim::Foe(foe.id)))
    }

    pub(super) fn must_leave_loot(&self, place: Vector) -> bool {
        matches!(self.memory.requests.claim(self.now), Some(Claim::Loot(at)) if at.is_within(CLAIMED, place))
    }

    /// Whether it is to keep its ammunition, its gadgets and its serum.
    pub(super) fn is_saving(&self) -> bool {
        self.memory.requests.is_saving(self.now)
    }
}
