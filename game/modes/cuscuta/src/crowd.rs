//! The floor that the benchmark plays: all of it explored, and as many enemies awake as are asked for.

use tandem_core::Random;
use tandem_core::geometry::{Angle, Tile, TileRect};

use crate::actors::{Enemy, EnemyKind, Guard, TACTICS};
use crate::cues::Part;
use crate::director::grow_room;
use crate::dungeon::{DungeonRoom, is_boss_door};
use crate::layout::{Role, RoomId};
use crate::state::Cuscuta;

/// Enemies stand this far inside the ground on which they stay awake, since blows push the players about.
const MARGIN_TILES: i32 = 6;

/// Stands each player in a room of their own, with the floor's kinds of guard all round them.
pub(crate) fn crowd(game: &mut Cuscuta, count: u16) {
    explore(game);
    let rooms: Vec<TileRect> = (game.dungeon.grown_rooms())
        .filter(|&(id, _)| game.dungeon.floor.role_of(id) == Some(Role::Main))
        .map(|(_, room)| room.area)
        .collect();
    for (&seat, room) in game.run.party.seats().iter().zip(rooms) {
        let open = room.tiles().filter(|&tile| !game.dungeon.terrain.at(tile).is_obstacle());
        let spot = open.min_by_key(|tile| tile.steps_to(room.middle().tile()));
        game.actors.players[seat].position = spot.unwrap_or(room.corner).centre();
    }
    // A Puffer dies of its own attack, which would thin the crowd.
    let kinds = game.actors.enemies.drain(..).map(|enemy| enemy.kind);
    let kinds: Vec<_> = kinds.filter(|&kind| kind != EnemyKind::Puffer).collect();
    let posts: Vec<_> = game.dungeon.terrain.bounds().tiles().filter(|&tile| is_post(game, tile)).collect();
    let mut random = Random::stream(game.run.seed, "stress", 0);
    for (index, &kind) in kinds.iter().cycle().take(count.into()).enumerate() {
        let Some(&post) = random.pick(&posts) else { return };
        let heading = Tile::default().neighbours()[index % 4];
        let line = (1..=kind.stats().beat_tiles).map(|steps| post + heading * steps);
        let end = line.take_while(|&tile| is_post(game, tile)).last().unwrap_or(post);
        let guard = Guard { kind, beat: [post, end], facing: Angle::of(heading.x, heading.y) };
        let home = game.dungeon.floor.plot_at(post).map_or(RoomId(0), |plot| plot.id);
        game.actors.enemies.push(Enemy::hatched(Part::Guard.of(home, index), home, guard));
    }
}

/// Grows every room, and opens every door but the boss's.
fn explore(game: &mut Cuscuta) {
    for id in (0..game.dungeon.rooms.len() as u8).map(RoomId) {
        let Cuscuta { run, tutorial, dungeon, actors, director, journal, .. } = game;
        grow_room(run, tutorial.as_ref(), dungeon, actors, &mut director.pacing, journal, id);
        if let DungeonRoom::Hidden { room, .. } = game.dungeon.rooms[id.index()].clone() {
            game.plant(id, room);
        }
    }
    for index in 0..game.dungeon.doors.len() {
        if !is_boss_door(&game.dungeon.floor, &game.dungeon.doors[index]) {
            game.dungeon.throw_open(index);
        }
    }
}

fn is_post(game: &Cuscuta, tile: Tile) -> bool {
    let [across, down] = TACTICS.awake_tiles.map(|tiles| tiles - MARGIN_TILES);
    let mut offsets = game.actors.players.iter().map(|player| player.position.tile() - tile);
    !game.dungeon.terrain.at(tile).is_obstacle()
        && game.dungeon.floor.plot_at(tile).is_none_or(|plot| !matches!(plot.role, Role::Start | Role::Boss))
        && offsets.any(|offset| offset.x.abs() <= across && offset.y.abs() <= down)
}
