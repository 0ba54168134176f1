//! RIC Racers as one player sees it.

mod ending;
pub mod hud;
mod lights;
mod panel;
mod sprites;

use tandem_core::geometry::{Distance, Grid, Vector};
use tandem_core::scene::{Cue, Ground, Name, Percent, Scene, Threat, ThreatShape};
use tandem_core::{Party, PlayerId};

use self::hud::Hud;
use crate::campus::{Campus, PLOT, Surface, Weather};
use crate::cars::{CONTACT, Car, Condition};
use crate::director::{AFTERMATH, Lesson, Phase};
use crate::state::Racers;
use crate::tuning::tuning;

/// The picture fades out and in over this many ticks, between two rounds.
const FADE_TICKS: u32 = 20;
/// The camera keeps this far from the sides of the campus and from its top and bottom, to show less of the woods.
/// Two players may have half of the screen each.
const MARGINS: [Distance; 2] = [Distance::pixels(270), Distance::pixels(135)];
const HALF_SCREEN_MARGINS: [Distance; 2] = [Distance::pixels(150), Distance::pixels(100)];
const RAM_LANE: Distance = Distance::pixels(90);

pub(crate) fn of(state: &Racers, viewer: PlayerId) -> Scene<Hud> {
    let view = state.view_from(state.side_of(viewer));
    let (own, is_night) = (view.car().unwrap_or(&state.cars.buggy), state.campus().weather == Weather::Night);
    // The car that is hidden is the other seat's.
    let is_heard = |cue: &Cue| !view.is_buggy_hidden() || cue.source != viewer.partner().into();
    let hud = panel::hud(state, &view, own);
    Scene {
        darkness: Percent(if is_night { 100 } else { 0 }),
        fade: fade(state),
        sprites: sprites::all(state, &view),
        threats: state.cars.cop.iter().filter_map(ram_warning).collect(),
        beams: state.skids.beams(state.now).collect(),
        lights: if is_night { lights::all(state, &view) } else { Vec::new() },
        cues: state.log.cues.named().filter(is_heard).collect(),
        lesson: state.director.lesson.map(Lesson::shown),
        ending: state.outcome_for(viewer).map(|outcome| ending::of(state, outcome)),
        ..Scene::new(state.now, viewer, focus(state, own), ground(state.campus()), hud)
    }
}

fn focus(state: &Racers, car: &Car) -> Vector {
    // The lead is in whole pixels, or the car would shiver against the camera.
    let ahead = car.position + car.camera_lead / Distance::PIXEL.0 * Distance::PIXEL.0;
    let [across, down] = if state.settings.party == Party::Solo { MARGINS } else { HALF_SCREEN_MARGINS };
    let plots = state.campus().plots.bounds();
    Vector {
        x: ahead.x.clamp(across.0, (PLOT * plots.width - across).0),
        y: ahead.y.clamp(down.0, (PLOT * plots.height - down).0),
    }
}

fn ground(campus: &Campus) -> Ground {
    let plots = campus.plots.bounds();
    let mut cells = Grid::filled(2 * plots.width as u16, 2 * plots.height as u16, 0);
    cells.bounds().tiles().for_each(|tile| cells.set(tile, campus.plot(tile / 2) as u8));
    let legend = Surface::ALL.map(|(surface, _, name)| dressed(surface, campus.weather).unwrap_or(name));
    Ground { tileset: "racers/campus".into(), legend: legend.map(Name::from).into(), cells }
}

/// The tile that the weather makes of a surface, if it shows on it.
fn dressed(surface: Surface, weather: Weather) -> Option<&'static str> {
    Some(match (weather, surface) {
        (Weather::Rain, Surface::Woods) => "autumn_woods",
        (Weather::Rain, Surface::Lawn) => "wet_lawn",
        (Weather::Rain, Surface::Road) => "wet_road",
        (Weather::Rain, Surface::Paving) => "wet_paving",
        (Weather::Snow, Surface::Woods) => "snowy_woods",
        (Weather::Snow, Surface::Lawn) => "snowy_lawn",
        (Weather::Snow, Surface::Flowers) => "snowy_flowers",
        (Weather::Snow, Surface::Road) => "snowy_road",
        (Weather::Snow, Surface::Paving) => "snowy_paving",
        (Weather::Snow, Surface::Hall) => "snowy_hall",
        (Weather::Snow, Surface::Laboratory) => "snowy_laboratory",
        _ => return None,
    })
}

fn fade(state: &Racers) -> Percent {
    let from_the_swap = match state.phase {
        Phase::Wrecked { since } if state.has_a_round_to_come() => (since + AFTERMATH).since(state.now),
        Phase::Lights { since } if state.director.first_round.is_some() => state.now.since(since),
        _ => return Percent(0),
    };
    Percent::of(FADE_TICKS.saturating_sub(from_the_swap.0), FADE_TICKS)
}

fn ram_warning(cop: &Car) -> Option<Threat> {
    let (left, length) = (cop.conditions.left(Condition::WindingUp), tuning().cop.wind_up_ticks);
    cop.is(Condition::WindingUp).then(|| Threat {
        position: cop.position,
        facing: cop.facing,
        shape: ThreatShape::Lane { length: RAM_LANE, width: CONTACT },
        progress: Percent::of(length.since(left).0, length.0),
    })
}
