//! Keeping a partner company. It follows one who moves, and shows the way to one who waits, on a leash.
//!
//! It cannot tell a person from a bot. Two bots get going because the first seat has less patience.

use super::skilled::Turn;
use crate::{
    Input, Ticks,
    cuscuta::{View, view::Partner},
    geometry::{Distance, Vector},
};

/// How long it waits beside a partner who stands still before it leads, by seat.
const PATIENCE: [Ticks; 2] = [Ticks(100), Ticks(300)];
/// How much longer it waits for one who moves about and gets nowhere, as two who follow each other do.
const MILLING: Ticks = Ticks(900);
/// A partner who stays within this of one spot is standing still.
const FIDGET: Distance = Distance::tiles(2);
/// It follows to within this.
const HEEL: Distance = Distance::pixels(40);
/// Leading, it waits when the partner is this far behind.
const LEASH: Distance = Distance::tiles(8);
/// It comes back to a partner who has not followed for this long.
const BECKONING: Ticks = Ticks(420);
/// A partner who is this far off is going their own way, so it gives up the lead and anything but a fight.
const PARTING: Distance = Distance::tiles(14);

#[derive(Debug, Default)]
pub(super) struct Company {
    is_leading: bool,
    standing: Stay,
    milling: Stay,
}

/// The spot that the partner has kept near, and since when.
#[derive(Debug, Default)]
struct Stay(Option<(Vector, Ticks)>);

impl Stay {
    /// How long the partner has kept within `radius` of one spot.
    fn watch(&mut self, view: &View, partner: Partner, radius: Distance) -> Ticks {
        let stay = self.0.filter(|(spot, _)| spot.is_within(radius, partner.position));
        view.tick().since(self.0.insert(stay.unwrap_or((partner.position, view.tick()))).1)
    }
}

impl Company {
    pub(super) fn observe(&mut self, view: &View, partner: Option<Partner>) {
        let Some(partner) = partner else { return };
        let (standing, milling) =
            (self.standing.watch(view, partner, FIDGET), self.milling.watch(view, partner, LEASH));
        let patience = PATIENCE[view.me().seat.index()];
        let gap = view.me().position.distance_to(partner.position);
        if gap > PARTING || (gap > LEASH && standing >= BECKONING) || partner.ping.is_some() {
            *self = Self::default();
        } else if gap <= HEEL * 2 && (standing >= patience || milling >= patience + MILLING) {
            self.is_leading = true;
        }
    }

    /// Whether it is at the heel of someone who is sneaking, and must not give them away.
    pub(super) fn is_shadowing(&self, partner: Option<Partner>, position: Vector) -> bool {
        let is_near = |partner: Partner| partner.is_crouched && partner.position.is_within(LEASH, position);
        !self.is_leading && partner.is_some_and(is_near)
    }
}

impl Turn<'_> {
    fn companion(&self) -> Option<Partner> {
        self.seen.partner.filter(|partner| partner.is_standing)
    }

    pub(super) fn may_stray_to(&self, place: Vector) -> bool {
        self.companion().is_none_or(|partner| partner.position.is_within(PARTING - FIDGET, place))
    }

    /// Whether it may open a door: never one that its partner is not at.
    pub(super) fn is_accompanied(&self) -> bool {
        self.companion().is_none_or(|partner| partner.position.is_within(HEEL * 2, self.me.position))
    }

    /// Goes where the partner points, and sets about whatever is there or waits while the ping lasts.
    pub(super) fn answer_ping(&mut self) -> Option<Input> {
        let ping = self.seen.partner?.ping?;
        if let Some(&prey) = self.seen.foes.iter().find(|foe| foe.position.is_within(FIDGET, ping)) {
            return self.creep_up_on(prey);
        }
        if self.distance_to(ping) < Distance::TILE / 2 { Some(self.stand()) } else { self.go(ping, 0) }
    }

    /// What it does about its partner, unless it is free to go on ahead.
    pub(super) fn follow(&mut self) -> Option<Input> {
        let partner = self.companion()?;
        let gap = self.distance_to(partner.position);
        if self.mind.company.is_leading {
            return (gap > LEASH).then(|| self.stand());
        }
        let is_at_heel = gap <= HEEL && self.view.terrain().is_in_sight(self.me.position, partner.position);
        Some(if is_at_heel { None } else { self.go(partner.position, 0) }.unwrap_or_else(|| self.stand()))
    }
}
