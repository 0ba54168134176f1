//! The part of a scene that never moves: the ground, the buildings, the lamps and the Safe Zone.

use tandem_core::geometry::{Angle, Distance, Grid, Tile, TileRect, Vector};
use tandem_core::scene::{Beam, Ground, Light, Name, Sprite};

use crate::board::Board;
use crate::city::{self, BOUNDS, City, SQUARE};
use crate::events::Source;

const LEGEND: [&str; 5] = ["outskirts", "asphalt", "paving", "grass", "built"];
const LAMPLIGHT: Distance = Distance::pixels(62);

fn corner(square: Tile) -> Vector {
    Vector { x: square.x * SQUARE.0, y: square.y * SQUARE.0 }
}

/// The middle of a plot's lower edge.
fn foot(plot: TileRect) -> Vector {
    corner(plot.corner) + Vector { x: plot.width * SQUARE.0 / 2, y: plot.height * SQUARE.0 }
}

/// Tiles are smaller than squares, so each takes after one of those at its middle. Only one that is
/// wholly under a house is `built`, and stops the light.
pub(super) fn ground(city: &City) -> Ground {
    let tiles =
        |squares: i32| (squares * SQUARE.0).cast_unsigned().div_ceil(Distance::TILE.0.cast_unsigned()) as u16;
    let mut cells = Grid::filled(tiles(BOUNDS.width), tiles(BOUNDS.height), 0);
    let square_at =
        |point: Vector| Tile::new(point.x / SQUARE.0, (point.y / SQUARE.0).min(BOUNDS.height - 1));
    let corners = [(1, 1), (-1, 1), (1, -1), (-1, -1)].map(|(x, y)| Vector { x, y });
    for tile in cells.bounds().tiles() {
        let paved = corners.into_iter().find_map(|end| surface(city, square_at(tile.centre() + end)));
        let name = paved.unwrap_or("built");
        cells.set(tile, LEGEND.iter().position(|&known| known == name).unwrap_or(0) as u8);
    }
    Ground { tileset: "outbreak/city".into(), legend: LEGEND.map(Name::from).into(), cells }
}

/// What a square is paved with, unless a house covers it.
fn surface(city: &City, square: Tile) -> Option<&'static str> {
    match city.signs.get(square)? {
        ':' | '+' => Some("paving"),
        ',' => Some("grass"),
        sign if !city.is_open(square) => city::maps().buildings.get(&sign)?.on.as_deref(),
        _ => Some("asphalt"),
    }
}

/// The infection puts the houses' lights out one after another, and each cure brings some back.
fn is_blacked_out(board: &Board, plot: TileRect) -> bool {
    let TileRect { corner: Tile { x, y }, .. } = plot;
    (3 * x + 2 * y) % 7 < board.curable().count() as i32
}

pub(super) fn fixtures(board: &Board) -> Vec<Sprite> {
    let (city, zone) = (board.city(), board.city().safe_zone);
    let fixture = |look, position| Sprite::new(Source::Fixture(0), look, "idle", position);
    let mut sprites = Vec::new();
    for &(plot, ref building) in &city.buildings {
        let phase = is_blacked_out(board, plot).into();
        sprites.push(Sprite { phase, ..fixture(building.look.as_str(), foot(plot)) });
    }
    sprites.extend(city.lamps.iter().map(|&square| fixture("outbreak/lamp", corner(square))));
    for square in BOUNDS.tiles().filter(|&square| city.signs.get(square) == Some('=')) {
        let is_across = [-1, 1].iter().any(|&side| city.signs.get(square + Tile::new(side, 0)) == Some('-'));
        let facing = Angle::degrees(if is_across { 0 } else { 90 });
        sprites.push(Sprite { facing, ..fixture("outbreak/crossing", city::middle(square)) });
    }
    sprites.extend(zone.tiles().map(|square| fixture("outbreak/deck", city::middle(square))));
    sprites.extend(posts(zone).map(|post| fixture("outbreak/pylon", post)));
    // The pad lights up by fifths of the quota.
    let phase = (5 * u32::from(board.delivered) / u32::from(board.quota)).min(5) as u8;
    sprites.push(Sprite { phase, ..fixture("outbreak/pad", (posts(zone)[0] + posts(zone)[2]) / 2) });
    (0..).zip(&mut sprites).for_each(|(number, sprite)| sprite.id = Source::Fixture(number).into());
    sprites
}

/// The Safe Zone's corners, clockwise from the top left.
fn posts(zone: TileRect) -> [Vector; 4] {
    [(0, 0), (zone.width, 0), (zone.width, zone.height), (0, zone.height)]
        .map(|(x, y)| corner(zone.corner + Tile::new(x, y)))
}

/// The streets' centre lines, and the Safe Zone's walls.
pub(super) fn lines(city: &City) -> Vec<Beam> {
    let posts = posts(city.safe_zone);
    let mut lines = Vec::new();
    for (sign, along) in [('-', Tile::new(1, 0)), ('|', Tile::new(0, 1))] {
        let is_marked = |square| city.signs.get(square) == Some(sign);
        for first in BOUNDS.tiles().filter(|&square| is_marked(square) && !is_marked(square - along)) {
            let length = (0..).take_while(|&count| is_marked(first + along * count)).count() as i32;
            let from = city::middle(first) - corner(along) / 2;
            lines.push(Beam::new("outbreak/lane", from, from + corner(along * length)));
        }
    }
    lines.extend((0..4).map(|side| Beam::new("outbreak/wall", posts[side], posts[(side + 1) % 4])));
    lines
}

pub(super) fn lights(board: &Board) -> impl Iterator<Item = Light> {
    let city = board.city();
    let lamps = city.lamps.iter().map(|&square| Light::new("outbreak_lamp", corner(square), LAMPLIGHT));
    let houses = city.buildings.iter().filter(|(_, building)| building.on.is_none()).map(|&(plot, _)| plot);
    let windows = houses.filter(|&plot| !is_blacked_out(board, plot)).map(|plot| {
        let doorstep = foot(plot) + Vector { x: 0, y: Distance::PIXEL.0 };
        Light::new("outbreak_windows", doorstep, SQUARE * plot.width / 2)
    });
    lamps.chain(windows)
}
