//! Pages of every look in every pose and of what every cue sets off, as strips of frames.

use std::path::Path;

use glam::Vec2;
use tandem_render::{ArtKind, Canvas, Look, Rect, Viewport, World};
use tandem_sim::Ticks;
use tandem_sim::geometry::{Angle, Distance, Vector};
use tandem_sim::scene::{Cue, Scene, Sprite, SpriteId};

use crate::Fallible;

/// A look with this many poses is an actor.
const ACTORS_POSES: usize = 5;
/// The ages of the frames of a strip, in a pose of 20 ticks.
const STRIP: [u32; 5] = [1, 5, 10, 15, 19];
/// The seconds from each frame to the next. The last shows what stays.
const GAPS: [f32; 8] = [0.02, 0.04, 0.06, 0.08, 0.1, 0.15, 0.2, 5.0];
const FRAME: Rect = Rect::new(0, 0, 79, 71);
const STRIPS_A_PAGE: usize = 5;

/// Each look in each of its poses, turning by an eighth from one to the next, with the room that a frame needs.
fn every_pose() -> Vec<(Vec<Sprite>, i32)> {
    let mut sprites = Vec::new();
    for (name, look) in ArtKind::Look.names().into_iter().filter_map(|name| Some((name, Look::named(name)?)))
    {
        let ages = if look.poses().count() >= ACTORS_POSES { &STRIP[..] } else { &STRIP[2..3] };
        for (turn, pose) in (0..).zip(look.poses()) {
            let frame = |&age| Sprite {
                look: name.into(),
                pose: pose.into(),
                pose_age: Ticks(age),
                pose_length: Some(Ticks(20)),
                facing: Angle::degrees(90 - 45 * turn),
                ..Sprite::default()
            };
            sprites.push((ages.iter().map(frame).collect(), (look.height * 3 / 2).max(31)));
        }
    }
    sprites.sort_by_key(|&(_, room)| room);
    sprites
}

pub(crate) fn write_looks(folder: &Path, mut scene: Scene) -> Fallible {
    let mut pages = vec![Vec::new()];
    let (mut x, mut y, mut row_height) = (0, 0, 0);
    for (strip, room) in every_pose() {
        if x + room * strip.len() as i32 > Canvas::WIDTH {
            (x, y) = (0, y + row_height);
        }
        if y + room > Canvas::HEIGHT {
            (x, y) = (0, 0);
            pages.push(Vec::new());
        }
        for sprite in strip {
            let position =
                Vector { x: Distance::pixels(x + room / 2).0, y: Distance::pixels(y + room * 3 / 4).0 };
            pages.last_mut().ok_or("no page")?.push(Sprite { position, ..sprite });
            (x, row_height) = (x + room, room);
        }
    }
    let viewport = Viewport { area: Canvas::BOUNDS, centre: Canvas::BOUNDS.centre().as_vec2() };
    for (number, page) in (1..).zip(pages) {
        scene.sprites = page;
        let mut canvas = Canvas::default();
        World::default().draw(&mut canvas, &scene, viewport, 0.0);
        crate::save(&canvas, &folder.join(format!("looks-{number}.png")))?;
    }
    Ok(())
}

/// Prints which cues are on each page, from the top down.
pub(crate) fn write_cues(folder: &Path, scene: &Scene) -> Fallible {
    for (number, page) in (1..).zip(ArtKind::Cue.names().chunks(STRIPS_A_PAGE)) {
        let mut canvas = Canvas::default();
        for (row, &name) in (0..).zip(page) {
            let (position, direction, radius) = (Vector::ZERO, Angle(0), Distance::tiles(2));
            let (tick, source) = (Ticks::ZERO, SpriteId(0));
            let cue = Cue { tick, kind: name.into(), source, position, direction, radius };
            let (scene, mut world) = (&Scene { cues: vec![cue], ..scene.clone() }, World::default());
            world.advance(scene, 0.0);
            for (column, gap) in (0..).zip(GAPS) {
                let area = Rect { x: column * (FRAME.width + 1), y: row * (FRAME.height + 1), ..FRAME };
                world.advance(scene, gap);
                world.draw(&mut canvas, scene, Viewport { area, centre: Vec2::ZERO }, 0.0);
            }
        }
        crate::save(&canvas, &folder.join(format!("cues-{number}.png")))?;
        println!("cues-{number}.png: {}", page.join(", "));
    }
    Ok(())
}
