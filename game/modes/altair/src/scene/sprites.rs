//! Everything on the hull that is not a tile or a line.

use tandem_core::geometry::{Angle, Distance, Tile, Vector};
use tandem_core::scene::{Gauge, Name, Percent, Sprite};
use tandem_core::{Party, PlayerId, Ticks};

use super::{Hover, deck, marks, spot_look};
use crate::Altair;
use crate::aliens::{Alien, AlienIndex, Despawned, TILE_UNITS};
use crate::crews::{CREWS, Job, Work};
use crate::cues::Source;
use crate::difficulty::Challenge;
use crate::hull::{SHIP, Terrain, WeakSpot};
use crate::map::WAVES;
use crate::players::{CursorMode, Order};
use crate::towers::{Shell, Tower};

const PING: Ticks = Ticks(2 * Ticks::PER_SECOND);
const RECOIL: Ticks = Ticks(10);
const UNFOLDING: Ticks = Ticks(24);
const BITE_FLASH: Ticks = Ticks(8);
const TURRET_LIFT: Distance = Distance::pixels(3);
const DROP_HEIGHT: Distance = Distance::pixels(40);
const LEAP_HEIGHT: Distance = Distance::pixels(16);
const SHELL_HEIGHT: Distance = Distance::pixels(28);
const CREW_OFFSET: Vector = Vector { x: Distance::pixels(-6).0, y: Distance::pixels(6).0 };

pub(super) fn all(game: &Altair, hover: &Hover) -> Vec<Sprite> {
    let shields = AlienIndex::of(&game.aliens.living);
    let mut sprites = deck::sprites(game);
    sprites.extend(marks::sprites(game, hover.viewer));
    sprites.extend(WeakSpot::ALL.map(|spot| weak_spot(game, spot)));
    sprites.extend((0..game.aliens.living.len()).map(|index| alien(game, index, &shields)));
    sprites.extend(game.aliens.despawned.iter().map(|gone| despawned(gone, game.now)));
    for tower in &game.towers.standing {
        sprites.push(mount(game, tower));
        sprites.push(turret(game, tower));
    }
    sprites.extend(game.crews.jobs().flat_map(|job| work(job, game.now)));
    sprites.extend(game.towers.shells.iter().map(|fired| shell(fired, game.now)));
    for &seat in game.party.seats() {
        sprites.extend([cursor(game, seat, hover), ping(game, seat)].into_iter().flatten());
    }
    let selected = game.players.seats[hover.viewer].held_tile();
    sprites.extend(selected.map(|tile| standing(Source::Selection(hover.viewer), "altair/selection", tile)));
    sprites.extend(ghost(game, hover));
    let marks = game.tutorial.iter().flat_map(|tutorial| tutorial.step.marks(&game.ship.routes));
    sprites.extend(marks.flat_map(|tile| mark(tile, game.frame)));
    for sprite in sprites.iter_mut().filter(|sprite| sprite.pose == "idle" && sprite.pose_length.is_none()) {
        sprite.pose_age = game.frame;
    }
    sprites
}

pub(super) fn standing(source: Source, look: &'static str, tile: Tile) -> Sprite {
    Sprite { facing: Angle::degrees(90), ..Sprite::new(source, look, "idle", tile.centre()) }
}

pub(super) fn posed(
    sprite: Sprite,
    pose: &'static str,
    pose_age: Ticks,
    pose_length: Option<Ticks>,
) -> Sprite {
    Sprite { pose: pose.into(), pose_age, pose_length, ..sprite }
}

fn weak_spot(game: &Altair, spot: WeakSpot) -> Sprite {
    let tile = game.ship.routes.spots[spot.index()];
    let pose = match game.ship.life[spot.index()] {
        0 => "wrecked",
        life if life <= SHIP.spot_life / 2 => "damaged",
        _ => "idle",
    };
    let is_bite = |gone: &Despawned| gone.alien.health > 0 && gone.alien.tile == tile;
    let flashing =
        game.aliens.despawned.iter().any(|gone| is_bite(gone) && game.now.since(gone.since) < BITE_FLASH);
    Sprite { flashing, ..posed(standing(Source::Spot(spot), spot_look(spot), tile), pose, game.frame, None) }
}

fn body(alien: &Alien) -> Sprite {
    let sprite = standing(Source::Alien(alien.id), &alien.kind.tuning().look, alien.tile);
    Sprite { position: alien.position(), facing: alien.heading.angle(), ..sprite }
}

fn alien(game: &Altair, index: usize, shields: &AlienIndex) -> Sprite {
    let alien = &game.aliens.living[index];
    let (age, drop) = (game.now.since(alien.born), Ticks(WAVES.drop_ticks.into()));
    let sprite = if age < drop {
        let lift = DROP_HEIGHT * drop.since(age).0 as i32 / drop.0 as i32;
        Sprite { lift, ..posed(body(alien), "land", age, Some(drop)) }
    } else if let Some((shriek, wound)) = alien.winding_up(game.now) {
        posed(body(alien), "wind_up", wound, Some(shriek.wind_up_ticks))
    } else if alien.airborne {
        let lift = LEAP_HEIGHT.arc(-i32::from(alien.offset), 2 * i32::from(TILE_UNITS));
        Sprite { lift, ..posed(body(alien), "leap", age, None) }
    } else {
        posed(body(alien), if alien.still_ticks > 0 { "held" } else { "move" }, age, None)
    };
    let shielded = shields.shield_over(index, &game.aliens.living).map(|_| "badge/shielded");
    Sprite {
        flashing: alien.flash_ticks > 0,
        badge: shielded.or((alien.chilled_ticks > 0).then_some("badge/chilled")).map(Name::from),
        gauge: (alien.health < alien.full_health)
            .then(|| Gauge::Health(Percent::of(alien.health, alien.full_health))),
        auras: challenge_auras(game, alien),
        ..sprite
    }
}

