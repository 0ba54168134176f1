//! The players on the hull: their cursors, what they are in the middle of, and their abilities.

mod abilities;
mod controls;

use serde::{Deserialize, Serialize};
use tandem_core::{Party, PlayerId, Ticks, geometry::Tile};

pub(crate) use self::abilities::AbilityTuning;
pub(crate) use self::controls::{Action, Order, SLOT_ORDERS};
use crate::{events::Refusal, hull::Routes};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Players {
    pub(crate) seats: [Player; 2],
    /// Who wins the next conflict between two orders.
    pub(crate) priority: PlayerId,
    /// Who has the overload. The other has the clamp.
    pub(crate) overloader: PlayerId,
}

impl Players {
    pub(crate) fn new() -> Self {
        Self { seats: Default::default(), priority: PlayerId::One, overloader: PlayerId::One }
    }

    pub(crate) fn is_fast_forward(&self, party: Party) -> bool {
        party.seats().iter().all(|&seat| self.seats[seat].asks_fast_forward)
    }

    /// Lets go of towers that are no longer there.
    pub(crate) fn drop_stale_selections(&mut self, routes: &Routes) {
        for player in &mut self.seats {
            if player.held_tile().is_some_and(|tile| !routes.blocked.contains(tile)) {
                player.mode = CursorMode::Idle;
            }
        }
    }
}

/// What a player is in the middle of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum CursorMode {
    #[default]
    Idle,
    /// Keeps a tower's panel open while the mouse travels to it.
    Selected(Tile),
    Carrying(Tile),
    /// The next click uses the ability.
    Aiming,
    /// The next click is a ping.
    Pinging,
}

/// One player's presence on the hull.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Player {
    pub(crate) cursor: Option<Tile>,
    pub(crate) mode: CursorMode,
    pub(crate) asks_fast_forward: bool,
    pub(crate) ability_ready: Ticks,
    /// The last ping, and its frame.
    pub(crate) ping: Option<(Tile, Ticks)>,
    /// Why the last order was refused, and its frame.
    pub(crate) refusal: Option<(Refusal, Ticks)>,
}

impl Player {
    pub(crate) fn held_tile(&self) -> Option<Tile> {
        match self.mode {
            CursorMode::Selected(tile) | CursorMode::Carrying(tile) => Some(tile),
            _ => None,
        }
    }

    /// The tower or site that the player's slots act on.
    pub(crate) fn focus(&self, routes: &Routes) -> Option<Tile> {
        self.cursor.filter(|&tile| routes.blocked.contains(tile)).or(self.held_tile())
    }

    fn leave_mode(&mut self, mode: CursorMode) {
        if self.mode == mode {
            self.mode = CursorMode::Idle;
        }
    }
}
