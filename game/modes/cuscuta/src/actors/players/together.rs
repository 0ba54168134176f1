//! What takes two players who are side by side.

use tandem_core::geometry::{Distance, Vector};
use tandem_core::tuning::{Degrees, Pixels, Tiles};
use tandem_core::{PlayerId, Ticks};

use super::{Player, Players, ROLES};
use crate::tuning::table;

table!(TOGETHER: TogetherTuning = together {
    twin_takedown_ticks: Ticks,
    cover_tiles: Tiles,
    cover_suspicion_percent: u32,
    hand_over_pixels: Pixels,
    hand_over_degrees: Degrees,
});

/// From the middle of the screen to its corner.
const HALF_SCREEN: Vector = Vector { x: Distance::pixels(320).0, y: Distance::pixels(180).0 };

/// Whether someone at `viewer` has a place on their screen, and `margin` inside its edge.
pub(crate) fn is_on_screen(viewer: Vector, place: Vector, margin: Distance) -> bool {
    let offset = place - viewer;
    offset.x.abs() <= HALF_SCREEN.x - margin.0 && offset.y.abs() <= HALF_SCREEN.y - margin.0
}

impl Players {
    /// Whether both are standing, and neither is on the other's screen.
    pub(crate) fn are_apart(&self) -> bool {
        let [one, two] = PlayerId::BOTH.map(|seat| self[seat].position);
        self.standing().count() == 2 && !is_on_screen(one, two, Distance::ZERO)
    }

    /// Whether both are crouching close together, and so watch each other's backs.
    pub(crate) fn is_covered(&self, seat: PlayerId) -> bool {
        let is_low = |player: &Player| player.is_standing() && player.is_crouched();
        is_low(&self[seat])
            && self.partner_of(seat).is_some_and(|partner| {
                is_low(partner)
                    && partner.position.is_within(TOGETHER.cover_tiles.distance(), self[seat].position)
            })
    }

    /// The partner, if near enough for an ability.
    pub(crate) fn partner_in_reach(&self, seat: PlayerId) -> Option<&Player> {
        let reach = ROLES.reach_tiles.distance();
        self.partner_of(seat).filter(|partner| partner.position.is_within(reach, self[seat].position))
    }

    /// The partner, if a player stands facing them within arm's reach.
    pub(crate) fn partner_at_hand(&self, seat: PlayerId) -> Option<&Player> {
        let Player { position, facing, .. } = self[seat];
        self.partner_of(seat).filter(|partner| {
            partner.is_standing()
                && !partner.is_in_locker()
                && partner.position.is_within(TOGETHER.hand_over_pixels.distance(), position)
                && position.angle_to(partner.position).gap_to(facing) <= TOGETHER.hand_over_degrees.angle()
        })
    }
}
