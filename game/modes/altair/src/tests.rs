//! Altair's rules, each held on a small open hull that a test can set up directly.

mod aliens;
mod campaign;
mod checkpoint_limits;
mod continuing;
mod crews;
mod hands;
mod history;
mod juggling;
mod model;
mod random_orders;
mod scenes;
mod towers;
mod tutorial;
mod waves;

use serde_json::{Value, json};

use super::{
    aliens::AlienKind::{self, *},
    hull::WeakSpot::*,
    orders::Refusal,
    towers::{Branch, Grade, TowerKind, TowerKind::*},
    tuning::tuning,
    *,
};
use tandem_core::{Brain as _, Button, Controls, Input, PlayerId::*, Progress as _, geometry::Tile};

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
struct Ship {
    state: Altair,
    held: [Input; 2],
}

impl std::ops::Deref for Ship {
    type Target = Altair;

    fn deref(&self) -> &Altair {
        &self.state
    }
}

impl std::ops::DerefMut for Ship {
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

fn slot(slot: u8, x: i32, y: i32) -> Input {
    at(x, y).with_slot(Some(slot))
}

impl Ship {
    fn new(party: Party, hull: &str, waves: &str) -> Self {
        let text = format!("name = 'Test'\nhull = '''{hull}'''\nwaves = [{waves}]");
        Self::on(Map::parse("test", &text).unwrap(), party, None)
    }

    fn on(map: Map, party: Party, progress: Option<Progress>) -> Self {
        let state =
            Altair::new(&Start { options: Options { map: Some(map) }, progress, ..Start::new(1, 1, party) });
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
        self.resumed_from(json!(self.saved_by(One)), self.party)
    }

    fn solo() -> Self {
        Self::new(Party::Solo, OPEN_HULL, NO_WAVE_SOON)
    }

    fn pair() -> Self {
        Self::new(Party::Pair, OPEN_HULL, NO_WAVE_SOON)
    }

    fn rich(mut self) -> Self {
        self.scrap = 10_000;
        self
    }

    fn hold(&mut self, inputs: [Input; 2]) {
        let before = std::mem::replace(&mut self.held, inputs);
        self.state.step([0, 1].map(|seat| Controls { now: inputs[seat], before: before[seat] }));
    }

    /// Both press for a tick and let go, and each learns why not, if refused.
    fn both(&mut self, inputs: [Input; 2]) -> [Option<Refusal>; 2] {
        self.hold(inputs);
        let refusals = self.hands.map(|hand| hand.refusal.filter(|&(_, frame)| frame == self.frame));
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
        self.wait_until(|ship| ship.crews.iter().all(Option::is_none))
    }

    fn busy_crews(&self) -> usize {
        self.crews.iter().flatten().count()
    }

    fn is_blocked(&self, x: i32, y: i32) -> bool {
        self.routes.blocked.contains(Tile::new(x, y))
    }

    fn tower(&mut self, kind: TowerKind, x: i32, y: i32) -> &mut Tower {
        self.towers.push(Tower::new(Tile::new(x, y), kind, One, Ticks::ZERO));
        self.redraw_routes();
        self.towers.last_mut().unwrap()
    }

    /// Towers that block the way and never fire.
    fn wall(&mut self, tiles: impl IntoIterator<Item = (i32, i32)>) {
        for (x, y) in tiles {
            self.tower(Laser, x, y).jammed_until = Ticks(u32::MAX);
        }
    }

    fn alien(&mut self, alien: AlienKind, x: i32, y: i32) -> &mut Alien {
        let wave = Assault { alien, ..self.assault(1).unwrap() };
        self.land(&wave, 0);
        let alien = self.aliens.last_mut().unwrap();
        (alien.tile, alien.still_ticks) = (Tile::new(x, y), 0);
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
    fn wounds(&self) -> Vec<u32> {
        self.aliens.iter().map(|alien| alien.full_health - alien.health).collect()
    }
}
