//! What RIC Racers gives to the code that all modes share.

use serde::Serialize;
use tandem_core::geometry::Vector;
use tandem_core::scene::{Scene, SpriteId};
use tandem_core::{
    Controls, Input, Outcome, Party, Phrase, PlayerId, Question, Rulebook, Rules, Start, Tally, Ticks,
};

use crate::ai::View;
use crate::bots::Brain;
use crate::campus::Campus;
use crate::checkpoint::{self, Progress};
use crate::director::Phase;
use crate::scene::{self, hud::Hud};
use crate::settings::{DIFFICULTY, SIDE, Settings};
use crate::state::Racers;
use crate::tuning::tuning;
use crate::{soundness, tick};

impl Rulebook for Racers {
    type Options = ();
    type Progress = Progress;
    type Hud = Hud;
    type Brain = Brain;

    const QUESTIONS: &[Question] = &[DIFFICULTY, SIDE];
    const HAS_RETRIES: bool = false;

    fn levels() -> u32 {
        Campus::all().len() as u32
    }

    fn level_name(index: usize) -> Option<&'static str> {
        Campus::all().get(index).map(|campus| campus.name.as_str())
    }

    fn tuning() -> impl Serialize {
        (tuning(), Campus::all())
    }

    fn new(start: &Start<Self>) -> Self {
        match &start.progress {
            Some(progress) => checkpoint::resume(Settings::of(start), progress),
            None => Self::on_the_grid(Settings::of(start), Ticks::ZERO, None),
        }
    }

    fn began_with(&self, start: &Start<Self>) -> bool {
        // Who drove first is the game's own to know once a player has come or gone.
        Settings { first_driver: self.settings.first_driver, ..Settings::of(start) } == self.settings
    }

    fn events(&self) -> &[impl Serialize] {
        &self.log.events
    }

    fn progress(&self, seat: PlayerId) -> Option<(Progress, Option<u32>)> {
        Some((checkpoint::save(self, seat)?, None))
    }

    fn scene(&self, viewer: PlayerId) -> Scene<Hud> {
        scene::of(self, viewer)
    }

    fn view(&self, seat: PlayerId) -> View<'_> {
        self.view_from(self.side_of(seat))
    }
}

impl Rules for Racers {
    fn step(&mut self, controls: [Controls; 2]) {
        tick::run(self, controls);
    }

    fn impossible_part(&self) -> Option<&'static str> {
        soundness::impossible_part(self)
    }

    fn outcome(&self) -> Option<Outcome> {
        if let Phase::Over(outcome) = self.phase { Some(outcome) } else { None }
    }

    fn figures(&self) -> Vec<(&'static str, u32)> {
        self.director.first_round.as_ref().unwrap_or(&self.director.record).figures()
    }

    fn tally(&self, seat: PlayerId) -> Option<Tally> {
        Some(self.escape_of(seat)?.tally(self.outcome_for(seat)?))
    }

    fn swap_seats(&mut self) {
        self.settings.first_driver.swap();
        self.log.cues.swap_seats();
    }

    fn set_party(&mut self, party: Party) {
        self.settings.party = party;
    }

    /// A driver has no hand to point with, so each phrase is about where they are.
    fn place_meant(&self, seat: PlayerId, phrase: Phrase, _: Input) -> Option<Vector> {
        Some(self.cars.get(self.side_of(seat)).filter(|_| phrase == Phrase::GoHere)?.position)
    }

    fn speaker(&self, seat: PlayerId, viewer: PlayerId) -> Option<(SpriteId, Vector)> {
        let view = self.view_from(self.side_of(viewer));
        Some((seat.into(), if seat == viewer { view.car() } else { view.opponent() }?.position))
    }

    fn played(&self) -> Ticks {
        self.now
    }

    fn place(&self) -> String {
        match self.is_duel() {
            true => format!("Round {}", 1 + u8::from(self.director.first_round.is_some())),
            false => format!("Lap {}", self.director.record.laps + 1),
        }
    }
}
