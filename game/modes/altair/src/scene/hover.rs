//! What the viewer's click would come to, worked out once for the sprites, the beams and the panels.

use tandem_core::{PlayerId, geometry::Tile};

use crate::Altair;
use crate::events::Refusal::{self, AlreadyPlanned, Grating, NotDeck, Seals, Taken};
use crate::hull::{Routes, Terrain};
use crate::players::{Action, Order};

pub(super) struct Hover {
    pub(super) viewer: PlayerId,
    /// The tower or site that the slots act on.
    pub(super) focus: Option<Tile>,
    pub(super) action: Option<Action>,
    pub(super) refusal: Option<Refusal>,
    /// The routes once the work is done. They are shown without scrap or a crew too, for planning.
    pub(super) routes: Option<Routes>,
}

impl Hover {
    pub(super) fn of(game: &Altair, viewer: PlayerId) -> Self {
        // The result shows the final board, on which nothing can be ordered.
        if game.decided().is_some() {
            return Self { viewer, focus: None, action: None, refusal: None, routes: None };
        }
        let over_space = |tile| game.map.hull().terrain(tile) == Terrain::Space;
        let (player, routes) = (&game.players.seats[viewer], &game.ship.routes);
        let focus = player.focus(routes);
        let action = player
            .click(routes, &game.crews)
            .filter(|&action| !matches!(action, Action::Order(Order::Build(tile) | Order::Sketch(tile)) if over_space(tile)));
        let Some(Action::Order(order)) = action else {
            return Self { viewer, focus, action, refusal: None, routes: None };
        };
        let refusal = game.verdict_on(viewer, order).err();
        let before = if game.is_paused { game.blocked_as_planned() } else { routes.blocked };
        let sketched = game.blocked_as_planned().union(game.players.sketch());
        let blocked = match order {
            Order::Build(tile) => Some(before.with(tile)),
            Order::Move { from, to } => Some(before.with(to).without(from.into())),
            Order::Sketch(tile) if sketched.contains(tile) => Some(sketched.without(tile.into())),
            Order::Sketch(tile) => Some(sketched.with(tile)),
            _ => None,
        };
        let has_room = !matches!(refusal, Some(NotDeck | Grating | Taken | Seals(_) | AlreadyPlanned));
        let routes = blocked.filter(|_| has_room).map(|tiles| routes.around(tiles));
        Self { viewer, focus, action, refusal, routes }
    }

    pub(super) fn order(&self) -> Option<Order> {
        if let Some(Action::Order(order)) = self.action { Some(order) } else { None }
    }
}
