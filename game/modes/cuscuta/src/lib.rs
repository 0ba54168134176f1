//! Cuscuta, the stealth dungeon that grows each room against the way its players play.

#![deny(clippy::float_arithmetic, clippy::iter_over_hash_type, clippy::print_stdout, clippy::print_stderr)]

mod belt;
mod blasts;
mod blows;
mod boss;
mod bots;
mod carnage;
mod checkpoint;
mod cues;
mod descent;
mod doors;
#[cfg(test)]
mod drill;
mod enemies;
mod eruptions;
mod fixtures;
mod floor;
mod gadgets;
mod growth;
pub mod hud;
mod kit;
mod levels;
mod light;
mod loot;
mod missiles;
mod mutations;
mod news;
mod noise;
mod offers;
mod pacing;
mod patches;
mod player;
mod pods;
mod record;
mod report;
mod room;
mod seats;
mod show;
mod soundness;
mod stress;
mod teamwork;
mod terrain;
#[cfg(test)]
mod tests;
mod tuning;
mod tutorial;
mod view;
mod visits;
mod weapons;

use serde::{Deserialize, Serialize};

use bots::Brain;
pub use checkpoint::Progress;
use news::Event;
pub use report::{FloorReport, RoomReport, floor_report};
use tuning::tuning;
use view::View;

use blasts::Blast;
use boss::Boss;
use carnage::Carnage;
use cues::CueKind;
use descent::Passage;
use doors::Door;
use enemies::{Enemy, Remains};
use eruptions::Eruption;
use fixtures::Fixture;
use floor::Floor;
use gadgets::Thrown;
use growth::Room;
use kit::{Kit, StartingKit};
use levels::Level;
use loot::Pickup;
use missiles::Missile;
use news::Notice;
use pacing::Pacing;
use patches::Patch;
use player::Players;
use pods::Pod;
use record::Record;
use tandem_core::{
    Controls, Outcome, Party, PlayerId, Progress as _, Question, Random, Rulebook, Rules, Tally, Ticks,
    scene::{CueLog, Scene},
    snapshot::Shared,
};
use teamwork::Teamwork;
use terrain::Terrain;
use tutorial::Tutorial;

type Start = tandem_core::Start<Cuscuta>;

/// What only Cuscuta can be asked for.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Holds the shared bar at a value, to measure what the bar does. Above 100 counts as 100.
    pub pinned_carnage: Option<u8>,
}

/// How long the last death plays before the game is decided.
const FINALE: Ticks = Ticks(150);

/// A run. What changes only now and then is [`Shared`], so that a snapshot copies little more than the
/// players and the enemies near them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Cuscuta {
    seed: u64,
    party: Party,
    /// What the shared bar is held at, to measure what it does.
    pinned_bar: Option<Carnage>,
    tick: Ticks,
    passage: Passage,
    /// The run as it came to this floor, unless it began here.
    arrival: Shared<Option<Progress>>,
    floor: Shared<Floor>,
    /// The ground that the players have seen. Nothing else exists.
    terrain: Shared<Terrain>,
    rooms: Shared<Vec<Room>>,
    doors: Shared<Vec<Door>>,
    players: Players,
    /// When the second seat was last given up, while it is empty. A run that has never had a partner has none.
    partner_left: Option<Ticks>,
    /// How often a lone player has got up unaided. It is the run's, so that no change of seats gives it back.
    lone_revives_used: u8,
    enemies: Vec<Enemy>,
    /// The places of those who have been attacking in this tick, so that a crowd need not count itself to
    /// take turns. It is empty except while the enemies act.
    #[serde(skip)]
    attackers: Vec<usize>,
    sleepers: Shared<Vec<Enemy>>,
    remains: Shared<Vec<Remains>>,
    pods: Shared<Vec<Pod>>,
    pickups: Shared<Vec<Pickup>>,
    missiles: Vec<Missile>,
    thrown: Vec<Thrown>,
    fixtures: Shared<Vec<Fixture>>,
    patches: Vec<Patch>,
    eruptions: Vec<Eruption>,
    blasts: Vec<Blast>,
    pacing: Pacing,
    alarm_until: Ticks,
    teamwork: Option<Teamwork>,
    /// How long someone has been waiting at the boss's door.
    boss_wait: Ticks,
    boss: Option<Boss>,
    combat_random: Random,
    cues: CueLog<CueKind>,
    notice: Option<(Notice, Ticks)>,
    record: Shared<Record>,
    /// How the run ends, and when that became certain.
    finale: Option<(Outcome, Ticks)>,
    tutorial: Option<Tutorial>,
    /// What the last tick had to tell. No rule reads it.
    #[serde(skip)]
    events: Vec<Event>,
}

