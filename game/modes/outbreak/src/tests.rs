//! A street to set scenes in, and the tests of the cities themselves.

mod difficulty;
mod input;
mod medic;
mod minds;
mod seats;
mod soundness;
mod talk;
mod things;
mod zombies;

use tandem_core::geometry::{Angle, Tile};
use tandem_core::snapshot::{decode, encode};
use tandem_core::{
    Brain as _, Button, Controls, Input, Outcome, Party, Picks, PlayerId, Random, Rulebook, Rules, Start,
    Ticks,
};

use crate::board::{Board, Cause, Duty, Halt, Kind, Robot, RobotId};
use crate::bots::Brain;
use crate::city::{self, BOUNDS, City, Direction};
use crate::events::Event;
use crate::minds::think;
use crate::rules::{infection, movement};
use crate::seats::{Role, Roster, Skill};
use crate::state::Outbreak;
use crate::tuning::tuning;

const ZERO: RobotId = RobotId::FIRST_ZOMBIE;
/// The first seat's, when it plays a survivor.
const BOLT: RobotId = RobotId(1);
const PIP: RobotId = RobotId(2);
const DOC: RobotId = RobotId(7);

/// The Safe Zone's left column, and the pavement beside it.
const INSIDE: Tile = Tile::new(10, 6);
const DOORSTEP: Tile = Tile::new(9, 6);

/// A square of the street that runs along the whole top of Market Square.
fn street(x: i32) -> Tile {
    Tile::new(x, 0)
}

fn towards(direction: Direction) -> Input {
    Input::default().with_heading(Some(direction.angle()))
}

fn start(role: &str) -> Start<Outbreak> {
    let picks = [Picks::default().with("role", role).with("difficulty", "hard"), Picks::default()];
    Start { picks, ..Start::new(1, 1, Party::Solo) }
}

fn begin_turn(state: &mut Outbreak) {
    movement::begin_turn(&mut state.board, state.roster, &mut state.wandering, &mut state.log);
}

/// Market Square at its first turn, with nothing lying about, and every robot switched off in a far corner.
struct TestGame {
    state: Outbreak,
    held: Input,
}

impl TestGame {
    fn new(role: &str) -> Self {
        let mut state = Outbreak::new(&start(role));
        (state.board.now, state.roster.skill) = (Board::opening(), Skill::Idle);
        state.board.lying.clear();
        for robot in &mut state.board.robots {
            let halt = Halt { cause: Cause::Waking, since: Ticks::ZERO, turns_left: u8::MAX };
            *robot = Robot { halt: Some(halt), ..Robot::new(robot.kind, Tile::new(23, 12), 11, 0) };
            robot.grace_turns = u8::MAX;
        }
        Self { state, held: Input::default() }
    }

    /// With the street drawn from its left end: robots by their initials, and `*` for a thing.
    fn on_street(role: &str, signs: &str) -> Self {
        let mut game = Self::new(role);
        for (square, sign) in (0..).map(street).zip(signs.chars()) {
            if let Some(index) = "ZBPD".find(sign) {
                game.place([ZERO, BOLT, PIP, DOC][index], square);
            } else if sign == '*' {
                game.put_a_thing_on(square);
            }
        }
        game
    }

    /// Switches a robot on, with no dash saved and no chance to dodge.
    fn place(&mut self, id: RobotId, square: Tile) -> &mut Robot {
        let robot = &mut self.state.board[id];
        *robot = Robot { spare: 0, ..Robot::new(robot.kind, square, 11, 0) };
        robot
    }

    fn put_a_thing_on(&mut self, square: Tile) {
        self.state.supply.spawn_on(&mut self.state.board, square);
    }

    fn turn_into_a_zombie(&mut self, id: RobotId) {
        infection::infect(&mut self.state.board, id, &mut self.state.log);
    }

    fn give_a_thing(&mut self, id: RobotId) {
        self.state.board[id].carrying = Some(self.state.supply.new_thing(&self.state.board));
    }

    /// Turns the last survivors, where they stand switched off.
    fn infect(&mut self, count: u8) {
        (DOC.0 - count..DOC.0).for_each(|id| self.state.board[RobotId(id)].kind = Kind::NEW_ZOMBIE);
    }

    fn ticks(&mut self, count: u32, input: Input) {
        for _ in 0..count {
            let before = std::mem::replace(&mut self.held, input);
            self.state.step([Controls { now: input, before }, Controls::default()]);
        }
    }

    fn turns(&mut self, count: u32, input: Input) {
        self.ticks(count * tuning().turns.ticks.0, input);
    }

    fn wait(&mut self, turns: u32) {
        self.turns(turns, Input::default());
    }

    fn robot(&self, id: RobotId) -> &Robot {
        &self.state.board[id]
    }

    fn medic(&self) -> (u8, Duty) {
        let Kind::Medic { hit_points, duty } = self.robot(DOC).kind else { panic!("the medic is not one") };
        (hit_points, duty)
    }
}

#[test]
fn every_city_is_24_by_13_and_a_zombie_can_reach_each_of_its_streets() {
    for city in City::all() {
        assert_eq!((city.signs.bounds().width, city.signs.bounds().height), (24, 13));
        let is_unbuilt = |&square: &Tile| city.buildings.iter().all(|(plot, _)| !plot.contains(square));
        for square in BOUNDS.tiles().filter(is_unbuilt) {
            assert!(city.is_open(square), "{} {square:?}", city.name);
            let is_reached = city.chase.between(city.zombie_spawn, square) < 100;
            assert_eq!(is_reached, !city.safe_zone.contains(square), "{} {square:?}", city.name);
        }
        assert!(city.lamps.iter().all(|&lamp| city.is_street(lamp)), "{}", city.name);
    }
}

#[test]
fn one_robot_starts_as_a_zombie_and_each_is_dealt_a_speed_and_a_dodge() {
    let robots = |seed| Outbreak::new(&Start { seed, ..start("watch") }).board.robots;
    let dealt = |seed| robots(seed).iter().map(|robot| (robot.speed, robot.dodge)).collect::<Vec<_>>();
    let count = |is_one: fn(&Robot) -> bool| robots(1).into_iter().filter(is_one).count();
    assert_eq!((robots(1).len(), count(Robot::is_zombie), count(Robot::is_survivor)), (8, 1, 6));
    assert!(dealt(1) == dealt(1) && dealt(1) != dealt(2));
    assert!(dealt(1).iter().any(|robot| robot.0 != dealt(1)[0].0));
    assert!(dealt(1).iter().any(|robot| robot.1 != dealt(1)[0].1));
}

#[test]
fn play_goes_in_turns_that_leave_every_robot_on_a_square_at_most_two_moves_away() {
    let mut game = TestGame { state: Outbreak::new(&start("watch")), held: Input::default() };
    game.wait(tuning().turns.opening);
    for _ in 0..60 {
        let before = game.state.board.clone();
        game.ticks(1, Input::default());
        let routes = |game: &TestGame| {
            Vec::from_iter(game.state.board.robots.iter().map(|robot| robot.plan.route.clone()))
        };
        let decided = routes(&game);
        game.ticks(tuning().turns.ticks.0 - 1, Input::default());
        assert_eq!(routes(&game), decided);
        for (id, robot) in game.state.board.all() {
            assert_eq!(robot.position(), city::middle(robot.square));
            assert!(robot.square.steps_to(before[id].square) <= 2 * u32::from(before[id].steps_a_move()));
        }
    }
}
