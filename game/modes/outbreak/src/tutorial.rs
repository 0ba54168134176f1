//! The tutorial: one player, who cannot be caught, plays a survivor and then a zombie.

use serde::{Deserialize, Serialize};

use super::{
    Outbreak,
    board::Board,
    events::CueKind,
    robot::{Cause, Kind, MOVE, RobotId},
    tuning::tuning,
};
use tandem_core::{Ticks, geometry::Tile, scene};

const PUPIL: RobotId = RobotId(1);
/// The survivor who stands in the street to be infected.
const DUMMY: RobotId = RobotId(2);
/// The first zombie, the pupil, the dummy, one more survivor, and the medic.
pub(crate) const ROBOTS: usize = 5;

/// How far from the pupil a lesson puts its thing.
const ERRAND_STEPS: u32 = 5;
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
            Self::Fetch => "You are the robot in the ring. Walk to the thing with {move}.",
            Self::Deliver => {
                "Carry it into the Safe Zone, whose walls keep zombies out. In a real game you cannot stay long."
            }
            Self::Dash => {
                "Fetch the next, and hold {dodge} on the way to dash. Your speed earns the dashes back."
            }
            Self::Outlast => {
                "A zombie is twice as fast as you, but it overheats. Keep clear until its bar is full."
            }
            Self::Throw => {
                "Pick up a thing. When the zombie comes near and is in your sights, throw it with {primary}."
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

impl Outbreak {
    pub(crate) fn open_the_tutorial(&mut self) {
        let board = &mut self.board;
        board.robots.drain(ROBOTS - 1..board.robots.len() - 1);
        (board.now, board[PUPIL].dodge, board[DUMMY].dodge) = (Board::opening(), 100, 0);
        self.lesson = Some(Lesson::Fetch);
        self.teach();
    }

    pub(crate) fn teach(&mut self) {
        let Some(lesson) = self.lesson else { return };
        let next = self.after(lesson);
        if next != lesson {
            self.lesson = Some(next);
            self.cue(CueKind::Learnt, PUPIL);
            self.set_up(next);
        }
        if !matches!(next, Lesson::Outlast | Lesson::Throw) {
            self.board[RobotId::FIRST_ZOMBIE].stop(Cause::Waking, Ticks::ZERO);
        }
        // The medic waits for the lesson on it, and then never runs out of cures.
        if let Some(id) = self.board.medic() {
            match &mut self.board[id].kind {
                Kind::Medic { hit_points, .. } if next == Lesson::Cure => {
                    *hit_points = tuning().medic.hit_points
                }
                _ => self.board[id].stop(Cause::Working, Ticks::ZERO),
            }
        }
        if next <= Lesson::Throw
            && self.board.things().next().is_none()
            && let Some(square) = self.errand()
        {
            self.put_a_thing_on(square);
            self.cue_on(CueKind::Dropped, square);
        }
    }

    /// The lesson that follows, once this one has been learnt.
    fn after(&self, lesson: Lesson) -> Lesson {
        let (pupil, zombie) = (&self.board[PUPIL], &self.board[RobotId::FIRST_ZOMBIE]);
        match lesson {
            Lesson::Fetch if pupil.carrying.is_some() => Lesson::Deliver,
            Lesson::Deliver if self.board.delivered > 0 => Lesson::Dash,
            Lesson::Dash if pupil.stride.is_dash => Lesson::Outlast,
            Lesson::Outlast if zombie.halt.is_some_and(|halt| halt.cause == Cause::Overheated) => {
                Lesson::Throw
            }
            // The pupil is never turned behind walls that no zombie may be inside.
            Lesson::Throw if self.record.deeds_of_all.hits > 0 && !self.board.is_sheltered(pupil) => {
                Lesson::Hunt
            }
            Lesson::Hunt if self.board[DUMMY].is_zombie() => Lesson::Cure,
            Lesson::Cure if pupil.is_survivor() => Lesson::Over,
            _ => lesson,
        }
    }

    fn set_up(&mut self, lesson: Lesson) {
        match lesson {
            Lesson::Dash => self.board[PUPIL].spare = self.board[PUPIL].most_dashes() * MOVE,
            Lesson::Hunt => {
                self.board.lying.clear();
                self.infect(PUPIL);
                if let Some(square) = self.errand() {
                    self.board[DUMMY].square = square;
                    self.cue(CueKind::Dropped, DUMMY);
                }
            }
            _ => {}
        }
    }

    /// A square a short walk from the pupil, and from the Safe Zone.
    fn errand(&self) -> Option<Tile> {
        let (city, from) = (self.board.city(), self.board[PUPIL].square);
        let misfit = |&square: &Tile| {
            city.walk.between(from, square).abs_diff(ERRAND_STEPS) + city.steps_home(square).abs_diff(4)
        };
        city.streets()
            .filter(|square| square.y < ROWS_IN_VIEW)
            .min_by_key(|square| (misfit(square), square.y.abs_diff(from.y)))
    }
}
