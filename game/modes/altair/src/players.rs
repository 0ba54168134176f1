//! The players on the hull: their cursors, what they are in the middle of, and their abilities.

mod abilities;
mod controls;

use serde::{Deserialize, Serialize};
use tandem_core::{Assist, Party, PlayerId, Ticks, geometry::Tile};

pub(crate) use self::abilities::{Ability, AbilityTuning, COMBO, ComboTuning, Tables};
pub(crate) use self::controls::{Action, Order, Slot};
use crate::events::Refusal;
use crate::hull::{Routes, TileSet};
use crate::towers::{Branch, Tower, TowerKind};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Players {
    pub(crate) seats: [Player; 2],
    /// Who wins the next conflict between two orders.
    pub(crate) priority: PlayerId,
    /// Who had the first seat when the run began. It settles ties that a change of seats must not.
    pub(crate) founder: PlayerId,
}

impl Players {
    pub(crate) fn new(loadouts: [Loadout; 2]) -> Self {
        Self { seats: loadouts.map(Player::new), priority: PlayerId::One, founder: PlayerId::One }
    }

    /// The maze that the two have sketched.
    pub(crate) fn sketch(&self) -> TileSet {
        self.seats[0].sketch.union(self.seats[1].sketch)
    }

    /// Either player may rub out the other's mark.
    pub(crate) fn toggle_sketch(&mut self, seat: PlayerId, tile: Tile) {
        if self.sketch().contains(tile) {
            self.seats.iter_mut().for_each(|player| player.sketch = player.sketch.without(tile.into()));
        } else {
            self.seats[seat].sketch.insert(tile);
        }
    }

    pub(crate) fn is_fast_forward(&self, party: Party) -> bool {
        party.seats().iter().all(|&seat| self.seats[seat].asks_fast_forward)
    }

    /// Lets go of towers that are no longer there, and rubs out the marks that have been built on.
    pub(crate) fn follow_towers(&mut self, routes: &Routes) {
        for player in &mut self.seats {
            player.sketch = player.sketch.without(routes.blocked);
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
    /// Every click marks a tile of the sketch, or rubs one out.
    Sketching,
}

/// What a player brings to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Loadout {
    pub(crate) ability: Ability,
    pub(crate) branches: [[Branch; 2]; TowerKind::COUNT],
    pub(crate) assist: Assist,
}

/// One player's presence on the hull.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Player {
    pub(crate) ability: Ability,
    /// The two that each kind of tower offers this player.
    pub(crate) branches: [[Branch; 2]; TowerKind::COUNT],
    pub(crate) assist: Assist,
    pub(crate) cursor: Option<Tile>,
    pub(crate) mode: CursorMode,
    pub(crate) asks_fast_forward: bool,
    pub(crate) ability_ready: Ticks,
    /// Where the ability was last used, and until when the partner's would be a combo.
    pub(crate) opening: Option<(Tile, Ticks)>,
    /// The tiles of the planned maze that this player has marked.
    pub(crate) sketch: TileSet,
    /// What was ordered in a pause and is still to be done, first things first.
    pub(crate) planned: Vec<Order>,
    /// The last ping, and its frame.
    pub(crate) ping: Option<(Tile, Ticks)>,
    /// Why the last order was refused, and its frame.
    pub(crate) refusal: Option<(Refusal, Ticks)>,
}

impl Player {
    fn new(Loadout { ability, branches, assist }: Loadout) -> Self {
        Self {
            ability,
            branches,
            assist,
            cursor: None,
            mode: CursorMode::Idle,
            asks_fast_forward: false,
            ability_ready: Ticks::ZERO,
            opening: None,
            sketch: TileSet::default(),
            planned: Vec::new(),
            ping: None,
            refusal: None,
        }
    }

    /// The same player, with nothing under way.
    pub(crate) fn at_rest(&self) -> Self {
        Self::new(Loadout { ability: self.ability, branches: self.branches, assist: self.assist })
    }

    /// What the two upgrade slots lead to. A branch that only the partner has can be taken further, by the first.
    pub(crate) fn branches_of(&self, tower: &Tower) -> [Branch; 2] {
        let own = self.branches[tower.kind as usize];
        tower.grade.branch().filter(|taken| !own.contains(taken)).map_or(own, |taken| [taken, own[1]])
    }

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
