//! What stands about the campus, where it is put, and what each kind does to a car that hits it.

use serde::{Deserialize, Serialize};

use super::{
    Racers,
    campus::{Campus, PLOT, Surface, middle_of, plot_at},
    car::{self, Car},
    conditions::Condition,
    events::{CueKind, Source},
    hud::Side,
    record::Cause,
    tuning::{EachObstacle, Harm, tuning},
};
use tandem_core::{
    Random, Ticks,
    geometry::{Distance, Tile, TileRect, Vector},
};

/// Between any two, which leaves a car room to pass.
const SPACING: Distance = Distance::pixels(46);
/// Round each checkpoint and each place on the grid.
const CLEARING: Distance = Distance::pixels(56);
/// Nothing is mended within sight of the buggy.
const OUT_OF_SIGHT: Distance = Distance::pixels(420);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Kind {
    Tent,
    Gate,
    Bench,
    EmergencyLamp,
    LampPost,
    Bin,
    Tree,
}

impl Kind {
    /// Those with the fewest places to stand come first, and get their pick.
    pub(crate) const ALL: [Self; 7] =
        [Self::Tent, Self::Gate, Self::Bench, Self::EmergencyLamp, Self::LampPost, Self::Bin, Self::Tree];

    pub(crate) fn among<T>(self, each: &EachObstacle<T>) -> &T {
        match self {
            Self::Tent => &each.tent,
            Self::Gate => &each.gate,
            Self::Bench => &each.bench,
            Self::EmergencyLamp => &each.emergency_lamp,
            Self::LampPost => &each.lamp_post,
            Self::Bin => &each.bin,
            Self::Tree => &each.tree,
        }
    }

