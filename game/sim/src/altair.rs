//! Altair, the tower defence on the hull of a freighter, where nobody knows what a tower is until it is done.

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
pub(crate) use self::{bots::Brain, events::Event, view::View};
pub use self::{
    checkpoint::Progress,
    map::{Map, MapError},
    wave_table::WaveTable,
};
use crate::{
    CustomMap, Outcome, Party, PlayerId, Setup, Tally, Ticks,
    input::Controls,
    modes::{self, ModeEvent, ModeView},
    rulebook::{Rulebook, Rules},
    scene::{CueLog, Scene},
    snapshot::Shared,
};

pub(crate) const RULEBOOK: Rulebook = Rulebook {
    levels: || Map::levels().len() as u32,
    level_name: |index| Map::levels().get(index).map(Map::name),
    bots: Brain::NAMES,
    questions: &[],
    has_retries: true,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Altair {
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

/// All that two builds have to agree on beside the rules.
pub(crate) fn tuning() -> impl Serialize {
    (tuning::tuning(), Map::levels())
}

impl Altair {
    pub(crate) fn new(setup: &Setup) -> Self {
        let map = match &setup.map {
            Some(CustomMap::Altair(map)) => map,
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
        if let Some(modes::Progress::Altair(progress)) = &setup.progress {
            game.resume(progress);
        }
        game
    }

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

    fn began_with(&self, setup: &Setup) -> bool {
        (setup.mode, setup.party, setup.is_tutorial)
            == (crate::Mode::Altair, self.party, self.tutorial.is_some())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.decided()
    }

    fn events(&self) -> Vec<modes::Event> {
        self.events.iter().cloned().map(|event| modes::Event(ModeEvent::Altair(event))).collect()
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

    fn progress(&self, seat: PlayerId) -> Option<(modes::Progress, Option<u32>)> {
        self.decided().is_none().then(|| (modes::Progress::Altair(self.saved_by(seat)), None))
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

    fn scene(&self, viewer: PlayerId) -> Scene {
        show::scene(self, viewer)
    }

    fn view(&self, seat: PlayerId) -> modes::View<'_> {
        modes::View(ModeView::Altair(View::new(self, seat)))
    }
}
