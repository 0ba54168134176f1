//! What a robot that no player steers does with its turn. Each mind is a function of the [`Board`] alone.

mod medic;
mod survivor;
mod zombie;

use serde::{Deserialize, Serialize};

use super::{
    Outbreak,
    board::Board,
    city::Distances,
    robot::{Kind, RobotId},
    way::Way,
};
use tandem_core::geometry::Tile;

/// How many steps ahead a plan goes.
pub(crate) const FORESIGHT: usize = 8;

/// What a robot has decided. It gets as far along it as the turn allows, and then decides again.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Plan {
    pub(crate) route: Vec<Way>,
    pub(crate) dashes: bool,
    pub(crate) throws: bool,
    /// Whom it is after.
    pub(crate) quarry: Option<RobotId>,
    /// It is being marched out of the Safe Zone, whoever steers it.
    pub(crate) is_forced: bool,
}

/// How well a survivor, or a seat, is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Style {
    Idle,
    Random,
    Skilled,
}

pub(crate) fn think(board: &Board, id: RobotId) -> Plan {
    match board[id].kind {
        _ if board[id].halt.is_some() => Plan { quarry: board[id].plan.quarry, ..Plan::default() },
        Kind::Survivor => survivor::think(board, id),
        Kind::Zombie { .. } => zombie::think(board, id),
        Kind::Medic { duty, .. } => medic::think(board, id, duty),
    }
}

/// The first steps of a shortest way. Of two, it takes the one that keeps nearer to the straight line.
pub(crate) fn route_to(distances: &Distances, mut from: Tile, to: Tile) -> Vec<Way> {
    let next_step = || {
        let nearer = |way: &Way| distances.between(to, way.of(from)) < distances.between(to, from);
        let gap = |way: &Way| (way.of(from).x - to.x).pow(2) + (way.of(from).y - to.y).pow(2);
        let way = Way::ALL.into_iter().filter(nearer).min_by_key(gap)?;
        from = way.of(from);
        Some(way)
    };
    std::iter::from_fn(next_step).take(FORESIGHT).collect()
}

impl Outbreak {
    pub(crate) fn decide(&mut self, id: RobotId) -> Plan {
        let robot = &self.board[id];
        if let Some(plan) = self.board.eviction(robot) {
            return plan;
        }
        let style = if robot.is_survivor() { self.cast.style } else { Style::Skilled };
        match style {
            _ if self.cast.seat_of(id).is_some() => {
                Plan { quarry: robot.halt.and(robot.plan.quarry), ..Plan::default() }
            }
            Style::Idle => Plan::default(),
            Style::Random => {
                Plan { route: Vec::from_iter(self.whims.pick(&Way::ALL).copied()), ..Plan::default() }
            }
            Style::Skilled => think(&self.board, id),
        }
    }
}
