//! Fills in the HUD.

use super::{Hover, spot_look};
use crate::{
    Altair,
    aliens::{Alien, STRIDE},
    crews::{Job, Work},
    hands::{Gesture, Grip, SLOT_ORDERS},
    hud::{
        Choice, Countdown, CrewHud, Hud, JobHud, PlayerHud, Prompt, SpotHud, TowerHud, WavePreview, WeaponHud,
    },
    hull::WeakSpot,
    orders::{Order, Refusal},
    towers::Tower,
    tuning::tuning,
    waves::{Assault, Tide},
};
use tandem_core::{
    PlayerId, Ticks,
    geometry::Tile,
    scene::{Name, Percent},
};

const REFUSAL_SHOWN: Ticks = Ticks(3 * Ticks::PER_SECOND);
const DANGER_STEPS: i32 = 4;

pub(super) fn hud(state: &Altair, hover: &Hover) -> Hud {
    let chart = &state.map.0;
    let still_landing = match state.tide {
        Tide::Landing { wave, landed, .. } => wave.count.saturating_sub(landed),
        _ => 0,
    };
    let boss = state.aliens.iter().find(|alien| alien.kind.tuning().boss);
    let refusal =
        state.hands[hover.viewer.index()].refusal.map(|(why, frame)| (why, state.frame.since(frame)));
    Hud {
        map: chart.name.clone().into(),
        briefing: (state.record.wave() == 0 && !chart.briefing.is_empty())
            .then(|| chart.briefing.clone().into()),
        scrap: state.scrap,
        tower_price: tuning().ship.tower_scrap,
        spots: WeakSpot::ALL.map(|spot| weak_spot(state, spot, hover)).into(),
        stars: state.stars(),
        wave: state.record.wave().into(),
        waves: chart.endless_growth_percent.is_none().then_some(chart.waves.len() as u32),
        aliens: state.aliens.len() as u32 + still_landing,
        countdown: countdown(state),
        coming: state.coming().map(preview).collect(),
        boss: boss.map(|boss| (name(&boss.kind.tuning().label), Percent::of(boss.health, boss.full_health))),
        fast_forward: state.is_fast_forward(),
        crews: (0..state.crews.len()).map(|index| crew(state, index)).collect(),
        players: state.party.seats().iter().map(|&seat| player(state, seat)).collect(),
        prompt: prompt(state, hover),
        tower: state.focus(hover.viewer).map(|tile| tower_panel(state, tile, hover.viewer)),
        refusal: refusal.filter(|&(_, age)| age < REFUSAL_SHOWN).map(|(why, age)| (said(why), age)),
    }
}

fn name(text: &'static str) -> Name {
    text.into()
}

fn said(refusal: Refusal) -> Name {
    refusal.to_string().into()
}

fn weak_spot(state: &Altair, spot: WeakSpot, hover: &Hover) -> SpotHud {
    let is_near = |alien: &Alien| {
        alien.kind.tuning().target == spot
            && alien.way_left(&state.routes) <= DANGER_STEPS * i32::from(STRIDE)
    };
    SpotHud {
        label: ["Engines", "Airlock", "Bridge"][spot.index()].into(),
        look: spot_look(spot).into(),
        life: state.life[spot.index()],
        full_life: tuning().ship.spot_life,
        steps: state.routes.length(spot).unwrap_or(0).into(),
        steps_after: hover.routes.as_ref().and_then(|routes| routes.length(spot)).map(u32::from),
        in_danger: state.aliens.iter().any(is_near),
    }
}

fn countdown(state: &Altair) -> Option<Countdown> {
    let Tide::Countdown { next, ends } = state.tide else { return None };
    Some(Countdown { left: ends.since(state.now), length: next.countdown, rush_bonus: state.rush_bonus() })
}

fn preview(wave: Assault) -> WavePreview {
    let alien = wave.alien.tuning();
    WavePreview {
        number: wave.number.into(),
        label: name(&alien.label),
        look: name(&alien.look),
        count: wave.count,
        health: wave.health(),
        target: spot_look(alien.target).into(),
        weakness: alien.weakness.map(|kind| name(&kind.tuning().base.look)),
        hint: name(&alien.hint),
    }
}

fn crew(state: &Altair, index: usize) -> CrewHud {
    let job = |job: Job| JobHud {
        label: name(match job.work {
            Work::Build => "Building",
            Work::Move { .. } => "Moving",
            Work::Rebuild => "Rebuilding",
            Work::Upgrade { .. } => "Upgrading",
        }),
        by: job.by,
        progress: Percent::of(state.now.since(job.started).0, job.length.0),
    };
    CrewHud { owner: state.crew_owner(index), job: state.crews[index].map(job) }
}

fn player(state: &Altair, seat: PlayerId) -> PlayerHud {
    let (hand, ability) = (&state.hands[seat.index()], state.ability_of(seat));
    PlayerHud {
        ability: name(&ability.label),
        look: name(&ability.look),
        charge: Percent(100 - Percent::of(hand.ability_ready.since(state.now).0, ability.cooldown_ticks.0).0),
        asks_fast_forward: hand.asks_fast_forward,
    }
}

fn prompt(state: &Altair, hover: &Hover) -> Option<Prompt> {
    let label = match hover.gesture? {
        Gesture::Order(Order::Build(_)) => "Build",
        Gesture::Order(Order::Move { .. }) => "Move here",
        Gesture::Order(Order::Ability(_)) => &state.ability_of(hover.viewer).label,
        Gesture::Order(_) => "Pick up",
        Gesture::Grip(Grip::Selected(_)) => "Select",
        Gesture::Grip(_) => "Put down",
        Gesture::Ping(_) => "Ping",
    };
    let price = hover.order().map_or(0, |order| state.price(order));
    Some(Prompt { label: label.into(), price, refusal: hover.refusal.map(said) })
}

fn tower_panel(state: &Altair, tile: Tile, viewer: PlayerId) -> TowerHud {
    let job = state.job_on(tile);
    let tower = state.tower_on(job.map_or(tile, |job| job.tile));
    let choices = (0..).zip(SLOT_ORDERS).filter_map(|(slot, ordered)| {
        let order = ordered(tile);
        let (label, hint, refund) = match (order, job) {
            (Order::Cancel(_), Some(job)) => ("Cancel", "Stop the work", state.refund(job)),
            (_, None) => offer(order, tower?)?,
            _ => return None,
        };
        let refusal = state.check(viewer, order).err().map(said);
        Some(Choice {
            slot,
            label: label.into(),
            hint: hint.into(),
            price: state.price(order),
            refund,
            refusal,
        })
    });
    TowerHud {
        label: tower.map_or("Who knows?", |tower| &tower.weapon().label).into(),
        look: tower.map_or("altair/site", |tower| &tower.weapon().look).into(),
        weapon: tower.map(|tower| WeaponHud {
            damage: tower.weapon().damage,
            reload: tower.weapon().reload_ticks,
            range: tower.range(),
            dealt: tower.dealt,
        }),
        choices: choices.collect(),
    }
}

/// The label, the hint and the refund of an order for an idle tower, if it is on offer.
fn offer(order: Order, tower: &Tower) -> Option<(&'static str, &'static str, u32)> {
    match order {
        Order::Upgrade(_, branch) => {
            let weapon = tower.grade.next(branch)?.0.weapon(tower.kind);
            Some((&weapon.label, &weapon.hint, 0))
        }
        Order::PickUp(_) => Some(("Move", "Free, but takes a crew", 0)),
        Order::Scrap(_) => Some(("Scrap", "Opens its tile at once", tower.refund())),
        _ => None,
    }
}
