//! Draws a scene, with everything that is only for show.

mod beams;
mod effects;
mod figure;
mod ground;
mod lighting;
mod players;
mod signs;
#[cfg(test)]
pub(crate) mod tests;
mod warnings;

use std::collections::BTreeSet;

use glam::IVec2;
use tandem_core::geometry::Tile;
use tandem_core::scene::{Cue, Name, Scene, SpriteId};
use tandem_core::{Ticks, assets};

use self::beams::Level;
use self::effects::Effects;
use self::figure::Figure;
use self::ground::{Terrain, background, decals, walls};
use self::lighting::{Lighting, darkness};
use self::players::Parting;
use crate::art::{Colour, Decal, Dye, Form};
use crate::canvas::{Canvas, Rect};
use crate::units;
use crate::view::Viewport;

/// How far outside the view a sprite can be and still reach into it.
const SPRITE_MARGIN: i32 = 80;
/// How much of the whole range of intensity the scenery follows in a second, so that vines are seen to grow.
const INTENSITY_PER_SECOND: f32 = 0.12;

/// Round a player's feet. Nothing that looks for room on the screen should cover it.
const PLAYER_ROOM: Rect = Rect::new(-28, -40, 56, 60);
/// In high contrast: the opacity that is left to what only decorates the ground, and that of the ink over all of it.
const QUIET_DECORATION: f32 = 0.3;
const QUIET_WASH: f32 = 0.45;

/// What a player has chosen to be spared.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Comfort {
    /// Multiplies all shaking of the view.
    pub shake: f32,
    /// Without them, bodies glow steadily and do not blink, and bursts of light are faint.
    pub flashes: bool,
}

impl Default for Comfort {
    fn default() -> Self {
        Self { shake: 1.0, flashes: true }
    }
}

impl Comfort {
    /// The share of its opacity that a sudden, bright thing keeps.
    fn glare(self) -> f32 {
        if self.flashes { 1.0 } else { 0.3 }
    }
}

/// What is shown that the rules know nothing of. Start each match with a new one.
#[derive(Default)]
pub struct World {
    comfort: Comfort,
    effects: Effects,
    parting: Parting,
    /// Of the assets that `effects` come from.
    generation: u32,
    played: BTreeSet<(Ticks, Name, SpriteId)>,
    /// The intensity that the scenery shows, once a scene has been drawn.
    intensity: Option<f32>,
    /// The time that `intensity` has not yet followed the scene for.
    unfollowed_seconds: f32,
}

/// Something that hides what is further up the screen.
enum DepthSorted<'a> {
    Wall(Tile),
    OnWall(Tile),
    Decal(Tile, &'a Decal),
    Figure(&'a Figure<'a>),
}

impl World {
    /// Takes effect from the next frame on.
    pub fn set_comfort(&mut self, comfort: Comfort) {
        self.comfort = comfort;
    }

