//! Everything that cues have set off and that is still showing.

mod particles;
mod shapes;

use std::collections::VecDeque;

use fastrand::Rng;
use glam::{Vec2, vec2};
use tandem_core::geometry::{Distance, Vector};
use tandem_core::scene::{Cue, Light, Scene};

use self::particles::{Mark, Particle};
use self::shapes::{Shape, ShapeEffect};
use super::Comfort;
use super::ground::Terrain;
use crate::art::{Burst, Dye, Effect, Stain, Surround, catalog, on_tileset};
use crate::canvas::{Canvas, Rect, Style};
use crate::units;

const MOST_BURSTS: usize = 8;
const MOST_MARKS: usize = 1200;
const MOST_PARTICLES: usize = 600;
const MOST_SHAPES: usize = 200;
/// A ring that would keep less of its opacity than this is not worth its triangles.
const FAINTEST: f32 = 0.22;
/// A cue this many pixels from the camera does not shake it.
const SHAKE_RANGE: f32 = 360.0;
/// Pixels a second at which a repeated flash runs out along its cue.
const FLASH_TRAVEL: f32 = 900.0;

pub(super) struct Effects {
    random: Rng,
    particles: Vec<Particle>,
    shapes: Vec<ShapeEffect>,
    /// The oldest first.
    marks: VecDeque<Mark>,
    /// Each with its place and its age.
    bursts: Vec<(&'static Burst, Vector, f32)>,
    /// With its age.
    surround: Option<(&'static Surround, f32)>,
    /// How far the view shakes, in pixels, and for how long it has.
    shake: f32,
    shake_seconds: f32,
}

impl Default for Effects {
    fn default() -> Self {
        Self {
            random: Rng::with_seed(0),
            particles: Vec::new(),
            shapes: Vec::new(),
            marks: VecDeque::new(),
            bursts: Vec::new(),
            surround: None,
            shake: 0.0,
            shake_seconds: 0.0,
        }
    }
}

impl Effects {
    pub(super) fn advance(&mut self, seconds: f32) {
        self.particles.iter_mut().for_each(|particle| particle.age += seconds);
        let landed = self.particles.extract_if(.., |particle| particle.is_over());
        self.marks.extend(landed.filter_map(|particle| particle.mark()));
        self.marks.drain(..self.marks.len().saturating_sub(MOST_MARKS));
        self.bursts.iter_mut().for_each(|(.., age)| *age += seconds);
        self.bursts.retain(|(art, _, age)| *age < art.seconds);
        self.shapes.iter_mut().for_each(|shape| shape.age += seconds);
        self.shapes.retain(|shape| shape.progress() < 1.0);
        self.surround =
            self.surround.map(|(art, age)| (art, age + seconds)).filter(|(art, age)| *age < art.seconds);
        self.shake *= (-9.0 * seconds).exp();
        self.shake_seconds = (self.shake_seconds + seconds) % 60.0;
    }

    pub(super) fn play<Hud>(&mut self, cue: &Cue, scene: &Scene<Hud>) {
        let (tileset, camera) = (&scene.ground.tileset, units::pixels(scene.focus));
        let source = scene.sprites.iter().find(|sprite| sprite.id == cue.source);
        let dye = source.and_then(|source| Dye::named(source.dye.as_ref()?));
        let (position, direction) = (units::pixels(cue.position), units::radians(cue.direction));
        let shape = |shape| ShapeEffect {
            shape,
            position,
            direction,
            radius: units::length(cue.radius),
            dye,
            age: 0.0,
        };
        for effect in on_tileset(&catalog().cues, tileset, &cue.kind).into_iter().flatten() {
            match effect {
                Effect::Ring(ring) => self.shapes.push(shape(Shape::Ring(ring))),
                Effect::Slash(slash) => self.shapes.push(shape(Shape::Slash(slash))),
                Effect::Flash(flash) => match flash.every {
                    Some(spacing) => self.repeat(shape(Shape::Flash(flash)), spacing),
                    None => self.shapes.push(shape(Shape::Flash(flash))),
                },
                Effect::Spray(spray) => {
                    let particle = |_| Particle::new(spray, position, direction, dye, &mut self.random);
                    self.particles.extend((0..spray.count).map(particle));
                }
                Effect::Stain(stain) => (0..stain.count).for_each(|_| self.stain(stain, position, direction)),
                Effect::Surround(art) => self.surround = Some((art, 0.0)),
                Effect::Light(art) => self.bursts.push((art, cue.position, 0.0)),
                Effect::Shake(strength) => {
                    self.shake = self.shake.max(strength * (1.0 - position.distance(camera) / SHAKE_RANGE));
                }
            }
        }
        self.particles.drain(..self.particles.len().saturating_sub(MOST_PARTICLES));
        self.shapes.drain(..self.shapes.len().saturating_sub(MOST_SHAPES));
        self.bursts.drain(..self.bursts.len().saturating_sub(MOST_BURSTS));
        self.marks.drain(..self.marks.len().saturating_sub(MOST_MARKS));
    }

    fn repeat(&mut self, first: ShapeEffect, spacing: f32) {
        let ahead = Vec2::from_angle(first.direction);
        for step in 1..=((first.radius / spacing) as usize).min(MOST_SHAPES) {
            let distance = step as f32 * spacing;
            let position =
                first.position + ahead * distance + ahead.perp() * (self.random.f32() - 0.5) * 10.0;
            self.shapes.push(ShapeEffect { position, age: -distance / FLASH_TRAVEL, ..first });
        }
    }

    fn stain(&mut self, art: &'static Stain, source: Vec2, direction: f32) {
        let thrown =
            Vec2::from_angle(direction + (self.random.f32() - 0.5) * 1.4) * self.random.f32() * art.throw;
        let frame = self.random.usize(..art.picture.0.frame_count());
        let style = Style { flip_x: self.random.bool(), ..Style::tinted(art.tint) };
        self.marks.push_back(Mark {
            picture: art.picture.0,
            frame,
            position: units::whole(source + thrown),
            style,
        });
    }

    /// How far the view is from where it should be.
    pub(super) fn shake(&self, comfort: Comfort) -> Vec2 {
        let way = vec2((self.shake_seconds * 83.0).sin(), (self.shake_seconds * 67.0).cos());
        (way * self.shake * comfort.shake).round()
    }

    /// The lights that are still shrinking away.
    pub(super) fn lights(&self, comfort: Comfort) -> Vec<Light> {
        let light = |&(art, position, age): &(&'static Burst, Vector, f32)| {
            let radius = art.radius * (1.0 - (age / art.seconds).powi(2));
            Light { look: art.look.as_str().into(), position, radius: Distance::pixels(radius as i32) }
        };
        self.bursts.iter().filter(|_| comfort.flashes).map(light).collect()
    }

    pub(super) fn draw_stains(&self, canvas: &mut Canvas, terrain: &Terrain) {
        let near = terrain.view.grown(units::TILE);
        let shows = |at| near.contains(at) && terrain.has_floor(units::tile_at(at));
        for mark in self.marks.iter().filter(|mark| shows(mark.position)) {
            canvas.stamp(mark.picture, mark.frame, mark.position, mark.style);
        }
    }

    /// What gives way in a fight keeps the share `calm` of its opacity.
    pub(super) fn draw_on_floor(&self, canvas: &mut Canvas, comfort: Comfort, calm: f32) {
        for shape in self.shapes.iter().filter(|shape| shape.is_on_floor()) {
            if !shape.gives_way() {
                shape.draw(canvas, comfort);
            } else if calm > FAINTEST {
                canvas.faded(calm, |canvas| shape.draw(canvas, comfort));
            }
        }
    }

    pub(super) fn draw_surround(&self, canvas: &mut Canvas, view: Rect) {
        if let Some((art, age)) = self.surround {
            shapes::draw_surround(canvas, art, view, age / art.seconds);
        }
    }

    pub(super) fn draw_in_air(&self, canvas: &mut Canvas, comfort: Comfort) {
        canvas.faded(comfort.glare().sqrt(), |canvas| {
            self.particles.iter().for_each(|particle| particle.draw(canvas))
        });
        self.shapes.iter().filter(|shape| !shape.is_on_floor()).for_each(|shape| shape.draw(canvas, comfort));
    }
}
