//! The tutorial: one player, who cannot be caught, plays a survivor and then a zombie.

use serde::{Deserialize, Serialize};
use tandem_core::{Ticks, geometry::Tile, scene};

use super::{Director, Record};
use crate::board::{Board, Cause, Kind, MOVE, RobotId};
use crate::events::{CueKind, Log};
use crate::rules::{infection, things::Supply};
use crate::tuning::tuning;

const PLAYER: RobotId = RobotId(1);
/// The survivor who stands in the street to be infected.
const DUMMY: RobotId = RobotId(2);
/// The first zombie, the player, the dummy, one more survivor, and the medic.
pub(crate) const ROBOTS: usize = 5;

/// How far from the player a lesson puts its thing.
const NEARBY_STEPS: u32 = 5;
/// The lesson's words cover those below.
const ROWS_IN_VIEW: i32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Lesson {
    Fetch,
    Deliver,
    Dash,
    Outlast,
    Throw,
    Hunt,
    Cure,
    Over,
}

impl Lesson {
    pub(crate) fn shown(self) -> Option<scene::Lesson> {
        let text = match self {
            Self::Fetch => {
                "You are in the ring. A beacon can end the outbreak, but needs parts: walk to the green one with {move}."
            }
            Self::Deliver => {
                "Carry it to the beacon in the Safe Zone, whose walls keep zombies out. In a real game you cannot stay long."
            }
            Self::Dash => {
                "Fetch the next part, and hold {dodge} on the way to dash. Your speed earns the dashes back."
            }
            Self::Outlast => {
                "A zombie is twice as fast as you, but it overheats. Keep clear until its bar is full."
            }
            Self::Throw => {
                "Pick up a part. When the zombie comes near and is in your sights, throw it with {primary}."
            }
            Self::Hunt => {
                "Whoever fails to dodge a tag plays on as a zombie. Try it: run down the survivor in the street."
            }
            Self::Cure => {
                "The zombies have caught up, so the medic has stopped gathering. Meet it, and be cured."
            }
            Self::Over => return None,
        };
        Some(scene::Lesson { number: self as u8 + 1, count: Self::Over as u8, text: text.into() })
    }
}

/// Turns a new game into the first lesson.
pub(crate) fn open(director: &mut Director, board: &mut Board, supply: &mut Supply, log: &mut Log) {
    board.robots.drain(ROBOTS - 1..board.robots.len() - 1);
    (board.now, board[PLAYER].dodge, board[DUMMY].dodge) = (Board::opening(), 100, 0);
    director.lesson = Some(Lesson::Fetch);
    teach(director, board, supply, log);
}

pub(crate) fn teach(director: &mut Director, board: &mut Board, supply: &mut Supply, log: &mut Log) {
    let Some(lesson) = director.lesson else { return };
    let next = after(lesson, board, &director.record);
    if next != lesson {
        director.lesson = Some(next);
        log.cue(CueKind::Learnt, board, PLAYER);
        set_up(board, next, log);
    }
    if !matches!(next, Lesson::Outlast | Lesson::Throw) {
        board[RobotId::FIRST_ZOMBIE].stop(Cause::Waking, Ticks::ZERO);
    }
    // The medic waits for the lesson on it, and then never runs out of cures.
    if let Some(id) = board.medic() {
        match &mut board[id].kind {
            Kind::Medic { hit_points, .. } if next == Lesson::Cure => *hit_points = tuning().medic.hit_points,
            _ => board[id].stop(Cause::Working, Ticks::ZERO),
        }
    }
    if next <= Lesson::Throw
        && board.things().next().is_none()
        && let Some(square) = square_nearby(board)
    {
        supply.spawn_on(board, square);
        log.cue_on(CueKind::Dropped, board, square);
    }
}

/// The lesson that follows, once this one has been learnt.
fn after(lesson: Lesson, board: &Board, record: &Record) -> Lesson {
    let (player, zombie) = (&board[PLAYER], &board[RobotId::FIRST_ZOMBIE]);
    match lesson {
        Lesson::Fetch if player.carrying.is_some() => Lesson::Deliver,
        Lesson::Deliver if board.delivered > 0 => Lesson::Dash,
        Lesson::Dash if player.stride.is_dash => Lesson::Outlast,
        Lesson::Outlast if zombie.halt.is_some_and(|halt| halt.cause == Cause::Overheated) => Lesson::Throw,
        // The player is never turned behind walls that no zombie may be inside.
        Lesson::Throw if record.deeds_of_all.hits > 0 && !board.is_sheltered(player) => Lesson::Hunt,
        Lesson::Hunt if board[DUMMY].is_zombie() => Lesson::Cure,
        Lesson::Cure if player.is_survivor() => Lesson::Over,
        _ => lesson,
    }
}

fn set_up(board: &mut Board, lesson: Lesson, log: &mut Log) {
    match lesson {
        Lesson::Dash => board[PLAYER].spare = board[PLAYER].most_dashes() * MOVE,
        Lesson::Hunt => {
            board.lying.clear();
            infection::infect(board, PLAYER, log);
            if let Some(square) = square_nearby(board) {
                board[DUMMY].square = square;
                log.cue(CueKind::Dropped, board, DUMMY);
            }
        }
        _ => {}
    }
}

/// A square a short walk from the player, and from the Safe Zone.
fn square_nearby(board: &Board) -> Option<Tile> {
    let (city, from) = (board.city(), board[PLAYER].square);
    let misfit = |&square: &Tile| {
        city.walk.between(from, square).abs_diff(NEARBY_STEPS) + city.steps_home(square).abs_diff(4)
    };
    city.streets()
        .filter(|square| square.y < ROWS_IN_VIEW)
        .min_by_key(|square| (misfit(square), square.y.abs_diff(from.y)))
}
