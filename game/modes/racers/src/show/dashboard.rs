//! Fills in one driver's HUD.

use crate::{
    Racers, View,
    car::{Car, FULL_HEALTH},
    conditions::Condition,
    hud::{Hud, Opponent, PowerUp, Round, Side},
    tuning::tuning,
};
use tandem_core::{Ticks, geometry::Distance, scene::Percent};

pub(super) fn hud(state: &Racers, view: &View, own: &Car) -> Hud {
    let (record, campus, is_buggy) = (&state.record, state.campus(), view.side == Side::Buggy);
    let health = |car: &Car| Percent::of(car.health, FULL_HEALTH);
    let at_work = |power: PowerUp| {
        let (condition, length) = power.spell()?;
        own.is(condition).then(|| (power, Percent::of(own.conditions.left(condition).0, length.0)))
    };
    let ram_every = view.temper().ram_every_ticks;
    let recovered = ram_every.since(own.conditions.left(Condition::Recovering));
    let round = state.earlier.as_ref().map_or(Round::First, |first| Round::Second { to_beat: first.escape });
    Hud {
        side: view.side,
        look: super::sprites::look_of(state, view.side).into(),
        position: own.position,
        health: health(own),
        speed: (own.speed() * Ticks::PER_SECOND as i32 / Distance::PIXEL.0).0.unsigned_abs(),
        drift: Percent::of(own.drift.0, tuning().drift.charge_ticks.0),
        computers: if is_buggy { view.computers() } else { 0 },
        ram: if is_buggy { Percent(0) } else { Percent::of(recovered.0, ram_every.0) },
        powers: [PowerUp::Turbo, PowerUp::Stealth, PowerUp::Immunity]
            .into_iter()
            .filter_map(at_work)
            .collect(),
        opponent: view.opponent().map(|car| Opponent { position: car.position, health: health(car) }),
        new_cop_in: state
            .cop
            .filter(Car::is_wrecked)
            .map(|cop| cop.conditions.left(Condition::AwaitingRelief)),
        weather: campus.weather,
        signal: state.signal(),
        escape: record.escape,
        is_over: state.buggy.is_wrecked(),
        round: state.is_duel().then_some(round),
        laps: record.laps,
        score: record.score(),
        circuit: campus.checkpoints().collect(),
        next_checkpoint: view.checkpoint().map(|_| (record.checkpoints % campus.lap_length()) as u8),
        pickups: state.supplies.pickups.iter().map(|pickup| (pickup.kind, pickup.position)).collect(),
    }
}
