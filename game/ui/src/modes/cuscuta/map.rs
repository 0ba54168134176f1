//! The map of what either player has seen: in a corner, and over the whole screen.

use glam::{IVec2, Vec2, ivec2};
use tandem_render::{Align, Canvas, Colour, LINE_HEIGHT, Rect, dyed_portrait, wrap};
use tandem_sim::PlayerId;
use tandem_sim::cuscuta::hud::{MapRoom, RoomMark, Tension};
use tandem_sim::geometry::{Distance, Tile, TileRect, Vector};
use tandem_sim::scene::Card;

use super::{Viewer, colour_of, pointers};
use crate::config::Action;
use crate::hud::Corner;
use crate::widgets;

const CORNER_AREA: Rect = Rect::new(Canvas::WIDTH - 106, 4, 102, 80);
const OVERVIEW: Rect = Rect::new(8, 46, Canvas::WIDTH - 16, Canvas::HEIGHT - 54);
const KEY_HEIGHT: i32 = 18;
/// Of one list of mutations, and of each of two.
const LIST_WIDTHS: [i32; 2] = [250, 170];
const INDENT: i32 = 20;

/// How a kind of room is marked.
pub(super) struct Sign {
    mark: RoomMark,
    pub(super) picture: &'static str,
    rim: &'static str,
    meaning: &'static str,
}

pub(super) const SIGNS: [Sign; 7] = [
    Sign { mark: RoomMark::Ungrown, picture: "ui/map_unknown", rim: "rust", meaning: "Not grown" },
    Sign { mark: RoomMark::Boss, picture: "ui/map_boss", rim: "crimson", meaning: "Boss" },
    Sign { mark: RoomMark::Teamwork, picture: "ui/map_teamwork", rim: "azure", meaning: "Trial room" },
    Sign { mark: RoomMark::Shrine, picture: "ui/map_shrine", rim: "violet", meaning: "Shrine" },
    Sign { mark: RoomMark::Armoury, picture: "ui/map_armoury", rim: "steel", meaning: "Armoury" },
    Sign { mark: RoomMark::Clinic, picture: "ui/map_clinic", rim: "leaf", meaning: "Clinic" },
    Sign { mark: RoomMark::Altar, picture: "ui/map_altar", rim: "stone", meaning: "Altar" },
];

/// The viewer's surroundings, a pixel to a tile, in a frame that tells the `tension`.
pub(super) fn draw_corner(canvas: &mut Canvas, viewer: &Viewer, tension: Tension, seconds: f32) {
    let (rim, words, colour) = match tension {
        Tension::Rest => ("sage", "Rest", "mint"),
        Tension::Calm => ("teal", "Unseen", "sage"),
        Tension::Suspicious => ("yellow", "Sought", "yellow"),
        Tension::Hunted => ("red", "Seen", "pink"),
        Tension::Boss => ("crimson", "Boss", "pink"),
    };
    canvas.boxed(CORNER_AREA, Colour::named("ink").with_alpha(0.88), rim);
    let area = Rect { height: CORNER_AREA.height - 14, ..CORNER_AREA }.grown(-2);
    MapWindow { area, middle: cell(viewer.scene.focus.tile()), scale: 1 }.draw(canvas, viewer, seconds);
    canvas.label(words, ivec2(area.x + 3, area.end().y + 4), Align::Left, colour);
    if let Some(key) = viewer.keys.key_label(Action::Overview) {
        widgets::hint(canvas, key, "Map", area.end() + ivec2(-2, 2), Align::Right);
    }
}

/// Every known room, as large as fits in `area`.
fn draw_whole(canvas: &mut Canvas, viewer: &Viewer, area: Rect, seconds: f32) {
    let here = cell(viewer.scene.focus.tile());
    let rooms = viewer.hud.rooms.iter().map(|room| rect(room.area));
    let (least, most) =
        rooms.fold((here, here), |(least, most), room| (least.min(room.corner()), most.max(room.end())));
    let scale = (area.size() / (most - least + 2)).min_element().clamp(1, 4);
    MapWindow { area, middle: (least + most) / 2, scale }.draw(canvas, viewer, seconds);
}

struct MapWindow {
    area: Rect,
    /// The tile in the middle of `area`.
    middle: IVec2,
    /// Pixels to a tile.
    scale: i32,
}

