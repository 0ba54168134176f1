//! The tutorial's floor: a row of rooms, drawn in text but for two, which grow from the bar as any do.

use tandem_core::Party;
use tandem_core::geometry::{Angle, Distance, Tile, TileRect, Vector};

use super::Step;
use super::drawings::{DRAWINGS, GROWTH, MARK, PLATE};
use crate::actors::{Carnage, EnemyKind, Guard};
use crate::dungeon::{Blueprint, Door, Dungeon, Lock};
use crate::layout::{Cell, Doorway, FixtureKind, Floor, Plot, Role, RoomId, Terrain, Trial};

/// The upper of the two rows that every door and hallway lies on.
const DOOR_ROW: i32 = 12;
const HALLWAY_TILES: i32 = 3;
/// A plot that can hold the largest room.
const GROWN_PLOT_TILES: Tile = Tile::new(26, 20);

pub(crate) fn tutorial_floor() -> Floor {
    let (mut plots, mut doorways, mut left) = (Vec::new(), Vec::new(), 1);
    for (room, drawn) in (0..).map(RoomId).zip(DRAWINGS) {
        let size = drawn.map_or(GROWN_PLOT_TILES, |(drawing, _)| size_of(drawing) - Tile::new(2, 2));
        let corner = Tile::new(left, DOOR_ROW + 1 - size.y / 2);
        let role = match room {
            _ if room == Step::Walk.room() => Role::Start,
            _ if room == Step::Trial.room() => Role::Teamwork,
            _ => Role::Main,
        };
        let area = TileRect { corner, width: size.x, height: size.y };
        let depth = DRAWINGS[..=room.index()].iter().filter(|drawn| drawn.is_none()).count() as u8;
        plots.push(Plot { id: room, role, prize: None, depth, area });
        let door = |x, inward| Doorway { room, area: along_doors(x, 1), inward: Tile::new(inward, 0) };
        doorways.extend((role != Role::Start).then(|| door(left - 1, 1)));
        doorways.extend((role != Role::Teamwork).then(|| door(left + size.x, -1)));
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

pub(super) fn way_on(dungeon: &Dungeon, step: Step) -> Option<&Door> {
    dungeon.doors.iter().find(|door| door.way.room == step.room() && is_way_on(&door.way))
}

pub(super) fn is_drawn(room: RoomId) -> bool {
    drawing_of(room).is_some()
}

/// The room that is drawn for a plot, if one is.
pub(crate) fn drawn_room(plot: Plot, party: Party, shared: Carnage) -> Option<Blueprint> {
    let facing = Angle::degrees(drawing_of(plot.id)?.1);
    let mut room = Blueprint::bare(plot, party, shared);
    for (tile, sign) in signs_of(plot) {
        let cell =
            Cell::ALL.into_iter().find(|entry| entry.2 == sign || (entry.0, sign) == (Cell::Growth, GROWTH));
        room.terrain.set(tile, cell.map_or(Cell::Floor, |entry| entry.0));
        let is_for_pair = party == Party::Pair && ![MARK, GROWTH].contains(&sign);
        let guards_sign = if is_for_pair { sign.to_ascii_uppercase() } else { sign };
        let guard = EnemyKind::ALL.into_iter().find(|kind| kind.sign() == guards_sign);
        room.guards.extend(guard.map(|kind| Guard { kind, beat: [tile; 2], facing }));
        let fixture = [FixtureKind::Lamp, FixtureKind::Locker].into_iter().find(|kind| kind.sign() == sign);
        room.fixtures.extend(fixture.map(|kind| (kind, tile)));
    }
    room.lock = lock_in(plot);
    Some(room)
}

/// The place that a step points to.
pub(crate) fn mark_of(dungeon: &Dungeon, step: Step) -> Option<Vector> {
    let drawn =
        || tiles_signed(*dungeon.floor.plots.get(step.room().index())?, MARK).next().map(Tile::centre);
    match step {
        // The middle of the gap, which is between four tiles.
        Step::Roll => Some(drawn()? + Vector { x: -1, y: 1 } * (Distance::TILE / 2).0),
        Step::ThrowDecoy | Step::Hide => drawn(),
        _ => way_on(dungeon, step).filter(|_| step.leads_on()).map(|door| door.way.position()),
    }
}

/// Two plates, and the gate that is drawn inside the room.
fn lock_in(plot: Plot) -> Option<Lock> {
    let mut plates = tiles_signed(plot, PLATE);
    let (left, right) = (plates.next()?, plates.next()?);
    let mut gate = tiles_signed(plot, Cell::Shut.sign()).filter(|&tile| plot.area.contains(tile));
    let gate = TileRect::spanning(gate.next()?, gate.last()?);
    Some(Lock { trial: Trial::Plates, posts: [left, right, left, right], gate })
}

fn drawing_of(room: RoomId) -> Option<(&'static str, i32)> {
    *DRAWINGS.get(room.index())?
}

fn tiles_signed(plot: Plot, wanted: char) -> impl Iterator<Item = Tile> {
    signs_of(plot).filter(move |&(_, sign)| sign == wanted).map(|(tile, _)| tile)
}

fn signs_of(plot: Plot) -> impl Iterator<Item = (Tile, char)> {
    let drawing = drawing_of(plot.id).map_or("", |drawn| drawn.0);
    plot.area.grown(1).tiles().zip(drawing.split_whitespace().flat_map(str::chars))
}

fn size_of(drawing: &str) -> Tile {
    let rows = drawing.split_whitespace();
    Tile::new(rows.clone().map(str::len).max().unwrap_or(0) as i32, rows.count() as i32)
}

fn along_doors(x: i32, width: i32) -> TileRect {
    TileRect { corner: Tile::new(x, DOOR_ROW), width, height: 2 }
}
