//! Pages of what every cue sets off, as strips of frames.

use std::path::Path;

use glam::Vec2;
use tandem_render::{ArtKind, Canvas, Rect, Viewport, World};
use tandem_sim::{
    Ticks,
    geometry::{Angle, Distance, Vector},
    scene::{Cue, Scene, SpriteId},
};

use crate::Fallible;

/// The seconds from each frame to the next. The last shows what stays.
const GAPS: [f32; 8] = [0.02, 0.04, 0.06, 0.08, 0.1, 0.15, 0.2, 5.0];
const FRAME: Rect = Rect::new(0, 0, 79, 71);
const STRIPS_A_PAGE: usize = 5;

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
