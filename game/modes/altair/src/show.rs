//! Altair as one player sees it.

mod beams;
mod ending;
mod hover;
mod panels;
mod sprites;

use self::hover::Hover;
use super::{
    Altair,
    events::{CueKind, Source},
    hull::{Plating, WeakSpot},
    tuning::tuning,
};
use tandem_core::{
    PlayerId,
    geometry::{Distance, Vector},
    scene::{Cue, Ground, Name, Percent, Scene, Threat, ThreatShape},
};

pub(crate) fn scene(state: &Altair, viewer: PlayerId) -> Scene<crate::hud::Hud> {
    let hover = Hover::of(state, viewer);
    let bounds = state.map.0.hull.0.bounds();
    let (full_life, weakest) = (tuning().ship.spot_life, state.life.into_iter().min().unwrap_or(0));
    Scene {
        tick: state.frame,
        viewer,
        paused_by: None,
        countdown: None,
        focus: Vector { x: Distance::tiles(bounds.width).0, y: Distance::tiles(bounds.height).0 } / 2,
        ground: ground(state),
        intensity: Percent::of(full_life.saturating_sub(weakest), full_life),
        darkness: Percent(0),
        fade: Percent(0),
        sprites: sprites::all(state, &hover),
        cones: Vec::new(),
        threats: shrieks(state).collect(),
        beams: beams::all(state, &hover),
        lights: Vec::new(),
        cues: state.cues.named().filter(|cue| is_heard_by(viewer, cue)).collect(),
        hud: panels::hud(state, &hover),
        lesson: state.lesson(),
        ending: state.decided().map(|outcome| ending::of(state, outcome)),
    }
}

fn ground(state: &Altair) -> Ground {
    Ground {
        tileset: "altair/hull".into(),
        legend: ["space", "deck", "machinery", "grating", "landing", "socket"].map(Name::from).into(),
        cells: state.map.0.hull.0.map(|plating| match plating {
            Plating::Space => 0,
            Plating::Deck => 1,
            Plating::Machinery => 2,
            Plating::Grating => 3,
            Plating::Landing => 4,
            Plating::Spot(_) => 5,
        }),
    }
}

fn shrieks(state: &Altair) -> impl Iterator<Item = Threat> {
    state.aliens.iter().filter_map(|alien| {
        let (shriek, wound) = alien.winding_up(state.now)?;
        Some(Threat {
            position: alien.position(),
            facing: alien.heading.angle(),
            shape: ThreatShape::Disc { radius: shriek.radius_centitiles.distance() },
            progress: Percent::of(wound.0, shriek.wind_up_ticks.0),
        })
    })
}

fn is_heard_by(viewer: PlayerId, cue: &Cue) -> bool {
    let is_private = [CueKind::Refused, CueKind::AbilityReady].map(Name::from).contains(&cue.kind);
    !is_private || cue.source == Source::Cursor(viewer).into()
}

fn spot_look(spot: WeakSpot) -> &'static str {
    ["altair/engines", "altair/airlock", "altair/bridge"][spot.index()]
}
