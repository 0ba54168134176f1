//! The medic's mind, which follows its duty.

use tandem_core::geometry::Tile;

use super::{route_to, survivor};
use crate::board::{Board, Duty, Plan, Robot, RobotId};

pub(super) fn think(board: &Board, id: RobotId, duty: Duty) -> Plan {
    let (medic, city) = (&board[id], board.city());
    let steps_to = |square| city.walk.between(medic.square, square);
    let goal = match duty {
        Duty::Gathering => None,
        Duty::Eating => board.lying_squares().min_by_key(|&it| steps_to(it)).map(|square| (square, None)),
        Duty::Curing => {
            let meetings =
                board.curable().map(|(zombie, robot)| (meeting_place(board, medic, robot), Some(zombie)));
            meetings.min_by_key(|&(square, _)| steps_to(square))
        }
    };
    let Some((goal, target)) = goal else { return survivor::think(board, id, 0) };
    // Once it has been turned out, it goes round the Safe Zone as a zombie does.
    let is_barred = medic.stay_left() == 0 && medic.carrying.is_none();
    let route = route_to(if is_barred { &city.chase } else { &city.walk }, medic.square, goal);
    Plan { dashes: route.len() > 2, route, target, ..Plan::default() }
}

/// The first square of the zombie's chase that the medic could be on in time, or else where that chase ends.
fn meeting_place(board: &Board, medic: &Robot, zombie: &Robot) -> Tile {
    let city = board.city();
    let Some(target) = zombie.plan.target.filter(|_| zombie.halt.is_none()) else { return zombie.square };
    let mut square = zombie.square;
    for (steps, direction) in (1..).zip(route_to(&city.chase, zombie.square, board[target].square)) {
        if city.walk.between(medic.square, square) <= steps / u32::from(zombie.steps_a_move()) + 1 {
            break;
        }
        square = direction.of(square);
    }
    square
}
