//! Draws a scene, with everything that is only for show.

mod backdrop;
mod beams;
mod comfort;
mod cones;
mod darkness;
mod decals;
mod depths;
mod effects;
mod figure;
mod floor;
mod flourishes;
mod ground;
mod lighting;
mod particles;
mod signs;
mod stains;
mod strokes;
mod surround;
#[cfg(test)]
mod tests;
mod threats;
mod units;
mod walls;

use glam::{IVec2, Vec2};
use tandem_sim::{
    Ticks,
    geometry::Tile,
    scene::{Cue, Scene},
};

use self::{beams::Level, effects::Effects, figure::Figure, ground::Terrain, lighting::Lighting};
pub(crate) use self::{
    comfort::Comfort,
    strokes::Strand,
    units::{pixels, tile_at},
};
use crate::{
    art::{
        Colour,
        tileset::{Decal, Form},
    },
    canvas::{Canvas, Rect},
};

/// How far outside the view a sprite can be and still reach into it.
const SPRITE_MARGIN: i32 = 80;
/// How much of the whole range of intensity the scenery follows in a second, so that vines are seen to grow.
const INTENSITY_PER_SECOND: f32 = 0.12;

/// Which part of the world is drawn, where and when.
#[derive(Clone, Copy, Debug)]
pub struct Framing {
    /// The part of the canvas to draw on.
    pub viewport: Rect,
    /// The point in the middle of the viewport, in the world's pixels.
    pub centre: Vec2,
    /// How far time has gone past the scene's tick, from 0 to 1.
    pub between_ticks: f32,
}

/// What one viewport shows that the rules know nothing of. Start each match with a new one.
#[derive(Default)]
pub struct World {
    comfort: Comfort,
    effects: Effects,
    /// The intensity that the scenery shows, once a scene has been drawn.
    intensity: Option<f32>,
    /// The time that `intensity` has not yet followed the scene for.
    unfollowed_seconds: f32,
}

/// Something that hides what is further up the screen.
enum Standing<'a> {
    Wall(Tile),
    OnWall(Tile),
    Decal(Tile, &'a Decal),
    Figure(&'a Figure<'a>),
}

impl World {
    /// Takes effect from the next frame on.
    pub(crate) fn set_comfort(&mut self, comfort: Comfort) {
        self.comfort = comfort;
    }

    /// Lets time pass.
    pub fn advance(&mut self, seconds: f32) {
        self.unfollowed_seconds += seconds;
        self.effects.advance(seconds);
    }

    /// Starts a cue's effects. Call it once for each cue.
    pub fn play(&mut self, cue: &Cue, scene: &Scene) {
        self.effects.play(cue, &scene.ground.tileset, pixels(scene.focus));
    }

