//! Refuses a snapshot that no game could have made, since stepping it might overflow or index out of bounds.

use tandem_core::geometry::Distance;

use crate::board::{Duty, Kind, LOOKAHEAD, MOVE, Robot};
use crate::city::{City, SQUARE};
use crate::director::tutorial;
use crate::state::Outbreak;
use crate::tuning::tuning;

pub(crate) fn impossible_part(state: &Outbreak) -> Option<&'static str> {
    let board = &state.board;
    let Some(city) = City::all().get(usize::from(board.level)) else { return Some("streets") };
    let count =
        if state.director.lesson.is_some() { tutorial::ROBOTS } else { state.roster.robot_count().into() };
    let targets = board.robots.iter().filter_map(|robot| robot.plan.target);
    let mut named = targets.chain(state.log.conversion.map(|last| last.robot));
    if board.robots.len() != count || named.any(|id| usize::from(id.0) >= count) {
        return Some("lists");
    }
    let are_things_on_streets = board.lying_squares().all(|square| city.is_street(square));
    let parts = [
        ("roles", state.roster.is_sound()),
        ("counts", board.quota > 0 && state.director.record == state.director.record.within_limits()),
        ("robots", board.robots.iter().all(|robot| is_sound(robot, city))),
        ("things", board.things().count() <= board.most_things() && are_things_on_streets),
    ];
    parts.into_iter().find(|&(_, is_sound)| !is_sound).map(|(part, _)| part)
}

fn is_sound(robot: &Robot, city: &City) -> bool {
    let (robots, zone) = (&tuning().robots, &tuning().safe_zone);
    let fits_its_kind = match robot.kind {
        Kind::Survivor => true,
        Kind::Zombie { heat, .. } => heat <= tuning().zombies.heat && city.is_street(robot.square),
        Kind::Medic { hit_points, duty } => {
            (1..=tuning().medic.hit_points).contains(&hit_points) && (hit_points > 1 || duty == Duty::Eating)
        }
    };
    fits_its_kind
        && city.is_open(robot.square)
        && (Distance::ZERO..=SQUARE).contains(&robot.behind)
        && (robots.speed[0]..=robots.speed[1]).contains(&robot.speed)
        && robot.dodge <= 100
        && robot.spare <= robots.dashes.max(tuning().zombies.dashes) * MOVE
        && usize::from(robot.stride.steps_taken.max(robot.stride.steps_left)) <= LOOKAHEAD
        && robot.plan.route.len() <= LOOKAHEAD
        && robot.stay_turns <= zone.stay_turns
        && robot.away_turns <= zone.away_turns
}
