//! Altair's music follows the waves, and its ambience what is on the hull.

use tandem_sim::{altair::hud::Hud, scene::Scene};
use tandem_sound::Stem;

use super::{MUSIC, crowd, song, when};

pub(super) fn stems(hud: &Hud, scene: &Scene) -> Vec<Stem> {
    let is_perilous = hud.boss.is_some() || hud.spots.iter().any(|spot| spot.in_danger);
    let parts = [("building", 1.0), ("wave", when(hud.aliens > 0)), ("peril", when(is_perilous))];
    let towers = |kind| {
        crowd(3.0 * scene.sprites.iter().filter(|sprite| sprite.look.starts_with(kind)).count() as f32)
    };
    let hull = [
        ("engines", 1.0),
        ("lasers", towers("altair/laser")),
        ("railguns", towers("altair/railgun")),
        ("mortars", towers("altair/mortar")),
        ("aliens", crowd(hud.aliens as f32)),
    ];
    song("altair", MUSIC, parts).chain(song("hull", 1.0, hull)).collect()
}
