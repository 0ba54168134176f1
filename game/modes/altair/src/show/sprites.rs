//! Everything on the hull that is not a tile or a line.

use super::{Hover, spot_look};
use crate::{
    Altair,
    aliens::{Alien, Remains, STRIDE},
    crews::{Job, Work},
    crowd::Crowd,
    events::Source,
    hands::Grip,
    hull::WeakSpot,
    orders::Order,
    towers::{Shell, Tower},
    tuning::tuning,
    waves::Tide,
};
use tandem_core::{
    PlayerId, Ticks,
    geometry::{Angle, Distance, Tile, Vector},
    scene::{Gauge, Name, Percent, Sprite},
};

const WARNING: Ticks = Ticks(5 * Ticks::PER_SECOND);
const PING: Ticks = Ticks(2 * Ticks::PER_SECOND);
const RECOIL: Ticks = Ticks(10);
const UNFOLDING: Ticks = Ticks(24);
const BITE_FLASH: Ticks = Ticks(8);
const TURRET_LIFT: Distance = Distance::pixels(3);
const DROP_HEIGHT: Distance = Distance::pixels(40);
const LEAP_HEIGHT: Distance = Distance::pixels(16);
const SHELL_HEIGHT: Distance = Distance::pixels(28);
const CREW_OFFSET: Vector = Vector { x: Distance::pixels(-6).0, y: Distance::pixels(6).0 };

pub(super) fn all(state: &Altair, hover: &Hover) -> Vec<Sprite> {
    let crowd = Crowd::of(&state.aliens);
    let mut sprites = vec![landing(state)];
    sprites.extend(WeakSpot::ALL.map(|spot| weak_spot(state, spot)));
    sprites.extend((0..state.aliens.len()).map(|index| alien(state, index, &crowd)));
    sprites.extend(state.remains.iter().map(|gone| remains(gone, state.now)));
    for tower in &state.towers {
        sprites
            .extend([standing(Source::Mount(tower.tile), "altair/mount", tower.tile), turret(state, tower)]);
    }
    sprites.extend(state.crews.iter().flatten().flat_map(|job| work(job, state.now)));
    sprites.extend(state.shells.iter().map(|fired| shell(fired, state.now)));
    for &player in state.party.seats() {
        sprites.extend([cursor(state, player, hover), ping(state, player)].into_iter().flatten());
    }
    let selected = state.hands[hover.viewer.index()].held_tile();
    sprites.extend(selected.map(|tile| standing(Source::Selection, "altair/selection", tile)));
    sprites.extend(ghost(state, hover));
    sprites.extend(state.marks().flat_map(|tile| mark(tile, state.frame)));
    for sprite in sprites.iter_mut().filter(|sprite| sprite.pose == "idle" && sprite.pose_length.is_none()) {
        sprite.pose_age = state.frame;
    }
    sprites
}

fn standing(source: Source, look: &'static str, tile: Tile) -> Sprite {
    let (id, look, facing) = (source.into(), look.into(), Angle::degrees(90));
    Sprite { id, look, pose: "idle".into(), position: tile.centre(), facing, ..Sprite::default() }
}

fn posed(sprite: Sprite, pose: &'static str, pose_age: Ticks, pose_length: Option<Ticks>) -> Sprite {
    Sprite { pose: pose.into(), pose_age, pose_length, ..sprite }
}

/// The height of a parabola that is `part` of the way along.
fn arc(height: Distance, part: i32, whole: i32) -> Distance {
    let (part, whole) = (i64::from(part.min(whole)), i64::from(whole.max(1)));
    Distance((i64::from(height.0) * 4 * part * (whole - part) / (whole * whole)) as i32)
}

fn landing(state: &Altair) -> Sprite {
    let pose = match state.tide {
        Tide::Landing { .. } => "active",
        _ if state.countdown_left().is_some_and(|left| left < WARNING) => "warning",
        _ => "idle",
    };
    posed(standing(Source::Landing, "altair/landing", state.routes.landing), pose, state.frame, None)
}

fn weak_spot(state: &Altair, spot: WeakSpot) -> Sprite {
    let tile = state.routes.spots[spot.index()];
    let pose = match state.life[spot.index()] {
        0 => "wrecked",
        life if life <= tuning().ship.spot_life / 2 => "damaged",
        _ => "idle",
    };
    let is_bite = |gone: &Remains| gone.alien.health > 0 && gone.alien.tile == tile;
    let flashing = state.remains.iter().any(|gone| is_bite(gone) && state.now.since(gone.since) < BITE_FLASH);
    Sprite { flashing, ..posed(standing(Source::Spot(spot), spot_look(spot), tile), pose, state.frame, None) }
}

fn body(alien: &Alien) -> Sprite {
    let sprite = standing(Source::Alien(alien.id), &alien.kind.tuning().look, alien.tile);
    Sprite { position: alien.position(), facing: alien.heading.angle(), ..sprite }
}

fn alien(state: &Altair, index: usize, crowd: &Crowd) -> Sprite {
    let alien = &state.aliens[index];
    let (age, drop) = (state.now.since(alien.born), Ticks(tuning().waves.drop_ticks.into()));
    let sprite = if age < drop {
        let lift = DROP_HEIGHT * drop.since(age).0 as i32 / drop.0 as i32;
        Sprite { lift, ..posed(body(alien), "land", age, Some(drop)) }
    } else if let Some((shriek, wound)) = alien.winding_up(state.now) {
        posed(body(alien), "wind_up", wound, Some(shriek.wind_up_ticks))
    } else if alien.airborne {
        let lift = arc(LEAP_HEIGHT, -i32::from(alien.offset), 2 * i32::from(STRIDE));
        Sprite { lift, ..posed(body(alien), "leap", age, None) }
    } else {
        posed(body(alien), if alien.still_ticks > 0 { "held" } else { "move" }, age, None)
    };
    let shielded = crowd.shield_over(index, &state.aliens).map(|_| "badge/shielded");
    Sprite {
        flashing: alien.flash_ticks > 0,
        badge: shielded.or((alien.chilled_ticks > 0).then_some("badge/chilled")).map(Name::from),
        gauge: (alien.health < alien.full_health)
            .then(|| Gauge::Health(Percent::of(alien.health, alien.full_health))),
        ..sprite
    }
}

