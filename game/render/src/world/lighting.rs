//! Light in bands, cut by whatever blocks sight.

pub(super) mod darkness;

use std::f32::consts::TAU;

use glam::Vec2;
use tandem_core::geometry::{Angle, Tile, Vector, cast_ray};
use tandem_core::scene::{Light, Scene};

use super::ground::Terrain;
use crate::art::{Colour, Form, LightArt, Tileset, catalog, on_tileset};
use crate::canvas::Canvas;
use crate::units;

/// Light goes this far into what stops it, which hides the steps between one ray and the next.
const BITE: f32 = 3.0;

/// The lights that reach the view.
pub(crate) struct Lighting {
    pools: Vec<Pool>,
    shadows: Vec<Pool>,
    /// Of what no light reaches, from 0 to 1.
    pub(super) darkness: f32,
    pub(super) tileset: &'static Tileset,
}

/// The floor that one light reaches.
struct Pool {
    art: &'static LightArt,
    centre: Vec2,
    radius: f32,
    /// Each ray's direction and length, evenly spaced clockwise from the right.
    rays: Vec<(Vec2, f32)>,
}

impl Pool {
    fn cast(light: &Light, terrain: &Terrain) -> Option<Self> {
        let (centre, full) = (units::whole_pixels(light.position), units::length(light.radius));
        if !terrain.view.grown(full as i32).contains(centre) {
            return None;
        }
        let art = on_tileset(&catalog().lights, &terrain.ground.tileset, &light.look)?;
        let beat = terrain.seconds * 2.3 + (centre.x + centre.y * 3) as f32;
        let radius = full * (1.0 - art.flicker * (0.5 + 0.3 * beat.sin() + 0.2 * (beat * 2.7).sin()));
        let count = (full as u32 / 6 * 4).clamp(20, 72);
        let ray = |index: u32| {
            let angle = Angle((index * 65_536 / count) as u16);
            let end = light.position + Vector::polar(angle, light.radius);
            let stop = cast_ray(light.position, end, |tile| terrain.form(tile) != Form::Open);
            (Vec2::from_angle(units::radians(angle)), stop.map_or(full, |stop| units::length(stop) + BITE))
        };
        Some(Self { art, centre: centre.as_vec2(), radius, rays: (0..count).map(ray).collect() })
    }

    fn band_radius(&self, band: usize) -> f32 {
        self.radius * (1.0 - band as f32 / (self.art.bands.len() as f32 + 0.5))
    }

    /// The closed edge of a band.
    fn rim(&self, band: usize) -> impl Iterator<Item = Vec2> {
        let (rays, radius) = (self.rays.iter().chain(self.rays.first()), self.band_radius(band));
        rays.map(move |&(direction, reach)| self.centre + direction * reach.min(radius))
    }

    /// The share of its bands that reach the edge of a tile whose middle is at `point`.
    fn strength(&self, point: Vec2) -> f32 {
        let to_edge = units::TILE as f32 * 0.6;
        if point.distance_squared(self.centre) >= (self.radius + to_edge).powi(2) {
            return 0.0;
        }
        let distance = point.distance(self.centre) - to_edge;
        let ray = (point - self.centre).to_angle().rem_euclid(TAU) / TAU * self.rays.len() as f32;
        let (_, reach) = self.rays[ray.round() as usize % self.rays.len()];
        let reaching = (0..self.art.bands.len()).filter(|&band| distance < self.band_radius(band).min(reach));
        reaching.count() as f32 / self.art.bands.len().max(1) as f32
    }
}

impl Lighting {
    /// `bursts` are the brief lights that cues have set off.
    pub(crate) fn new<Hud>(scene: &Scene<Hud>, bursts: &[Light], terrain: &Terrain) -> Self {
        let cast = scene.lights.iter().chain(bursts).filter_map(|light| Pool::cast(light, terrain));
        let (shadows, pools) = cast.partition(|pool| pool.art.darkens);
        Self { pools, shadows, darkness: units::share(scene.darkness), tileset: terrain.tileset }
    }

    /// Bands are opaque and the brightest goes on top, so lights that meet merge and do not add up to glare.
    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let mut bands = Vec::new();
        for pool in &self.pools {
            let mut colour = self.tileset.floor_colour;
            for (band, &wash) in pool.art.bands.iter().enumerate() {
                colour = wash.over(colour);
                bands.push((colour, pool, band));
            }
        }
        bands.sort_by_key(|(colour, ..)| colour.0.map(u32::from).iter().sum::<u32>());
        bands.into_iter().for_each(|(colour, pool, band)| canvas.wedges(pool.centre, pool.rim(band), colour));
    }

    pub(super) fn draw_shadows(&self, canvas: &mut Canvas) {
        for pool in &self.shadows {
            for (band, &colour) in pool.art.bands.iter().enumerate() {
                canvas.wedges(pool.centre, pool.rim(band), colour);
            }
        }
    }

    /// [`Lighting::tint`] for bodies, vines and the tops of walls, which only darkness dims.
    pub(super) fn darkness_tint(&self, tile: Tile) -> Colour {
        if self.darkness == 0.0 { Colour::WHITE } else { self.tint(tile) }
    }

    /// The tint of what stands on or beside `tile`.
    pub(super) fn tint(&self, tile: Tile) -> Colour {
        let point = units::middle(tile).as_vec2();
        let strength = self.pools.iter().map(|pool| pool.strength(point)).fold(0.0, f32::max);
        self.tileset.unlit.towards(Colour::WHITE, (strength * 1.5).min(1.0))
    }
}
