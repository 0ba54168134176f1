//! Fills in the HUD.

use tandem_core::geometry::Tile;
use tandem_core::scene::{Name, Percent};
use tandem_core::{PlayerId, Ticks};

use super::hud::{
    Choice, Countdown, CrewHud, Hud, JobHud, PlayerHud, Prompt, SpotHud, TowerHud, WavePreview, WeaponHud,
};
use super::{Hover, spot_look};
use crate::Altair;
use crate::aliens::{Alien, TILE_UNITS};
use crate::crews::{Crews, Job, Work, juggling};
use crate::events::Refusal;
use crate::hull::{SHIP, WeakSpot};
use crate::map::Wave;
use crate::players::{Action, CursorMode, Order, Slot};
use crate::towers::Tower;
use crate::waves::WavePhase;

const REFUSAL_SHOWN: Ticks = Ticks(3 * Ticks::PER_SECOND);
const DANGER_STEPS: i32 = 4;

pub(super) fn hud(game: &Altair, hover: &Hover) -> Hud {
    let briefing = Some(game.map.briefing()).filter(|text| !text.is_empty() && game.record.wave() == 0);
    let still_landing = match game.waves {
        WavePhase::Landing { wave, landed, .. } => wave.count.saturating_sub(landed),
        _ => 0,
    };
    let boss = game.aliens.living.iter().find(|alien| alien.kind.tuning().boss);
    let refusal = game.players.seats[hover.viewer].refusal.map(|(why, frame)| (why, game.frame.since(frame)));
    Hud {
        map: game.map.name().to_owned().into(),
        briefing: briefing.map(|text| text.to_owned().into()),
        scrap: game.ship.scrap,
        tower_price: SHIP.tower_scrap,
        spots: WeakSpot::ALL.map(|spot| weak_spot(game, spot, hover)).into(),
        stars: game.ship.stars(),
        wave: game.record.wave().into(),
        waves: game.map.wave_count().map(u32::from),
        aliens: game.aliens.living.len() as u32 + still_landing,
        countdown: countdown(game),
        coming: game.coming().map(preview).collect(),
        boss: boss.map(|boss| (name(&boss.kind.tuning().label), Percent::of(boss.health, boss.full_health))),
        fast_forward: game.players.is_fast_forward(game.party),
        crews: (0..game.crews.0.len()).map(|index| crew(game, index)).collect(),
        players: game.party.seats().iter().map(|&seat| player(game, seat)).collect(),
        prompt: prompt(game, hover),
        tower: hover.focus.map(|tile| tower_panel(game, tile, hover.viewer)),
        refusal: refusal.filter(|&(_, age)| age < REFUSAL_SHOWN).map(|(why, age)| (refusal_text(why), age)),
    }
}

fn name(text: &'static str) -> Name {
    text.into()
}

fn refusal_text(refusal: Refusal) -> Name {
    refusal.to_string().into()
}

fn weak_spot(game: &Altair, spot: WeakSpot, hover: &Hover) -> SpotHud {
    let is_near = |alien: &Alien| {
        alien.kind.tuning().target == spot
            && alien.way_left(&game.ship.routes) <= DANGER_STEPS * i32::from(TILE_UNITS)
    };
    SpotHud {
        label: ["Engines", "Airlock", "Bridge"][spot.index()].into(),
        look: spot_look(spot).into(),
        life: game.ship.life[spot.index()],
        full_life: SHIP.spot_life,
        steps: game.ship.routes.length(spot).unwrap_or(0).into(),
        steps_after: hover.routes.as_ref().and_then(|routes| routes.length(spot)).map(u32::from),
        in_danger: game.aliens.living.iter().any(is_near),
    }
}

fn countdown(game: &Altair) -> Option<Countdown> {
    let WavePhase::Countdown { next, ends } = game.waves else { return None };
    let rush_bonus = game.waves.rush_bonus(game.now);
    Some(Countdown { left: ends.since(game.now), length: next.countdown, rush_bonus })
}

fn preview(wave: Wave) -> WavePreview {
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

fn crew(game: &Altair, index: usize) -> CrewHud {
    let job = |job: Job| JobHud {
        label: name(match job.work {
            Work::Build => "Building",
            Work::Move { .. } => "Moving",
            Work::Rebuild => "Rebuilding",
            Work::Upgrade { .. } => "Upgrading",
        }),
        by: job.by,
        progress: Percent::of(game.now.since(job.started).0, job.length.0),
    };
    CrewHud { owner: Crews::owner(index, game.party), job: game.crews.0[index].map(job) }
}

fn player(game: &Altair, seat: PlayerId) -> PlayerHud {
    let (player, ability) = (&game.players.seats[seat], game.players.ability(seat));
    let wait = Percent::of(player.ability_ready.since(game.now).0, ability.cooldown(game.ship.difficulty).0);
    PlayerHud {
        ability: name(&ability.label),
        look: name(&ability.look),
        charge: Percent(100 - wait.0),
        asks_fast_forward: player.asks_fast_forward,
    }
}

fn prompt(game: &Altair, hover: &Hover) -> Option<Prompt> {
    let label = match hover.action? {
        Action::Order(Order::Build(_)) => "Build",
        Action::Order(Order::Move { .. }) => "Move here",
        Action::Order(Order::Ability(_)) => &game.players.ability(hover.viewer).label,
        Action::Order(_) => "Pick up",
        Action::SetMode(CursorMode::Selected(_)) => "Select",
        Action::SetMode(_) => "Put down",
        Action::Ping(_) => "Ping",
    };
    let price = hover.order().map_or(0, |order| game.price(order));
    Some(Prompt { label: label.into(), price, refusal: hover.refusal.map(refusal_text) })
}

fn tower_panel(game: &Altair, tile: Tile, viewer: PlayerId) -> TowerHud {
    let job = game.crews.job_on(tile);
    let tower = game.towers.on(job.map_or(tile, |job| job.tile));
    let choices = (0..).zip(Slot::ALL).filter_map(|(slot, purpose)| {
        let order = game.players.seats[viewer].slot_order(purpose, tile, &game.towers);
        let (label, hint, refund) = match (order, job) {
            (Order::Cancel(_), Some(job)) => {
                ("Cancel", "Stop the work", juggling::refund(job, &game.ship, &game.aliens))
            }
            (_, None) => offer(order, tower?, game)?,
            _ => return None,
        };
        let refusal = game.check(viewer, order).err().map(refusal_text);
        let price = game.price(order);
        Some(Choice { slot, label: label.into(), hint: hint.into(), price, refund, refusal })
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
fn offer(order: Order, tower: &Tower, game: &Altair) -> Option<(&'static str, &'static str, u32)> {
    match order {
        Order::Upgrade(_, branch) => {
            let weapon = tower.grade.next(branch)?.0.weapon(tower.kind);
            Some((&weapon.label, &weapon.hint, 0))
        }
        Order::Retarget(_) => Some((tower.targeting.label(), "Change whom it aims at", 0)),
        Order::PickUp(_) => Some(("Move", "Free, but takes a crew", 0)),
        Order::Scrap(_) => Some(("Scrap", "Opens its tile at once", game.ship.refund(tower.price()))),
        _ => None,
    }
}
