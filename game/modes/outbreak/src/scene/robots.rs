//! The robots and the things, as sprites.

use tandem_core::geometry::{Angle, Distance, Vector};
use tandem_core::scene::{Gauge, Light, Percent, Sprite};
use tandem_core::{PlayerId, Ticks};

use super::FOOTING;
use crate::board::{Board, Cause, Duty, Kind, Robot, RobotId, Thing};
use crate::city::{self, SQUARE};
use crate::events::Source;
use crate::state::Outbreak;
use crate::tuning::tuning;

const THINGS: [&str; 4] = ["outbreak/battery", "outbreak/gear", "outbreak/oil", "outbreak/bulb"];
const CARRIED_AT: Distance = Distance::pixels(19);
const FALL: Ticks = Ticks(18);
const FLASH: Ticks = Ticks(5);

/// Where a robot's feet are drawn. Each is a little off the middle, so that two on one square both show.
pub(super) fn feet(board: &Board, id: RobotId) -> Vector {
    let aside = |choices: u8| Distance::pixels(i32::from(id.0 % choices) * 2 - i32::from(choices - 1)).0;
    board[id].position() + FOOTING + Vector { x: aside(3), y: aside(2) }
}

pub(super) fn sprites(state: &Outbreak, viewer: PlayerId) -> impl Iterator<Item = Sprite> {
    let board = &state.board;
    let lying = board.lying.iter().map(|&(square, thing)| {
        let age = board.now.since(thing.appeared);
        let falls = age < FALL && thing.appeared > Ticks::ZERO;
        let (pose, pose_length) = if falls { ("fall", Some(FALL)) } else { ("idle", None) };
        Sprite { pose_age: age, pose_length, ..of_thing(thing, pose, city::middle(square) + FOOTING) }
    });
    let carried = board.all().filter_map(|(id, robot)| {
        let in_front = Vector { x: 0, y: Distance::PIXEL.0 };
        Some(Sprite { lift: CARRIED_AT, ..of_thing(robot.carrying?, "carried", feet(board, id) + in_front) })
    });
    board.ids().map(move |id| of_robot(state, id, viewer)).chain(lying).chain(carried)
}

fn of_thing(thing: Thing, pose: &'static str, position: Vector) -> Sprite {
    Sprite::new(Source::Thing(thing.serial), THINGS[usize::from(thing.serial) % THINGS.len()], pose, position)
}

fn of_robot(state: &Outbreak, id: RobotId, viewer: PlayerId) -> Sprite {
    let (board, robot, seat) = (&state.board, &state.board[id], state.roster.seat_of(id));
    let seat_phase = seat.map_or(0, |seat| 1 + seat as u8);
    let (look, phase) = match robot.kind {
        Kind::Survivor => ("outbreak/survivor", seat_phase + 3 * u8::from(robot.carrying.is_some())),
        Kind::Zombie { .. } if id == RobotId::FIRST_ZOMBIE => ("outbreak/first_zombie", seat_phase),
        Kind::Zombie { .. } => ("outbreak/zombie", seat_phase),
        Kind::Medic { duty, .. } => ("outbreak/medic", duty as u8),
    };
    let since = robot.halt.map_or(Ticks::ZERO, |halt| halt.since);
    Sprite {
        pose_age: board.now.since(since),
        phase,
        facing: facing(state, id),
        flashing: since > Ticks::ZERO
            && board.now.since(since) < FLASH
            && robot.halt.is_some_and(|halt| matches!(halt.cause, Cause::Struck | Cause::Turning)),
        badge: badge(state, id, viewer).map(Into::into),
        gauge: gauge(board, robot, seat.is_some()),
        ..Sprite::new(Source::Robot(id), look, pose(board, robot), feet(board, id))
    }
}

fn pose(board: &Board, robot: &Robot) -> &'static str {
    // Between two turns it is on its square for a tick, and keeps walking.
    let is_moving =
        robot.behind > Distance::ZERO || (board.is_between_turns() && robot.stride.steps_taken > 0);
    match robot.halt {
        Some(halt) if robot.is_zombie() && halt.turns_left <= 2 => "rise",
        Some(halt) => match halt.cause {
            Cause::Waking => "dormant",
            Cause::Overheated => "overheated",
            Cause::Fallen | Cause::Struck => "fallen",
            Cause::Feeding => "feed",
            Cause::Turning => "turn",
            Cause::Working if robot.plan.target.is_some() => "work",
            Cause::Working => "idle",
        },
        None if robot.is_survivor() && robot.grace_turns > 0 => "dodge",
        None if is_moving && robot.stride.is_dash => "dash",
        None if is_moving => "move",
        None => "idle",
    }
}

/// A player's robot looks the way that is asked for at once, before it can step there.
fn facing(state: &Outbreak, id: RobotId) -> Angle {
    let (board, robot) = (&state.board, &state.board[id]);
    let seat = state.roster.controller_of(board, id).filter(|_| robot.halt.is_none());
    let input = seat.map(|seat| &state.inputs[seat]);
    let wanted = input.and_then(|input| input.next_step(board, robot).or(input.requested(board.now).next()));
    wanted.unwrap_or(robot.facing).angle()
}

fn badge(state: &Outbreak, id: RobotId, viewer: PlayerId) -> Option<&'static str> {
    let robot = &state.board[id];
    match (robot.kind, robot.halt) {
        (Kind::Zombie { .. }, None)
            if robot.plan.target.is_some() && robot.plan.target == state.roster.robot_of(viewer) =>
        {
            Some("badge/alert")
        }
        (Kind::Zombie { .. }, Some(halt)) if halt.cause == Cause::Struck => Some("badge/dazed"),
        (Kind::Medic { duty: Duty::Eating, .. }, _) => Some("outbreak/hungry"),
        _ => None,
    }
}

fn gauge(board: &Board, robot: &Robot, is_played: bool) -> Option<Gauge> {
    let share = |part: u8, whole: u8| Percent::of(part.into(), whole.into());
    match robot.kind {
        Kind::Zombie { heat, .. } => (heat > 0).then(|| Gauge::Health(share(heat, tuning().zombies.heat))),
        _ => (board.is_sheltered(robot) && robot.stay_turns > 0 && (is_played || robot.stay_left() <= 3))
            .then(|| Gauge::Progress(share(robot.stay_left(), tuning().safe_zone.stay_turns))),
    }
}

/// A zombie that is up throws a red light, which shrinks as it tires. A medic on call throws a green one.
pub(super) fn lights(board: &Board) -> impl Iterator<Item = Light> {
    let robots = board.robots.iter().filter_map(|robot| {
        let (look, radius) = match robot.kind {
            Kind::Zombie { heat, .. } if robot.halt.is_none_or(|halt| halt.turns_left <= 2) => {
                let most = i32::from(tuning().zombies.heat);
                ("outbreak_zombie", SQUARE + SQUARE * 2 * (most - i32::from(heat)) / most)
            }
            Kind::Medic { duty: Duty::Curing, .. } => ("outbreak_medic", SQUARE * 3 / 2),
            _ => return None,
        };
        Some(Light::new(look, robot.position(), radius))
    });
    let glow = |square| Light::new("outbreak_thing", city::middle(square) + FOOTING / 2, SQUARE * 2 / 3);
    robots.chain(board.lying_squares().map(glow))
}
