//! What a bot's partner has asked of it, for as long as that stands.

use crate::{Phrase, Remark, Ticks, geometry::Vector};

/// A bot goes back to its own judgement after these, so that a word which its partner has forgotten loses no game.
const ERRAND_LASTS: Ticks = Ticks(20 * Ticks::PER_SECOND);
const CLAIM_LASTS: Ticks = Ticks(30 * Ticks::PER_SECOND);
const SAVING_LASTS: Ticks = Ticks(60 * Ticks::PER_SECOND);

/// What a bot is to do in place of its own plan. Each takes the place of the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    /// Go to a place, or act on it.
    GoTo(Vector),
    /// Do nothing but defend itself.
    Wait,
    /// Help at a place.
    Help(Vector),
}

/// The requests that stand, each with when it lapses. A `Claim` is whatever the partner of a mode's bot can keep for
/// themselves.
#[derive(Debug)]
pub struct Requests<Claim> {
    errand: Option<(Errand, Ticks)>,
    claim: Option<(Claim, Ticks)>,
    saving_until: Ticks,
}

impl<Claim> Default for Requests<Claim> {
    fn default() -> Self {
        Self { errand: None, claim: None, saving_until: Ticks::ZERO }
    }
}

impl<Claim: Copy> Requests<Claim> {
    /// Takes in a remark on the rules' clock, and says whether it was a request that made sense. `claim_at` finds
    /// what a place means.
    pub fn hear(
        &mut self,
        remark: Remark,
        now: Ticks,
        claim_at: impl FnOnce(Vector) -> Option<Claim>,
    ) -> bool {
        let lapse = now + ERRAND_LASTS;
        match (remark.phrase, remark.place) {
            (Phrase::GoHere, Some(place)) => self.errand = Some((Errand::GoTo(place), lapse)),
            (Phrase::Help, Some(place)) => self.errand = Some((Errand::Help(place), lapse)),
            (Phrase::Wait, _) => self.errand = Some((Errand::Wait, lapse)),
            (Phrase::Mine, Some(place)) => {
                let Some(claim) = claim_at(place) else { return false };
                self.claim = Some((claim, now + CLAIM_LASTS));
            }
            (Phrase::Save, _) => self.saving_until = now + SAVING_LASTS,
            (Phrase::GoOn, _) => *self = Self::default(),
            _ => return false,
        }
        true
    }

    /// What it is to do.
    pub fn errand(&self, now: Ticks) -> Option<Errand> {
        self.errand.filter(|&(_, lapse)| now < lapse).map(|(errand, _)| errand)
    }

    /// It has been done, or something matters more.
    pub fn end_errand(&mut self) {
        self.errand = None;
    }

    /// What it is to leave to its partner.
    pub fn claim(&self, now: Ticks) -> Option<Claim> {
        self.claim.filter(|&(_, lapse)| now < lapse).map(|(claim, _)| claim)
    }

    /// Whether it is to spend nothing.
    pub fn is_saving(&self, now: Ticks) -> bool {
        now < self.saving_until
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(phrases: &[Phrase], seconds: u32) -> (Option<Errand>, Option<Vector>, bool) {
        let (mut requests, now) = (Requests::default(), Ticks(seconds * Ticks::PER_SECOND));
        for &phrase in phrases {
            let remark = Remark { phrase, place: Some(Vector::ZERO), tick: Ticks::ZERO };
            assert!(requests.hear(remark, Ticks::ZERO, Some));
        }
        (requests.errand(now), requests.claim(now), requests.is_saving(now))
    }

    #[test]
    fn requests_stand_together_until_each_lapses_or_the_partner_says_to_go_on() {
        let all = [Phrase::GoHere, Phrase::Mine, Phrase::Save, Phrase::Wait];
        assert_eq!(after(&all, 19), (Some(Errand::Wait), Some(Vector::ZERO), true));
        assert_eq!(after(&all, 20), (None, Some(Vector::ZERO), true));
        assert_eq!(after(&all, 30), (None, None, true));
        assert_eq!(after(&all, 60), (None, None, false));
        assert_eq!(after(&[&all[..], &[Phrase::GoOn]].concat(), 0), (None, None, false));
    }
}
