//! What is heard: where each cue comes from, and which stems of the music a scene calls for.

mod altair;
mod cuscuta;
mod outbreak;
mod racers;
#[cfg(test)]
mod tests;

use tandem_sim::scene::{Cue, Hud, Scene};
use tandem_sound::{OneShot, Stem};

use crate::{canvas::Canvas, pane::Pane, world::pixels};

/// The music stays under the effects, which are what a player has to hear.
const MUSIC: f32 = 0.6;
/// How much of it is left behind a screen that has stopped the game.
const HELD_BACK: f32 = 0.4;
/// In pixels from the middle of the view. A cue is at full strength up to the first, and unheard past the second.
const EARSHOT: [f32; 2] = [140.0, 520.0];
/// Nothing comes from one ear alone.
const WIDEST_PAN: f32 = 0.8;

pub(crate) const MENU: Stem = Stem { song: "menu", name: "tune", gain: MUSIC };

/// A sound that comes from no place.
pub(crate) fn plain(name: &'static str) -> OneShot {
    OneShot { name: name.into(), gain: 1.0, pan: 0.0 }
}

/// A cue as it is heard in the view that is nearest to it, if it is heard at all.
pub(crate) fn shot_of(cue: &Cue, panes: &[Pane]) -> Option<OneShot> {
    let position = pixels(cue.position);
    let pane = panes.iter().min_by_key(|pane| pane.centre.distance(position) as u32)?;
    let gain = ((EARSHOT[1] - pane.centre.distance(position)) / (EARSHOT[1] - EARSHOT[0])).min(1.0);
    let across = 2.0 * pane.on_canvas(position).x as f32 / Canvas::WIDTH as f32 - 1.0;
    (gain > 0.0).then(|| OneShot { name: cue.kind.clone(), gain, pan: across.clamp(-1.0, 1.0) * WIDEST_PAN })
}

/// The music and the ambience.
pub(crate) fn stems_of(scene: &Scene, is_running: bool) -> Vec<Stem> {
    let mut stems = match &scene.hud {
        Hud::Cuscuta(hud) => cuscuta::stems(hud),
        Hud::Altair(hud) => altair::stems(hud, scene),
        Hud::Outbreak(hud) => outbreak::stems(hud, scene),
        Hud::Racers(hud) => racers::stems(hud),
    };
    stems.retain(|stem| stem.gain > 0.0);
    stems.iter_mut().filter(|_| !is_running).for_each(|stem| stem.gain *= HELD_BACK);
    stems
}

fn song(
    song: &'static str,
    gain: f32,
    parts: impl IntoIterator<Item = (&'static str, f32)>,
) -> impl Iterator<Item = Stem> {
    parts.into_iter().map(move |(name, share)| Stem { song, name, gain: gain * share })
}

fn when(is_so: bool) -> f32 {
    f32::from(u8::from(is_so))
}

/// How loud this many are, where twenty are as loud as it gets.
fn crowd(count: f32) -> f32 {
    (count / 20.0).min(1.0).sqrt()
}
