//! The tutorial: the ordinary rules on a small hull, with the waves held back and each lesson paid for.
//!
//! No weak spot can fall in it, and what is done ahead of its lesson counts, so there is no way to lose or be stuck.

mod steps;
mod words;

use tandem_core::{Party, PlayerId, Ticks};

use crate::Altair;
use crate::crews::Work;
use crate::cues::{CueKind, Source};
use crate::events::Refusal;
use crate::lessons::{Step, Tutorial};
use crate::players::{COMBO, Order};
use crate::waves::{self, WavePhase};

/// How long a lesson that one has done waits for the other, by that one's seat. A bot takes the second, and it must
/// neither hurry a person along nor keep them waiting.
const PATIENCE: [Ticks; 2] = [Ticks(90 * Ticks::PER_SECOND), Ticks(15 * Ticks::PER_SECOND)];
/// A combo takes a few tries.
const COMBO_PATIENCE: Ticks = Ticks(45 * Ticks::PER_SECOND);

impl Tutorial {
    /// How much longer it waits for the partner of someone who has done their part.
    fn patience_left(&self, now: Ticks) -> Option<Ticks> {
        let patience = match self.has_done {
            [false, false] => return None,
            [false, true] => PATIENCE[0],
            [true, _] if self.step == Step::Combo => COMBO_PATIENCE,
            [true, _] => PATIENCE[1],
        };
        Some(patience.since(now.since(self.waiting_since)))
    }
}

impl Altair {
    /// Holds the countdown, and goes on to the next step or puts back whatever this one cannot be done without.
    pub(crate) fn run_tutorial(&mut self) {
        let Some(mut tutorial) = self.tutorial.filter(|it| it.step != Step::Hold) else { return };
        let (step, seats) = (tutorial.step, self.party.seats());
        if let WavePhase::Countdown { next, ends } = &mut self.waves {
            *ends = self.now + next.countdown;
        }
        if tutorial.has_done == [false; 2] {
            tutorial.waiting_since = self.now;
        }
        seats.iter().for_each(|&seat| tutorial.has_done[seat] |= step.is_done_by(seat, self));
        self.tutorial = Some(tutorial);
        let is_passed = match step {
            _ if !step.is_for(self.party) => true,
            Step::Combo => self.record.players.iter().any(|counts| counts.combos > 0),
            _ => seats.iter().all(|&seat| tutorial.has_done[seat]),
        };
        if is_passed || tutorial.patience_left(self.now) == Some(Ticks::ZERO) {
            self.begin_lesson(step.next(self.party));
        } else {
            self.supply_lesson(step);
        }
    }

    fn begin_lesson(&mut self, step: Step) {
        let Self { map, ship, waves, towers, players, record, log, tutorial, now, .. } = self;
        *tutorial = Some(Tutorial { step, ..Tutorial::default() });
        let mark = step.marks(&ship.routes).next().unwrap_or(ship.routes.landing);
        log.cues.at(CueKind::Ping, Source::Landing, mark);
        match step {
            Step::Ability => waves::start_wave(waves, record, log, map.hull(), ship, towers, *now),
            Step::Combo => players.seats.iter_mut().for_each(|player| player.opening = None),
            _ => {}
        }
    }

    fn supply_lesson(&mut self, step: Step) {
        // A pair's crews work side by side, and neither player has to wait for the other's.
        if self.party == Party::Pair || !self.crews.is_any_busy() {
            self.ship.scrap = self.ship.scrap.max(step.price(&self.towers.standing, self.party));
        }
        if step == Step::Combo {
            for player in &mut self.players.seats {
                player.ability_ready = player.ability_ready.min(self.now + COMBO.window_ticks);
            }
        }
        if matches!(step, Step::Ability | Step::Combo)
            && self.is_quiet()
            && let Some(wave) = self.map.wave(self.record.wave(), self.party)
        {
            let alien = wave.new_alien(0, self.ship.routes.landing, self.now);
            waves::land(alien, &mut self.aliens, &mut self.log.cues);
        }
    }

    /// Whether the lesson allows `order`. The scrap that is put back for one of a pair is not the other's to spend.
    pub(crate) fn check_lesson(&self, seat: PlayerId, order: Order) -> Result<(), Refusal> {
        let Some(Tutorial { step, .. }) = self.tutorial.filter(|it| it.step != Step::Hold) else {
            return Ok(());
        };
        let has_had_one = match order {
            Order::Rush if step != Step::Rush => return Err(Refusal::LessonFirst),
            Order::Build(tile)
                if step == Step::Maze && step.marks(&self.ship.routes).any(|it| it == tile) =>
            {
                false
            }
            Order::Build(_) => self.has_built(seat),
            Order::Upgrade(..) => {
                self.record.players[seat].upgrades > 0
                    || self.crews.jobs().any(|job| job.by == seat && matches!(job.work, Work::Upgrade { .. }))
            }
            _ => false,
        };
        if has_had_one && self.party == Party::Pair { Err(Refusal::OneEach) } else { Ok(()) }
    }

    /// Whether a tower of theirs stands, or is going up.
    fn has_built(&self, seat: PlayerId) -> bool {
        self.towers.standing.iter().any(|tower| tower.builder == seat)
            || self.crews.jobs().any(|job| job.by == seat && job.work == Work::Build)
    }
}
