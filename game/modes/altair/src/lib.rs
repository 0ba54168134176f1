//! Altair, the tower defence on the hull of a freighter, where nobody knows what a tower is until it is done.

#![deny(clippy::float_arithmetic, clippy::iter_over_hash_type, clippy::print_stdout, clippy::print_stderr)]

mod abilities;
mod aliens;
mod bots;
mod checkpoint;
mod crews;
mod crowd;
mod events;
mod hands;
pub mod hud;
mod hull;
mod juggling;
mod map;
mod model;
mod orders;
mod record;
mod routes;
mod seats;
mod show;
mod soundness;
mod stress;
#[cfg(test)]
mod tests;
mod tile_set;
mod towers;
mod tuning;
mod tutorial;
mod view;
mod wave_table;
mod waves;

use serde::{Deserialize, Serialize};

use self::{
    aliens::{Alien, AlienId, Remains},
    crews::Job,
    events::CueKind,
    hands::Hand,
    record::Record,
    routes::Routes,
    towers::{Bag, Shell, Tower},
    waves::{Assault, Tide},
};
use self::{bots::Brain, events::Event, view::View};
pub use self::{
    checkpoint::Progress,
    map::{Map, MapError},
    wave_table::WaveTable,
};
use tandem_core::{
    Controls, Outcome, Party, PlayerId, Question, Rulebook, Rules, Tally, Ticks,
    scene::{CueLog, Scene},
    snapshot::Shared,
};

type Start = tandem_core::Start<Altair>;

/// What only Altair can be asked for.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// A map to play in place of the level.
    pub map: Option<Map>,
}

/// The whole state of a game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Altair {
    map: Map,
    party: Party,
    /// The players' clock, which cues, pings and scenes go by.
    frame: Ticks,
    /// The hull's clock, which fast-forward hurries.
    now: Ticks,
    routes: Shared<Routes>,
    /// By weak spot.
    life: [u32; 3],
    scrap: u32,
    tide: Tide,
    aliens: Vec<Alien>,
    next_alien: AlienId,
    remains: Vec<Remains>,
    towers: Vec<Tower>,
    shells: Vec<Shell>,
    bag: Bag,
    crews: [Option<Job>; 3],
    hands: [Hand; 2],
    /// Who wins the next conflict between two orders.
    priority: PlayerId,
    /// Who has the overload. The other has the clamp.
    overloader: PlayerId,
    record: Record,
    cues: CueLog<CueKind>,
    tutorial: Option<tutorial::Step>,
    /// Those of the last step. Nothing that follows depends on them.
    #[serde(skip)]
    events: Vec<Event>,
}

impl Altair {
    fn tick(&mut self) {
        self.now += Ticks(1);
        self.finish_work();
        self.advance_waves();
        self.move_aliens();
        self.fire_towers();
        self.clear_away_the_dead();
        self.announce_recharged_abilities();
        self.tutor();
    }

    fn is_fast_forward(&self) -> bool {
        self.party.seats().iter().all(|seat| self.hands[seat.index()].asks_fast_forward)
    }

    fn decided(&self) -> Option<Outcome> {
        if self.life.contains(&0) {
            Some(Outcome::Lost)
        } else {
            (matches!(self.tide, Tide::Over) && self.aliens.is_empty()).then_some(Outcome::Won)
        }
    }
}

impl Rulebook for Altair {
    type Options = Options;
    type Progress = Progress;
    type Hud = hud::Hud;
    type Brain = Brain;

    const QUESTIONS: &[Question] = &[];
    const HAS_RETRIES: bool = true;

    fn levels() -> u32 {
        Map::levels().len() as u32
    }

    fn level_name(index: usize) -> Option<&'static str> {
        Map::levels().get(index).map(Map::name)
    }

    fn tuning() -> impl Serialize {
        (tuning::tuning(), Map::levels())
    }

    fn new(setup: &Start) -> Self {
        let map = match &setup.options.map {
            Some(map) => map,
            None if setup.is_tutorial => Map::of_tutorial(),
            None => &Map::levels()[setup.level as usize - 1],
        };
        let ship = &tuning::tuning().ship;
        let mut game = Self {
            map: map.clone(),
            party: setup.party,
            frame: Ticks::ZERO,
            now: Ticks::ZERO,
            routes: Shared::new(Routes::across(&map.0.hull)),
            life: [ship.spot_life; 3],
            scrap: ship.starting_scrap,
            tide: Tide::before(Assault::numbered(1, &map.0, setup.party), Ticks::ZERO),
            aliens: Vec::new(),
            next_alien: AlienId::default(),
            remains: Vec::new(),
            towers: Vec::new(),
            shells: Vec::new(),
            bag: Bag::new(setup.seed),
            crews: [None; 3],
            hands: Default::default(),
            priority: PlayerId::One,
            overloader: PlayerId::One,
            record: Record::default(),
            cues: CueLog::default(),
            tutorial: setup.is_tutorial.then_some(tutorial::Step::FollowRoutes),
            events: Vec::new(),
        };
        if let Some(progress) = &setup.progress {
            game.resume(progress);
        }
        game
    }

    fn began_with(&self, setup: &Start) -> bool {
        (setup.party, setup.is_tutorial) == (self.party, self.tutorial.is_some())
    }

    fn events(&self) -> &[impl Serialize] {
        &self.events
    }

    fn progress(&self, seat: PlayerId) -> Option<(Progress, Option<u32>)> {
        self.decided().is_none().then(|| (self.saved_by(seat), None))
    }

    fn scene(&self, viewer: PlayerId) -> Scene<hud::Hud> {
        show::scene(self, viewer)
    }

    fn view(&self, seat: PlayerId) -> View<'_> {
        View::new(self, seat)
    }
}

impl Rules for Altair {
    fn step(&mut self, controls: [Controls; 2]) {
        self.frame += Ticks(1);
        self.events.clear();
        self.cues.forget_old(self.frame);
        let orders = PlayerId::BOTH.map(|player| self.read_hand(player, controls[player.index()]));
        self.obey(orders);
        for _ in 0..if self.is_fast_forward() { tuning::tuning().waves.fast_forward_times } else { 1 } {
            if self.decided().is_none() {
                self.tick();
            }
        }
        self.loosen_grips();
    }

    fn impossible_part(&self) -> Option<&'static str> {
        self.find_impossible_part()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.decided()
    }

    fn figures(&self) -> Vec<(&'static str, u32)> {
        self.measures()
    }

    fn tally(&self, seat: PlayerId) -> Option<Tally> {
        let outcome = self.decided()?;
        Some(if self.tutorial.is_some() { Tally::new(outcome) } else { self.achievements(seat, outcome) })
    }

    fn counts(&self, seat: PlayerId) -> Vec<(&'static str, u32)> {
        self.achievements(seat, Outcome::Lost).counts
    }

    fn swap_seats(&mut self) {
        self.exchange_seats();
    }

    fn set_party(&mut self, party: Party) {
        self.change_party(party);
    }

    fn played(&self) -> Ticks {
        self.frame
    }

    fn place(&self) -> String {
        waves::place(self.waves_survived())
    }

    fn crowd(&mut self, actors: u16) -> bool {
        self.swarm_with(actors);
        true
    }
}