    pub(crate) fn harm(self) -> &'static Harm {
        self.among(&tuning().obstacles)
    }

    /// Where on `plot` one would stand, if it belongs there.
    fn place_on(self, plot: Tile, campus: &Campus, random: &mut Random) -> Option<Vector> {
        let (surface, middle) = (campus.plot(plot), middle_of(plot));
        let beside = |is_wanted: fn(Surface) -> bool| {
            let neighbour = plot.neighbours().into_iter().find(|&next| is_wanted(campus.plot(next)))?;
            (surface == Surface::Lawn).then(|| middle + (middle_of(neighbour) - middle) / 4)
        };
        // Traffic keeps to the middles of the lanes, so the line between them is free.
        let corner = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| campus.plot(plot + Tile::new(x, y)));
        let between_lanes =
            (corner == [Surface::Road; 4]).then(|| middle + Vector { x: PLOT.0, y: PLOT.0 } / 2);
        let on_paving = (surface == Surface::Paving).then_some(middle);
        let stray = Vector { x: random.within(-7..=7), y: random.within(-7..=7) } * Distance::PIXEL.0;
        match self {
            Self::Tent => (surface == Surface::Lawn).then_some(middle),
            Self::Gate => between_lanes.filter(|_| random.chance(50)).or(on_paving),
            Self::Bench => beside(|next| matches!(next, Surface::Paving | Surface::Pond)),
            Self::LampPost => beside(|next| next.is_road() || next == Surface::Paving),
            Self::EmergencyLamp => on_paving.map(|middle| middle + stray).or(beside(Surface::is_road)),
            Self::Bin => {
                between_lanes.filter(|_| random.chance(30)).or(on_paving).map(|place| place + stray / 3)
            }
            Self::Tree => (surface == Surface::Lawn).then_some(middle + stray),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Obstacle {
    pub(crate) kind: Kind,
    pub(crate) position: Vector,
    pub(crate) broken: Option<Ticks>,
}

impl Obstacle {
    /// How near the middle of a car can come without touching it.
    pub(crate) fn reach(&self) -> Distance {
        self.kind.harm().radius.distance() + car::RADIUS
    }

    /// Whether a car fits between it and every wall. A narrower gap would be a trap to be wedged in.
    fn can_be_passed(&self, campus: &Campus) -> bool {
        let room = self.reach() + car::RADIUS + Distance::PIXEL * 2;
        let around = TileRect { corner: plot_at(self.position), width: 1, height: 1 }.grown(1);
        around.tiles().filter(|&plot| campus.plot(plot).is_solid()).all(|plot| {
            let (gap, half) = (self.position - middle_of(plot), PLOT.0 / 2);
            let to_the_wall = Vector { x: (gap.x.abs() - half).max(0), y: (gap.y.abs() - half).max(0) };
            to_the_wall.length() >= room
        })
    }
}

pub(crate) fn scatter(campus: &Campus, random: &mut Random) -> Vec<Obstacle> {
    let runway = (0..8).map(|plots| campus.grid_place(Side::Cop) + Vector { x: (PLOT * plots).0, y: 0 });
    let clearings: Vec<Vector> = campus.checkpoints().chain(runway).collect();
    let mut plots: Vec<Tile> = campus.plots.bounds().tiles().collect();
    let mut placed: Vec<Obstacle> = Vec::new();
    for kind in Kind::ALL {
        let wanted = placed.len() + usize::from(*kind.among(&campus.obstacles));
        random.shuffle(&mut plots);
        for position in plots.iter().filter_map(|&plot| kind.place_on(plot, campus, random)) {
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

impl Racers {
    pub(crate) fn hit_obstacle(&mut self, side: Side) {
        let (campus, now) = (self.campus(), self.now);
        let Some(&Car { position, .. }) = self.car(side) else { return };
        let touches = |it: &Obstacle| it.broken.is_none() && it.position.is_within(it.reach(), position);
        let Some(index) = self.obstacles.iter().position(touches) else { return };
        let obstacle @ Obstacle { kind, .. } = self.obstacles[index];
        let Some(car) = self.car_mut(side) else { return };
        let (away, speed) = (obstacle.position.angle_to(position), car.speed());
        let is_gentle = -car::along(car.velocity, away) < tuning().crashes.least_speed.per_tick();
        if kind == Kind::Tree || (is_gentle && kind != Kind::Tent) {
            car.shove(
                Vector::polar(away, obstacle.reach() - obstacle.position.distance_to(position)),
                campus,
            );
            let closing = car.bounce(away);
            return self.crash(side, Cause::Obstacle(kind), away, closing);
        }
        let direction = car.velocity.angle();
        self.obstacles.edit(|obstacles| obstacles[index].broken = Some(now));
        self.cue_at(CueKind::breaking(kind), Source::Obstacle(index), obstacle.position, direction);
        self.suffer(side, kind);
        self.crash(side, Cause::Obstacle(kind), away, speed);
    }

    /// What breaking one does beside damage.
    fn suffer(&mut self, side: Side, kind: Kind) {
        let harm = kind.harm();
        self.record.tents += u32::from(kind == Kind::Tent && side == Side::Buggy);
        let Some(car) = self.car_mut(side).filter(|car| !car.is(Condition::Immunity)) else { return };
        car.velocity = car.velocity * harm.keep_percent / 100;
        match kind {
            Kind::LampPost => car.conditions.set(Condition::Spinning, harm.ticks),
            Kind::Bin => car.conditions.set(Condition::Fouled, harm.ticks),
            Kind::Bench => car.conditions.set(Condition::Airborne, harm.ticks),
            Kind::Gate => car.conditions.set(Condition::Dragging, harm.ticks),
            Kind::EmergencyLamp if side == Side::Buggy => {
                car.conditions.end(Condition::Stealth);
                self.cop.iter_mut().for_each(|cop| cop.conditions.set(Condition::Spurred, harm.ticks));
            }
            Kind::EmergencyLamp | Kind::Tree | Kind::Tent => {}
        }
    }

    pub(crate) fn repair_obstacles(&mut self) {
        let is_due = |obstacle: &Obstacle| {
            obstacle.broken.is_some_and(|since| self.now.since(since) >= tuning().crashes.repair_ticks)
                && !obstacle.position.is_within(OUT_OF_SIGHT, self.buggy.position)
        };
        if let Some(index) = self.obstacles.iter().position(is_due) {
            self.obstacles.edit(|obstacles| obstacles[index].broken = None);
        }
    }
}
