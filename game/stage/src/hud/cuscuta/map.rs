//! The map of what either player has seen.

use glam::{IVec2, Vec2, ivec2};
use tandem_sim::{
    PlayerId,
    cuscuta::hud::{Hud, MapRoom, RoomMark},
    geometry::{Distance, Tile, TileRect, Vector},
    scene::{Ground, Scene},
};

use crate::{
    art::Colour,
    canvas::{Canvas, Rect, Style},
    widgets::{Align, seat_colour},
};

const CORNER_AREA: Rect = Rect::new(Canvas::WIDTH - 106, 4, 102, 72);
const WHOLE_AREA: Rect = Rect::new(70, 48, Canvas::WIDTH - 140, Canvas::HEIGHT - 104);

/// The viewer's surroundings, a pixel to a tile.
pub(super) fn draw_corner(canvas: &mut Canvas, hud: &Hud, scene: &Scene, key: &str, seconds: f32) {
    canvas.plate(CORNER_AREA);
    let chart = Chart { area: CORNER_AREA.grown(-2), middle: cell(scene.focus.tile()), scale: 1 };
    chart.draw(canvas, hud, &scene.ground, seconds);
    canvas.hint(key, "Map", ivec2(CORNER_AREA.end().x - 1, CORNER_AREA.end().y + 2), Align::Right);
}

/// Every known room, as large as fits.
pub(super) fn draw_whole(canvas: &mut Canvas, hud: &Hud, scene: &Scene, seconds: f32) {
    let here = cell(scene.focus.tile());
    let rooms = hud.rooms.iter().map(|room| rect(room.area));
    let (least, most) =
        rooms.fold((here, here), |(least, most), room| (least.min(room.corner()), most.max(room.end())));
    let area = WHOLE_AREA.grown(-4);
    let scale = (area.size() / (most - least + 2)).min_element().clamp(1, 4);
    canvas.panel(WHOLE_AREA);
    Chart { area, middle: (least + most) / 2, scale }.draw(canvas, hud, &scene.ground, seconds);
}

struct Chart {
    area: Rect,
    /// The tile in the middle of `area`.
    middle: IVec2,
    /// Pixels to a tile.
    scale: i32,
}

impl Chart {
    fn draw(&self, canvas: &mut Canvas, hud: &Hud, ground: &Ground, seconds: f32) {
        canvas.clipped(self.area, |canvas| {
            self.tiles(canvas, ground);
            hud.rooms.iter().for_each(|room| self.room(canvas, room));
            let blink = (seconds * 2.0).fract() < 0.6;
            for &ping in hud.pings.iter().filter(|_| blink) {
                canvas.boxed(self.dot(ping).grown(2), Colour::WHITE.with_alpha(0.0), Colour::named("ice"));
            }
            for (seat, player) in PlayerId::BOTH.into_iter().zip(&hud.players) {
                let colour =
                    if player.down.is_some() && blink { Colour::named("red") } else { seat_colour(seat) };
                canvas.boxed(self.dot(player.position).grown(1), colour, Colour::named("ink"));
            }
        });
    }

    /// A rectangle for each run of like tiles, which is far fewer than one a tile.
    fn tiles(&self, canvas: &mut Canvas, ground: &Ground) {
        let colours: Vec<_> = ground.legend.iter().map(|name| tile_colour(name)).collect();
        let reach = self.area.size() / self.scale / 2 + 1;
        let window = Rect::at(self.middle - reach, 2 * reach).intersection(rect(ground.cells.bounds()));
        for y in window.y..window.end().y {
            let colour_at = |x| *colours.get(usize::from(ground.cells.get(Tile::new(x, y))?))?;
            let mut start = window.x;
            for x in window.x + 1..=window.end().x {
                if x == window.end().x || colour_at(x) != colour_at(start) {
                    if let Some(colour) = colour_at(start) {
                        canvas.fill(self.place(Rect::new(start, y, x - start, 1)), colour);
                    }
                    start = x;
                }
            }
        }
    }

    fn room(&self, canvas: &mut Canvas, room: &MapRoom) {
        let area = self.place(rect(room.area));
        let (picture, rim) = match room.mark {
            RoomMark::Grown => return,
            RoomMark::Ungrown | RoomMark::Shrine | RoomMark::Armoury | RoomMark::Clinic | RoomMark::Altar => {
                ("ui/map_unknown", "rust")
            }
            RoomMark::Teamwork => ("ui/map_teamwork", "azure"),
            RoomMark::Boss => ("ui/map_boss", "crimson"),
        };
        canvas.boxed(area, Colour::named(rim).with_alpha(0.2), Colour::named(rim));
        canvas.picture(picture, 0, area.centre(), Style::default());
    }

    fn place(&self, tiles: Rect) -> Rect {
        Rect::at(self.area.centre() + (tiles.corner() - self.middle) * self.scale, tiles.size() * self.scale)
    }

    /// A mark for `position`, held at the edge when that is off the map.
    fn dot(&self, position: Vector) -> Rect {
        let tiles = Vec2::new(position.x as f32, position.y as f32) / Distance::TILE.0 as f32;
        let point = self.area.centre() + (tiles * self.scale as f32).as_ivec2() - self.middle * self.scale;
        Rect::at(point.clamp(self.area.corner() + 2, self.area.end() - 3) - 1, IVec2::splat(3))
    }
}

fn tile_colour(name: &str) -> Option<Colour> {
    match name {
        "void" => None,
        "wall" => Some(Colour::named("sage")),
        _ => Some(Colour::named("deep")),
    }
}

fn cell(tile: Tile) -> IVec2 {
    ivec2(tile.x, tile.y)
}

fn rect(tiles: TileRect) -> Rect {
    Rect::at(cell(tiles.corner), ivec2(tiles.width, tiles.height))
}
