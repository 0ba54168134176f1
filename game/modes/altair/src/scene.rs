//! Altair as one player sees it.

mod beams;
mod deck;
mod ending;
mod hover;
pub mod hud;
mod marks;
mod panel;
mod sprites;
mod tower_panel;

use tandem_core::PlayerId;
use tandem_core::geometry::{Distance, Vector};
use tandem_core::scene::{Cue, Ground, Name, Percent, Scene, Threat, ThreatShape};

pub(crate) use self::beams::lit_route;
use self::hover::Hover;
use crate::Altair;
use crate::cues::{CueKind, Source};
use crate::hull::{Hull, Parity, SHIP, Terrain, WeakSpot};

pub(crate) fn of(game: &Altair, viewer: PlayerId) -> Scene<hud::Hud> {
    let hover = Hover::of(game, viewer);
    let bounds = game.map.hull().bounds();
    let (full_life, weakest) = (SHIP.spot_life, game.ship.life.into_iter().min().unwrap_or(0));
    let focus = Vector { x: Distance::tiles(bounds.width).0, y: Distance::tiles(bounds.height).0 } / 2;
    Scene {
        intensity: Percent::of(full_life.saturating_sub(weakest), full_life),
        sprites: sprites::all(game, &hover),
        threats: shrieks(game).collect(),
        beams: beams::all(game, &hover),
        cues: game.log.cues.recent.named().filter(|cue| is_heard_by(viewer, cue)).collect(),
        lesson: game.tutorial.map(|tutorial| tutorial.lesson(game, viewer)),
        ending: game.decided().map(|outcome| ending::of(game, outcome)),
        ..Scene::new(game.frame, viewer, focus, ground(game.map.hull()), panel::hud(game, &hover))
    }
}

pub(crate) fn ground(hull: &Hull) -> Ground {
    let legend = [
        "space",
        "deck",
        "machinery",
        "grating",
        "landing",
        "socket",
        "second_landing",
        "door_odd",
        "door_even",
        "powered",
        "coolant",
        "steam",
    ];
    Ground {
        tileset: "altair/hull".into(),
        legend: legend.map(Name::from).into(),
        cells: hull.0.map(|terrain| match terrain {
            Terrain::Space => 0,
            Terrain::Deck => 1,
            Terrain::Machinery => 2,
            Terrain::Grating => 3,
            Terrain::Landing => 4,
            Terrain::Spot(_) => 5,
            Terrain::SecondLanding => 6,
            Terrain::Door(Parity::Odd) => 7,
            Terrain::Door(Parity::Even) => 8,
            Terrain::Powered => 9,
            Terrain::Coolant => 10,
            Terrain::Steam => 11,
        }),
    }
}

fn shrieks(game: &Altair) -> impl Iterator<Item = Threat> {
    game.aliens.living.iter().filter_map(|alien| {
        let (shriek, wound) = alien.winding_up(game.now)?;
        Some(Threat {
            position: alien.position(),
            facing: alien.heading.angle(),
            shape: ThreatShape::Disc { radius: shriek.radius_centitiles.distance() },
            progress: Percent::of(wound.0, shriek.wind_up_ticks.0),
        })
    })
}

fn is_heard_by(viewer: PlayerId, cue: &Cue) -> bool {
    let is_private =
        [CueKind::Refused, CueKind::AbilityReady, CueKind::PartnersTower].map(Name::from).contains(&cue.kind);
    !is_private || cue.source == Source::Cursor(viewer).into()
}

pub(crate) fn spot_look(spot: WeakSpot) -> &'static str {
    ["altair/engines", "altair/airlock", "altair/bridge"][spot.index()]
}
