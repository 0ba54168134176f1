//! Outbreak's bots, which press a seat's keys. `skilled` and `novice` have the mind of whatever its robot is.

mod obeying;

use std::collections::VecDeque;

use tandem_core::{Button, Input, Random, Remark, Requests, geometry::Tile};

use crate::board::{Board, Plan, RobotId};
use crate::city::Direction;
use crate::director::Lesson;
use crate::minds;
use crate::pointing::Claim;
use crate::seats::Skill;
use crate::tuning::tuning;

/// By how many squares `novice` underrates a zombie's reach. This and its being a turn late are fixed: the game is
/// tuned to it, and never it to the game.
const NOVICE_SHORT_BY: u32 = 1;

/// What the player in one seat can know: the whole city, and not the dice.
pub struct View<'a> {
    pub(crate) board: &'a Board,
    pub(crate) robot: Option<RobotId>,
    pub(crate) partner: Option<RobotId>,
    pub(crate) lesson: Option<Lesson>,
}

#[derive(Debug)]
pub struct Brain {
    skill: Skill,
    is_novice: bool,
    /// The board as the last turn began, which is what `novice` decides from.
    last_turn: Option<Board>,
    random: Random,
    requests: Requests<Claim>,
    plan: Plan,
    /// The steps of this turn that it has yet to see taken, each with the square that it starts from.
    steps: VecDeque<(Tile, Direction)>,
}

impl tandem_core::Brain for Brain {
    type View<'a> = View<'a>;

    const NAMES: &[&str] = &["idle", "random", "novice", "skilled"];

    fn named(name: &str, random: Random) -> Option<Self> {
        let skill = [Skill::Idle, Skill::Random, Skill::Skilled, Skill::Skilled]
            [Self::NAMES.iter().position(|&known| known == name)?];
        Some(Self {
            skill,
            is_novice: name == "novice",
            last_turn: None,
            random,
            requests: Requests::default(),
            plan: Plan::default(),
            steps: VecDeque::new(),
        })
    }

    fn hear(&mut self, view: &View, remark: Remark) -> bool {
        self.skill == Skill::Skilled && obeying::hear(&mut self.requests, view, remark)
    }

    fn input(&mut self, view: &View) -> Input {
        let Some(id) = view.robot else { return Input::default() };
        if view.board.is_between_turns() {
            self.decide(view, id);
        }
        let square = view.board[id].square;
        if self.steps.front().is_some_and(|&(from, _)| from != square) {
            self.steps.pop_front();
        }
        Input::default()
            .with_heading(self.steps.front().map(|(_, direction)| direction.angle()))
            .with(Button::Dodge, self.plan.dashes && !self.steps.is_empty())
            .with(Button::Primary, std::mem::take(&mut self.plan.throws))
    }
}

impl Brain {
    /// It knows how its own robot stands, and all else as it stood a turn ago.
    fn think_late(&mut self, board: &Board, id: RobotId) -> Plan {
        // A pause shows the same tick again, and a rematch or a recovery shows another game.
        if self.last_turn.as_ref().is_some_and(|last| last.now == board.now) {
            return self.plan.clone();
        }
        let is_last_turn = |last: &Board| last.now + tuning().turns.ticks == board.now;
        let Some(mut seen) = self.last_turn.replace(board.clone()).filter(is_last_turn) else {
            return Plan::default();
        };
        seen[id] = board[id].clone();
        minds::think_short(&seen, id, NOVICE_SHORT_BY)
    }

    fn decide(&mut self, view: &View, id: RobotId) {
        let robot = &view.board[id];
        if !obeying::is_on_partners_side(view) {
            self.requests = Requests::default();
        }
        let board = obeying::without_the_claim(&self.requests, view.board);
        let own = match self.is_novice {
            true => self.think_late(&board, id),
            false => minds::play_as(self.skill, &board, id, &mut self.random),
        };
        self.plan = obeying::amended(own, &self.requests, view, id);
        if self.skill == Skill::Skilled && view.lesson == Some(Lesson::Throw) && robot.carrying.is_some() {
            self.plan = Plan { throws: true, ..Plan::default() };
        }
        let count = robot.steps_a_move() * (1 + u8::from(self.plan.dashes && robot.dashes() > 0));
        let from = |square: &mut Tile, &direction: &Direction| {
            Some((std::mem::replace(square, direction.of(*square)), direction))
        };
        self.steps = self.plan.route.iter().take(count.into()).scan(robot.square, from).collect();
    }
}
