//! What the start, the side rooms, the teamwork room and the arena have that other rooms do not.

use tandem_core::geometry::{Tile, TileRect};

use super::{Draft, Lock};
use crate::actors::BossKind;
use crate::difficulty::Challenge;
use crate::items::{Item, LOOT, Origin, pedestals};
use crate::layout::{Cell, FixtureKind, Prize, Role, Trial};

impl Draft {
    pub(super) fn build_set_piece(&mut self) {
        match (self.plot.role, self.plot.prize) {
            (_, Some(prize)) => self.set_out_prize(prize),
            (Role::Start, _) => self.clear_landing(),
            (Role::Teamwork, _) => self.build_lock(),
            (Role::Boss, _) => self.root_boss(),
            (Role::Main | Role::Side, _) => {}
        }
    }

    /// Leaves room for the players in the middle, with finds in a row above them and mutations in one below.
    fn clear_landing(&mut self) {
        let landing = self.room.area.centred(6, 4);
        self.reserve(landing.grown(1));
        let rare = self.random.pick(&LOOT.rare_weapons).map(|&weapon| Item::Weapon(weapon));
        let spots = (-1..).step_by(2).map(|x| landing.corner + Tile::new(x, -1));
        self.room.loot.extend(self.level.habitat().at_start.iter().copied().chain(rare).zip(spots));
        let [left, middle, right] = pedestals(landing.corner + Tile::new(3, 5));
        self.reserve(TileRect::spanning(left, right).grown(1));
        self.room.offer = Some((middle, Origin::Gift));
    }

    fn set_out_prize(&mut self, prize: Prize) {
        let (middle, loot) = (self.room.area.middle().tile(), &*LOOT);
        let [left, _, right] = pedestals(middle);
        self.reserve(TileRect::spanning(left, right).grown(1));
        match prize {
            Prize::Shrine if !Challenge::BloodPrice.holds_at(self.difficulty) => {
                self.room.offer = Some((middle, Origin::Gift))
            }
            Prize::Shrine | Prize::Altar => self.room.offer = Some((middle, Origin::Bargain)),
            Prize::Armoury => {
                let weapon = self.random.pick(&loot.rare_weapons).map(|&weapon| (Item::Weapon(weapon), left));
                let gadget =
                    self.random.pick(&loot.rare_gadgets).map(|&gadget| (Item::Gadget(gadget), right));
                self.room.loot.extend(weapon.into_iter().chain(gadget));
            }
            Prize::Clinic => {
                self.room.fixtures.push((FixtureKind::Fountain, middle));
                self.room.loot.push((Item::Potion, right));
            }
        }
    }

    /// A vault in the middle, with the parts of the trial round it and room for its reward in front.
    fn build_lock(&mut self) {
        let area = self.room.area;
        let vault = area.centred(2, 2);
        let gate = TileRect { corner: vault.corner + Tile::new(0, 2), width: 2, height: 1 };
        self.room.terrain.fill(vault.grown(1), Cell::Wall);
        self.room.terrain.fill(vault, Cell::Floor);
        self.room.terrain.fill(gate, Cell::Shut);
        self.reserve(vault.grown(2));
        self.room.loot.extend(LOOT.in_vault.iter().copied().zip(vault.tiles().skip(1)));
        let [left, right] = [area.corner.x + 2, area.far_corner().x - 2].map(|x| Tile::new(x, gate.corner.y));
        let posts = match self.trial {
            Trial::Plates => [left, right, left, right],
            Trial::Winch => [left, vault.corner, left, vault.corner],
            Trial::Bait => [gate.corner + Tile::new(0, 1); 4],
            Trial::Arc => self.quarters(),
        };
        posts.into_iter().for_each(|post| self.reserve(TileRect::around(post, 1)));
        self.room.lock = Some(Lock { trial: self.trial, posts, gate });
    }

    /// A tile towards each corner, the top left first.
    fn quarters(&self) -> [Tile; 4] {
        let (near, far) = (self.room.area.grown(-3).corner, self.room.area.grown(-3).far_corner());
        [near, far, Tile::new(far.x, near.y), Tile::new(near.x, far.y)]
    }

    /// Open ground round the boss, and growth to hide in towards each corner, where the Haustorium has its taps.
    fn root_boss(&mut self) {
        let (quarters @ [near, ..], boss) = (self.quarters(), self.level.habitat().boss);
        self.reserve(self.room.area.centred(10, if boss == BossKind::Nepenthes { 10 } else { 8 }));
        if boss == BossKind::Haustorium {
            self.room.taps = quarters.into();
        }
        for tap in quarters {
            let inward =
                Tile::new(if tap.x == near.x { 1 } else { -1 }, if tap.y == near.y { 1 } else { -1 });
            let (from, to) = (Tile::new(3 * inward.x, -inward.y), Tile::new(4 * inward.x, 0));
            let thicket = TileRect::spanning(tap + from, tap + to);
            self.room.terrain.fill(thicket, Cell::Growth);
            self.reserve(TileRect::around(tap, 1));
        }
    }
}
