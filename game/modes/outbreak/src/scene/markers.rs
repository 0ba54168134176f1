//! What is drawn to explain the game: who is played, the chosen step, a throw's target, and the robots' plans.

use tandem_core::PlayerId;
use tandem_core::scene::{Beam, Sprite};

use super::{FOOTING, robots::feet};
use crate::board::{Kind, Robot};
use crate::city::{self, Direction};
use crate::events::Source;
use crate::state::Outbreak;

pub(super) fn sprites(state: &Outbreak) -> Vec<Sprite> {
    let (board, mut sprites) = (&state.board, Vec::new());
    for seat in PlayerId::BOTH {
        let Some(id) = state.roster.robot_of(seat) else { continue };
        let robot = &board[id];
        let mark = |source: fn(u8) -> Source, look, position| Sprite {
            pose_age: board.now,
            phase: seat as u8,
            ..Sprite::new(source(seat as u8), look, "idle", position)
        };
        let look = ["outbreak/marker_one", "outbreak/marker_two"][seat];
        let is_taller = robot.carrying.is_some() || !robot.is_survivor() || board.is_sheltered(robot);
        sprites.push(Sprite { phase: is_taller.into(), ..mark(Source::Marker, look, feet(board, id)) });
        let is_free = robot.halt.is_none() && !robot.plan.is_forced;
        if is_free && let Some(direction) = state.inputs[seat].next_step(board, robot) {
            let next = city::middle(direction.of(robot.square)) + FOOTING / 2;
            let arrow = mark(Source::NextStep, "outbreak/next_step", next);
            sprites.push(Sprite { facing: direction.angle(), ..arrow });
        }
        if let Some(zombie) = board.throw_target(id) {
            sprites.push(mark(Source::Sights, "outbreak/sights", feet(board, zombie)));
        }
    }
    sprites
}

/// The medic's cure. Whoever watches sees every plan too, and a player those of the zombies that are after them.
pub(super) fn beams(state: &Outbreak, viewer: PlayerId) -> Vec<Beam> {
    let (board, own) = (&state.board, state.roster.robot_of(viewer));
    let is_shown = |robot: &&Robot| own.is_none() || (robot.is_zombie() && robot.plan.target == own);
    let mut beams: Vec<_> =
        board.robots.iter().filter(|robot| robot.halt.is_none()).filter(is_shown).flat_map(route).collect();
    if let Some(medic) = board.medic()
        && let (Some(_), Some(patient)) = (board[medic].halt, board[medic].plan.target)
    {
        beams.push(Beam::new("outbreak/cure", feet(board, medic), feet(board, patient)));
    }
    beams
}

/// What is left of a robot's plan, as straight runs.
fn route(robot: &Robot) -> impl Iterator<Item = Beam> {
    let look = match robot.kind {
        Kind::Survivor => "outbreak/trip",
        Kind::Zombie { .. } => "outbreak/chase",
        Kind::Medic { .. } => "outbreak/round",
    };
    let left = robot.plan.route.get(robot.stride.steps_taken.into()..).unwrap_or_default();
    left.chunk_by(PartialEq::eq).scan(robot.square, move |square, run| {
        let from = std::mem::replace(square, Direction::end_of(run, *square));
        let [from, to] = [from, *square].map(|end| city::middle(end) + FOOTING);
        Some(Beam::new(look, from, to))
    })
}