    /// Lets a frame's time pass, and starts the effects of the cues that are new, which it returns. A cue is new
    /// once, however many frames show it and rollbacks replay it.
    pub fn advance<'a, Hud>(&mut self, scene: &'a Scene<Hud>, seconds: f32) -> Vec<&'a Cue> {
        // Effects point into the atlas, which a reload may have packed anew.
        if std::mem::replace(&mut self.generation, assets::generation()) != self.generation {
            self.effects = Effects::default();
        }
        if !scene.stands_still() {
            self.unfollowed_seconds += seconds;
            self.effects.advance(seconds);
            self.parting.advance(scene, seconds);
        }
        self.played.retain(|&(tick, ..)| scene.tick.since(tick) <= Cue::LIFETIME + Cue::LIFETIME);
        let new =
            scene.cues.iter().filter(|cue| self.played.insert((cue.tick, cue.kind.clone(), cue.source)));
        new.inspect(|cue| self.effects.play(cue, scene)).collect()
    }

    /// Draws `scene` over all of `viewport`, as it is `between_ticks` after its own tick.
    pub fn draw<Hud>(
        &mut self,
        canvas: &mut Canvas,
        scene: &Scene<Hud>,
        viewport: Viewport,
        between_ticks: f32,
    ) {
        let offset =
            viewport.area.centre() - units::whole(viewport.centre + self.effects.shake(self.comfort));
        let view = viewport.area.moved(-offset);
        let seconds = (scene.tick.0 as f32 + between_ticks) / Ticks::PER_SECOND as f32;
        let intensity = self.follow_intensity(units::share(scene.intensity));
        let Some(terrain) = Terrain::new(&scene.ground, view, intensity, seconds) else { return };
        let near = view.grown(SPRITE_MARGIN);
        let lighting = Lighting::new(scene, &self.effects.lights(self.comfort), &terrain);
        let figures =
            scene.sprites.iter().filter(|sprite| near.contains(units::whole_pixels(sprite.position)));
        let (mut players, figures): (Vec<_>, Vec<_>) = figures
            .filter_map(|sprite| Figure::new(sprite, &lighting, self.comfort, between_ticks, seconds))
            .partition(|figure| figure.look.is_marked());
        self.parting.arrange(&mut players);
        canvas.clipped(viewport.area, |canvas| {
            canvas.shifted(offset, |canvas| {
                self.draw_floor(canvas, scene, &terrain, &lighting, &figures);
                players::draw_underfoot(canvas, &players);
                draw_standing(canvas, &terrain, &lighting, &figures);
                scene.beams.iter().for_each(|beam| beams::draw(canvas, beam, Level::Air, seconds));
                self.effects.draw_in_air(canvas, self.comfort);
                if !canvas.sight().high_contrast {
                    terrain.draw_motes(canvas);
                }
                figures.iter().for_each(|figure| signs::draw(canvas, figure));
                scene.threats.iter().for_each(|threat| warnings::draw_threat_over_all(canvas, threat));
                players::draw(canvas, &players);
                let places =
                    players.iter().map(|player| player.feet).chain([units::whole_pixels(scene.focus)]);
                places.for_each(|place| canvas.note_box(PLAYER_ROOM.moved(place)));
                figures.iter().filter(|figure| figure.look.on_top).for_each(|figure| figure.draw(canvas));
            });
            self.effects.draw_surround(canvas, viewport.area);
            canvas.fill(viewport.area, Colour::named("ink").with_alpha(units::share(scene.fade)));
        });
    }

    fn follow_intensity(&mut self, target: f32) -> f32 {
        let step = std::mem::take(&mut self.unfollowed_seconds).max(0.0) * INTENSITY_PER_SECOND;
        let shown = self.intensity.unwrap_or(target);
        *self.intensity.insert(shown + (target - shown).clamp(-step, step))
    }

    fn draw_floor<Hud>(
        &self,
        canvas: &mut Canvas,
        scene: &Scene<Hud>,
        terrain: &Terrain,
        lighting: &Lighting,
        figures: &[Figure],
    ) {
        let is_quiet = canvas.sight().high_contrast;
        let decoration = |canvas: &mut Canvas, draw: &dyn Fn(&mut Canvas)| match is_quiet {
            true => canvas.faded(QUIET_DECORATION, draw),
            false => draw(canvas),
        };
        decoration(canvas, &|canvas| background::draw_depths(canvas, terrain));
        terrain.draw_base(canvas, lighting);
        decoration(canvas, &|canvas| background::draw_backdrop(canvas, terrain));
        terrain.draw_underside(canvas);
        decoration(canvas, &|canvas| terrain.draw_pattern(canvas));
        terrain.draw_flat(canvas);
        decoration(canvas, &|canvas| self.effects.draw_stains(canvas, terrain));
        decoration(canvas, &|canvas| walls::draw_feet(canvas, terrain));
        if is_quiet {
            canvas.fill(terrain.view, Colour::named("ink").with_alpha(QUIET_WASH));
        }
        figures.iter().for_each(|figure| figure.draw_underfoot(canvas));
        lighting.draw_shadows(canvas);
        darkness::draw(canvas, terrain.view, lighting);
        terrain.draw_glowing(canvas);
        scene.beams.iter().for_each(|beam| beams::draw(canvas, beam, Level::Floor, terrain.seconds));
        figures.iter().filter(|figure| figure.is_flat()).for_each(|figure| figure.draw(canvas));
        warnings::draw_cones(canvas, scene, terrain.view);
        scene.threats.iter().for_each(|threat| warnings::draw_threat(canvas, threat));
        self.effects.draw_on_floor(canvas, self.comfort, warnings::calm(scene));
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
            standing.push((middle - units::TILE / 2, DepthSorted::Wall(tile)));
            standing.push((middle - units::TILE / 2 + 1 + lead, DepthSorted::OnWall(tile)));
        }
        let depth = |decal: &Decal| if art.form == Form::Open { middle + decal.at[1] } else { middle };
        let present = art.standing.iter().filter(|decal| decals::is_on(terrain, decal, tile));
        standing.extend(present.map(|decal| (depth(decal), DepthSorted::Decal(tile, decal))));
    }
    let upright = figures.iter().filter(|figure| !figure.is_flat() && !figure.look.on_top);
    standing.extend(upright.map(|figure| (figure.depth(), DepthSorted::Figure(figure))));
    standing.sort_by_key(|&(depth, _)| depth);
    for (_, thing) in standing {
        match thing {
            DepthSorted::Wall(tile) => walls::draw(canvas, terrain, lighting, tile),
            DepthSorted::OnWall(tile) => walls::draw_overgrowth(canvas, terrain, lighting, tile),
            DepthSorted::Decal(tile, decal) => {
                decals::draw(canvas, terrain, decal, tile, decals::Placement::lit(lighting.tint(tile)));
            }
            DepthSorted::Figure(figure) => {
                figure.draw(canvas);
                figure.draw_auras(canvas);
            }
        }
    }
}

/// Draws one animated actor or item, with its middle at `position`.
pub fn portrait(canvas: &mut Canvas, look: &str, pose: &str, position: IVec2, seconds: f32) {
    if let Some(figure) = Figure::portrait(look, pose, position, seconds) {
        figure.draw(canvas);
    }
}

/// A [`portrait`] in the colour that is called `dye`, such as `cuscuta/medic` in `lime`.
pub fn dyed_portrait(canvas: &mut Canvas, look: &str, dye: &str, pose: &str, position: IVec2, seconds: f32) {
    if let Some(figure) = Figure::portrait(look, pose, position, seconds) {
        figure.wearing(Dye::named(dye)).draw(canvas);
    }
}
