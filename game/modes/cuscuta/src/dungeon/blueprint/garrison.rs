//! A room's enemies: how many, of what kinds and on which beats; and the pods that more hatch from.

use tandem_core::Party;
use tandem_core::geometry::{Angle, Tile, TileRect};

use super::{Draft, ROOM};
use crate::actors::{EnemyKind, Family, Guard, PODS};
use crate::layout::{Prize, Role};

/// How many steps guards keep from the unseen way, so that none brushes against someone hidden on it.
const WAY_BERTH: u32 = 4;
/// How many steps apart guards and pods are set while the room has the space.
const ELBOW_ROOM: u32 = 4;

impl Draft {
    pub(super) fn post_guards(&mut self, way: &[Tile]) {
        let count = self.budget();
        // Rounded down, since one brute does as much harm as a whole room of watchers.
        let brutes = count * self.room.shared.blend(ROOM.brutes_percent) / 100;
        let is_off_way = |tile: &Tile| way.iter().all(|step| step.steps_to(*tile) >= WAY_BERTH);
        let posts: Vec<Tile> = self.free_tiles().into_iter().filter(is_off_way).collect();
        for index in 0..count {
            let family = if index < brutes { Family::Brute } else { Family::Watcher };
            let kind = self.niche.breed(family, &mut self.random);
            let Some(post) = posts.iter().copied().max_by_key(|&post| self.merit_of_post(post)) else {
                return;
            };
            let guard = self.guard_at(kind, post, is_off_way);
            self.reserve(TileRect::spanning(guard.beat[0], guard.beat[1]));
            self.room.guards.push(guard);
        }
    }

    /// Depth decides most of where in the bar's band the count falls, and chance the rest.
    fn budget(&mut self) -> i32 {
        let [fewest, most] =
            [ROOM.fewest_enemies, ROOM.most_enemies].map(|band| self.room.shared.blend(band));
        let earned = (i32::from(self.plot.depth) - 1 + self.level as i32 + self.random.within(0..=1))
            .clamp(0, ROOM.full_budget_depth);
        let for_one = fewest + (most - fewest) * earned / ROOM.full_budget_depth;
        let for_role = match self.plot.role {
            Role::Start | Role::Boss => 0,
            Role::Side => match self.plot.prize {
                Some(Prize::Shrine) => ROOM.shrine_enemies_percent,
                Some(Prize::Armoury) => ROOM.side_enemies_percent,
                Some(Prize::Clinic | Prize::Altar) | None => 0,
            },
            Role::Main | Role::Teamwork => 100,
        };
        let for_party = if self.room.party == Party::Pair { ROOM.pair_enemies_percent } else { 100 };
        (for_one * for_role * for_party / 100 * self.niche.share_percent / 100 + 50) / 100
    }

    fn merit_of_post(&self, post: Tile) -> (bool, u32, u32) {
        let company =
            self.room.guards.iter().map(|guard| guard.beat[0].steps_to(post)).fold(ELBOW_ROOM, u32::min);
        (company > 0, self.steps_from_doors(post).min(ROOM.doorstep_tiles), company)
    }

    /// Gives it the longest straight beat that it wants, and no door to stare at when the players come in.
    fn guard_at(&mut self, kind: EnemyKind, post: Tile, is_allowed: impl Fn(&Tile) -> bool) -> Guard {
        let mut headings = Tile::default().neighbours();
        self.random.shuffle(&mut headings);
        let is_walkable = |tile: &Tile| {
            self.is_free(*tile) && is_allowed(tile) && self.steps_from_doors(*tile) >= ROOM.doorstep_tiles
        };
        let end_towards = |heading: Tile| {
            let line = (1..=kind.stats().beat_tiles).map(|steps| post + heading * steps);
            line.take_while(is_walkable).last().unwrap_or(post)
        };
        let merit =
            |&heading: &Tile| (end_towards(heading).steps_to(post), self.steps_from_doors(post + heading));
        let heading = headings.into_iter().max_by_key(merit).unwrap_or_default();
        Guard { kind, beat: [post, end_towards(heading)], facing: Angle::of(heading.x, heading.y) }
    }

    pub(super) fn plant_pods(&mut self) {
        let usual = i32::from(PODS.count(self.plot.role, self.room.party, self.room.shared));
        for _ in 0..(usual * self.niche.share_percent + 50) / 100 {
            let spot = self.claim_best(|draft, tile| {
                let company =
                    draft.room.pods.iter().map(|pod| pod.steps_to(tile)).fold(2 * ELBOW_ROOM, u32::min);
                let is_by_wall = tile.neighbours().iter().any(|&near| draft.room.terrain.is_solid(near));
                company + draft.steps_from_doors(tile).min(2 * ELBOW_ROOM) + u32::from(is_by_wall)
            });
            self.room.pods.extend(spot);
        }
    }
}
