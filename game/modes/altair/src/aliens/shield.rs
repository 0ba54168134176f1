//! The warden's gift: it shields every alien near it but itself.

use super::Alien;
use crate::crowd::Crowd;

impl Crowd {
    /// The share of a hit that gets through to the alien at `index`, if another shields it.
    pub(crate) fn shield_over(&self, index: usize, aliens: &[Alien]) -> Option<u32> {
        let mut damage_percent = None;
        let position = self.position(index);
        // One shield is as good as several, so the search ends at the first, however dense the pack.
        self.search(position, self.widest_shield?, |other| {
            let shield = aliens[other].kind.tuning().shield.as_ref().filter(|shield| {
                other != index
                    && aliens[other].health > 0
                    && position.is_within(shield.radius_centitiles.distance(), self.position(other))
            });
            damage_percent = damage_percent.or(shield.map(|shield| shield.damage_percent));
            damage_percent.is_none()
        });
        damage_percent
    }
}
