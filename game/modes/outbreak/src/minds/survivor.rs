//! The survivor's mind: the cheapest trip to a thing and home, round wherever a zombie could be by then.
//!
//! It searches the ways of spending its next [`LOOKAHEAD`] steps, waiting included. A step costs what is then left
//! of the trip, and more within a zombie's reach. How soon it gets to each step depends on its speed, and how
//! much it minds that reach on its dodge.

use tandem_core::geometry::Tile;

use crate::board::{Board, LOOKAHEAD, MOVE, Plan, Robot, RobotId};
use crate::city::{self, City, Direction};
use crate::tuning::tuning;

/// Deeper than this many squares inside a zombie's reach is no worse.
const DEEPEST: u32 = 4;
/// Only so many of the cheapest trips are followed a step further.
const MOST_TRIPS: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Leg {
    Out,
    Back,
    Done,
}

/// One way of spending the steps so far, where `None` is a wait.
#[derive(Clone, Copy)]
struct Trip {
    square: Tile,
    leg: Leg,
    cost: u32,
    steps: [Option<Direction>; LOOKAHEAD],
}

struct Planner<'a> {
    robot: &'a Robot,
    city: &'static City,
    /// Where the things are that nobody else would get to first.
    things: Vec<Tile>,
    /// Where it waits for one while there is none.
    post: Tile,
    /// Each zombie's square, and its reach by the time of each step.
    zombies: Vec<(Tile, [u32; LOOKAHEAD])>,
}

pub(super) fn think(board: &Board, id: RobotId, short_by: u32) -> Plan {
    let (robot, planner) = (&board[id], Planner::new(board, id, short_by));
    let route: Vec<_> = planner.cheapest().steps.into_iter().map_while(|step| step).collect();
    let is_pressed = (0..3).any(|step| planner.danger(robot.square, step) > 0);
    let dashes =
        route.len() > 1 && robot.dashes() > 0 && (is_pressed || robot.dashes() == robot.most_dashes());
    let end = Direction::end_of(&route[..route.len().min(1 + usize::from(dashes))], robot.square);
    let is_cornered = |zombie: &Robot| {
        let steps = planner.city.chase.between(zombie.square, end);
        zombie.halt.is_none() && zombie.reach().next() >= Some(steps + short_by)
    };
    let throws = robot.is_survivor()
        && robot.dodge < tuning().minds.daring_dodge
        && board.throw_target(id).is_some_and(|zombie| is_cornered(&board[zombie]));
    Plan { route, dashes, throws, ..Plan::default() }
}

impl<'a> Planner<'a> {
    fn new(board: &'a Board, id: RobotId, short_by: u32) -> Self {
        let (robot, city) = (&board[id], board.city());
        let forecast = |zombie: &Robot| {
            let reach: Vec<_> = zombie.reach().take(LOOKAHEAD).collect();
            (zombie.square, std::array::from_fn(|step| reach[turn_of(robot, step)].saturating_sub(short_by)))
        };
        // The medic has nothing to fear.
        let feared = board.zombies().filter(|_| robot.is_survivor());
        let zombies = feared.map(|(_, zombie)| forecast(zombie)).collect();
        let post = city.lamps[usize::from(id.0) % city.lamps.len()];
        Self { robot, city, things: unclaimed(board, id), post, zombies }
    }

    fn cheapest(&self) -> Trip {
        let leg = if self.robot.carrying.is_some() { Leg::Back } else { Leg::Out };
        let mut trips = vec![Trip { square: self.robot.square, leg, cost: 0, steps: [None; LOOKAHEAD] }];
        for step in 0..LOOKAHEAD {
            trips = self.lengthened(&trips, step);
        }
        trips[0]
    }

