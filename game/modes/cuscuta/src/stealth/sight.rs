//! Who can be seen, and who is hidden.

use tandem_core::{PlayerId, Ticks, geometry::Distance};

use super::Sight;
use crate::actors::{ALL_ROUND, Enemy, Gaze, Mind, Physique, Player, SENSES};
use crate::items::{MUTATIONS, Mutation};
use crate::layout::{Cell, Terrain};

#[inline]
pub(crate) fn is_hidden(now: Ticks, terrain: &Terrain, player: &Player) -> bool {
    let has_blended =
        player.has(Mutation::Chameleon) && now.since(player.stirred_at) >= MUTATIONS.chameleon_ticks;
    player.is_in_locker()
        || has_blended
        || now < player.shrouded_until
        || (player.is_crouched() && terrain.at(player.position.tile()) == Cell::Growth)
}

impl Sight<'_> {
    pub(crate) fn is_seen(&self, player: &Player, gaze: Gaze) -> bool {
        self.past_hiding(player, gaze).is_some_and(|gaze| self.is_exposed(player, gaze))
    }

    /// What a player's hiding leaves of a gaze.
    #[inline(always)]
    fn past_hiding(&self, player: &Player, mut gaze: Gaze) -> Option<Gaze> {
        if is_hidden(self.now, self.terrain, player) {
            gaze.reach = gaze.reach.min(SENSES.growth_sight_pixels.distance());
        }
        (!player.is_in_locker()).then_some(gaze)
    }

    /// Whether a gaze gets to where a player is, hidden or not.
    #[inline(always)]
    fn is_exposed(&self, player: &Player, gaze: Gaze) -> bool {
        gaze.falls_on(player.position, self.terrain)
            && !self.actors.players.is_sheltered(self.floor, player.seat)
            && !self.hazards.is_smoke_between(gaze.position, player.position)
    }

    #[inline(always)]
    pub(crate) fn nearest_seen(&self, enemy: &Enemy, physique: &Physique) -> Option<PlayerId> {
        let players = &self.actors.players;
        let is_seen = |seat| players[seat].is_standing() && self.is_seen_by(enemy, physique, &players[seat]);
        let is_spurned =
            |seat| enemy.trail().is_some_and(|trail| trail.quarry != seat) && physique.def.is_unwavering();
        let rank = |seat| (is_spurned(seat), enemy.position.squared_gap(players[seat].position));
        let [one, other] = PlayerId::BOTH;
        let (mut seat, mut next) = match players.within(physique.furthest_sight, enemy.position) {
            [false, false] => return None,
            [true, false] => (one, None),
            [false, true] => (other, None),
            [true, true] if rank(other) < rank(one) => (other, Some(one)),
            [true, true] => (one, Some(other)),
        };
        while !is_seen(seat) {
            seat = next.take()?;
        }
        Some(seat)
    }

    #[inline(always)]
    fn is_seen_by(&self, enemy: &Enemy, physique: &Physique, player: &Player) -> bool {
        let mut gaze = enemy.gaze_with(physique, player.is_crouched(), player.is_shaded);
        if !enemy.position.is_within(gaze.reach, player.position) {
            return false;
        }
        let mut is_watched = false;
        if let Mind::Hunting { trail, .. } = &enemy.mind {
            let senses = &*SENSES;
            let is_tracked = trail.quarry == player.seat && self.now.since(trail.at) <= senses.tracking_ticks;
            let is_close = enemy.position.is_within(senses.close_tiles.distance(), player.position);
            if is_tracked || is_close {
                gaze.spread = ALL_ROUND;
            }
            // Growth and lockers hide someone who slipped in unseen, not someone who was watched going in.
            let saw_them_shut_in =
                || player.is_in_locker() && trail.position.is_within(Distance::TILE, player.position);
            is_watched = is_close && (is_tracked || saw_them_shut_in());
        }
        let gaze = if is_watched { Some(gaze) } else { self.past_hiding(player, gaze) };
        gaze.is_some_and(|gaze| self.is_exposed(player, gaze))
    }

    /// The index of a body that an enemy sees, and that nobody has found yet.
    pub(super) fn body_seen_by(&self, enemy: &Enemy) -> Option<usize> {
        // A body lies as low as someone crouching, and growth and shadow hide it as well.
        let gaze = enemy.gaze(true, false);
        self.actors.corpses.iter().position(|body| {
            !body.is_known
                && gaze.falls_on(body.position, self.terrain)
                && self.terrain.at(body.position.tile()) != Cell::Growth
                && enemy.gaze(true, self.is_in_shadow(body.position)).falls_on(body.position, self.terrain)
        })
    }
}