fn remains(gone: &Remains, now: Ticks) -> Sprite {
    let pose = if gone.alien.health == 0 { "die" } else { "bite" };
    posed(body(&gone.alien), pose, now.since(gone.since), Some(Remains::SHOWN))
}

fn turret(state: &Altair, tower: &Tower) -> Sprite {
    let sprite = Sprite {
        // The least bit further south than its mount, so that it is drawn over it.
        position: tower.tile.centre() + Vector { x: 0, y: 1 },
        lift: TURRET_LIFT,
        facing: tower.facing,
        badge: [None, Some("badge/level_1"), Some("badge/level_2")][tower.grade.upgrades()].map(Name::from),
        ..standing(Source::Turret(tower.tile), &tower.weapon().look, tower.tile)
    };
    let standing_for = state.now.since(tower.standing_since);
    if let Some(job) = state.job_on(tower.tile) {
        at_work(sprite, job, state.now)
    } else if state.now < tower.jammed_until {
        posed(sprite, "jammed", state.frame, None)
    } else if standing_for < UNFOLDING {
        posed(sprite, "build", standing_for, Some(UNFOLDING))
    } else if let Some(age) = tower.shot.map(|(fired, _)| state.now.since(fired)).filter(|&age| age < RECOIL)
    {
        posed(sprite, "fire", age, Some(RECOIL))
    } else {
        posed(sprite, if tower.swinging { "turn" } else { "idle" }, state.frame, None)
    }
}

fn work_pose(work: Work) -> &'static str {
    match work {
        Work::Build | Work::Rebuild => "build",
        Work::Move { .. } => "dismantle",
        Work::Upgrade { .. } => "upgrade",
    }
}

fn at_work(sprite: Sprite, job: &Job, now: Ticks) -> Sprite {
    let age = now.since(job.started);
    let gauge = Some(Gauge::Progress(Percent::of(age.0, job.length.0)));
    Sprite { gauge, ..posed(sprite, work_pose(job.work), age, Some(job.length)) }
}

fn work(job: &Job, now: Ticks) -> impl Iterator<Item = Sprite> + use<> {
    let crew =
        standing(Source::Crew(job.tile), ["altair/crew_one", "altair/crew_two"][job.by.index()], job.tile);
    let crew = Sprite { position: crew.position + CREW_OFFSET, facing: Angle::default(), ..crew };
    let site = job.site().map(|tile| Sprite {
        pose: "build".into(),
        ..at_work(standing(Source::Site(tile), "altair/site", tile), job, now)
    });
    site.into_iter().chain([posed(crew, work_pose(job.work), now.since(job.started), None)])
}

fn shell(shell: &Shell, now: Ticks) -> Sprite {
    let (age, flight) = (now.since(shell.fired), shell.weapon().flight_ticks);
    let way = shell.to - shell.from.centre();
    Sprite {
        position: shell.from.centre() + way * age.0 as i32 / flight.0 as i32,
        lift: arc(SHELL_HEIGHT, age.0 as i32, flight.0 as i32),
        facing: way.angle(),
        ..posed(standing(Source::Shell(shell.from), "altair/shell", shell.from), "fly", age, Some(flight))
    }
}

fn cursor(state: &Altair, player: PlayerId, hover: &Hover) -> Option<Sprite> {
    let hand = &state.hands[player.index()];
    let pose = match hand.grip {
        _ if player == hover.viewer && hover.refusal.is_some() => "refused",
        Grip::Carrying(_) => "carry",
        Grip::Aiming | Grip::Pointing => "aim",
        Grip::Empty | Grip::Selected(_) => "idle",
    };
    let look = ["altair/cursor_one", "altair/cursor_two"][player.index()];
    let sprite = posed(standing(Source::Cursor(player), look, hand.cursor?), pose, state.frame, None);
    Some(Sprite { faded: player != hover.viewer, ..sprite })
}

fn ping(state: &Altair, player: PlayerId) -> Option<Sprite> {
    let (tile, frame) = state.hands[player.index()].ping?;
    let (age, look) = (state.frame.since(frame), ["altair/ping_one", "altair/ping_two"][player.index()]);
    (age < PING).then(|| posed(standing(Source::Ping(player), look, tile), "idle", age, Some(PING)))
}

/// A tile that the tutorial points to. It is free, so the ids of a tower there are too.
fn mark(tile: Tile, frame: Ticks) -> [Sprite; 2] {
    let ping = standing(Source::Turret(tile), "altair/ping_two", tile);
    [
        standing(Source::Mount(tile), "altair/selection", tile),
        posed(ping, "idle", Ticks(frame.0 % PING.0), Some(PING)),
    ]
}

/// What the click would put on the tile.
fn ghost(state: &Altair, hover: &Hover) -> Option<Sprite> {
    let (look, tile) = match hover.order()? {
        Order::Build(tile) if hover.routes.is_some() => ("altair/site", tile),
        Order::Move { from, to } => (state.tower_on(from)?.weapon().look.as_str(), to),
        _ => return None,
    };
    Some(Sprite { faded: true, ..standing(Source::Ghost, look, tile) })
}