    /// The cheapest trip to each square and leg that one more step comes to. Both lists have the cheapest first.
    fn lengthened(&self, trips: &[Trip], step: usize) -> Vec<Trip> {
        let mut reached = [Leg::Out, Leg::Back, Leg::Done].map(|_| city::grid(false));
        let mut longer = Vec::new();
        for trip in trips {
            let directions = if trip.leg == Leg::Done { &[][..] } else { &Direction::ALL };
            for direction in [None].into_iter().chain(directions.iter().copied().map(Some)) {
                let square = direction.map_or(trip.square, |direction| direction.of(trip.square));
                let Some(leg) = self.leg_on(square, trip.leg, direction.is_some()) else { continue };
                if reached[leg as usize].get(square) == Some(false) {
                    reached[leg as usize].set(square, true);
                    let mut steps = trip.steps;
                    steps[step] = direction;
                    longer.push(Trip { square, leg, cost: trip.cost + self.cost(square, leg, step), steps });
                }
            }
        }
        longer.sort_by_key(|trip| trip.cost);
        longer.truncate(MOST_TRIPS);
        longer
    }

    /// How the trip stands after a step on to `square` or a wait there, if that is allowed.
    fn leg_on(&self, square: Tile, leg: Leg, is_step: bool) -> Option<Leg> {
        match leg {
            _ if is_step && !self.city.is_open(square) => None,
            Leg::Out if self.things.contains(&square) => Some(Leg::Back),
            _ if self.city.is_street(square) => Some(leg),
            Leg::Out => (!is_step || self.robot.stay_left() > 0).then_some(leg),
            Leg::Back | Leg::Done => Some(Leg::Done),
        }
    }

    fn cost(&self, square: Tile, leg: Leg, step: usize) -> u32 {
        let city = self.city;
        let via = |goal: Tile| city.walk.between(square, goal) + city.steps_home(goal);
        let left = match leg {
            Leg::Out => self.things.iter().map(|&thing| via(thing)).min().unwrap_or_else(|| via(self.post)),
            Leg::Back => city.steps_home(square),
            Leg::Done => return 0,
        };
        // Better to leave the Safe Zone at a moment of its own choosing than to be marched out.
        let overstays = city.safe_zone.contains(self.robot.square) && step >= self.robot.stay_left().into();
        let danger =
            if overstays && !city.is_street(square) { 2 * DEEPEST } else { self.danger(square, step) };
        let nearness = (LOOKAHEAD - step) as u32;
        let fear = tuning().minds.fear * u32::from(100 - self.robot.dodge);
        left * 100 * LOOKAHEAD as u32 + danger * nearness * fear
    }

    fn danger(&self, square: Tile, step: usize) -> u32 {
        let depth = |&(from, reach): &(Tile, [u32; LOOKAHEAD])| match reach[step] {
            0 => 0,
            reach => (reach + 1).saturating_sub(self.city.chase.between(from, square)).min(DEEPEST),
        };
        self.zombies.iter().map(depth).sum()
    }
}

/// In which turn from now, counting from 0, a robot that hurried would take its step of that number.
fn turn_of(robot: &Robot, step: usize) -> usize {
    let steps_by = |turn: usize| {
        let saved = usize::from(robot.spare) + turn * usize::from(robot.speed - MOVE);
        turn + 1 + (saved / usize::from(MOVE)).min(turn + 1)
    };
    (0..step).find(|&turn| steps_by(turn) > step).unwrap_or(step)
}

/// The things that are left for a robot once each other that is on the move with empty hands has claimed its nearest.
fn unclaimed(board: &Board, id: RobotId) -> Vec<Tile> {
    let mut things: Vec<_> = board.lying_squares().collect();
    let steps = |robot: RobotId, thing| (board.city().walk.between(board[robot].square, thing), robot);
    let is_fetching =
        |robot: &Robot| !robot.is_zombie() && robot.carrying.is_none() && robot.stride.steps_taken > 0;
    for (rival, _) in board.all().filter(|&(other, robot)| other != id && is_fetching(robot)) {
        let nearest = things.iter().copied().min_by_key(|&thing| steps(rival, thing));
        things.retain(|&thing| Some(thing) != nearest || steps(id, thing) < steps(rival, thing));
    }
    things
}
