//! What makes a bot a good partner: it takes turns with the scrap, builds where it is asked to and agrees to fast-forward.

use tandem_core::{PlayerId, Ticks, geometry::Tile};

use super::View;
use crate::hull::{SHIP, TileSet};
use crate::players::Order;

/// How long it leaves spendable scrap to a partner whose turn it is.
const PATIENCE: Ticks = Ticks(12 * Ticks::PER_SECOND);

#[derive(Debug, Default)]
pub(super) struct Teamwork {
    /// The partner's purchases when it began to wait, and the time.
    waiting: Option<(u32, Ticks)>,
    /// The partner's purchases when they last let their turn go by.
    lapsed_at: u32,
    /// The frame of the last ping that it has dealt with.
    answered_ping: Option<Ticks>,
    /// Where it has built for a ping or a sketch. Those towers are part of the partner's plan, so it never moves them.
    pub(super) asked_for: TileSet,
}

impl Teamwork {
    /// What the partner's latest ping asks for: a tower on that tile, or an upgrade of the tower there.
    pub(super) fn request(&mut self, view: &View) -> Option<Order> {
        let (tile, frame) = view.partner?.ping.filter(|&(_, frame)| Some(frame) != self.answered_ping)?;
        let orders = view.purchases_on(tile);
        let asked = orders.into_iter().find(|&order| view.check(order).is_ok());
        if asked.is_some() || orders.iter().all(|&order| view.price(order) <= view.scrap) {
            self.answered_ping = Some(frame);
        }
        asked.inspect(|_| self.asked_for.insert(tile))
    }

    /// Builds on a tile of the sketch, unless it is the partner's turn.
    pub(super) fn take_turn_at(&mut self, tile: Tile, view: &View, clock: Ticks) -> Option<Order> {
        self.asked_for.insert(tile);
        (!self.waits_for_partner(view, clock)).then_some(Order::Build(tile))
    }

    /// Whether to hold back a purchase, because the partner has bought less or has a tower's panel open.
    pub(super) fn waits_for_partner(&mut self, view: &View, clock: Ticks) -> bool {
        let Some(partner) = view.partner else { return false };
        let theirs = purchases(view, view.seat.partner());
        let their_turn = purchases(view, view.seat) > theirs || partner.held_tile().is_some();
        // A partner who has been buying may be saving up, so the wait counts only once they could buy anything.
        let is_saving = theirs > self.lapsed_at && SHIP.upgrade_scrap.iter().any(|&price| view.scrap < price);
        let waiting = self.waiting.filter(|&(bought, _)| bought == theirs && !is_saving);
        let since = waiting.map_or(clock, |(_, since)| since);
        let is_enough_for_both = SHIP.upgrade_scrap.iter().all(|&price| view.scrap >= 2 * price);
        let waits = their_turn && !is_enough_for_both && clock.since(since) < PATIENCE;
        if their_turn && !waits {
            self.lapsed_at = theirs;
        }
        self.waiting = waits.then_some((theirs, since));
        waits
    }
}

fn purchases(view: &View, player: PlayerId) -> u32 {
    let done = &view.record.players[player];
    done.towers
        + done.upgrades
        + view.crews.jobs().filter(|job| job.by == player && job.work.price() > 0).count() as u32
}

pub(super) fn disagrees_on_speed(view: &View) -> bool {
    view.partner.is_some_and(|partner| partner.asks_fast_forward != view.player.asks_fast_forward)
}
