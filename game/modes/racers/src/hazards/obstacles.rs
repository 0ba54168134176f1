//! What stands about the campus: where it is put, and when it is mended.

use serde::{Deserialize, Serialize};
use tandem_core::geometry::{Distance, Tile, TileRect, Vector};
use tandem_core::snapshot::Shared;
use tandem_core::{Random, Ticks};

use crate::campus::{Campus, ObstacleKind, PLOT, Surface, middle_of, plot_at};
use crate::cars::{Car, RADIUS};
use crate::tuning::tuning;

/// Between any two, which leaves a car room to pass.
const SPACING: Distance = Distance::pixels(46);
/// Round each checkpoint and each place on the grid.
const CLEARING: Distance = Distance::pixels(56);
/// Nothing is mended within sight of the buggy.
const OUT_OF_SIGHT: Distance = Distance::pixels(420);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Obstacle {
    pub(crate) kind: ObstacleKind,
    pub(crate) position: Vector,
    pub(crate) broken: Option<Ticks>,
}

impl Obstacle {
    /// How near the middle of a car can come without touching it.
    pub(crate) fn reach(&self) -> Distance {
        self.kind.harm().radius.distance() + RADIUS
    }

    /// Whether a car fits between it and every wall. A narrower gap would be a trap to be wedged in.
    fn can_be_passed(&self, campus: &Campus) -> bool {
        let room = self.reach() + RADIUS + Distance::PIXEL * 2;
        let around = TileRect { corner: plot_at(self.position), width: 1, height: 1 }.grown(1);
        around.tiles().filter(|&plot| campus.plot(plot).is_solid()).all(|plot| {
            let (gap, half) = (self.position - middle_of(plot), PLOT.0 / 2);
            let to_the_wall = Vector { x: (gap.x.abs() - half).max(0), y: (gap.y.abs() - half).max(0) };
            to_the_wall.length() >= room
        })
    }
}

pub(crate) fn scatter(campus: &Campus, random: &mut Random) -> Vec<Obstacle> {
    let runway = (0..8).map(|plots| campus.starting_grid()[1] + Vector { x: (PLOT * plots).0, y: 0 });
    let clearings: Vec<Vector> = campus.checkpoints().chain(runway).collect();
    let mut plots: Vec<Tile> = campus.plots.bounds().tiles().collect();
    let mut placed: Vec<Obstacle> = Vec::new();
    for kind in ObstacleKind::ALL {
        let wanted = placed.len() + usize::from(*kind.among(&campus.obstacles));
        random.shuffle(&mut plots);
        for position in plots.iter().filter_map(|&plot| place_on(kind, plot, campus, random)) {
            let obstacle = Obstacle { kind, position, broken: None };
            if placed.len() < wanted
                && obstacle.can_be_passed(campus)
                && !clearings.iter().any(|clearing| clearing.is_within(CLEARING, position))
                && !placed.iter().any(|other| other.position.is_within(SPACING, position))
            {
                placed.push(obstacle);
            }
        }
    }
    placed
}

/// Where on `plot` one would stand, if it belongs there.
fn place_on(kind: ObstacleKind, plot: Tile, campus: &Campus, random: &mut Random) -> Option<Vector> {
    let (surface, middle) = (campus.plot(plot), middle_of(plot));
    let beside = |is_wanted: fn(Surface) -> bool| {
        let neighbour = plot.neighbours().into_iter().find(|&next| is_wanted(campus.plot(next)))?;
        (surface == Surface::Lawn).then(|| middle + (middle_of(neighbour) - middle) / 4)
    };
    // Traffic keeps to the middles of the lanes, so the line between them is free.
    let corner = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| campus.plot(plot + Tile::new(x, y)));
    let between_lanes = (corner == [Surface::Road; 4]).then(|| middle + Vector { x: PLOT.0, y: PLOT.0 } / 2);
    let on_paving = (surface == Surface::Paving).then_some(middle);
    let stray = Vector { x: random.within(-7..=7), y: random.within(-7..=7) } * Distance::PIXEL.0;
    match kind {
        ObstacleKind::Tent => (surface == Surface::Lawn).then_some(middle),
        ObstacleKind::Gate => between_lanes.filter(|_| random.chance(50)).or(on_paving),
        ObstacleKind::Bench => beside(|next| matches!(next, Surface::Paving | Surface::Pond)),
        ObstacleKind::LampPost => beside(|next| next.is_road() || next == Surface::Paving),
        ObstacleKind::EmergencyLamp => on_paving.map(|middle| middle + stray).or(beside(Surface::is_road)),
        ObstacleKind::Bin => {
            between_lanes.filter(|_| random.chance(30)).or(on_paving).map(|place| place + stray / 3)
        }
        ObstacleKind::Tree => (surface == Surface::Lawn).then_some(middle + stray),
    }
}

pub(crate) fn repair(obstacles: &mut Shared<Vec<Obstacle>>, buggy: &Car, now: Ticks) {
    let is_due = |obstacle: &Obstacle| {
        obstacle.broken.is_some_and(|since| now.since(since) >= tuning().crashes.repair_ticks)
            && !obstacle.position.is_within(OUT_OF_SIGHT, buggy.position)
    };
    if let Some(index) = obstacles.iter().position(is_due) {
        obstacles.edit(|obstacles| obstacles[index].broken = None);
    }
}
