//! Who can be seen, and who is hidden.

use tandem_core::geometry::{Distance, Vector};
use tandem_core::{PlayerId, Ticks};

use super::Sight;
use crate::actors::{ALL_ROUND, Enemy, Gaze, Mind, Physique, Player, Players, SENSES, SensesTuning};
use crate::hazards::Hazards;
use crate::items::{MUTATIONS, Mutation};
use crate::layout::{Cell, Floor, Terrain};

#[inline]
pub(crate) fn is_hidden(now: Ticks, terrain: &Terrain, player: &Player) -> bool {
    let has_blended =
        player.has(Mutation::Chameleon) && now.since(player.stirred_at) >= MUTATIONS.chameleon_ticks;
    player.is_in_locker()
        || has_blended
        || now < player.shrouded_until
        || (player.is_crouched() && terrain.at(player.position.tile()) == Cell::Growth)
}

/// How a player shows to whoever looks.
struct Figure {
    seat: PlayerId,
    position: Vector,
    /// Whether enemies care: the seat is taken, and they are on their feet.
    is_quarry: bool,
    is_crouched: bool,
    is_shaded: bool,
    is_in_locker: bool,
    is_sheltered: bool,
    /// The square of how far off they can be made out, which is less than any if they are in a locker.
    visibility: i64,
}

/// How the players show, worked out once for all who look.
pub(crate) struct Exposure<'a> {
    now: Ticks,
    terrain: &'a Terrain,
    /// If any of them is smoke.
    smoke: Option<&'a Hazards>,
    senses: &'a SensesTuning,
    close: Distance,
    figures: [Figure; 2],
}

impl<'a> Exposure<'a> {
    pub(crate) fn of(
        now: Ticks,
        floor: &Floor,
        terrain: &'a Terrain,
        hazards: &'a Hazards,
        players: &Players,
    ) -> Self {
        let senses = &*SENSES;
        let figures = PlayerId::BOTH.map(|seat| {
            let player = &players[seat];
            Figure {
                seat,
                position: player.position,
                is_quarry: player.is_standing() && players.party.seats().contains(&seat),
                is_crouched: player.is_crouched(),
                is_shaded: player.is_shaded,
                is_in_locker: player.is_in_locker(),
                is_sheltered: players.is_sheltered(floor, seat),
                visibility: match is_hidden(now, terrain, player) {
                    true if player.is_in_locker() => -1,
                    true => senses.growth_sight_pixels.distance().squared(),
                    false => i64::MAX,
                },
            }
        });
        let (smoke, close) = (hazards.is_smoky().then_some(hazards), senses.close_tiles.distance());
        Self { now, terrain, smoke, senses, close, figures }
    }

    /// One that is unwavering prefers its quarry to a nearer player.
    #[inline(always)]
    pub(crate) fn nearest_seen(&self, enemy: &Enemy, physique: &Physique) -> Option<PlayerId> {
        let [one, two] =
            self.figures.each_ref().map(|figure| (figure, enemy.position.squared_gap(figure.position)));
        let furthest = physique.furthest_sight.squared();
        let seen = |(figure, squared_gap): (&Figure, i64)| {
            (squared_gap <= furthest && self.is_seen_by(enemy, physique, figure, squared_gap))
                .then_some(figure.seat)
        };
        let prefers_two = match physique.is_unwavering.then(|| enemy.trail()).flatten() {
            Some(trail) => trail.quarry == PlayerId::Two,
            None => two.1 < one.1,
        };
        let [first, second] = if prefers_two { [two, one] } else { [one, two] };
        seen(first).or_else(|| seen(second))
    }

    #[inline(never)]
    fn is_seen_by(&self, enemy: &Enemy, physique: &Physique, figure: &Figure, squared_gap: i64) -> bool {
        let mut gaze = enemy.gaze_with(physique, figure.is_crouched, figure.is_shaded);
        if squared_gap > gaze.reach.squared() || !figure.is_quarry {
            return false;
        }
        let (mut is_made_out, mut was_lost) = (squared_gap <= figure.visibility, false);
        if let Mind::Hunting { trail, .. } = &enemy.mind {
            let is_tracked =
                trail.quarry == figure.seat && self.now.since(trail.at) <= self.senses.tracking_ticks;
            was_lost = self.now.since(trail.at) > Ticks(1);
            let is_close = || squared_gap <= self.close.squared();
            if is_tracked || is_close() {
                gaze.spread = ALL_ROUND;
            }
            // Growth and lockers hide someone who slipped in unseen, not someone who was watched going in.
            let saw_them_shut_in =
                || figure.is_in_locker && trail.position.is_within(Distance::TILE, figure.position);
            is_made_out = is_made_out || (is_close() && (is_tracked || saw_them_shut_in()));
        }
        is_made_out && self.is_in_view(figure, gaze, was_lost)
    }

    /// Whether a gaze gets to where a player is, if it is long enough. The ground between a hunter and a quarry that it
    /// has lost is seldom open, so that is not worth asking first.
    #[inline(always)]
    fn is_in_view(&self, figure: &Figure, gaze: Gaze, was_lost: bool) -> bool {
        let (from, to) = (gaze.position, figure.position);
        !figure.is_sheltered
            && gaze.is_turned_to(to)
            && ((!was_lost && self.terrain.is_open_between(from, to)) || self.terrain.is_unblocked(from, to))
            && !self.smoke.is_some_and(|smoke| smoke.is_smoke_between(from, to))
    }
}

impl Sight<'_> {
    pub(crate) fn is_seen(&self, player: &Player, gaze: Gaze) -> bool {
        let exposure = Exposure::of(self.now, self.floor, self.terrain, self.hazards, &self.actors.players);
        let figure = &exposure.figures[player.seat];
        gaze.position.squared_gap(figure.position) <= gaze.reach.squared().min(figure.visibility)
            && exposure.is_in_view(figure, gaze, false)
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
