//! Cuscuta, the stealth dungeon that grows each room against the way its players play.

pub mod hud;

use serde::{Deserialize, Serialize};

use crate::{
    Input, Outcome, PlayerId, Setup, Ticks,
    game::Rules,
    geometry::{Grid, Vector},
    input::Controls,
    modes::{self, ModeView},
    random::Random,
    scene::{Ground, Hud, Percent, Scene},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Cuscuta {
    tick: Ticks,
}

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub(crate) enum Event {}

pub(crate) struct View<'a>(&'a Cuscuta);

#[derive(Debug)]
pub(crate) enum Brain {
    Idle,
}

impl Brain {
    pub(crate) const NAMES: &[&str] = &["idle"];

    pub(crate) fn named(name: &str, _random: Random) -> Option<Self> {
        (name == "idle").then_some(Self::Idle)
    }

    pub(crate) fn input(&mut self, _view: &View) -> Input {
        Input::default()
    }
}

pub(crate) fn tuning() {}

impl Cuscuta {
    pub(crate) fn new(_setup: &Setup) -> Self {
        Self { tick: Ticks::ZERO }
    }
}

impl Rules for Cuscuta {
    fn step(&mut self, _controls: [Controls; 2]) {
        self.tick += Ticks(1);
    }

    fn outcome(&self) -> Option<Outcome> {
        None
    }

    fn events(&self) -> Vec<modes::Event> {
        Vec::new()
    }

    fn figures(&self) -> Vec<(&'static str, u32)> {
        Vec::new()
    }

    fn scene(&self, viewer: PlayerId) -> Scene {
        Scene {
            tick: self.tick,
            viewer,
            paused_by: None,
            focus: Vector::ZERO,
            ground: Ground {
                tileset: "cuscuta/laboratory".into(),
                legend: vec!["void".into()],
                cells: Grid::default(),
            },
            intensity: Percent(50),
            sprites: Vec::new(),
            cones: Vec::new(),
            threats: Vec::new(),
            beams: Vec::new(),
            lights: Vec::new(),
            cues: Vec::new(),
            hud: Hud::Cuscuta(hud::Hud::default()),
            ending: None,
        }
    }

    fn view(&self, _seat: PlayerId) -> modes::View<'_> {
        modes::View(ModeView::Cuscuta(View(self)))
    }
}
