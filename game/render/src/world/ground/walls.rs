//! Draws walls: a top that stands half a tile up the screen, and a face wherever the wall ends to the south.

use glam::{IVec2, ivec2};
use tandem_core::geometry::Tile;

use super::Terrain;
use super::decals::{self, Placement};
use crate::art::{Colour, Form};
use crate::canvas::{Canvas, Rect, Style};
use crate::maths::noise;
use crate::units::{self, TILE};
use crate::world::lighting::Lighting;

const HALF: i32 = TILE / 2;

/// The shadows of walls on the floor, and what grows out from under them.
pub(crate) fn draw_feet(canvas: &mut Canvas, terrain: &Terrain) {
    let Some(walls) = &terrain.tileset.walls else { return };
    let shadow = Colour::named("ink").with_alpha(0.3);
    for (tile, _) in terrain.tiles().filter(|(_, art)| art.form == Form::Wall) {
        let corner = units::middle(tile) - HALF;
        for heading in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
            let along = |steps: i32| tile.shifted(steps * heading.x, steps * heading.y);
            if !terrain.has_floor(along(1)) {
                continue;
            }
            // A hallway is left clear, or it would look blocked.
            if terrain.has_floor(along(3)) && terrain.has_floor(along(4)) {
                for decal in &walls.foot {
                    decals::draw(canvas, terrain, decal, tile, Placement { heading, ..Placement::PLAIN });
                }
            }
            if heading.min_element() == 0 {
                for depth in [2, 6] {
                    canvas.fill(Rect::at(corner + heading * TILE, TILE + heading * (depth - TILE)), shadow);
                }
            }
        }
    }
}

pub(crate) fn draw(canvas: &mut Canvas, terrain: &Terrain, lighting: &Lighting, tile: Tile) {
    let is_wall = |x, y| terrain.form(tile.shifted(x, y)) == Form::Wall;
    let corner = units::middle(tile) - HALF;
    let has_face = !is_wall(0, 1);
    if has_face {
        draw_face(canvas, terrain, lighting, tile);
        for (side, x) in [(-1, 0), (1, TILE - 1)] {
            if !is_wall(side, 0) {
                canvas.fill(Rect::at(corner + ivec2(x, 0), ivec2(1, TILE)), "ink");
            }
        }
    }
    let upper = [!is_wall(-1, 0), !is_wall(1, 0), !is_wall(0, -1), has_face];
    let light = lighting.darkness_tint(tile);
    draw_top(canvas, terrain, corner - ivec2(0, HALF), upper, light);
    if !has_face {
        let ends = |side| !(is_wall(side, 0) && is_wall(side, 1));
        draw_top(canvas, terrain, corner, [ends(-1), ends(1), false, false], light);
    }
}

fn draw_face(canvas: &mut Canvas, terrain: &Terrain, lighting: &Lighting, tile: Tile) {
    let Some(walls) = &terrain.tileset.walls else { return };
    let front = tile.shifted(0, 1);
    let (layers, light) = match terrain.form(front) {
        Form::Outside => (1, walls.outer_face),
        _ => (walls.face.len(), lighting.tint(front)),
    };
    for decal in walls.face.iter().take(layers) {
        decals::draw(canvas, terrain, decal, tile, Placement::lit(light));
    }
}

/// Half a tile of a wall's top, rimmed on the sides where it `ends`.
fn draw_top(canvas: &mut Canvas, terrain: &Terrain, corner: IVec2, ends: [bool; 4], light: Colour) {
    let Some(walls) = &terrain.tileset.walls else { return };
    let variant = noise(Tile::new(corner.x, corner.y), 0) * walls.top.0.frame_count() as f32;
    canvas.stamp(walls.top.0, variant as usize, corner + walls.top.0.anchor, Style::lit(light));
    let ([left, right, top, bottom], [lit, shaded]) = (ends, walls.rim);
    let rims = [
        (right, Rect::new(TILE - 1, 0, 1, HALF), IVec2::X, shaded),
        (left, Rect::new(0, 0, 1, HALF), IVec2::NEG_X, shaded),
        (top, Rect::new(0, 0, TILE, 1), IVec2::NEG_Y, shaded),
        (bottom, Rect::new(0, HALF - 1, TILE, 1), IVec2::Y, lit),
    ];
    for (_, rim, outwards, colour) in rims.into_iter().filter(|&(ends, ..)| ends) {
        canvas.fill(rim.moved(corner), colour);
        canvas.fill(rim.moved(corner + outwards), "ink");
    }
}

pub(crate) fn draw_overgrowth(canvas: &mut Canvas, terrain: &Terrain, lighting: &Lighting, tile: Tile) {
    let Some(walls) = &terrain.tileset.walls else { return };
    let is_wall = |step: IVec2| terrain.form(tile.shifted(step.x, step.y)) == Form::Wall;
    let goes_on = |step| is_wall(step) && !terrain.has_floor(tile.shifted(2 * step.x, 2 * step.y));
    let runs = |axis: &IVec2| goes_on(*axis) && goes_on(-*axis);
    if let Some(heading) = [IVec2::X, IVec2::Y].into_iter().find(runs) {
        // With floor behind the wall it hangs lower, where it hides nobody.
        let rise = if terrain.has_floor(tile.shifted(0, -1)) { HALF / 2 } else { HALF + HALF / 2 };
        let placement = Placement { heading, light: lighting.darkness_tint(tile) };
        canvas.shifted(ivec2(0, -rise), |canvas| {
            for decal in &walls.along {
                decals::draw(canvas, terrain, decal, tile, placement);
            }
        });
    }
}
