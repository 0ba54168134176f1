//! One tick: every system, in the order in which it runs.

use tandem_core::{Controls, Outcome, PlayerId, Ticks};

use crate::ai::with_aim_help;
use crate::cars::{CarInput, cop};
use crate::director::{self, AFTERMATH, Phase, tutorial};
use crate::hazards::{collisions, obstacles, traffic};
use crate::power_ups::computers;
use crate::settings::Side;
use crate::state::Racers;

pub(crate) fn run(state: &mut Racers, controls: [Controls; 2]) {
    state.now += Ticks(1);
    let (now, driver) = (state.now, state.driver_of(Side::Buggy));
    state.log.begin_tick(now, state.side_of(PlayerId::One));
    state.skids.fade(now);
    match state.phase {
        Phase::Lights { since } => {
            if director::count_down(now.since(since), &state.cars.buggy, driver, &mut state.log) {
                state.phase = Phase::Chase;
            }
        }
        Phase::Chase => chase(state, controls),
        Phase::Wrecked { since } if now.since(since) < AFTERMATH => roll_to_a_stop(state),
        Phase::Wrecked { .. } if state.has_a_round_to_come() => {
            *state = Racers::on_the_grid(state.settings, now, Some(state.director.record.clone()));
        }
        Phase::Wrecked { .. } => state.phase = Phase::Over(Outcome::Lost),
        Phase::Over(_) => {}
    }
}

fn chase(state: &mut Racers, controls: [Controls; 2]) {
    let mut ai = state.ai;
    let [buggy_input, cop_input] = Side::BOTH.map(|side| match state.driver_of(side) {
        Some(seat) => with_aim_help(&state.view_from(side), CarInput::of(controls[seat])),
        None => ai.input(&state.view_from(side)),
    });
    state.ai = ai;

    let env = &state.env();
    let Racers { phase, cars, hazards, power_ups, skids, director, log, .. } = state;
    cars.drive(Side::Buggy, buggy_input, skids, env, log);
    cars.drive(Side::Cop, cop_input, skids, env, log);
    cop::ram(cars.cop.as_mut(), cop_input.acts, env, log);
    computers::throw(power_ups, buggy_input.acts, cars, env.now, log);
    computers::advance(&mut power_ups.thrown, cars, env, log);
    traffic::drive(&mut hazards.traffic, env.campus);
    collisions::resolve(cars, hazards, env, log);
    power_ups.collect(&mut cars.buggy, env.now, log);
    power_ups.spawn_if_due(director.record.checkpoints, hazards, env);
    director.record.count(log);
    director::pass_checkpoint(&mut director.record, &cars.buggy, env.campus, log);
    cop::respawn(cars, env, log);
    obstacles::repair(&mut hazards.obstacles, &cars.buggy, env.now);
    director.record.keep_time(&cars.buggy);
    tutorial::lay_out_computers(director, power_ups, hazards, env);
    tutorial::teach(director, phase, cars, power_ups.computers, env, log);
    director::end_if_wrecked(phase, &cars.buggy, &director.record, env.now, log);
}

fn roll_to_a_stop(state: &mut Racers) {
    let (env, Racers { cars, hazards, skids, log, .. }) = (&state.env(), state);
    cars.drive(Side::Buggy, CarInput::default(), skids, env, log);
    cars.drive(Side::Cop, CarInput { handbrake: true, ..CarInput::default() }, skids, env, log);
    traffic::drive(&mut hazards.traffic, env.campus);
    collisions::separate(cars, env.campus);
}
