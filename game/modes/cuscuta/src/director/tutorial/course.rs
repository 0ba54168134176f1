//! The tutorial's floor: a row of rooms, drawn in text but for the last two, which grow from the bar as any do.

use tandem_core::Party;
use tandem_core::geometry::{Angle, Tile, TileRect};

use crate::actors::{Carnage, EnemyKind, Guard};
use crate::dungeon::Blueprint;
use crate::layout::{Cell, Doorway, FixtureKind, Floor, Plot, Role, RoomId, Terrain};

/// The upper of the two rows that every door and hallway lies on.
const DOOR_ROW: i32 = 12;
const HALLWAY_TILES: i32 = 3;
/// A plot that can hold the largest room.
const GROWN_PLOT_TILES: Tile = Tile::new(26, 20);
const GROWN_PLOTS: usize = 2;
/// The sign of the place that a room's lesson points to.
const MARK: char = 'x';
/// Stands for the sign of tall growth, which would end a string.
const GROWTH: char = 'w';
/// In the signs of the room report, each with the way that its guards face.
const DRAWINGS: [(&str, i32); 7] = [
    (
        "##############
         ##.00.00.00.##
         #............#
         #...!........#
         #............+
         #............+
         #........!...#
         #.==......%%.#
         ##.........%##
         ##############",
        0,
    ),
    (
        "##################
         ##..==....==....##
         #................#
         #...!......S.....#
         #......O.........#
         +................+
         +................+
         #......O.........#
         #...........S!...#
         #.%..............#
         ##%%..00..00....##
         ##################",
        0,
    ),
    (
        "################
         ##.....##.....##
         #..!...##......#
         #......00......#
         +.......x......+
         +..............+
         #......00......#
         #.%....##...!..#
         ##%....##.....##
         ################",
        0,
    ),
    (
        "########################
         #######.00..S..00#######
         ####................####
         ##......!......!......##
         #......................#
         +..wwwwwwwwwwwwwwwwww..+
         +..wwwwwwwwwwwwwwwwww..+
         #...wwwwwwwwwwwwwwww...#
         ##....www.wwww.www....##
         ####................####
         #######..==..==..#######
         ########################",
        90,
    ),
    (
        "################
         ##ww..##..00..##
         #ww...##.......#
         #..!.......!...#
         +........H.....+
         +..............+
         #..............#
         #ww...##.....%.#
         ##ww..##....%%##
         ################",
        0,
    ),
    (
        "################
         ##.......x....##
         #...........!..#
         #..............#
         #..............#
         +............L.+
         +..............+
         #..............#
         #...!..........#
         #..........O...#
         ##.==..==.....##
         ################",
        180,
    ),
    (
        "####################
         ##..[...#....00...##
         #...x...#..........#
         #.......#......!...#
         #.....###..........#
         +..............H...+
         +..................+
         #.....###..........#
         #.!.....#..........#
         #www....#.......%..#
         ##www...#......%%%##
         ####################",
        180,
    ),
];

pub(crate) fn tutorial_floor() -> Floor {
    let drawn = DRAWINGS.map(|(drawing, _)| size_of(drawing) - Tile::new(2, 2));
    let (mut plots, mut doorways, mut left) = (Vec::new(), Vec::new(), 1);
    for (room, size) in (0..).map(RoomId).zip(drawn.into_iter().chain([GROWN_PLOT_TILES; GROWN_PLOTS])) {
        let corner = Tile::new(left, DOOR_ROW + 1 - size.y / 2);
        let role = if plots.is_empty() { Role::Start } else { Role::Main };
        let area = TileRect { corner, width: size.x, height: size.y };
        let depth = (room.index() + 1).saturating_sub(DRAWINGS.len()) as u8;
        plots.push(Plot { id: room, role, prize: None, depth, area });
        let door = |x, inward| Doorway { room, area: along_doors(x, 1), inward: Tile::new(inward, 0) };
        doorways.extend((role != Role::Start).then(|| door(left - 1, 1)));
        doorways.push(door(left + size.x, -1));
        left += size.x + HALLWAY_TILES + 2;
    }
    let mut plan = Terrain::void(TileRect { corner: Tile::default(), width: left, height: 2 * DOOR_ROW + 2 });
    for doorway in &doorways {
        plan.fill(doorway.area, Cell::Shut);
        if is_way_on(doorway) {
            plan.fill(along_doors(doorway.area.corner.x + 1, HALLWAY_TILES), Cell::Hallway);
        }
    }
    Floor { doorways, ..Floor::unjoined(plots, plan) }
}

/// Whether a doorway leads out of its room towards the next.
pub(super) fn is_way_on(doorway: &Doorway) -> bool {
    doorway.inward.x < 0
}

pub(super) fn is_drawn(room: RoomId) -> bool {
    room.index() < DRAWINGS.len()
}

/// The room that is drawn for a plot, if one is.
pub(crate) fn drawn_room(plot: Plot, shared: Carnage) -> Option<Blueprint> {
    let facing = Angle::degrees(DRAWINGS.get(plot.id.index())?.1);
    let mut room = Blueprint::bare(plot, Party::Solo, shared);
    for (tile, sign) in signs_of(plot) {
        let cell =
            Cell::ALL.into_iter().find(|entry| entry.2 == sign || (entry.0, sign) == (Cell::Growth, GROWTH));
        room.terrain.set(tile, cell.map_or(Cell::Floor, |entry| entry.0));
        let guard = EnemyKind::ALL.into_iter().find(|kind| kind.sign() == sign);
        room.guards.extend(guard.map(|kind| Guard { kind, beat: [tile; 2], facing }));
        let fixture = [FixtureKind::Lamp, FixtureKind::Locker].into_iter().find(|kind| kind.sign() == sign);
        room.fixtures.extend(fixture.map(|kind| (kind, tile)));
    }
    Some(room)
}

pub(super) fn mark_in(plot: Plot) -> Option<Tile> {
    signs_of(plot).find(|&(_, sign)| sign == MARK).map(|(tile, _)| tile)
}

fn signs_of(plot: Plot) -> impl Iterator<Item = (Tile, char)> {
    let drawing = DRAWINGS.get(plot.id.index()).map_or("", |drawn| drawn.0);
    plot.area.grown(1).tiles().zip(drawing.split_whitespace().flat_map(str::chars))
}

fn size_of(drawing: &str) -> Tile {
    let rows = drawing.split_whitespace();
    Tile::new(rows.clone().map(str::len).max().unwrap_or(0) as i32, rows.count() as i32)
}

fn along_doors(x: i32, width: i32) -> TileRect {
    TileRect { corner: Tile::new(x, DOOR_ROW), width, height: 2 }
}