impl MapWindow {
    fn draw(&self, canvas: &mut Canvas, viewer: &Viewer, seconds: f32) {
        let (hud, bounds) = (viewer.hud, rect(viewer.scene.ground.cells.bounds()));
        let reach = self.area.size() / self.scale / 2 + 1;
        let runs = viewer.map(Rect::at(self.middle - reach, 2 * reach).intersection(bounds), 1, tile_colour);
        canvas.clipped(self.area, |canvas| {
            runs.into_iter().for_each(|(tiles, colour)| canvas.fill(self.place(tiles), colour));
            hud.rooms.iter().for_each(|room| self.room(canvas, room));
            let blink = (seconds * 2.0).fract() < 0.6;
            for &ping in hud.pings.iter().filter(|_| blink) {
                canvas.boxed(
                    self.dot(ping).grown(2),
                    Colour::WHITE.with_alpha(0.0),
                    pointers::colour_of_ping(hud, ping),
                );
            }
            if let Some(hunter) = hud.hunter {
                canvas.icon("ui/hunter", self.dot(hunter).centre());
            }
            for (seat, player) in PlayerId::BOTH.into_iter().zip(&hud.players) {
                let colour =
                    if player.down.is_some() && blink { Colour::named("red") } else { colour_of(hud, seat) };
                // Side by side, so that neither hides the other.
                let aside = 2 * (2 * seat.index() as i32 + 1 - hud.players.len() as i32);
                canvas.boxed(self.dot(player.position).grown(1).moved(ivec2(aside, 0)), colour, "ink");
            }
        });
    }

    fn room(&self, canvas: &mut Canvas, room: &MapRoom) {
        let area = self.place(rect(room.area));
        let Some(sign) = SIGNS.iter().find(|sign| sign.mark == room.mark) else { return };
        canvas.boxed(area, Colour::named(sign.rim).with_alpha(0.2), sign.rim);
        canvas.icon(sign.picture, area.centre());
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

fn tile_colour(name: &str) -> Option<&str> {
    match name {
        "void" => None,
        "wall" => Some("sage"),
        "acid" => Some("leaf"),
        _ => Some("deep"),
    }
}

fn cell(tile: Tile) -> IVec2 {
    ivec2(tile.x, tile.y)
}

fn rect(tiles: TileRect) -> Rect {
    Rect::at(cell(tiles.corner), ivec2(tiles.width, tiles.height))
}

/// What holding the map's key shows: the whole floor, what its signs mean, and each ability and mutation.
pub(super) fn draw_overview(canvas: &mut Canvas, viewers: &[Viewer], seconds: f32) {
    let Some(first) = viewers.first() else { return };
    canvas.fill(OVERVIEW, "night");
    widgets::panel(canvas, OVERVIEW);
    let mut rest = Rect { height: OVERVIEW.height - KEY_HEIGHT, ..OVERVIEW }.grown(-5);
    for viewer in viewers {
        let seat = viewer.scene.viewer;
        let Some(player) = viewer.hud.players.get(seat.index()) else { continue };
        let cards =
            Vec::from_iter(player.ability.iter().map(|ability| &ability.card).chain(&player.mutations));
        if cards.is_empty() {
            continue;
        }
        let width = LIST_WIDTHS[usize::from(viewer.shares_the_screen)];
        let is_left = viewer.corner == Corner::Left;
        let list = Rect { x: if is_left { rest.x } else { rest.end().x - width }, width, ..rest };
        powers(canvas, &cards, list, player.dye.as_deref().unwrap_or_default(), colour_of(viewer.hud, seat));
        rest = Rect { x: rest.x + if is_left { width } else { 0 }, width: rest.width - width, ..rest };
    }
    canvas.fill(rest, "ink");
    draw_whole(canvas, first, rest, seconds);
    canvas.label(&first.hud.difficulty, rest.corner() + 4, Align::Left, "amber");
    let pitch = OVERVIEW.width / SIGNS.len() as i32;
    for (column, sign) in (0..).zip(&SIGNS) {
        let place = ivec2(OVERVIEW.x + 16 + column * pitch, OVERVIEW.end().y - 12);
        canvas.icon(sign.picture, place);
        canvas.label(sign.meaning, place + ivec2(9, -3), Align::Left, "mint");
    }
}

/// Where there is no room to describe them all, the oldest are only named.
fn powers(canvas: &mut Canvas, cards: &[&Card], area: Rect, dye: &str, colour: Colour) {
    let (width, name_height) = (area.width - INDENT - 4, LINE_HEIGHT + 3);
    let text_height = |card: &Card| wrap(&card.text, width).len() as i32 * LINE_HEIGHT;
    let mut excess = cards.iter().map(|card| name_height + text_height(card)).sum::<i32>() - area.height;
    let mut y = area.y + 3;
    for card in cards {
        dyed_portrait(canvas, &card.look, dye, "idle", ivec2(area.x + 8, y + 4), 0.0);
        canvas.label(&card.title, ivec2(area.x + INDENT, y), Align::Left, colour);
        if excess > 0 {
            excess -= text_height(card);
        } else {
            let words = Rect::new(area.x + INDENT, y + LINE_HEIGHT, width, text_height(card));
            canvas.paragraph(&card.text, words, Align::Left, "sage");
            y += words.height;
        }
        y += name_height;
    }
}
