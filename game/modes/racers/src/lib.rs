//! RIC Racers, the chase across a college campus: a buggy, the campus police, and no way to win but to last.

#![deny(clippy::float_arithmetic, clippy::iter_over_hash_type, clippy::print_stdout, clippy::print_stderr)]

mod bots;
mod campus;
mod car;
mod checkpoint;
mod circuit;
mod computers;
mod conditions;
mod cop;
mod crashes;
mod driver;
mod events;
mod getaway;
pub mod hud;
mod obstacles;
mod power_ups;
mod record;
mod rounds;
mod show;
mod skids;
mod soundness;
mod terms;
#[cfg(test)]
mod tests;
mod traffic;
mod tuning;
mod tutorial;
mod view;
mod wheels;

use serde::{Deserialize, Serialize};

pub use self::checkpoint::Progress;
use self::{bots::Brain, events::Event, view::View};
use self::{
    campus::Campus,
    car::{Car, Pedals},
    computers::Computer,
    cop::Pursuit,
    events::CueKind,
    hud::Side,
    obstacles::Obstacle,
    power_ups::Supplies,
    record::Record,
    rounds::Phase,
    skids::Skids,
    terms::Terms,
    traffic::Commuter,
    tutorial::Course,
};
use tandem_core::{
    Controls, Outcome, Party, PlayerId, Question, Random, Rulebook, Rules, Tally, Ticks,
    scene::{CueLog, Scene},
    snapshot::Shared,
};

type Start = tandem_core::Start<Racers>;

/// The whole state of a game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Racers {
    terms: Terms,
    now: Ticks,
    phase: Phase,
    buggy: Car,
    /// A tutorial begins without one.
    cop: Option<Car>,
    pursuit: Pursuit,
    /// What the computer last chose for the buggy.
    getaway: Pedals,
    traffic: Vec<Commuter>,
    obstacles: Shared<Vec<Obstacle>>,
    supplies: Supplies,
    /// Those that have been thrown.
    computers: Vec<Computer>,
    skids: Skids,
    record: Record,
    /// The first round's, once two players have swapped sides.
    earlier: Option<Record>,
    course: Option<Course>,
    cues: CueLog<CueKind>,
    /// Those of the last step. Nothing that follows depends on them.
    #[serde(skip)]
    events: Vec<Event>,
}

impl Racers {
    /// The start of a round. Both rounds draw the same random numbers, so neither driver has the easier campus.
    fn on_the_grid(terms: Terms, now: Ticks) -> Self {
        let (campus, stream) = (terms.campus(), |purpose| Random::stream(terms.seed, purpose, 0));
        let buggy = Car::parked(campus.grid_place(Side::Buggy), Default::default());
        Self {
            terms,
            now,
            phase: Phase::Lights { since: now },
            buggy,
            cop: (!terms.is_tutorial).then(|| Car::parked(campus.grid_place(Side::Cop), buggy.facing)),
            pursuit: Pursuit::after(&buggy),
            getaway: Pedals::default(),
            traffic: traffic::set_out(campus, &mut stream("traffic")),
            obstacles: Shared::new(obstacles::scatter(campus, &mut stream("obstacles"))),
            supplies: Supplies::new(stream("power-ups")),
            computers: Vec::new(),
            skids: Skids::default(),
            record: Record::default(),
            earlier: None,
            course: terms.is_tutorial.then_some(Course::Steer),
            cues: CueLog::default(),
            events: Vec::new(),
        }
    }

    fn chase(&mut self, controls: [Controls; 2]) {
        let human = |side| self.driver_of(side).map(|seat| Pedals::of(controls[seat.index()]));
        let (buggy, cop) = (human(Side::Buggy), human(Side::Cop));
        let buggy = buggy.unwrap_or_else(|| self.think_for_the_buggy());
        let cop = cop.unwrap_or_else(|| self.think_for_the_cop());
        self.drive(Side::Buggy, buggy);
        self.drive(Side::Cop, cop);
        self.use_ram(cop.acts);
        self.throw_computer(buggy.acts);
        self.move_computers();
        self.move_traffic();
        self.collide();
        self.supply_power_ups();
        self.pass_checkpoint();
        self.replace_wrecked_cop();
        self.repair_obstacles();
        self.keep_time();
        self.teach();
        if self.buggy.is_wrecked() {
            self.events.push(Event::BuggyWrecked { ticks: self.record.escape, score: self.record.score() });
        }
    }

    fn campus(&self) -> &'static Campus {
        self.terms.campus()
    }

    fn car(&self, side: Side) -> Option<&Car> {
        match side {
            Side::Buggy => Some(&self.buggy),
            Side::Cop => self.cop.as_ref(),
        }
    }

    fn car_mut(&mut self, side: Side) -> Option<&mut Car> {
        match side {
            Side::Buggy => Some(&mut self.buggy),
            Side::Cop => self.cop.as_mut(),
        }
    }
}

impl Rulebook for Racers {
    type Options = ();
    type Progress = Progress;
    type Hud = hud::Hud;
    type Brain = Brain;

    const QUESTIONS: &[Question] = &[terms::COLOUR, terms::SIDE];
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

    fn new(setup: &Start) -> Self {
        match &setup.progress {
            Some(progress) => Self::resumed(Terms::of(setup), progress),
            _ => Self::on_the_grid(Terms::of(setup), Ticks::ZERO),
        }
    }

    fn began_with(&self, setup: &Start) -> bool {
        // Who drove first is the game's own to know once a player has come or gone.
        Terms { first_driver: self.terms.first_driver, ..Terms::of(setup) } == self.terms
    }

    fn events(&self) -> &[impl Serialize] {
        &self.events
    }

    fn progress(&self, seat: PlayerId) -> Option<(Progress, Option<u32>)> {
        Some((self.finished_round(seat)?, None))
    }

    fn scene(&self, viewer: PlayerId) -> Scene<hud::Hud> {
        show::scene(self, viewer)
    }

    fn view(&self, seat: PlayerId) -> View<'_> {
        View::new(self, self.side_of(seat))
    }
}

impl Rules for Racers {
    fn step(&mut self, controls: [Controls; 2]) {
        self.now += Ticks(1);
        self.events.clear();
        self.cues.forget_old(self.now);
        self.skids.fade(self.now);
        match self.phase {
            Phase::Lights { since } => self.count_down(self.now.since(since)),
            Phase::Chase => self.chase(controls),
            Phase::Wrecked { since } => self.roll_to_a_stop(self.now.since(since)),
            Phase::Over(_) => {}
        }
    }

    fn impossible_part(&self) -> Option<&'static str> {
        self.find_impossible_part()
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    fn figures(&self) -> Vec<(&'static str, u32)> {
        self.earlier.as_ref().unwrap_or(&self.record).figures()
    }

    fn tally(&self, seat: PlayerId) -> Option<Tally> {
        Some(self.escape_of(seat)?.tally(self.outcome_for(seat)?))
    }

    fn swap_seats(&mut self) {
        self.terms.first_driver.swap();
        self.cues.swap_seats();
    }

    fn set_party(&mut self, party: Party) {
        self.terms.party = party;
    }

    fn played(&self) -> Ticks {
        self.now
    }

    fn place(&self) -> String {
        match self.is_duel() {
            true => format!("Round {}", 1 + u8::from(self.earlier.is_some())),
            false => format!("Lap {}", self.record.laps + 1),
        }
    }
}
