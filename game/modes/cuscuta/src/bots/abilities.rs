//! When a bot uses its role's ability: when it does the most for the two of them.

use tandem_core::geometry::{Distance, Vector};
use tandem_core::scene::Alertness;

use super::{Decision, Foe};
use crate::actors::{PlayerRole, ROLES};

/// A hunter this near is about to matter.
const CLOSING: Distance = Distance::tiles(5);
/// A feint is worth it against this many watchers. A brute counts for two.
const WORTH_A_FEINT: usize = 3;

impl Decision<'_> {
    pub(super) fn has_use_for_ability(&self) -> bool {
        let (role, reach) = (self.me.choices.role, ROLES.reach_tiles.distance());
        let partner = self.seen.partner.filter(|partner| self.is_near(reach, partner.position));
        let is_near_either = |reach: Distance, place: Vector| {
            self.is_near(reach, place)
                || partner.is_some_and(|partner| partner.position.is_within(reach, place))
        };
        let awake = self.hunters().filter(|foe| !foe.is_dazed);
        let missing = self.me.full_health() - self.me.health;
        self.me.has_ability_ready(self.now)
            && match role {
                PlayerRole::Scout => {
                    let is_doubting = |foe: &Foe| foe.alertness == Alertness::Suspicious;
                    let is_about_to_be_seen = self.is_sneaking()
                        && awake.clone().next().is_none()
                        && self.watcher_of(self.me.position).is_some_and(is_doubting);
                    let is_cornered =
                        |missing: u8| missing > self.me.full_health() / 2 && awake.clone().count() > 1;
                    is_about_to_be_seen
                        || is_cornered(missing.max(partner.map_or(0, |partner| partner.half_hearts_missing)))
                }
                PlayerRole::Medic => match partner {
                    Some(partner) if partner.is_standing => {
                        u16::from(partner.half_hearts_missing) >= role.ability().partner
                            || self.me.health <= 2
                    }
                    Some(partner) => partner.crawl_left.is_some(),
                    None => self.seen.partner.is_none() && missing > 0,
                },
                PlayerRole::Bruiser => {
                    let is_in_a_fight = awake.clone().any(|foe| is_near_either(CLOSING, foe.position))
                        || self.seen.boss.as_ref().is_some_and(|boss| boss.is_awake);
                    is_in_a_fight && self.me.shield == 0 && partner.is_some() == self.seen.partner.is_some()
                }
                PlayerRole::Trickster => {
                    let caught =
                        awake.filter(|foe| is_near_either(ROLES.feint_pixels.distance(), foe.position));
                    caught.map(|foe| if foe.is_watcher() { 1 } else { 2 }).sum::<usize>() >= WORTH_A_FEINT
                }
            }
    }
}
