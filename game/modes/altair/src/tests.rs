//! Altair's rules, each held on a small open hull that a test can set up directly.

mod aliens;
mod assists;
mod bots;
mod campaign;
mod checkpoint_limits;
mod continuing;
mod controls;
mod crews;
mod debrief;
mod deck;
mod difficulty;
mod engineers;
mod history;
mod juggling;
mod model;
mod planning;
mod random_orders;
mod scenes;
mod talk;
mod towers;
mod tutorial;
mod waves;

use serde_json::{Value, json};
use tandem_core::PlayerId::{self, *};
use tandem_core::geometry::Tile;
use tandem_core::{
    Brain as _, Button, Controls, Difficulty, Input, Outcome, Party, Picks, Progress as _, Rulebook, Rules,
    Start, Ticks,
};

use crate::aliens::{AlienKind::*, *};
use crate::checkpoint::save;
use crate::crews::*;
use crate::events::*;
use crate::hull::{WeakSpot::*, *};
use crate::map::*;
use crate::players::*;
use crate::record::*;
use crate::towers::{TowerKind::*, *};
use crate::waves::*;
use crate::*;

/// Crawlers walk straight down column 4.
const OPEN_HULL: &str = "
    ....L....
    .........
    .........
    .........
    .........
    A.......B
    .........
    .........
    #=.......
    ....E....";
const NO_WAVE_SOON: &str = r#"{ alien = "crawler", count = 1, countdown_seconds = 600 }"#;

#[derive(Clone)]
struct Game {
    state: Altair,
    held: [Input; 2],
}

impl std::ops::Deref for Game {
    type Target = Altair;

    fn deref(&self) -> &Altair {
        &self.state
    }
}

impl std::ops::DerefMut for Game {
    fn deref_mut(&mut self) -> &mut Altair {
        &mut self.state
    }
}

fn at(x: i32, y: i32) -> Input {
    Input::default().with_cursor(Some(Tile::new(x, y)))
}

fn click(x: i32, y: i32) -> Input {
    at(x, y).with(Button::Primary, true)
}

fn key(button: Button) -> Input {
    Input::default().with(button, true)
}

const UPGRADE: [u8; 2] = [0, 1];
const PICK_UP: u8 = 2;
const SCRAP: u8 = 3;
const CANCEL: u8 = 4;
const RETARGET: u8 = 5;
const SKETCH: u8 = 6;
const UNDO: u8 = 7;

fn slot(slot: u8, x: i32, y: i32) -> Input {
    at(x, y).with_slot(Some(slot))
}

impl Game {
    fn new(party: Party, hull: &str, waves: &str) -> Self {
        let text = format!("name = 'Test'\nhull = '''{hull}'''\nwaves = [{waves}]");
        Self::on(Map::parse("test", &text).unwrap(), party, None)
    }

    fn on(map: Map, party: Party, progress: Option<Progress>) -> Self {
        Self::at(Difficulty::Hard, map, party, progress)
    }

    fn at(difficulty: Difficulty, map: Map, party: Party, progress: Option<Progress>) -> Self {
        let picks = [Picks::default().with(Difficulty::QUESTION, &difficulty.answer()), Picks::default()];
        let options = Options { map: Some(map) };
        let state = Altair::new(&Start { options, progress, picks, ..Start::new(1, 1, party) });
        Self { state, held: Default::default() }
    }

    /// The game that a checkpoint gives on this map.
    fn resumed_from(&self, saved: Value, party: Party) -> Self {
        let resumed = Self::on(self.map.clone(), party, Some(serde_json::from_value(saved).unwrap()));
        assert_eq!(resumed.impossible_part(), None);
        resumed
    }

    /// Leaves, and continues from the portable checkpoint.
    fn continued(&self) -> Self {
        self.resumed_from(json!(save(self, One)), self.party)
    }

    fn solo() -> Self {
        Self::new(Party::Solo, OPEN_HULL, NO_WAVE_SOON)
    }

    fn pair() -> Self {
        Self::new(Party::Pair, OPEN_HULL, NO_WAVE_SOON)
    }

