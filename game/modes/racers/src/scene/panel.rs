//! Fills in the HUD.

use tandem_core::{Ticks, geometry::Distance, scene::Percent};

use super::hud::{Hud, Opponent, Round};
use super::sprites::look_of;
use crate::ai::View;
use crate::campus::PowerUp;
use crate::cars::{Car, Condition};
use crate::settings::Side;
use crate::state::Racers;
use crate::tuning::tuning;

const TIMED: [PowerUp; 3] = [PowerUp::Turbo, PowerUp::Stealth, PowerUp::Immunity];

pub(super) fn hud(state: &Racers, view: &View, own: &Car) -> Hud {
    let (record, campus, is_buggy) = (&state.director.record, state.campus(), view.side == Side::Buggy);
    let at_work = |power: PowerUp| {
        let (condition, length) = power.effect()?;
        own.is(condition).then(|| (power, Percent::of(own.conditions.left(condition).0, length.0)))
    };
    let ram_every = view.temper().ram_every_ticks;
    let recovered = ram_every.since(own.conditions.left(Condition::Recovering));
    let to_beat = state.director.first_round.as_ref().map(|first| first.escape);
    let round = to_beat.map_or(Round::First, |to_beat| Round::Second { to_beat });
    let wrecked_cop = state.cars.cop.filter(Car::is_wrecked);
    Hud {
        side: view.side,
        look: look_of(state, view.side).into(),
        position: own.position,
        health: own.health_left(),
        speed: (own.speed() * Ticks::PER_SECOND as i32 / Distance::PIXEL.0).0.unsigned_abs(),
        drift: Percent::of(own.drift.0, tuning().drift.charge_ticks.0),
        computers: if is_buggy { state.power_ups.computers } else { 0 },
        ram: if is_buggy { Percent(0) } else { Percent::of(recovered.0, ram_every.0) },
        powers: TIMED.into_iter().filter_map(at_work).collect(),
        opponent: view.opponent().map(|car| Opponent { position: car.position, health: car.health_left() }),
        new_cop_in: wrecked_cop.map(|cop| cop.conditions.left(Condition::Respawning)),
        weather: campus.weather,
        signal: state.phase.signal(state.now),
        escape: record.escape,
        is_over: state.cars.buggy.is_wrecked(),
        round: state.is_duel().then_some(round),
        laps: record.laps,
        score: record.score(),
        circuit: campus.checkpoints().collect(),
        next_checkpoint: view.checkpoint().map(|_| (record.checkpoints % campus.lap_length()) as u8),
        pickups: state.power_ups.pickups.iter().map(|pickup| (pickup.kind, pickup.position)).collect(),
    }
}
