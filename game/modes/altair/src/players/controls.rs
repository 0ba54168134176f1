//! Turns what a player holds into at most one order a tick.
//!
//! Only a change of input acts, so the repeats with which GGRS predicts a late input order nothing.

use tandem_core::{Button, Controls, PlayerId, Ticks, geometry::Tile};

use super::{CursorMode, Player};
use crate::crews::Crews;
use crate::cues::{CueKind, Cues, Source};
use crate::hull::{Hull, Routes};
use crate::towers::Branch;

/// What a player can ask of the ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    Build(Tile),
    PickUp(Tile),
    Move { from: Tile, to: Tile },
    Upgrade(Tile, Branch),
    Scrap(Tile),
    Cancel(Tile),
    Rush,
    Ability(Tile),
}

/// What each slot orders for a tower.
pub(crate) const SLOT_ORDERS: [fn(Tile) -> Order; 5] = [
    |tile| Order::Upgrade(tile, Branch::First),
    |tile| Order::Upgrade(tile, Branch::Second),
    Order::PickUp,
    Order::Scrap,
    Order::Cancel,
];

/// What a press comes to. Only an order can be refused, or conflict with the partner's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Order(Order),
    SetMode(CursorMode),
    Ping(Tile),
}

impl Player {
    /// Follows the cursor and the fast-forward button, and says what else was pressed.
    pub(crate) fn read(
        &mut self,
        controls: Controls,
        hull: &Hull,
        routes: &Routes,
        crews: &Crews,
    ) -> Option<Action> {
        if controls.now == controls.before {
            return None;
        }
        let cursor = controls.now.cursor().filter(|&tile| hull.contains(tile));
        self.cursor = cursor;
        self.asks_fast_forward ^= controls.pressed(Button::FastForward);
        if controls.pressed(Button::Primary) && cursor.is_some() {
            self.click(routes, crews)
        } else if controls.pressed(Button::Secondary) {
            Some(self.back_out(crews))
        } else if let Some(slot) = controls.now.slot().filter(|&slot| Some(slot) != controls.before.slot()) {
            Some(Action::Order(SLOT_ORDERS.get(usize::from(slot))?(self.focus(routes).or(cursor)?)))
        } else if controls.pressed(Button::Ability) {
            Some(cursor.map(Order::Ability).map_or(Action::SetMode(CursorMode::Aiming), Action::Order))
        } else if controls.pressed(Button::Rush) {
            Some(Action::Order(Order::Rush))
        } else {
            let ping = cursor.map_or(Action::SetMode(CursorMode::Pinging), Action::Ping);
            controls.pressed(Button::Ping).then_some(ping)
        }
    }

    /// What a click would do now. The hover asks this too, so it cannot promise anything else.
    pub(crate) fn click(&self, routes: &Routes, crews: &Crews) -> Option<Action> {
        let tile = self.cursor?;
        Some(match self.mode {
            CursorMode::Aiming => Action::Order(Order::Ability(tile)),
            CursorMode::Pinging => Action::Ping(tile),
            CursorMode::Carrying(from) if from == tile => Action::SetMode(CursorMode::Idle),
            CursorMode::Carrying(from) => Action::Order(Order::Move { from, to: tile }),
            CursorMode::Selected(selected) if selected == tile && crews.job_on(tile).is_none() => {
                Action::Order(Order::PickUp(tile))
            }
            _ if routes.blocked.contains(tile) => Action::SetMode(CursorMode::Selected(tile)),
            _ => Action::Order(Order::Build(tile)),
        })
    }

    fn back_out(&self, crews: &Crews) -> Action {
        match (self.mode, self.cursor) {
            (CursorMode::Idle | CursorMode::Selected(_), Some(tile)) if crews.job_on(tile).is_some() => {
                Action::Order(Order::Cancel(tile))
            }
            _ => Action::SetMode(CursorMode::Idle),
        }
    }

    /// Does what concerns this player alone, and hands an order on.
    pub(crate) fn act(
        &mut self,
        action: Action,
        seat: PlayerId,
        cues: &mut Cues,
        frame: Ticks,
    ) -> Option<Order> {
        match action {
            Action::Order(order) => return Some(order),
            Action::SetMode(mode) => {
                self.mode = mode;
                if let CursorMode::Selected(tile) = mode {
                    cues.at(CueKind::Select, Source::Cursor(seat), tile);
                }
            }
            Action::Ping(tile) => {
                self.ping = Some((tile, frame));
                self.leave_mode(CursorMode::Pinging);
                cues.at(CueKind::Ping, Source::Ping(seat), tile);
            }
        }
        None
    }
}