    /// One tower among [dummies](Self::dummy) of one kind.
    fn firing_range((tower, x, y): (TowerKind, i32, i32), alien: AlienKind, dummies: &[(i32, i32)]) -> Self {
        let mut game = Self::solo();
        dummies.iter().for_each(|&(x, y)| _ = game.dummy(alien, x, y));
        game.tower(tower, x, y);
        game
    }

    fn rich(mut self) -> Self {
        self.ship.scrap = 10_000;
        self
    }

    fn hold(&mut self, inputs: [Input; 2]) {
        let before = std::mem::replace(&mut self.held, inputs);
        let controls = [0, 1].map(|seat| Controls { now: inputs[seat], before: before[seat] });
        match inputs.iter().any(|input| input.holds(Button::Pause)) {
            true => self.state.plan(controls),
            false => self.state.step(controls),
        }
    }

    /// Both press for a tick and let go, and each learns why not, if refused.
    fn both(&mut self, inputs: [Input; 2]) -> [Option<Refusal>; 2] {
        self.hold(inputs);
        let refusals = self
            .players
            .seats
            .each_ref()
            .map(|player| player.refusal.filter(|&(_, frame)| frame == self.frame));
        self.hold(inputs.map(|input| Input::default().with_cursor(input.cursor())));
        refusals.map(|refusal| refusal.map(|(why, _)| why))
    }

    fn one(&mut self, input: Input) -> Option<Refusal> {
        self.both([input, Input::default()])[0]
    }

    fn two(&mut self, input: Input) -> Option<Refusal> {
        self.both([Input::default(), input])[1]
    }

    fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.hold(self.held));
    }

    /// Gives the ticks that it took.
    fn wait_until(&mut self, done: impl Fn(&Altair) -> bool) -> u32 {
        let waited = (0..60_000).find(|_| {
            done(self) || {
                self.wait(1);
                false
            }
        });
        waited.expect("it never happened")
    }

    fn wait_for_crews(&mut self) -> u32 {
        self.wait_until(|game| game.crews.0.iter().all(Option::is_none))
    }

    fn busy_crews(&self) -> usize {
        self.crews.jobs().count()
    }

    fn is_blocked(&self, x: i32, y: i32) -> bool {
        self.ship.routes.blocked.contains(Tile::new(x, y))
    }

    fn tower(&mut self, kind: TowerKind, x: i32, y: i32) -> &mut Tower {
        self.towers.standing.push(Tower::new(Tile::new(x, y), kind, One, Ticks::ZERO));
        let Altair { ship, aliens, towers, crews, .. } = &mut self.state;
        update_routes(ship, aliens, towers, crews);
        self.towers.standing.last_mut().unwrap()
    }

    /// Towers that block the way and never fire.
    fn wall(&mut self, tiles: impl IntoIterator<Item = (i32, i32)>) {
        for (x, y) in tiles {
            self.tower(Laser, x, y).jammed_until = Ticks(u32::MAX);
        }
    }

    fn alien(&mut self, alien: AlienKind, x: i32, y: i32) -> &mut Alien {
        let wave = Wave { alien, ..self.map.wave(1, self.party).unwrap() };
        let Altair { aliens, log, now, .. } = &mut self.state;
        land(wave.new_alien(0, Tile::new(x, y), *now), aliens, &mut log.cues);
        let alien = self.aliens.living.last_mut().unwrap();
        alien.still_ticks = 0;
        alien
    }

    /// An alien that stands still and can take any number of hits.
    fn dummy(&mut self, kind: AlienKind, x: i32, y: i32) -> AlienId {
        let alien = self.alien(kind, x, y);
        (alien.still_ticks, alien.health, alien.full_health) = (u16::MAX, 100_000, 100_000);
        alien.id
    }
}

impl Altair {
    /// The alien that landed first, of those who live.
    fn leader(&self) -> &Alien {
        &self.aliens.living[0]
    }

    fn wounds(&self) -> Vec<u32> {
        self.aliens.living.iter().map(|alien| alien.full_health - alien.health).collect()
    }
}