    /// Draws `scene` over the whole of the framing's viewport.
    pub fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, framing: Framing) {
        let offset =
            framing.viewport.centre() - units::whole(framing.centre + self.effects.shake(self.comfort));
        let view = framing.viewport.moved(-offset);
        let seconds = (scene.tick.0 as f32 + framing.between_ticks) / Ticks::PER_SECOND as f32;
        let intensity = self.follow_intensity(units::share(scene.intensity));
        let Some(terrain) = Terrain::new(&scene.ground, view, intensity, seconds) else { return };
        let near = view.grown(SPRITE_MARGIN);
        let lighting = Lighting::new(scene, &self.effects.lights(self.comfort), &terrain);
        let figures =
            scene.sprites.iter().filter(|sprite| near.contains(units::whole_pixels(sprite.position)));
        let figures: Vec<_> = figures
            .filter_map(|sprite| Figure::new(sprite, &lighting, self.comfort, framing.between_ticks, seconds))
            .collect();
        canvas.clipped(framing.viewport, |canvas| {
            canvas.shifted(offset, |canvas| {
                self.draw_floor(canvas, scene, &terrain, &lighting, &figures);
                draw_standing(canvas, &terrain, &lighting, &figures);
                scene.beams.iter().for_each(|beam| beams::draw(canvas, beam, Level::Air, seconds));
                self.effects.draw_in_air(canvas, self.comfort);
                figures.iter().for_each(|figure| figure.draw_through_cover(canvas));
                terrain.draw_motes(canvas);
                figures.iter().for_each(|figure| signs::draw(canvas, figure));
                figures.iter().filter(|figure| figure.look.on_top).for_each(|figure| figure.draw(canvas));
            });
            self.effects.draw_surround(canvas, framing.viewport);
            canvas.fill(framing.viewport, Colour::named("ink").with_alpha(units::share(scene.fade)));
        });
    }

    fn follow_intensity(&mut self, target: f32) -> f32 {
        let step = std::mem::take(&mut self.unfollowed_seconds).max(0.0) * INTENSITY_PER_SECOND;
        let shown = self.intensity.unwrap_or(target);
        *self.intensity.insert(shown + (target - shown).clamp(-step, step))
    }

    fn draw_floor(
        &self,
        canvas: &mut Canvas,
        scene: &Scene,
        terrain: &Terrain,
        lighting: &Lighting,
        figures: &[Figure],
    ) {
        depths::draw(canvas, terrain);
        terrain.draw_base(canvas, lighting);
        backdrop::draw(canvas, terrain);
        terrain.draw_underside(canvas);
        terrain.draw_floor(canvas);
        self.effects.stains.draw(canvas, terrain);
        walls::draw_feet(canvas, terrain);
        figures.iter().for_each(|figure| figure.draw_underfoot(canvas));
        lighting.draw_shadows(canvas);
        darkness::draw(canvas, terrain.view, lighting);
        terrain.draw_glowing(canvas);
        scene.beams.iter().for_each(|beam| beams::draw(canvas, beam, Level::Floor, terrain.seconds));
        figures.iter().filter(|figure| figure.is_flat()).for_each(|figure| figure.draw(canvas));
        cones::draw_all(canvas, scene, terrain.view);
        scene.threats.iter().for_each(|threat| threats::draw(canvas, threat));
        self.effects.draw_on_floor(canvas, self.comfort);
        figures.iter().for_each(|figure| figure.draw_shadow(canvas));
    }
}

fn draw_standing(canvas: &mut Canvas, terrain: &Terrain, lighting: &Lighting, figures: &[Figure]) {
    let mut standing = Vec::new();
    for (tile, art) in terrain.tiles() {
        let middle = units::middle(tile).y;
        if art.form == Form::Wall {
            // What grows on a wall spreads over the next two rows of it, so it follows them.
            let lead = if terrain.form(tile + Tile::new(0, 1)) == Form::Wall { 2 * units::TILE } else { 0 };
            standing.push((middle - units::TILE / 2, Standing::Wall(tile)));
            standing.push((middle - units::TILE / 2 + 1 + lead, Standing::OnWall(tile)));
        }
        let depth = |decal: &Decal| if art.form == Form::Open { middle + decal.at[1] } else { middle };
        let present = art.standing.iter().filter(|decal| decals::is_on(terrain, decal, tile));
        standing.extend(present.map(|decal| (depth(decal), Standing::Decal(tile, decal))));
    }
    let upright = figures.iter().filter(|figure| !figure.is_flat() && !figure.look.on_top);
    standing.extend(upright.map(|figure| (figure.depth(), Standing::Figure(figure))));
    standing.sort_by_key(|&(depth, _)| depth);
    for (_, thing) in standing {
        match thing {
            Standing::Wall(tile) => walls::draw(canvas, terrain, lighting, tile),
            Standing::OnWall(tile) => walls::draw_overgrowth(canvas, terrain, lighting, tile),
            Standing::Decal(tile, decal) => {
                decals::draw(canvas, terrain, decal, tile, decals::Placing::lit(lighting.tint(tile)));
            }
            Standing::Figure(figure) => figure.draw(canvas),
        }
    }
}

/// Draws one animated actor or item, with its middle at `position`.
pub(crate) fn portrait(canvas: &mut Canvas, look: &str, pose: &str, position: IVec2, seconds: f32) {
    if let Some(figure) = Figure::portrait(look, pose, position, seconds) {
        figure.draw(canvas);
    }
}
