//! The floor that the benchmark plays: all of it explored, and as many enemies awake as are asked for.

use super::{
    Cuscuta,
    cues::Part,
    enemies::{Enemy, Kind},
    floor::{Role, RoomId},
    growth::Room,
    room::Guard,
    tuning,
};
use tandem_core::{
    Random,
    geometry::{Angle, Tile, TileRect},
};

/// Enemies stand this far inside the ground on which they stay awake, since blows push the players about.
const MARGIN_TILES: i32 = 6;

impl Cuscuta {
    /// Stands each player in a room of their own, with the floor's kinds of guard all round them.
    pub(crate) fn swarm_with(&mut self, count: u16) {
        self.explore();
        let rooms: Vec<TileRect> = (self.grown_rooms())
            .filter(|&(id, _)| self.floor.role_of(id) == Some(Role::Main))
            .map(|(_, room)| room.area)
            .collect();
        for (&seat, room) in self.party.seats().iter().zip(rooms) {
            let open = room.tiles().filter(|&tile| !self.terrain.at(tile).is_obstacle());
            let spot = open.min_by_key(|tile| tile.steps_to(room.middle().tile()));
            self.players[seat].position = spot.unwrap_or(room.corner).centre();
        }
        // A Puffer dies of its own attack, which would thin the crowd.
        let kinds: Vec<_> =
            self.enemies.drain(..).map(|enemy| enemy.kind).filter(|&kind| kind != Kind::Puffer).collect();
        let posts: Vec<_> = self.terrain.bounds().tiles().filter(|&tile| self.is_post(tile)).collect();
        let mut random = Random::stream(self.seed, "stress", 0);
        for (index, &kind) in kinds.iter().cycle().take(count.into()).enumerate() {
            let Some(&post) = random.pick(&posts) else { return };
            let heading = Tile::default().neighbours()[index % 4];
            let line = (1..=kind.stats().beat_tiles).map(|steps| post + heading * steps);
            let end = line.take_while(|&tile| self.is_post(tile)).last().unwrap_or(post);
            let guard = Guard { kind, beat: [post, end], facing: Angle::of(heading.x, heading.y) };
            let home = self.floor.plot_at(post).map_or(RoomId(0), |plot| plot.id);
            self.enemies.push(Enemy::hatched(Part::Guard.of(home, index), home, guard));
        }
    }

    /// Grows every room, and opens every door but the boss's.
    fn explore(&mut self) {
        for id in (0..self.rooms.len() as u8).map(RoomId) {
            self.grow(id);
            if let Room::Hidden { room, .. } = self.rooms[id.index()].clone() {
                self.plant(id, room);
            }
        }
        for index in 0..self.doors.len() {
            if !self.is_boss_door(&self.doors[index]) {
                self.throw_open(index);
            }
        }
    }

    fn is_post(&self, tile: Tile) -> bool {
        let [across, down] = tuning().tactics.awake_tiles.map(|tiles| tiles - MARGIN_TILES);
        let mut offsets = self.players.iter().map(|player| player.position.tile() - tile);
        !self.terrain.at(tile).is_obstacle()
            && self.floor.plot_at(tile).is_none_or(|plot| !matches!(plot.role, Role::Start | Role::Boss))
            && offsets.any(|offset| offset.x.abs() <= across && offset.y.abs() <= down)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Start;
    use tandem_core::{Party, Rulebook, Rules};

    #[test]
    fn the_swarm_stays_awake_and_hunts_for_as_long_as_it_is_measured() {
        let mut game = Cuscuta::new(&Start::new(1, 1, Party::Pair));
        game.swarm_with(200);
        assert!(game.rooms.iter().all(|room| matches!(room, Room::Shown(_))));
        for _ in 0..tandem_core::CROWD_LASTS.0 {
            game.step(Default::default());
            assert!(
                game.enemies.len() >= 200 && game.outcome().is_none(),
                "{} are awake",
                game.enemies.len()
            );
        }
        assert!(game.enemies.iter().filter(|enemy| enemy.is_hunting()).count() >= 20);
    }
}
