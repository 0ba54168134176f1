//! The controls of a mode in which each player gives orders at a tile.

use std::collections::VecDeque;

use glam::{IVec2, Vec2};
use tandem_render::tile_at;
use tandem_sim::Input;
use tandem_sim::geometry::{Tile, TileRect};

use super::PointerTargets;
use crate::config::{Action, Bindings};
use crate::devices::{Device, Key, PlayerDevices};

/// A held direction key moves the cursor again after this many ticks, and then at the second pace.
const REPEAT_AFTER_TICKS: u32 = 16;
const REPEAT_EVERY_TICKS: u32 = 4;

#[derive(Debug, Default)]
pub(super) struct Cursor {
    board: TileRect,
    /// Where the cursor is, or last was on the board. Until it has been anywhere, that is the middle.
    tile: Option<Tile>,
    /// The pointer is over a panel, or off the board.
    away: bool,
    held_direction: IVec2,
    held_ticks: u32,
    /// Each order keeps the tile that it was given on, wherever the cursor has gone by its tick.
    orders: VecDeque<(Action, Option<Tile>)>,
    ordered_last_tick: bool,
}

impl Cursor {
    pub(super) fn read(
        &mut self,
        bindings: &Bindings,
        own: PlayerDevices,
        targets: PointerTargets,
        device: Device,
    ) {
        self.board = targets.board;
        let on_mouse = device == Device::Mouse;
        for (key, pointer) in own.presses() {
            let Some(action) = bindings.action_of(key) else { continue };
            if let Some(point) = pointer.filter(|_| key == Key::Tap) {
                self.tap(action, point, targets);
                continue;
            }
            let pointer = pointer.filter(|_| on_mouse);
            self.follow(pointer, targets);
            let clicked =
                pointer.filter(|_| key == Key::MouseLeft).and_then(|pointer| targets.hotspot_at(pointer));
            if let Some(hotspot) = clicked {
                self.orders.push_back((hotspot.action, None));
            } else if action.direction() == IVec2::ZERO {
                self.orders.push_back((action, self.shown()));
            } else {
                self.held_ticks = 0;
                self.nudge(action.direction());
            }
        }
        self.follow(own.devices.pointer().filter(|_| on_mouse), targets);
        let held = bindings.iter().filter(|(_, keys)| keys.iter().any(|key| own.holds(*key)));
        self.held_direction = held.map(|(action, _)| action.direction()).sum();
    }

    /// A finger cannot hover, and is wider than a tile. So the first tap on a tile points at it, and the second acts.
    fn tap(&mut self, action: Action, point: Vec2, targets: PointerTargets) {
        if let Some(hotspot) = targets.hotspot_at(point) {
            return self.orders.push_back((hotspot.action, self.shown()));
        }
        let before = self.tile.filter(|_| !self.away);
        self.follow(Some(point), targets);
        self.orders.extend((before.is_some() && before == self.shown()).then_some((action, before)));
    }

    pub(super) fn rest(&mut self) {
        self.held_direction = IVec2::ZERO;
    }

    /// The rules act on a press, so a tick of nothing follows each order.
    pub(super) fn take_input(&mut self) -> Input {
        self.held_ticks = self.held_ticks.saturating_add(1);
        let repeats =
            self.held_ticks >= REPEAT_AFTER_TICKS && self.held_ticks.is_multiple_of(REPEAT_EVERY_TICKS);
        if repeats && self.held_direction != IVec2::ZERO {
            self.nudge(self.held_direction);
        }
        let order = if self.ordered_last_tick { None } else { self.orders.pop_front() };
        self.ordered_last_tick = order.is_some();
        match order {
            Some((action, tile)) => action.added_to(Input::default()).with_cursor(tile),
            None => Input::default().with_cursor(self.shown()),
        }
    }

    fn follow(&mut self, pointer: Option<Vec2>, targets: PointerTargets) {
        let Some(pointer) = pointer else { return };
        let tile = tile_at(targets.viewport.in_world(pointer).floor().as_ivec2());
        self.away = !self.board.contains(tile);
        self.tile = if self.away { self.tile } else { Some(tile) };
    }

    fn nudge(&mut self, direction: IVec2) {
        self.away = false;
        let next = self.last_tile() + Tile::new(direction.x, direction.y);
        self.tile = if self.board.contains(next) { Some(next) } else { self.tile };
    }

    fn shown(&self) -> Option<Tile> {
        Some(self.last_tile()).filter(|&tile| !self.away && self.board.contains(tile))
    }

    fn last_tile(&self) -> Tile {
        self.tile.unwrap_or(self.board.corner + Tile::new(self.board.width, self.board.height) / 2)
    }
}
