//! Refuses a snapshot that no game could have made, since stepping it might overflow or index out of bounds.

use super::{
    Outbreak,
    city::{City, SQUARE},
    medic::Duty,
    minds::FORESIGHT,
    robot::{Kind, MOVE, Robot},
    tuning::tuning,
    tutorial,
};
use tandem_core::geometry::Distance;

pub(crate) fn impossible_part(state: &Outbreak) -> Option<&'static str> {
    let board = &state.board;
    let Some(city) = City::all().get(usize::from(board.level)) else { return Some("streets") };
    let count = if state.lesson.is_some() { tutorial::ROBOTS } else { state.cast.robot_count().into() };
    let mut named =
        board.robots.iter().filter_map(|robot| robot.plan.quarry).chain(state.news.map(|news| news.robot));
    if board.robots.len() != count || named.any(|id| usize::from(id.0) >= count) {
        return Some("lists");
    }
    let parts = [
        ("roles", state.cast.is_sound()),
        ("counts", state.record == state.record.within_limits()),
        ("robots", board.robots.iter().all(|robot| is_sound(robot, city))),
        (
            "things",
            board.things().count() <= board.most_things()
                && board.lying.iter().all(|&(square, _)| city.is_street(square)),
        ),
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
        && usize::from(robot.stride.steps_taken.max(robot.stride.steps_left)) <= FORESIGHT
        && robot.plan.route.len() <= FORESIGHT
        && robot.stay_turns <= zone.stay_turns
        && robot.away_turns <= zone.away_turns
}