/// What the challenges have given it.
fn challenge_auras(game: &Altair, alien: &Alien) -> Vec<Name> {
    let is_vanguard = Challenge::Vanguard.holds(game.ship.difficulty)
        && (game.map.wave(alien.wave, game.party))
            .is_some_and(|wave| wave.alien == alien.kind && alien.full_health > wave.health());
    auras([
        (
            alien.still_ticks == 0 && alien.is_dashing(&game.ship.routes, game.ship.difficulty),
            "altair/dashing",
        ),
        (alien.leaps_left > alien.kind.tuning().leaps, "altair/springs"),
        (is_vanguard, "altair/vanguard"),
    ])
}

fn auras(possible: impl IntoIterator<Item = (bool, &'static str)>) -> Vec<Name> {
    possible.into_iter().filter(|&(holds, _)| holds).map(|(_, look)| look.into()).collect()
}

/// In a pair it has the shape and the colour of its builder's cursor.
fn mount(game: &Altair, tower: &Tower) -> Sprite {
    let own = ["altair/mount_one", "altair/mount_two"][tower.builder];
    standing(
        Source::Mount(tower.tile),
        if game.party == Party::Pair { own } else { "altair/mount" },
        tower.tile,
    )
}

fn despawned(gone: &Despawned, now: Ticks) -> Sprite {
    let pose = if gone.alien.health == 0 { "die" } else { "bite" };
    posed(body(&gone.alien), pose, now.since(gone.since), Some(Despawned::SHOWN))
}

fn turret(game: &Altair, tower: &Tower) -> Sprite {
    let sprite = Sprite {
        // The least bit further south than its mount, so that it is drawn over it.
        position: tower.tile.centre() + Vector { x: 0, y: 1 },
        lift: TURRET_LIFT,
        facing: tower.facing,
        badge: (tower.scrapped_at.map(|_| "badge/scrapping"))
            .or([None, Some("badge/level_1"), Some("badge/level_2")][tower.grade.upgrades()])
            .map(Name::from),
        gauge: (tower.scrapped_at)
            .map(|at| Gauge::Health(Percent::of(at.since(game.now).0, CREWS.undo_ticks.0))),
        auras: auras([
            (game.map.hull().terrain(tower.tile) == Terrain::Powered, "altair/plugged"),
            (game.now < tower.surged_until, "altair/surging"),
        ]),
        ..standing(Source::Turret(tower.tile), &tower.weapon().look, tower.tile)
    };
    let standing_for = game.now.since(tower.standing_since);
    if let Some(job) = game.crews.job_on(tower.tile) {
        at_work(sprite, job, game.now)
    } else if game.now < tower.jammed_until {
        posed(sprite, "jammed", game.frame, None)
    } else if standing_for < UNFOLDING {
        posed(sprite, "build", standing_for, Some(UNFOLDING))
    } else if let Some(age) = tower.shot.map(|(fired, _)| game.now.since(fired)).filter(|&age| age < RECOIL) {
        posed(sprite, "fire", age, Some(RECOIL))
    } else {
        posed(sprite, if tower.swinging { "turn" } else { "idle" }, game.frame, None)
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
    let crew = standing(Source::Crew(job.tile), ["altair/crew_one", "altair/crew_two"][job.by], job.tile);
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
        position: shell.from.centre() + way * age.0 as i32 / flight.0.max(1) as i32,
        lift: SHELL_HEIGHT.arc(age.0 as i32, flight.0 as i32),
        facing: way.angle(),
        ..posed(standing(Source::Shell(shell.from), "altair/shell", shell.from), "fly", age, Some(flight))
    }
}

fn cursor(game: &Altair, seat: PlayerId, hover: &Hover) -> Option<Sprite> {
    let player = &game.players.seats[seat];
    let pose = match player.mode {
        _ if seat == hover.viewer && hover.refusal.is_some() => "refused",
        CursorMode::Carrying(_) => "carry",
        CursorMode::Aiming | CursorMode::Pinging | CursorMode::Sketching => "aim",
        CursorMode::Idle | CursorMode::Selected(_) => "idle",
    };
    let look = ["altair/cursor_one", "altair/cursor_two"][seat];
    let sprite = posed(standing(Source::Cursor(seat), look, player.cursor?), pose, game.frame, None);
    Some(Sprite { faded: seat != hover.viewer, ..sprite })
}

fn ping(game: &Altair, seat: PlayerId) -> Option<Sprite> {
    let (tile, frame) = game.players.seats[seat].ping?;
    let (age, look) = (game.frame.since(frame), ["altair/ping_one", "altair/ping_two"][seat]);
    (age < PING).then(|| posed(standing(Source::Ping(seat), look, tile), "idle", age, Some(PING)))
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
fn ghost(game: &Altair, hover: &Hover) -> Option<Sprite> {
    let (look, tile) = match hover.order()? {
        Order::Build(tile) if hover.routes.is_some() => ("altair/site", tile),
        Order::Sketch(tile) if hover.routes.is_some() => {
            (["altair/sketch_one", "altair/sketch_two"][hover.viewer], tile)
        }
        Order::Move { from, to } => (game.towers.on(from)?.weapon().look.as_str(), to),
        _ => return None,
    };
    Some(Sprite { faded: true, ..standing(Source::Ghost(hover.viewer), look, tile) })
}
