//! A bot's mouse: it travels to a tile, pauses and presses, at a person's pace.

use std::collections::VecDeque;

use tandem_core::{Button, Input, geometry::Tile};

use super::View;
use crate::players::{Action, CursorMode, Order, Slot};

const TICKS_PER_TILE: u32 = 4;
/// The pause on a tile before pressing. It is longer than any input delay, so the hover is up to date.
const SETTLE_TICKS: u32 = 14;
/// How long it hovers over an order that would be refused, in case an alien moves on.
const PATIENCE_TICKS: u32 = 120;
const PRESS_TICKS: u32 = 4;

#[derive(Clone, Copy, Debug)]
enum Motion {
    Reach(Tile),
    /// Waits for the hover to allow the order, and gives up the rest if it does not.
    Confirm(Order),
    Press(Input),
}

#[derive(Debug, Default)]
pub(super) struct Mouse {
    cursor: Option<Tile>,
    motions: VecDeque<Motion>,
    ticks_in_motion: u32,
}

impl Mouse {
    pub(super) fn is_busy(&self) -> bool {
        !self.motions.is_empty()
    }

    pub(super) fn toggle_fast_forward(&mut self) {
        self.motions.push_back(press(Button::FastForward));
    }

    pub(super) fn give(&mut self, order: Order, view: &View) {
        self.cursor = self.cursor.or(view.player.cursor).or(Some(view.routes.landing));
        // A stand-in may find the seat in the middle of something, and a move may have been given up.
        self.let_go(view);
        if let Order::Move { from, .. } = order {
            self.queue(Order::PickUp(from), view);
        }
        self.queue(order, view);
    }

    /// Drops whatever it was about to order.
    pub(super) fn stop(&mut self, view: &View) {
        *self = Self { cursor: self.cursor, ..Self::default() };
        self.let_go(view);
    }

    fn let_go(&mut self, view: &View) {
        if !matches!(view.player.mode, CursorMode::Idle | CursorMode::Selected(_)) {
            self.motions.push_back(press(Button::Secondary));
        }
    }

    fn queue(&mut self, order: Order, view: &View) {
        let (tile, button) = match order {
            Order::Build(tile) | Order::Move { to: tile, .. } => (tile, press(Button::Primary)),
            Order::Ability(tile) => (tile, press(Button::Ability)),
            Order::Rush => return self.motions.push_back(press(Button::Rush)),
            _ => {
                let tile = order.tiles().next().unwrap_or(view.routes.landing);
                let slot = Slot::ALL.into_iter().find(|&slot| view.slot_order(slot, tile) == order);
                (tile, Motion::Press(Input::default().with_slot(slot.map(|slot| slot as u8))))
            }
        };
        self.motions.extend([Motion::Reach(tile), Motion::Confirm(order), button]);
    }

    pub(super) fn input(&mut self, view: &View) -> Input {
        let Some(&motion) = self.motions.front() else { return Input::default().with_cursor(self.cursor) };
        self.ticks_in_motion += 1;
        let ticks = self.ticks_in_motion;
        let mut held = Input::default();
        let done = match motion {
            Motion::Reach(tile) => {
                let mut cursor = self.cursor.unwrap_or(tile);
                if ticks.is_multiple_of(TICKS_PER_TILE) {
                    cursor += Tile::new((tile.x - cursor.x).signum(), (tile.y - cursor.y).signum());
                }
                self.cursor = Some(cursor);
                cursor == tile
            }
            Motion::Confirm(_) if ticks > PATIENCE_TICKS => {
                self.motions.clear();
                true
            }
            Motion::Confirm(order) => ticks.is_multiple_of(SETTLE_TICKS) && hover_allows(order, view),
            Motion::Press(input) => {
                held = if ticks <= PRESS_TICKS { input } else { held };
                ticks > PRESS_TICKS
            }
        };
        if done {
            self.motions.pop_front();
            self.ticks_in_motion = 0;
        }
        held.with_cursor(self.cursor)
    }
}

fn press(button: Button) -> Motion {
    Motion::Press(Input::default().with(button, true))
}

fn hover_allows(order: Order, view: &View) -> bool {
    let is_a_click = matches!(order, Order::Build(_) | Order::Move { .. });
    (!is_a_click || view.player.click(view.routes, view.crews) == Some(Action::Order(order)))
        && view.check(order).is_ok()
}
