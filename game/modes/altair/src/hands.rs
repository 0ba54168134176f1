//! Turns what a player holds into at most one order a tick.
//!
//! Only a change of input acts, so the repeats with which GGRS predicts a late input order nothing.

use serde::{Deserialize, Serialize};

use super::{
    Altair,
    events::{CueKind, Source},
    orders::{Order, Refusal},
    towers::Branch,
};
use tandem_core::{Button, Controls, PlayerId, Ticks, geometry::Tile};

/// What each slot orders for a tower.
pub(crate) const SLOT_ORDERS: [fn(Tile) -> Order; 5] = [
    |tile| Order::Upgrade(tile, Branch::First),
    |tile| Order::Upgrade(tile, Branch::Second),
    Order::PickUp,
    Order::Scrap,
    Order::Cancel,
];

/// What a player is in the middle of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Grip {
    #[default]
    Empty,
    /// Keeps a tower's panel open while the mouse travels to it.
    Selected(Tile),
    Carrying(Tile),
    /// The next click uses the ability.
    Aiming,
    /// The next click is a ping.
    Pointing,
}

/// One player's presence on the hull.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Hand {
    pub(crate) cursor: Option<Tile>,
    pub(crate) grip: Grip,
    pub(crate) asks_fast_forward: bool,
    pub(crate) ability_ready: Ticks,
    /// The last ping, and its frame.
    pub(crate) ping: Option<(Tile, Ticks)>,
    /// Why the last order was refused, and its frame.
    pub(crate) refusal: Option<(Refusal, Ticks)>,
}

/// What a press comes to. Only an order can be refused, or conflict with the partner's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gesture {
    Order(Order),
    Grip(Grip),
    Ping(Tile),
}

impl Altair {
    pub(crate) fn read_hand(&mut self, player: PlayerId, controls: Controls) -> Option<Order> {
        if controls.now == controls.before {
            return None;
        }
        let hand = &mut self.hands[player.index()];
        hand.cursor = controls.now.cursor().filter(|&tile| self.map.0.hull.0.get(tile).is_some());
        hand.asks_fast_forward ^= controls.pressed(Button::FastForward);
        match self.gesture(player, controls)? {
            Gesture::Order(order) => return Some(order),
            Gesture::Grip(grip) => {
                self.hands[player.index()].grip = grip;
                if let Grip::Selected(tile) = grip {
                    self.cue_at(CueKind::Select, Source::Cursor(player), tile);
                }
            }
            Gesture::Ping(tile) => {
                let hand = &mut self.hands[player.index()];
                hand.ping = Some((tile, self.frame));
                hand.release(Grip::Pointing);
                self.cue_at(CueKind::Ping, Source::Ping(player), tile);
            }
        }
        None
    }

    fn gesture(&self, player: PlayerId, controls: Controls) -> Option<Gesture> {
        let cursor = self.hands[player.index()].cursor;
        if controls.pressed(Button::Primary) && cursor.is_some() {
            self.click(player)
        } else if controls.pressed(Button::Secondary) {
            Some(self.back_out(player))
        } else if let Some(slot) = controls.now.slot().filter(|&slot| Some(slot) != controls.before.slot()) {
            Some(Gesture::Order(SLOT_ORDERS.get(usize::from(slot))?(self.focus(player).or(cursor)?)))
        } else if controls.pressed(Button::Ability) {
            Some(cursor.map_or(Gesture::Grip(Grip::Aiming), |tile| Gesture::Order(Order::Ability(tile))))
        } else if controls.pressed(Button::Rush) {
            Some(Gesture::Order(Order::Rush))
        } else {
            controls
                .pressed(Button::Ping)
                .then(|| cursor.map_or(Gesture::Grip(Grip::Pointing), Gesture::Ping))
        }
    }

    /// What a click would do now. The hover asks this too, so it cannot promise anything else.
    pub(crate) fn click(&self, player: PlayerId) -> Option<Gesture> {
        let hand = &self.hands[player.index()];
        let tile = hand.cursor?;
        Some(match hand.grip {
            Grip::Aiming => Gesture::Order(Order::Ability(tile)),
            Grip::Pointing => Gesture::Ping(tile),
            Grip::Carrying(from) if from == tile => Gesture::Grip(Grip::Empty),
            Grip::Carrying(from) => Gesture::Order(Order::Move { from, to: tile }),
            Grip::Selected(selected) if selected == tile && self.job_on(tile).is_none() => {
                Gesture::Order(Order::PickUp(tile))
            }
            _ if self.routes.blocked.contains(tile) => Gesture::Grip(Grip::Selected(tile)),
            _ => Gesture::Order(Order::Build(tile)),
        })
    }

    fn back_out(&self, player: PlayerId) -> Gesture {
        let hand = &self.hands[player.index()];
        match (hand.grip, hand.cursor) {
            (Grip::Empty | Grip::Selected(_), Some(tile)) if self.job_on(tile).is_some() => {
                Gesture::Order(Order::Cancel(tile))
            }
            _ => Gesture::Grip(Grip::Empty),
        }
    }

    /// The tower or site that the player's slots act on.
    pub(crate) fn focus(&self, player: PlayerId) -> Option<Tile> {
        let hand = &self.hands[player.index()];
        hand.cursor.filter(|&tile| self.routes.blocked.contains(tile)).or(hand.held_tile())
    }

    /// Lets go of towers that are no longer there.
    pub(crate) fn loosen_grips(&mut self) {
        for hand in &mut self.hands {
            if hand.held_tile().is_some_and(|tile| !self.routes.blocked.contains(tile)) {
                hand.grip = Grip::Empty;
            }
        }
    }
}

impl Hand {
    pub(crate) fn held_tile(&self) -> Option<Tile> {
        if let Grip::Selected(tile) | Grip::Carrying(tile) = self.grip { Some(tile) } else { None }
    }

    pub(crate) fn release(&mut self, grip: Grip) {
        if self.grip == grip {
            self.grip = Grip::Empty;
        }
    }
}
