//! The controls of a mode in which each player gives orders at a tile.

use std::collections::VecDeque;

use glam::{IVec2, Vec2};
use tandem_render::tile_at;
use tandem_sim::geometry::{Tile, TileRect};
use tandem_sim::{Button, Input};

use super::PointerTargets;
use crate::config::{Action, Bindings};
use crate::devices::{Device, Key, PlayerDevices};

/// A held direction key moves the cursor again after this many ticks, and then at the second pace.
const REPEAT_AFTER_TICKS: u32 = 16;
const REPEAT_EVERY_TICKS: u32 = 4;
/// Longer than any input delay, after which a press that has changed nothing is not going to.
const ANSWER_TICKS: u32 = 30;
const FAST_FORWARD: Action = Action::Button(Button::FastForward);

/// Fast-forward for a player who wants it only while its key is down. To the rules each press switches it.
#[derive(Debug, Default)]
pub(super) struct HeldFastForward {
    /// As the game has it.
    pub(super) is_asked: bool,
    is_held: bool,
    /// Its button in the HUD cannot be held, so that still toggles.
    is_clicked_on: bool,
    /// What the last press was to make of it, and for how much longer that is waited for.
    awaited: Option<(bool, u32)>,
}

impl HeldFastForward {
    /// Whether it needs a press on this tick.
    fn needs_press(&mut self) -> bool {
        let is_wanted = self.is_held || self.is_clicked_on;
        self.awaited = self.awaited.filter(|&(asked, left)| asked != self.is_asked && left > 0);
        self.awaited.iter_mut().for_each(|(_, left)| *left -= 1);
        let is_due = self.awaited.is_none() && is_wanted != self.is_asked;
        self.awaited = self.awaited.or(is_due.then_some((is_wanted, ANSWER_TICKS)));
        is_due
    }
}

#[derive(Debug, Default)]
pub(super) struct Cursor {
    pub(super) held_fast_forward: Option<HeldFastForward>,
    board: TileRect,
    /// Where the cursor is, or last was on the board. Until it has been anywhere, that is the middle.
    tile: Option<Tile>,
    /// The pointer is over a panel, or off the board.
    away: bool,
    held_direction: IVec2,
    held_ticks: u32,
    /// A key that is still down from the wheel or a menu moves nothing.
    awaits_press: bool,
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
        if let Some(fast) = &mut self.held_fast_forward {
            fast.is_held = bindings.keys_of(FAST_FORWARD).iter().any(|&key| own.holds(key));
            fast.is_clicked_on &= !fast.is_held;
        }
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
                self.click(hotspot.action, None);
            } else if action.direction() != IVec2::ZERO {
                (self.held_ticks, self.awaits_press) = (0, false);
                self.nudge(action.direction());
            } else if action != Action::PING && (action != FAST_FORWARD || self.held_fast_forward.is_none()) {
                self.order(action, self.shown());
            }
        }
        self.follow(own.devices.pointer().filter(|_| on_mouse), targets);
        let held =
            bindings.iter().filter(|(_, keys)| !self.awaits_press && keys.iter().any(|key| own.holds(*key)));
        self.held_direction = held.map(|(action, _)| action.direction()).sum();
    }

    /// A finger cannot hover, and is wider than a tile. So the first tap on a tile points at it, and the second acts.
    fn tap(&mut self, action: Action, point: Vec2, targets: PointerTargets) {
        if let Some(hotspot) = targets.hotspot_at(point) {
            return self.click(hotspot.action, self.shown());
        }
        let before = self.tile.filter(|_| !self.away);
        self.follow(Some(point), targets);
        self.orders.extend((before.is_some() && before == self.shown()).then_some((action, before)));
    }

    /// On a button of the HUD.
    fn click(&mut self, action: Action, tile: Option<Tile>) {
        match self.held_fast_forward.as_mut().filter(|_| action == FAST_FORWARD) {
            Some(fast) => fast.is_clicked_on ^= true,
            None => self.order(action, tile),
        }
    }

    pub(super) fn order(&mut self, action: Action, tile: Option<Tile>) {
        self.orders.push_back((action, tile));
    }

    pub(super) fn stand_still(&mut self) {
        (self.held_direction, self.awaits_press) = (IVec2::ZERO, true);
    }

    pub(super) fn rest(&mut self) {
        self.stand_still();
        self.held_fast_forward
            .iter_mut()
            .for_each(|fast| (fast.is_held, fast.is_clicked_on) = (false, false));
    }

    /// The rules act on a press, so a tick of nothing follows each order.
    pub(super) fn take_input(&mut self) -> Input {
        self.held_ticks = self.held_ticks.saturating_add(1);
        let repeats =
            self.held_ticks >= REPEAT_AFTER_TICKS && self.held_ticks.is_multiple_of(REPEAT_EVERY_TICKS);
        if repeats && self.held_direction != IVec2::ZERO {
            self.nudge(self.held_direction);
        }
        if self.held_fast_forward.as_mut().is_some_and(HeldFastForward::needs_press) {
            self.order(FAST_FORWARD, self.shown());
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

    pub(super) fn shown(&self) -> Option<Tile> {
        Some(self.last_tile()).filter(|&tile| !self.away && self.board.contains(tile))
    }

    fn last_tile(&self) -> Tile {
        self.tile.unwrap_or(self.board.corner + Tile::new(self.board.width, self.board.height) / 2)
    }
}
