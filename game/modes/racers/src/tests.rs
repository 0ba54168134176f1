//! RIC Racers' rules, each tried on an emptied campus.

mod chase;
mod driving;
mod maps;
mod obstacles;
mod power_ups;
mod rounds;
mod soundness;

use super::{
    Racers,
    campus::PLOT,
    car::{Car, FULL_HEALTH},
    conditions::Condition,
    hud::{Hud, Side},
    rounds::Phase,
};
use crate::Start;
use tandem_core::{
    Button, Controls, Input, Party, Picks,
    PlayerId::{self, One, Two},
    Rulebook, Rules, Ticks,
    geometry::{Angle, Distance, Vector},
};

fn setup(level: u32, party: Party) -> Start {
    Start::new(1, level, party)
}

fn picking(question: &str, answer: &str, setup: Start) -> Start {
    Start { picks: [Picks::default().with(question, answer), Picks::default()], ..setup }
}

fn towards(degrees: i32) -> Input {
    Input::default().with_heading(Some(Angle::degrees(degrees)))
}

fn ahead(pixels: i32) -> Vector {
    Vector { x: Distance::pixels(pixels).0, y: 0 }
}

/// A game that is stepped by hand.
struct Track {
    game: Racers,
    held: [Input; 2],
}

impl Track {
    /// As it starts, at the red light.
    fn of(setup: &Start) -> Self {
        Self { game: Racers::new(setup), held: Default::default() }
    }

    /// On green, with nothing on the campus but the two cars.
    fn cleared(setup: &Start) -> Self {
        let mut track = Self::of(setup);
        track.game.phase = Phase::Chase;
        // So that no power-up falls due on the first tick.
        track.game.record.escape = Ticks(1);
        track.game.traffic.clear();
        track.game.obstacles.edit(Vec::clear);
        track
    }

    /// The buggy by itself, at the start of the first campus's long straight, which runs to the right.
    fn alone() -> Self {
        let mut track = Self::cleared(&setup(1, Party::Solo));
        track.game.cop = None;
        track.game.buggy.position = Vector { x: 5, y: 25 } * PLOT.0;
        track
    }

    /// The same, at full speed.
    fn flat_out() -> Self {
        let mut track = Self::alone();
        track.hold(towards(0), 60);
        track
    }

    fn hold_both(&mut self, inputs: [Input; 2], ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.game.step([0, 1].map(|seat| Controls { now: inputs[seat], before: self.held[seat] }));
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
        self.game.cop = Some(Car::parked(self.game.buggy.position + ahead(pixels), Angle(0)));
        self
    }

    fn cop(&self) -> Car {
        self.game.cop.unwrap()
    }

    fn damage(&self) -> u32 {
        FULL_HEALTH - self.game.buggy.health
    }

    fn hud(&self, viewer: PlayerId) -> Hud {
        self.game.scene(viewer).hud
    }
}
