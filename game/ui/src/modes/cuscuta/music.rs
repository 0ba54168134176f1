//! Cuscuta's music follows the alert state and the shared bar. Each floor has its own piece and ambience.

use tandem_sim::cuscuta::hud::{Hud, Tension};
use tandem_sim::scene::Scene;
use tandem_sound::Stem;

use crate::soundtrack::{MUSIC, song};

pub(crate) fn stems(hud: &Hud, _: &Scene) -> Vec<Stem> {
    let [mood, unease, chase, boss] = match hud.tension {
        Tension::Rest => [0.5, 0.0, 0.0, 0.0],
        Tension::Calm => [1.0, 0.0, 0.0, 0.0],
        Tension::Suspicious => [0.7, 1.0, 0.0, 0.0],
        Tension::Hunted => [1.0, 0.0, 1.0, 0.0],
        Tension::Boss => [0.7, 0.0, 1.0, 1.0],
    };
    // Both are heard in the bar's middle third, and one alone at either end.
    let thorns = ((f32::from(hud.shared_carnage.0) - 25.0) / 50.0).clamp(0.0, 1.0);
    let parts = [
        ("bed", 1.0),
        ("eyes", mood * (1.0 - thorns)),
        ("thorns", mood * thorns),
        ("unease", unease),
        ("chase", chase),
        ("boss", boss),
    ];
    let (piece, place) = match hud.level {
        2 => ("cuscuta_cisterns", "cisterns"),
        3 => ("cuscuta_roots", "roots"),
        _ => ("cuscuta", "laboratory"),
    };
    song(piece, MUSIC, parts).chain(song("dungeon", 1.0, [(place, 1.0)])).collect()
}
