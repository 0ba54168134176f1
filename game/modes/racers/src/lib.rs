//! RIC Racers, the chase across a college campus: a buggy, the campus police, and no way to win but to last.
//!
//! Each module uses only those above it:
//!
//! | Module | Holds |
//! |---|---|
//! | `tuning`, `campus` | The designer's numbers and maps |
//! | `settings`, `events` | What was chosen for the game, and what the rules announce |
//! | `cars` | Driving, damage and the cop's ram |
//! | `hazards`, `power_ups` | What there is to run into, and to pick up |
//! | `ai`, `director` | The computer's drivers; the rounds, their record and the tutorial |
//! | `state`, `tick` | One struct of all those parts, and the systems in order |
//! | `checkpoint`, `soundness` | What a save keeps, and which snapshots are refused |
//! | `hud`, `scene`, `bots` | Read-only: what is shown, and what a seat would press |

#![deny(clippy::float_arithmetic, clippy::iter_over_hash_type, clippy::print_stdout, clippy::print_stderr)]

mod ai;
mod bots;
mod campus;
mod cars;
mod checkpoint;
mod director;
mod events;
mod hazards;
pub mod hud;
mod power_ups;
mod scene;
mod settings;
mod soundness;
mod state;
#[cfg(test)]
mod tests;
mod tick;
mod tuning;

use serde::Serialize;
use tandem_core::{
    Controls, Outcome, Party, PlayerId, Question, Rulebook, Rules, Start, Tally, Ticks, scene::Scene,
};

use self::{ai::View, bots::Brain, campus::Campus, director::Phase, settings::Settings};
pub use self::{checkpoint::Progress, state::Racers};

impl Rulebook for Racers {
    type Options = ();
    type Progress = Progress;
    type Hud = hud::Hud;
    type Brain = Brain;

    const QUESTIONS: &[Question] = &[settings::COLOUR, settings::SIDE];
    const HAS_RETRIES: bool = false;

    fn levels() -> u32 {
        Campus::all().len() as u32
    }

    fn level_name(index: usize) -> Option<&'static str> {
        Campus::all().get(index).map(|campus| campus.name.as_str())
    }

    fn tuning() -> impl Serialize {
        (tuning::tuning(), Campus::all())
    }

    fn new(start: &Start<Self>) -> Self {
        match &start.progress {
            Some(progress) => checkpoint::resume(Settings::of(start), progress),
            _ => Self::on_the_grid(Settings::of(start), Ticks::ZERO, None),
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

    fn scene(&self, viewer: PlayerId) -> Scene<hud::Hud> {
        scene::scene(self, viewer)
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
        match self.phase {
            Phase::Over(outcome) => Some(outcome),
            _ => None,
        }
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
