//! Doing what the partner asks: building or aiming where they point, and keeping off their tiles and the scrap.

use tandem_core::geometry::{Tile, TileRect};
use tandem_core::{Errand, Phrase, Remark, Requests};

use super::View;
use crate::hull::TileSet;
use crate::players::Order;

/// A claim takes in the tiles round the one that is pointed at, which leaves room for a plan.
const CLAIM_MARGIN: i32 = 1;

#[derive(Debug, Default)]
pub(super) struct Obedience(Requests<Tile>);

impl Obedience {
    /// It agrees to nothing that it can see will be refused.
    pub(super) fn hear(&mut self, view: &View, remark: Remark) -> bool {
        let is_possible = |tile| match remark.phrase {
            _ if !view.hull.contains(tile) => false,
            Phrase::GoHere => view.purchases_on(tile).into_iter().any(|order| can_wait_for(order, view)),
            Phrase::Help => view.check(Order::Ability(tile)).is_ok(),
            _ => true,
        };
        remark.place.is_none_or(|place| is_possible(place.tile()))
            && self.0.hear(remark, view.frame(), |place| Some(place.tile()))
    }

    /// The order that the partner has asked for, once it can be given.
    pub(super) fn errand(&mut self, view: &View) -> Option<Order> {
        let orders = match self.0.errand(view.frame())? {
            Errand::GoTo(place) => view.purchases_on(place.tile()).to_vec(),
            Errand::Help(place) => vec![Order::Ability(place.tile())],
            Errand::Wait => return None,
        };
        let ready = orders.iter().copied().find(|&order| view.check(order).is_ok());
        if ready.is_some() || !orders.into_iter().any(|order| can_wait_for(order, view)) {
            self.0.end_errand();
        }
        ready
    }

    pub(super) fn claimed(&self, view: &View) -> TileSet {
        let area = self.0.claim(view.frame()).map(|tile| TileRect::around(tile, CLAIM_MARGIN));
        area.into_iter().flat_map(TileRect::tiles).filter(|&tile| view.hull.contains(tile)).collect()
    }

    /// Whether the scrap is not its own to spend: it is saving, or has been given something else to do.
    pub(super) fn holds_back(&self, view: &View) -> bool {
        self.0.is_saving(view.frame()) || self.0.errand(view.frame()).is_some()
    }

    /// Whether it may give an order that it has thought of by itself. Its ability is how it defends the ship.
    pub(super) fn allows(&self, order: Order, view: &View) -> bool {
        let is_free = view.price(order) == 0 && self.0.errand(view.frame()).is_none();
        matches!(order, Order::Ability(_)) || is_free || !self.holds_back(view)
    }
}

fn can_wait_for(order: Order, view: &View) -> bool {
    view.check(order).err().is_none_or(|refusal| refusal.passes())
}
