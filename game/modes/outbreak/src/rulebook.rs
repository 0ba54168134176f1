//! What Outbreak gives to the code that all modes share.

use serde::Serialize;
use tandem_core::geometry::Vector;
use tandem_core::scene::{Scene, SpriteId};
use tandem_core::{
    Controls, Input, Outcome, Party, Phrase, PlayerId, Progress as _, Question, Rulebook, Rules, Start,
    Tally, Ticks,
};

use crate::bots::{Brain, View};
use crate::checkpoint::{self, Progress};
use crate::city::{self, City};
use crate::director::tutorial;
use crate::events::Source;
use crate::scene::{self, hud::Hud};
use crate::seats::{QUESTIONS, Roster};
use crate::state::Outbreak;
use crate::tuning::tuning;
use crate::{pointing, soundness, tick};

impl Rulebook for Outbreak {
    type Options = ();
    type Progress = Progress;
    type Hud = Hud;
    type Brain = Brain;

    const QUESTIONS: &[Question] = QUESTIONS;
    const HAS_RETRIES: bool = false;

    fn levels() -> u32 {
        City::all().len() as u32
    }

    fn level_name(index: usize) -> Option<&'static str> {
        City::all().get(index).map(|city| city.name.as_str())
    }

    fn tuning() -> impl Serialize {
        (tuning(), city::maps())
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

    fn scene(&self, viewer: PlayerId) -> Scene<Hud> {
        scene::of(self, viewer)
    }

    fn view(&self, seat: PlayerId) -> View<'_> {
        let [robot, partner] = [seat, seat.partner()].map(|seat| self.roster.robot_of(seat));
        View { board: &self.board, robot, partner, lesson: self.director.lesson }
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
        let score = Some(deeds.score(outcome));
        Some(Tally { score, counts: deeds.counts().into(), ..Tally::new(outcome) })
    }

    fn swap_seats(&mut self) {
        self.roster.roles.reverse();
        self.inputs.reverse();
        self.director.record.deeds.reverse();
    }

    fn set_party(&mut self, party: Party) {
        self.roster.party = party;
    }

    fn place_meant(&self, seat: PlayerId, phrase: Phrase, input: Input) -> Option<Vector> {
        pointing::square_meant(&self.board, self.roster.robot_of(seat), phrase, input).map(city::middle)
    }

    fn speaker(&self, seat: PlayerId, _: PlayerId) -> Option<(SpriteId, Vector)> {
        self.roster.robot_of(seat).map(|id| (Source::Robot(id).into(), self.board[id].position()))
    }

    fn played(&self) -> Ticks {
        self.board.now
    }

    fn place(&self) -> String {
        checkpoint::save(self).place(self.board.level.into())
    }
}
