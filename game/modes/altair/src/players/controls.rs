//! Turns what a player holds into at most one order a tick.
//!
//! Only a change of input acts, so the repeats with which GGRS predicts a late input order nothing.

use serde::{Deserialize, Serialize};
use tandem_core::{Button, Controls, PlayerId, Ticks, geometry::Tile};

use super::{CursorMode, Player};
use crate::crews::Crews;
use crate::cues::{CueKind, Cues, Source};
use crate::hull::{Hull, Routes};
use crate::towers::{Branch, Towers};

/// What a player can ask of the ship. A checkpoint has those that are planned under these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Order {
    Build(Tile),
    PickUp(Tile),
    Move {
        from: Tile,
        to: Tile,
    },
    Upgrade(Tile, Branch),
    Scrap(Tile),
    Cancel(Tile),
    Rush,
    Ability(Tile),
    /// Gives the tower its next targeting.
    Retarget(Tile),
    /// Marks a tile of the planned maze, or rubs it out.
    Sketch(Tile),
    /// Takes back a move or a scrapping of one player's tower by the other, or else the last planned order.
    Undo,
}

impl Order {
    /// The tiles that it names.
    pub(crate) fn tiles(self) -> impl Iterator<Item = Tile> {
        let (tile, second) = match self {
            Self::Move { from, to } => (Some(from), Some(to)),
            Self::Rush | Self::Undo => (None, None),
            Self::Build(tile)
            | Self::PickUp(tile)
            | Self::Upgrade(tile, _)
            | Self::Scrap(tile)
            | Self::Cancel(tile)
            | Self::Ability(tile)
            | Self::Retarget(tile)
            | Self::Sketch(tile) => (Some(tile), None),
        };
        tile.into_iter().chain(second)
    }

    /// The tile that it would block.
    pub(crate) fn site(self) -> Option<Tile> {
        if let Self::Build(tile) | Self::Move { to: tile, .. } = self { Some(tile) } else { None }
    }
}

/// What an input's slots are for, in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    FirstUpgrade,
    SecondUpgrade,
    PickUp,
    Scrap,
    Cancel,
    Retarget,
    Sketch,
    Undo,
}

impl Slot {
    pub(crate) const ALL: [Self; 8] = {
        use Slot::*;
        [FirstUpgrade, SecondUpgrade, PickUp, Scrap, Cancel, Retarget, Sketch, Undo]
    };
}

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
        towers: &Towers,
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
            Some(self.back_out(towers, crews))
        } else if let Some(slot) = controls.now.slot().filter(|&slot| Some(slot) != controls.before.slot()) {
            self.press_slot(*Slot::ALL.get(usize::from(slot))?, routes, towers)
        } else if controls.pressed(Button::Ability) {
            Some(cursor.map(Order::Ability).map_or(Action::SetMode(CursorMode::Aiming), Action::Order))
        } else if controls.pressed(Button::Rush) {
            Some(Action::Order(Order::Rush))
        } else {
            let ping = cursor.map_or(Action::SetMode(CursorMode::Pinging), Action::Ping);
            controls.pressed(Button::Ping).then_some(ping)
        }
    }

    fn press_slot(&self, slot: Slot, routes: &Routes, towers: &Towers) -> Option<Action> {
        let tile = match (slot, self.cursor) {
            (Slot::Undo, _) => return Some(Action::Order(Order::Undo)),
            (Slot::Sketch, Some(cursor)) => cursor,
            (Slot::Sketch, None) if self.mode == CursorMode::Sketching => {
                return Some(Action::SetMode(CursorMode::Idle));
            }
            (Slot::Sketch, None) => return Some(Action::SetMode(CursorMode::Sketching)),
            (_, cursor) => self.focus(routes).or(cursor)?,
        };
        Some(Action::Order(self.slot_order(slot, tile, towers)))
    }

    /// What a slot orders on `tile`.
    pub(crate) fn slot_order(&self, slot: Slot, tile: Tile, towers: &Towers) -> Order {
        let branches = towers.on(tile).map_or(Branch::PAIRS[0], |tower| self.branches_of(tower));
        match slot {
            Slot::FirstUpgrade => Order::Upgrade(tile, branches[0]),
            Slot::SecondUpgrade => Order::Upgrade(tile, branches[1]),
            Slot::PickUp => Order::PickUp(tile),
            Slot::Scrap => Order::Scrap(tile),
            Slot::Cancel => Order::Cancel(tile),
            Slot::Retarget => Order::Retarget(tile),
            Slot::Sketch => Order::Sketch(tile),
            Slot::Undo => Order::Undo,
        }
    }

    /// What a click would do now. The hover asks this too, so it cannot promise anything else.
    pub(crate) fn click(&self, routes: &Routes, crews: &Crews) -> Option<Action> {
        let tile = self.cursor?;
        Some(match self.mode {
            CursorMode::Aiming => Action::Order(Order::Ability(tile)),
            CursorMode::Pinging => Action::Ping(tile),
            CursorMode::Sketching => Action::Order(Order::Sketch(tile)),
            CursorMode::Carrying(from) if from == tile => Action::SetMode(CursorMode::Idle),
            CursorMode::Carrying(from) => Action::Order(Order::Move { from, to: tile }),
            CursorMode::Selected(selected) if selected == tile && crews.job_on(tile).is_none() => {
                Action::Order(Order::PickUp(tile))
            }
            _ if routes.blocked.contains(tile) => Action::SetMode(CursorMode::Selected(tile)),
            _ => Action::Order(Order::Build(tile)),
        })
    }

    /// Where in the list the last order that is planned on `tile` is.
    pub(crate) fn planned_on(&self, tile: Tile) -> Option<usize> {
        self.planned.iter().rposition(|order| order.tiles().any(|named| named == tile))
    }

    fn back_out(&self, towers: &Towers, crews: &Crews) -> Action {
        let is_pending = |tile| {
            crews.job_on(tile).is_some()
                || self.planned_on(tile).is_some()
                || towers.on(tile).is_some_and(|tower| tower.scrapped_at.is_some())
        };
        match (self.mode, self.cursor) {
            (CursorMode::Idle | CursorMode::Selected(_), Some(tile)) if is_pending(tile) => {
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
