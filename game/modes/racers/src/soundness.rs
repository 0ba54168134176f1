//! Refuses a snapshot that no game could have made, since stepping it might overflow.

use tandem_core::Outcome;
use tandem_core::geometry::{Distance, Vector};

use crate::campus::{Campus, ObstacleKind};
use crate::cars::{Car, FASTEST, FULL_HEALTH, MOST_MARKS};
use crate::director::Phase;
use crate::hazards::Hazards;
use crate::power_ups::{PowerUps, computers::MOST_THROWN};
use crate::state::Racers;
use crate::tuning::tuning;

/// Knocks add to a car's speed after it has been held to [`FASTEST`] for the tick.
const FASTEST_KNOCKED: Distance = Distance(FASTEST.0 * 4);
const FURTHEST_LEAD: Distance = Distance::tiles(20);

pub(crate) fn impossible_part(state: &Racers) -> Option<&'static str> {
    let Racers { settings, cars, hazards, power_ups, director, .. } = state;
    let has_a_campus = (1..=Campus::all().len() as u32).contains(&settings.level);
    if !has_a_campus || (settings.is_tutorial && state.is_duel()) {
        return Some("settings");
    }
    let (campus, traffic) = (state.campus(), hazards.traffic.iter().map(|commuter| &commuter.car));
    let mut records = director.first_round.iter().chain([&director.record]);
    let parts = [
        ("phases", is_phase_sound(state)),
        ("lists", are_lists_sound(hazards, power_ups, campus) && state.skids.0.len() <= MOST_MARKS),
        ("cars", traffic.chain(&cars.cop).chain([&cars.buggy]).all(|car| is_car_sound(car, campus))),
        ("places", are_places_sound(hazards, power_ups, campus)),
        ("counts", records.all(|record| *record == record.within_limits())),
    ];
    parts.into_iter().find_map(|(part, is_sound)| (!is_sound).then_some(part))
}

/// Nothing harms a wreck, so a chase of one would never end.
fn is_phase_sound(state: &Racers) -> bool {
    let is_after_wreck = matches!(state.phase, Phase::Wrecked { .. } | Phase::Over(Outcome::Lost));
    let is_teaching = state.director.lesson.is_some() || state.phase == Phase::Over(Outcome::Won);
    state.cars.buggy.is_wrecked() == is_after_wreck && (state.settings.is_tutorial || !is_teaching)
}

fn are_lists_sound(hazards: &Hazards, power_ups: &PowerUps, campus: &Campus) -> bool {
    let obstacles = ObstacleKind::ALL.iter().map(|kind| usize::from(*kind.among(&campus.obstacles))).sum();
    hazards.obstacles.len() <= obstacles
        && hazards.traffic.len() <= campus.traffic.into()
        && power_ups.thrown.len() <= MOST_THROWN
        && power_ups.pickups.len() <= tuning().power_ups.most.into()
        && power_ups.computers <= tuning().power_ups.most_computers
}

fn is_car_sound(car: &Car, campus: &Campus) -> bool {
    !campus.under(car.position).is_solid()
        && car.health <= FULL_HEALTH
        && car.velocity.is_within(FASTEST_KNOCKED, Vector::ZERO)
        && car.camera_lead.is_within(FURTHEST_LEAD, Vector::ZERO)
}

fn are_places_sound(hazards: &Hazards, power_ups: &PowerUps, campus: &Campus) -> bool {
    let mut places = (hazards.obstacles.iter().map(|obstacle| obstacle.position))
        .chain(power_ups.pickups.iter().map(|pickup| pickup.position))
        .chain(power_ups.thrown.iter().map(|computer| computer.position));
    places.all(|place| !campus.under(place).is_solid())
        && power_ups.thrown.iter().all(|computer| computer.velocity.is_within(FASTEST, Vector::ZERO))
        && hazards.traffic.iter().all(|commuter| campus.plot(commuter.next).is_road())
}
