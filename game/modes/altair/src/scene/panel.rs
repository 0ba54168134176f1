//! Fills in the HUD.

use tandem_core::scene::{Name, Percent};
use tandem_core::{Difficulty, PlayerId, Ticks};

use super::hud::{Countdown, CrewHud, Hud, JobHud, PlayerHud, Prompt, SpotHud, UndoHud, WavePreview};
use super::{Hover, deck, marks, spot_look, tower_panel};
use crate::aliens::{Alien, TILE_UNITS};
use crate::crews::{Crews, Job, Work, undo::Deed};
use crate::events::Refusal;
use crate::hull::{SHIP, WeakSpot};
use crate::map::Wave;
use crate::players::{Action, CursorMode, Order};
use crate::waves::WavePhase;
use crate::{Altair, questions};

const REFUSAL_SHOWN: Ticks = Ticks(3 * Ticks::PER_SECOND);
const DANGER_STEPS: i32 = 4;
/// These are the waves that teach what the briefing tells of.
const BRIEFED_WAVES: u16 = 3;
const SPOT_LABELS: [&str; 3] = ["Engines", "Airlock", "Bridge"];

pub(super) fn hud(game: &Altair, hover: &Hover) -> Hud {
    let briefing =
        Some(game.map.briefing()).filter(|text| !text.is_empty() && game.waves_survived() < BRIEFED_WAVES);
    let still_landing = match game.waves {
        WavePhase::Landing { wave, landed, .. } => wave.count.saturating_sub(landed),
        _ => 0,
    };
    let boss = game.aliens.living.iter().find(|alien| alien.kind.tuning().boss);
    let (viewer, seated) = (hover.viewer, &game.players.seats[hover.viewer]);
    let mut difficulties = Difficulty::all().zip(questions::DIFFICULTY.answers);
    let difficulty = difficulties.find(|&(it, _)| it == game.ship.difficulty && game.tutorial.is_none());
    let leak = game.leaks_for(viewer).min_by_key(|&(_, wait)| wait);
    let refusal = seated.refusal.map(|(why, frame)| (why, game.frame.since(frame)));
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
        tower: hover.focus.map(|tile| tower_panel::of(game, tile, viewer)),
        refusal: refusal.filter(|&(_, age)| age < REFUSAL_SHOWN).map(|(why, age)| (refusal_text(why), age)),
        difficulty: difficulty.map(|(_, answer)| answer.title.into()),
        on_deck: on_deck(game).map(|wave| (wave.number.into(), name(&wave.alien.tuning().label))),
        tile: seated.cursor.and_then(|tile| deck::describe(game, tile)),
        plans: marks::plans(game),
        undo: undo(game, viewer),
        is_sketching: seated.mode == CursorMode::Sketching,
        leak: leak.map(|(spot, wait)| (SPOT_LABELS[spot.index()].into(), wait)),
    }
}

fn on_deck(game: &Altair) -> Option<Wave> {
    match game.waves {
        WavePhase::Landing { wave, .. } => Some(wave),
        _ => game.map.wave(game.aliens.living.iter().map(|alien| alien.wave).max()?, game.party),
    }
}

fn undo(game: &Altair, viewer: PlayerId) -> Option<UndoHud> {
    let it = game.undoable(viewer)?;
    Some(UndoHud {
        by: it.by,
        deed: name(if it.deed == Deed::Moving { "moving" } else { "scrapping" }),
        tower: name(&game.towers.on(it.tile)?.weapon().label),
        left: it.ends.since(game.now),
    })
}

fn name(text: &'static str) -> Name {
    text.into()
}

pub(super) fn refusal_text(refusal: Refusal) -> Name {
    refusal.to_string().into()
}

fn weak_spot(game: &Altair, spot: WeakSpot, hover: &Hover) -> SpotHud {
    let is_near = |alien: &Alien| {
        alien.kind.tuning().target == spot
            && alien.way_left(&game.ship.routes) <= DANGER_STEPS * i32::from(TILE_UNITS)
    };
    SpotHud {
        label: SPOT_LABELS[spot.index()].into(),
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
        weak_to: alien.weakness.map(|kind| name(&kind.tuning().base.label)),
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
        hint: name(&ability.hint),
        combo: marks::opening(game, seat).map(|(_, left)| left),
    }
}

fn prompt(game: &Altair, hover: &Hover) -> Option<Prompt> {
    let label = match hover.action? {
        Action::Order(Order::Build(_)) if game.is_paused => "Plan a tower",
        Action::Order(Order::Build(_)) => "Build",
        Action::Order(Order::Move { .. }) if game.is_paused => "Plan the move",
        Action::Order(Order::Sketch(tile)) if game.players.sketch().contains(tile) => "Rub out",
        Action::Order(Order::Sketch(_)) => "Sketch",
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
