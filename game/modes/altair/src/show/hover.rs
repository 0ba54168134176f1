//! What the viewer's click would come to, worked out once for the sprites, the beams and the panels.

use crate::{
    Altair,
    hands::Gesture,
    hull::Plating,
    orders::{Order, Refusal},
    routes::Routes,
};
use tandem_core::PlayerId;

pub(super) struct Hover {
    pub(super) viewer: PlayerId,
    pub(super) gesture: Option<Gesture>,
    pub(super) refusal: Option<Refusal>,
    /// The routes once the work is done. They are shown without scrap or a crew too, for planning.
    pub(super) routes: Option<Routes>,
}

impl Hover {
    pub(super) fn of(state: &Altair, viewer: PlayerId) -> Self {
        let over_space = |tile| state.map.0.hull.plating(tile) == Plating::Space;
        let gesture = state
            .click(viewer)
            .filter(|&gesture| !matches!(gesture, Gesture::Order(Order::Build(tile)) if over_space(tile)));
        let Some(Gesture::Order(order)) = gesture else {
            return Self { viewer, gesture, refusal: None, routes: None };
        };
        let refusal = state.check(viewer, order).err();
        let blocked = match order {
            Order::Build(tile) => Some(state.routes.blocked.with(tile)),
            Order::Move { from, to } => Some(state.routes.blocked.with(to).without(from.into())),
            _ => None,
        };
        let has_room = !matches!(
            refusal,
            Some(Refusal::NotDeck | Refusal::Grating | Refusal::Taken | Refusal::Seals(_))
        );
        Self {
            viewer,
            gesture,
            refusal,
            routes: blocked.filter(|_| has_room).map(|tiles| state.routes.around(tiles)),
        }
    }

    pub(super) fn order(&self) -> Option<Order> {
        if let Some(Gesture::Order(order)) = self.gesture { Some(order) } else { None }
    }
}
