//! Smooth movement out of ticks: interpolation between them, and corrections that glide.

use std::collections::BTreeMap;

use glam::Vec2;
use tandem_core::geometry::{Angle, Distance, Vector};
use tandem_core::scene::{Scene, SpriteId};

use crate::maths::approach;

/// A correction halves in this long, so that it is all but gone in a fifth of a second.
const GLIDE_HALF_LIFE_SECONDS: f32 = 0.04;
/// Something that moves further than this at once was put there, and is not shown travelling.
const LONGEST_GLIDE: Distance = Distance::tiles(5);
/// The camera's focus is smoothed like a sprite, under an id that none has.
const FOCUS: SpriteId = SpriteId(u32::MAX);

/// How far each sprite is shown from where the rules now have it.
#[derive(Debug, Default)]
pub struct Smoothing {
    offsets: BTreeMap<SpriteId, Vec2>,
}

impl Smoothing {
    /// Takes up the difference between a tick as it was shown and as a rollback has since replayed it.
    pub fn correct<Hud>(&mut self, shown: &Scene<Hud>, replayed: &Scene<Hud>) {
        let replayed: BTreeMap<_, _> = positions(replayed).collect();
        for (id, shown) in positions(shown) {
            let error = replayed.get(&id).and_then(|&replayed| short_way(replayed, shown));
            if let Some(error) = error.filter(|&error| error != Vec2::ZERO) {
                *self.offsets.entry(id).or_default() += error;
            }
        }
    }

    /// Lets the corrections glide on.
    pub fn advance(&mut self, seconds: f32) {
        self.offsets.retain(|_, offset| {
            *offset = approach(*offset, Vec2::ZERO, GLIDE_HALF_LIFE_SECONDS, seconds);
            offset.length() >= 1.0
        });
    }

    /// The scene `share` of the way from `earlier` to `latest`.
    pub fn between<Hud: Clone>(&self, earlier: &Scene<Hud>, latest: &Scene<Hud>, share: f32) -> Scene<Hud> {
        let before: BTreeMap<_, _> = positions(earlier).collect();
        let place = |id: SpriteId, position: &mut Vector| {
            let back = before.get(&id).and_then(|&before| short_way(*position, before)).unwrap_or_default();
            let shift = back * (1.0 - share) + self.offsets.get(&id).copied().unwrap_or_default();
            *position += Vector { x: shift.x.round() as i32, y: shift.y.round() as i32 };
        };
        let facings: BTreeMap<_, _> =
            earlier.sprites.iter().map(|sprite| (sprite.id, sprite.facing)).collect();
        let mut scene = latest.clone();
        place(FOCUS, &mut scene.focus);
        for sprite in &mut scene.sprites {
            place(sprite.id, &mut sprite.position);
            if let Some(&before) = facings.get(&sprite.id) {
                let turn = f32::from((sprite.facing - before).0.cast_signed()) * share;
                sprite.facing = before + Angle((turn as i16).cast_unsigned());
            }
        }
        scene
    }
}

fn positions<Hud>(scene: &Scene<Hud>) -> impl Iterator<Item = (SpriteId, Vector)> {
    scene.sprites.iter().map(|sprite| (sprite.id, sprite.position)).chain([(FOCUS, scene.focus)])
}

fn short_way(from: Vector, to: Vector) -> Option<Vec2> {
    let way = to - from;
    (way.length() <= LONGEST_GLIDE).then(|| Vec2::new(way.x as f32, way.y as f32))
}

#[cfg(test)]
mod tests {
    use tandem_core::scene::Sprite;

    use super::*;
    use crate::world::tests::empty_scene;

    fn sprite_at(pixels: i32, degrees: i32) -> Scene<()> {
        let position = Vector { x: Distance::pixels(pixels).0, y: 0 };
        let sprite = Sprite { position, facing: Angle::degrees(degrees), ..Sprite::default() };
        Scene { sprites: vec![sprite], ..empty_scene() }
    }

    fn shown(smoothing: &Smoothing, earlier: i32, latest: i32, share: f32) -> i32 {
        smoothing.between(&sprite_at(earlier, 0), &sprite_at(latest, 0), share).sprites[0].position.x
            / Distance::PIXEL.0
    }

    #[test]
    fn a_sprite_is_shown_between_its_two_ticks() {
        assert_eq!([0.0, 0.25, 1.0].map(|share| shown(&Smoothing::default(), 0, 8, share)), [0, 2, 8]);
    }

    #[test]
    fn a_sprite_turns_the_short_way_round() {
        let halfway = Smoothing::default().between(&sprite_at(0, 315), &sprite_at(0, 45), 0.5);
        assert_eq!(halfway.sprites[0].facing, Angle(0));
    }

    #[test]
    fn a_sprite_that_was_moved_far_is_not_shown_on_the_way() {
        assert_eq!(shown(&Smoothing::default(), 0, 500, 0.1), 500);
    }

    #[test]
    fn a_correction_glides_instead_of_jumping() {
        let mut smoothing = Smoothing::default();
        smoothing.correct(&sprite_at(0, 0), &sprite_at(20, 0));
        assert_eq!(shown(&smoothing, 20, 20, 0.0), 0);
        smoothing.advance(GLIDE_HALF_LIFE_SECONDS);
        assert_eq!(shown(&smoothing, 20, 20, 0.0), 10);
        smoothing.advance(0.5);
        assert_eq!(shown(&smoothing, 20, 20, 0.0), 20);
    }
}
