//! What the start, the teamwork room and the arena have that other rooms do not.

use super::{Draft, Lock};
use crate::{
    cuscuta::{floor::Role, terrain::Cell, tuning},
    geometry::{Tile, TileRect},
};

impl Draft {
    pub(super) fn build_set_piece(&mut self) {
        match self.plot.role {
            Role::Start => self.clear_landing(),
            Role::Teamwork => self.build_lock(),
            Role::Boss => self.root_boss(),
            Role::Main | Role::Side => {}
        }
    }

    /// Leaves room for the players in the middle, with their first finds in a row above them.
    fn clear_landing(&mut self) {
        let landing = self.room.area.centred(6, 4);
        self.reserve(landing.grown(1));
        let spots = (1..).step_by(3).map(|x| landing.corner + Tile::new(x, -1));
        self.room.loot.extend(tuning().loot.at_start.iter().copied().zip(spots));
    }

    /// A vault in the middle, and a plate at each end of the room: too far apart for one player.
    fn build_lock(&mut self) {
        let area = self.room.area;
        let vault = area.centred(2, 2);
        let gate = TileRect { corner: vault.corner + Tile::new(0, 2), width: 2, height: 1 };
        self.room.terrain.fill(vault.grown(1), Cell::Wall);
        self.room.terrain.fill(vault, Cell::Floor);
        self.room.terrain.fill(gate, Cell::Shut);
        self.reserve(vault.grown(2));
        self.room.loot.extend(tuning().loot.in_vault.iter().copied().zip(vault.tiles()));
        let plates = [area.corner.x + 2, area.far_corner().x - 2].map(|x| Tile::new(x, gate.corner.y));
        plates.into_iter().for_each(|plate| self.reserve(TileRect::spanning(plate, plate).grown(1)));
        self.room.lock = Some(Lock { plates, gate });
    }

    /// Open ground round the boss, and a tap towards each corner with growth to hide in close by.
    fn root_boss(&mut self) {
        self.reserve(self.room.area.centred(10, 8));
        let (near, far) = (self.room.area.grown(-3).corner, self.room.area.grown(-3).far_corner());
        self.room.taps = vec![near, far, Tile::new(far.x, near.y), Tile::new(near.x, far.y)];
        for tap in self.room.taps.clone() {
            let inward =
                Tile::new(if tap.x == near.x { 1 } else { -1 }, if tap.y == near.y { 1 } else { -1 });
            let thicket = TileRect::spanning(
                tap + Tile::new(3 * inward.x, -inward.y),
                tap + Tile::new(4 * inward.x, 0),
            );
            self.room.terrain.fill(thicket, Cell::Growth);
            self.reserve(TileRect::spanning(tap, tap).grown(1));
        }
    }
}