impl Cuscuta {
    /// A run on a floor where nothing has grown yet.
    fn on(floor: Floor, seed: u64, party: Party, kits: [Kit; 2]) -> Self {
        Self {
            seed,
            party,
            pinned_bar: None,
            tick: Ticks::ZERO,
            passage: Passage::Began,
            arrival: Shared::new(None),
            combat_random: Random::stream(seed, "combat", floor.level as u32),
            terrain: Shared::new(Terrain::void(floor.plan.bounds())),
            rooms: Shared::new(vec![Room::Ungrown; floor.plots.len()]),
            doors: Shared::new(floor.doorways.iter().copied().map(Door::unseen).collect()),
            floor: Shared::new(floor),
            players: Players::new(party, kits),
            partner_left: None,
            lone_revives_used: 0,
            enemies: Vec::new(),
            attackers: Vec::new(),
            sleepers: Shared::new(Vec::new()),
            remains: Shared::new(Vec::new()),
            pods: Shared::new(Vec::new()),
            pickups: Shared::new(Vec::new()),
            missiles: Vec::new(),
            thrown: Vec::new(),
            fixtures: Shared::new(Vec::new()),
            patches: Vec::new(),
            eruptions: Vec::new(),
            blasts: Vec::new(),
            pacing: Pacing::default(),
            alarm_until: Ticks::ZERO,
            teamwork: None,
            boss_wait: Ticks::ZERO,
            boss: None,
            cues: CueLog::default(),
            notice: None,
            record: Shared::new(Record::default()),
            finale: None,
            tutorial: None,
            events: Vec::new(),
        }
    }

    /// Starts the last seconds of the run, unless they have started.
    fn conclude(&mut self, outcome: Outcome) {
        self.finale.get_or_insert((outcome, self.tick));
    }
}

impl Rulebook for Cuscuta {
    type Options = Options;
    type Progress = Progress;
    type Hud = hud::Hud;
    type Brain = Brain;

    const QUESTIONS: &[Question] = &[kit::QUESTION];
    const HAS_RETRIES: bool = true;

    fn levels() -> u32 {
        Level::ALL.len() as u32
    }

    fn tuning() -> impl Serialize {
        tuning()
    }

    fn new(setup: &Start) -> Self {
        let level = Level::numbered(setup.level).expect("the setup has been checked");
        let progress = setup.progress.as_ref();
        let kits = PlayerId::BOTH.map(|seat| match progress {
            Some(progress) => progress.kit(seat),
            None => StartingKit::ALL[setup.answer_index(&kit::QUESTION, seat)].unpack(),
        });
        let mut game = match setup.is_tutorial {
            true => Self::tutorial(setup.seed),
            false => Self::on(Floor::lay_out(setup.seed, level), setup.seed, setup.party, kits),
        };
        game.pinned_bar = setup.options.pinned_carnage.map(|bar| Carnage::new(bar.into()));
        progress.inspect(|progress| game.resume(progress));
        game.arrive();
        game
    }

    fn began_with(&self, setup: &Start) -> bool {
        (setup.seed, setup.party) == (self.seed, self.party)
            && setup.is_tutorial == self.tutorial.is_some()
            && u32::from(self.floor.level.number())
                .checked_sub(setup.level)
                .is_some_and(|descents| descents as usize <= self.record.arrivals.len())
    }

    fn events(&self) -> &[impl Serialize] {
        &self.events
    }

    fn progress(&self, seat: PlayerId) -> Option<(Progress, Option<u32>)> {
        let arrival = self.arrival.as_ref()?;
        let progress = if seat == PlayerId::One { arrival.clone() } else { arrival.mirrored() };
        Some((progress, Some(self.floor.level.number().into())))
    }

    fn scene(&self, viewer: PlayerId) -> Scene<hud::Hud> {
        self.show(viewer)
    }

    fn view(&self, seat: PlayerId) -> View<'_> {
        View::new(self, seat)
    }
}

impl Rules for Cuscuta {
    fn step(&mut self, controls: [Controls; 2]) {
        self.tick += Ticks(1);
        self.events.clear();
        self.cues.forget_old(self.tick);
        self.boss.iter_mut().for_each(|boss| boss.scale_to(self.party));
        for &seat in self.party.seats() {
            self.play(seat, controls[seat.index()]);
            self.endure(seat);
            self.collect_loot(seat);
            self.follow_visit(seat);
        }
        self.work_doors();
        self.reveal_grown_rooms();
        self.work_trial();
        self.ripen_pods();
        self.run_enemies();
        self.run_boss();
        self.fly_missiles();
        self.fly_gadgets();
        self.work_vents();
        self.land_eruptions();
        self.work_patches();
        self.set_off_blasts();
        self.pace();
        self.clear_away_the_dead();
        self.return_the_lost();
        self.tutor();
        self.sample_bars();
        self.descend();
    }

    fn impossible_part(&self) -> Option<&'static str> {
        self.find_impossible_part()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.finale.filter(|&(_, since)| self.tick.since(since) >= FINALE).map(|(outcome, _)| outcome)
    }

    fn figures(&self) -> Vec<(&'static str, u32)> {
        self.count_figures()
    }

    fn tally(&self, seat: PlayerId) -> Option<Tally> {
        let outcome = self.outcome()?;
        Some(if self.tutorial.is_some() { Tally::new(outcome) } else { self.achievements(seat, outcome) })
    }

    fn counts(&self, seat: PlayerId) -> Vec<(&'static str, u32)> {
        self.achievements(seat, Outcome::Lost).counts
    }

    fn swap_seats(&mut self) {
        self.swap_players();
    }

    fn set_party(&mut self, party: Party) {
        match party {
            Party::Solo => self.set_partner_aside(),
            Party::Pair => self.seat_partner(),
        }
    }

    fn can_go_on_alone(&self, seat: PlayerId) -> bool {
        self.players[seat].is_standing() || self.lone_revives_left() > 0 || self.finale.is_some()
    }

    fn played(&self) -> Ticks {
        self.tick
    }

    fn place(&self) -> String {
        format!("Floor {}", self.floor.level.number())
    }

    fn crowd(&mut self, actors: u16) -> bool {
        self.swarm_with(actors);
        true
    }
}
