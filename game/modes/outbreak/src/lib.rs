//! Outbreak: zombie tag among robots in a fenced city, played in turns that are short enough to play live.
//!
//! Each module uses only those above it:
//!
//! | Module | Holds |
//! |---|---|
//! | `tuning`, `city` | The designer's numbers and maps |
//! | `board` | The robots and things, which is all that is in plain sight |
//! | `events`, `seats` | What the rules announce; who plays which robot, and their keys |
//! | `minds` | What the computer's robots decide |
//! | `rules` | The systems that change the board |
//! | `director` | The count before a game, its outcome and record, and the tutorial |
//! | `state`, `tick` | One struct of all those parts, and the systems in order |
//! | `checkpoint`, `soundness` | What a save keeps, and which snapshots are refused |
//! | `hud`, `scene`, `bots` | Read-only: what is shown, and what a seat would press |

#![deny(clippy::float_arithmetic, clippy::iter_over_hash_type, clippy::print_stdout, clippy::print_stderr)]

mod board;
mod bots;
mod checkpoint;
mod city;
mod director;
mod events;
pub mod hud;
mod minds;
mod rules;
mod scene;
mod seats;
mod soundness;
mod state;
#[cfg(test)]
mod tests;
mod tick;
mod tuning;

use serde::Serialize;
use tandem_core::{
    Controls, Outcome, Party, PlayerId, Progress as _, Question, Rulebook, Rules, Start, Tally, Ticks,
    scene::Scene,
};

use self::{
    bots::{Brain, View},
    city::City,
    director::tutorial,
    seats::Roster,
};
pub use self::{checkpoint::Progress, state::Outbreak};

impl Rulebook for Outbreak {
    type Options = ();
    type Progress = Progress;
    type Hud = hud::Hud;
    type Brain = Brain;

    const QUESTIONS: &[Question] = seats::QUESTIONS;
    const HAS_RETRIES: bool = false;

    fn levels() -> u32 {
        City::all().len() as u32
    }

    fn level_name(index: usize) -> Option<&'static str> {
        City::all().get(index).map(|city| city.name.as_str())
    }

    fn tuning() -> impl Serialize {
        (tuning::tuning(), city::maps())
    }

    fn new(start: &Start<Self>) -> Self {
        if let Some(progress) = &start.progress {
            return checkpoint::resume(start, progress);
        }
        let mut state = Self::empty(start, Roster::of(start), Ticks::ZERO);
        let Self { board, supply, director, log, .. } = &mut state;
        if start.is_tutorial {
            tutorial::open(director, board, supply, log);
        } else {
            (0..board.most_things()).for_each(|_| _ = supply.spawn_anywhere(board));
        }
        state
    }

    fn began_with(&self, start: &Start<Self>) -> bool {
        (start.level, start.is_tutorial)
            == (u32::from(self.board.level) + 1, self.director.lesson.is_some())
            && start.party == self.roster.party
            // The roles are the game's own to know once a player has come or gone.
            && (!start.is_tutorial || Roster::of(start) == self.roster)
    }

    fn events(&self) -> &[impl Serialize] {
        &self.log.events
    }

    fn progress(&self, seat: PlayerId) -> Option<(Progress, Option<u32>)> {
        let progress = checkpoint::save(self);
        Some((if seat == PlayerId::One { progress } else { progress.mirrored() }, None))
    }

    fn scene(&self, viewer: PlayerId) -> Scene<hud::Hud> {
        scene::scene(self, viewer)
    }

    fn view(&self, seat: PlayerId) -> View<'_> {
        View { board: &self.board, robot: self.roster.robot_of(seat), lesson: self.director.lesson }
    }
}

impl Rules for Outbreak {
    fn step(&mut self, controls: [Controls; 2]) {
        tick::run(self, controls);
    }

    fn impossible_part(&self) -> Option<&'static str> {
        soundness::impossible_part(self)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.director.outcome(&self.board)
    }

    fn figures(&self) -> Vec<(&'static str, u32)> {
        let standing = [("turns", self.board.turn()), ("survivors", self.board.survivors().count() as u32)];
        standing.into_iter().chain(self.director.record.deeds_of_all.counts()).collect()
    }

    fn tally(&self, seat: PlayerId) -> Option<Tally> {
        let deeds = self.deeds_of(seat)?;
        let outcome = self.outcome_for(seat)?;
        Some(Tally {
            score: Some(deeds.score(outcome)),
            counts: deeds.counts().into(),
            ..Tally::new(outcome)
        })
    }

    fn swap_seats(&mut self) {
        self.roster.roles.reverse();
        self.inputs.reverse();
        self.director.record.deeds.reverse();
    }

    fn set_party(&mut self, party: Party) {
        self.roster.party = party;
    }

    fn played(&self) -> Ticks {
        self.board.now
    }

    fn place(&self) -> String {
        checkpoint::save(self).place(self.board.level.into())
    }
}
