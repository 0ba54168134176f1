//! What is heard: where each cue comes from, and what the modes choose their music with.

use tandem_render::{Canvas, Viewport, pixels};
use tandem_sim::assets::{self, Asset};
use tandem_sim::scene::Cue;
use tandem_sound::{Library, OneShot, Stem};

/// The music stays under the effects, which are what a player has to hear.
pub(crate) const MUSIC: f32 = 0.6;
/// In pixels from the middle of the view. A cue is at full strength up to the first, and unheard past the second.
const EARSHOT: [f32; 2] = [140.0, 520.0];
/// Nothing comes from one ear alone.
const WIDEST_PAN: f32 = 0.8;

/// In pixels to either side of the middle of the screen.
const CLOSE_BY: f32 = 64.0;

/// As much of a sound's place as two speakers can tell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Bearing {
    Near,
    Left,
    Right,
    AboveOrBelow,
}

pub(crate) const MENU: Stem = Stem { song: "menu", name: "tune", gain: MUSIC };

/// Every effect and song of the game.
pub fn sounds() -> &'static Library {
    static SOUNDS: Asset<Library> = Asset::of(&["sound/"], || Library::read(&assets::replacements()));
    &SOUNDS
}

/// A sound that comes from no place.
pub(crate) fn plain(name: &'static str) -> OneShot {
    OneShot { name: name.into(), gain: 1.0, pan: 0.0 }
}

/// A cue as it is heard in the view that is nearest to it, if it is heard at all.
pub(crate) fn shot_of(cue: &Cue, viewports: &[Viewport]) -> Option<OneShot> {
    let position = pixels(cue.position);
    let viewport = viewports.iter().min_by_key(|viewport| viewport.centre.distance(position) as u32)?;
    let gain = ((EARSHOT[1] - viewport.centre.distance(position)) / (EARSHOT[1] - EARSHOT[0])).min(1.0);
    let across = 2.0 * viewport.on_canvas(position).x as f32 / Canvas::WIDTH as f32 - 1.0;
    (gain > 0.0).then(|| OneShot { name: cue.kind.clone(), gain, pan: across.clamp(-1.0, 1.0) * WIDEST_PAN })
}

/// Where the ear would place a sound.
pub(crate) fn bearing_of(shot: &OneShot) -> Bearing {
    match shot.pan / WIDEST_PAN * (Canvas::WIDTH / 2) as f32 {
        across if across < -CLOSE_BY => Bearing::Left,
        CLOSE_BY.. => Bearing::Right,
        _ if shot.gain < 1.0 => Bearing::AboveOrBelow,
        _ => Bearing::Near,
    }
}

pub(crate) fn song(
    song: &'static str,
    gain: f32,
    parts: impl IntoIterator<Item = (&'static str, f32)>,
) -> impl Iterator<Item = Stem> {
    parts.into_iter().map(move |(name, share)| Stem { song, name, gain: gain * share })
}

pub(crate) fn when(is_so: bool) -> f32 {
    f32::from(u8::from(is_so))
}

/// How loud this many are, where twenty are as loud as it gets.
pub(crate) fn crowd(count: f32) -> f32 {
    (count / 20.0).min(1.0).sqrt()
}

#[cfg(test)]
mod tests {
    use glam::{Vec2, vec2};

    use super::*;

    #[test]
    fn a_cue_comes_from_its_side_and_fades_with_distance() {
        let (tick, source, position, direction, radius) = Default::default();
        let cue = Cue { tick, kind: "gunshot".into(), source, position, direction, radius };
        let from = |offset: Vec2| shot_of(&cue, &[Viewport { area: Canvas::BOUNDS, centre: -offset }]);
        let (near_left, far_right) = (from(vec2(-100.0, 0.0)).unwrap(), from(vec2(400.0, 0.0)).unwrap());
        assert!(near_left.pan < 0.0 && near_left.gain == 1.0 && far_right.pan > 0.7 && far_right.gain < 0.5);
        assert_eq!(from(vec2(0.0, 600.0)), None);
    }
}
