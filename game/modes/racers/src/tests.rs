//! RIC Racers' rules, each tried on an emptied campus.

mod chase;
mod damage_in_a_row;
mod driving;
mod maps;
mod novice;
mod obstacles;
mod power_ups;
mod rounds;
mod soundness;
mod talk;

use std::collections::BTreeSet;

use tandem_core::PlayerId::{self, One, Two};
use tandem_core::geometry::{Angle, Distance, Tile, Vector};
use tandem_core::snapshot::{decode, encode};
use tandem_core::{
    Brain as _, Button, Controls, Input, Outcome, Party, Picks, Random, Rulebook, Rules, Start, Ticks,
};

use crate::bots::Brain;
use crate::campus::{
    Campus,
    ObstacleKind::{self, *},
    PLOT, PowerUp, Surface, Weather, middle_of,
};
use crate::cars::{Car, Condition, FULL_HEALTH, damage};
use crate::director::{self, AFTERMATH, GREEN_AT, Phase, Signal};
use crate::events::{Cause, Source};
use crate::hazards::{Obstacle, traffic};
use crate::power_ups::{Pickup, computers};
use crate::scene::hud::{Hud, Round};
use crate::settings::Side;
use crate::state::Racers;
use crate::tuning::tuning;

fn start(level: u32, party: Party) -> Start<Racers> {
    Start::new(1, level, party)
}

fn picking(question: &str, answer: &str, start: Start<Racers>) -> Start<Racers> {
    Start { picks: [Picks::default().with(question, answer), Picks::default()], ..start }
}

fn towards(degrees: i32) -> Input {
    Input::default().with_heading(Some(Angle::degrees(degrees)))
}

fn ahead(pixels: i32) -> Vector {
    Vector { x: Distance::pixels(pixels).0, y: 0 }
}

/// A game that is stepped by hand.
struct TestGame {
    state: Racers,
    held: [Input; 2],
}

impl TestGame {
    /// As it starts, at the red light.
    fn of(start: &Start<Racers>) -> Self {
        Self { state: Racers::new(start), held: Default::default() }
    }

    /// On green, with nothing on the campus but the two cars.
    fn cleared(start: &Start<Racers>) -> Self {
        let mut game = Self::of(start);
        game.state.phase = Phase::Chase;
        // So that no power-up falls due on the first tick.
        game.state.director.record.escape = Ticks(1);
        game.state.hazards.traffic.clear();
        game.state.hazards.obstacles.edit(Vec::clear);
        game
    }

    /// The buggy by itself, at the start of the first campus's long straight, which runs to the right.
    fn alone() -> Self {
        let mut game = Self::cleared(&start(1, Party::Solo));
        game.state.cars.cop = None;
        game.state.cars.buggy.position = Vector { x: 5, y: 25 } * PLOT.0;
        game
    }

    /// The same, at full speed.
    fn flat_out() -> Self {
        let mut game = Self::alone();
        game.hold(towards(0), 60);
        game
    }

    fn hold_both(&mut self, inputs: [Input; 2], ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.state.step([0, 1].map(|seat| Controls { now: inputs[seat], before: self.held[seat] }));
            self.held = inputs;
        }
        self
    }

    fn hold(&mut self, input: Input, ticks: u32) -> &mut Self {
        self.hold_both([input, Input::default()], ticks)
    }

    fn wait(&mut self, ticks: u32) -> &mut Self {
        self.hold(Input::default(), ticks)
    }

    /// Puts the cop this far ahead of the buggy, facing the same way.
    fn with_cop(&mut self, pixels: i32) -> &mut Self {
        self.state.cars.cop = Some(Car::parked(self.state.cars.buggy.position + ahead(pixels), Angle(0)));
        self
    }

    /// As a blow would at the end of the last tick.
    fn wreck(&mut self, side: Side, cause: Cause) -> &mut Self {
        let (env, Racers { phase, cars, director, log, .. }) = (self.state.env(), &mut self.state);
        log.events.clear();
        damage::deal(cars, side, cause, FULL_HEALTH, &env, log);
        director.record.count(log);
        director::end_if_wrecked(phase, &cars.buggy, &director.record, env.now, log);
        self
    }

    fn buggy(&self) -> Car {
        self.state.cars.buggy
    }

    fn cop(&self) -> Car {
        self.state.cars.cop.unwrap()
    }

    fn damage(&self) -> u32 {
        FULL_HEALTH - self.state.cars.buggy.health
    }

    fn hud(&self, viewer: PlayerId) -> Hud {
        self.state.scene(viewer).hud
    }
}
