//! From the scenes of ticks to what one frame shows: between which two, whose, and through which viewports.

mod camera;
mod smoothing;

use std::borrow::Cow;

use tandem_core::scene::Scene;

pub use self::camera::{Camera, Viewport};
pub use self::smoothing::Smoothing;

/// The first scene, with whatever else the others at this screen can see.
pub fn merged<Hud: Clone>(scenes: &[Scene<Hud>]) -> Cow<'_, Scene<Hud>> {
    fn merge<T: Clone>(ours: &mut Vec<T>, theirs: &[T], same: impl Fn(&T, &T) -> bool) {
        let ours_alone = ours.len();
        for their in theirs {
            if !ours[..ours_alone].iter().any(|our| same(our, their)) {
                ours.push(their.clone());
            }
        }
    }
    let mut scene = Cow::Borrowed(&scenes[0]);
    for other in &scenes[1..] {
        let scene = scene.to_mut();
        merge(&mut scene.sprites, &other.sprites, |ours, theirs| ours.id == theirs.id);
        merge(&mut scene.cones, &other.cones, |ours, theirs| ours.source == theirs.source);
        merge(&mut scene.threats, &other.threats, PartialEq::eq);
        merge(&mut scene.beams, &other.beams, PartialEq::eq);
        merge(&mut scene.lights, &other.lights, PartialEq::eq);
        merge(&mut scene.cues, &other.cues, PartialEq::eq);
    }
    scene
}
