//! Fills in the HUD.

use tandem_core::scene::{Name, Percent};
use tandem_core::{PlayerId, Ticks};

use super::hud::{Announcement, Hud, RobotHud, RobotKind};
use crate::board::{Cause, Duty, Kind, MOVE, Robot, RobotId};
use crate::state::Outbreak;
use crate::tuning::tuning;

const NEWS_LASTS: Ticks = Ticks(150);
/// A zombie that could tag a player within this many turns brings in the music for a chase.
const HUNTED_TURNS: usize = 3;
const NAMES: [&str; 7] = ["Zero", "Bolt", "Pip", "Sprocket", "Dot", "Widget", "Nib"];

pub(super) fn hud(state: &Outbreak, viewer: PlayerId) -> Hud {
    let (board, city) = (&state.board, state.board.city());
    let own = state.roster.robot_of(viewer).map(|id| &board[id]);
    let could_tag = |zombie: &Robot, robot: &Robot| {
        zombie.reach().nth(HUNTED_TURNS - 1) >= Some(city.chase.between(zombie.square, robot.square))
    };
    let news = state.log.conversion.filter(|last| board.now.since(last.since) < NEWS_LASTS);
    Hud {
        city: city.name.as_str().into(),
        opening_left: board.opening_left(),
        delivered: board.delivered,
        quota: board.quota,
        robots: board.all().map(|(id, robot)| of_robot(state, id, robot)).collect(),
        advice: advice(state, viewer),
        is_hunted: own.is_some_and(|own| {
            own.is_survivor() && board.zombies().any(|(_, zombie)| could_tag(zombie, own))
        }),
        news: news.map(|news| Announcement { robot: news.robot.0 }),
    }
}

fn of_robot(state: &Outbreak, id: RobotId, robot: &Robot) -> RobotHud {
    let standing = match robot.kind {
        Kind::Survivor => RobotKind::Survivor,
        Kind::Zombie { heat, .. } => RobotKind::Zombie {
            is_first: id == RobotId::FIRST_ZOMBIE,
            heat: Percent::of(heat.into(), tuning().zombies.heat.into()),
        },
        Kind::Medic { hit_points, duty } => {
            RobotKind::Medic { hit_points, most_hit_points: tuning().medic.hit_points, duty }
        }
    };
    let name = if state.board.medic() == Some(id) { "Doc" } else { NAMES[usize::from(id.0) % NAMES.len()] };
    let charge = |dash: u8| Percent::of(robot.spare.saturating_sub(dash * MOVE).into(), MOVE.into());
    RobotHud {
        name: name.into(),
        seat: state.roster.seat_of(id),
        standing,
        speed: robot.speed * robot.steps_a_move(),
        dodge: Percent(robot.dodge),
        dashes: (0..robot.most_dashes()).map(charge).collect(),
        is_carrying: robot.carrying.is_some(),
    }
}

/// What to do, where and why, in at most half of the screen's width.
fn advice(state: &Outbreak, viewer: PlayerId) -> Name {
    let board = &state.board;
    let Some(robot) = state.roster.robot_of(viewer).map(|id| &board[id]) else {
        return "The dotted lines are the robots' plans".into();
    };
    let words = match robot.kind {
        Kind::Zombie { .. } if robot.halt.is_some_and(|halt| halt.cause == Cause::Overheated) => {
            "Overheated. Stop in time, and you cool sooner"
        }
        Kind::Zombie { .. } if state.sides_with_zombies(viewer) => {
            "Infect every survivor before they build the beacon"
        }
        Kind::Zombie { .. } if state.roster.has_medic => {
            "Infect somebody to side with the zombies, or wait for a cure"
        }
        Kind::Zombie { .. } => "Infect somebody to side with the zombies",
        Kind::Medic { duty: Duty::Curing, .. } => "Get next to a zombie to cure it. The first is incurable",
        Kind::Medic { duty: Duty::Eating, .. } => {
            "One hit point left: pick up a green part, and eat it to heal"
        }
        _ if robot.carrying.is_some() => {
            let left = board.quota.saturating_sub(board.delivered);
            return format!("Take it to the blue Safe Zone: the beacon needs {left} more to win").into();
        }
        _ if robot.stay_left() == 0 => "Your stay is over. Bring a green part to get back in",
        _ => "Fetch a green part to the Safe Zone, to build the beacon and win",
    };
    words.into()
}
