//! Refuses a snapshot that no game could have made, since stepping it might overflow.

use tandem_core::geometry::{Distance, Vector};

use crate::Altair;
use crate::aliens::{Alien, MOST_HEALTH, TILE_UNITS};
use crate::hull::Routes;
use crate::planning::MOST_PLANNED;
use crate::record::{PlayerRecord, WaveRecord};
use crate::towers::Towers;
use crate::waves::WavePhase;

/// Months of ticks, or more scrap than any map pays, with room left to go on counting.
const MOST_COUNTED: u32 = 1 << 30;
/// For what is counted wave by wave or player by player, and then added up.
const MOST_TALLIED: u32 = 1 << 15;
const LONGEST_SHOT: Distance = Distance::tiles(30);

pub(crate) fn impossible_part(game: &Altair) -> Option<&'static str> {
    if game.map.check().is_err() {
        return Some("hull and waves");
    }
    let parts = [
        ("routes", are_routes_sound(game)),
        ("waves", are_waves_sound(game)),
        ("aliens", are_aliens_sound(game)),
        ("places", are_places_sound(game)),
        ("counts", are_counts_sound(game)),
    ];
    parts.into_iter().find_map(|(part, is_sound)| (!is_sound).then_some(part))
}

fn are_routes_sound(game: &Altair) -> bool {
    let odd = Routes::across(game.map.hull()).around(game.ship.routes.blocked);
    *game.ship.routes == odd || odd.alternate().is_some_and(|even| *game.ship.routes == even)
}

fn are_waves_sound(game: &Altair) -> bool {
    let is_sound = |wave: &WaveRecord| {
        [wave.purchases, wave.kills, wave.leaks].iter().all(|&count| count < MOST_TALLIED)
            && wave.walked_percent <= 100 * (wave.kills + wave.leaks)
    };
    let is_listed = match game.waves {
        WavePhase::Countdown { next, ends } => {
            game.coming().next() == Some(next) && ends.since(game.now) <= next.countdown
        }
        WavePhase::Landing { wave, .. } => {
            wave.number == game.record.wave() && game.map.party_met_by(&wave).is_some()
        }
        WavePhase::Over => true,
    };
    is_listed && game.record.waves.len() < MOST_TALLIED as usize && game.record.waves.iter().all(is_sound)
}

fn are_aliens_sound(game: &Altair) -> bool {
    let is_sound = |alien: &Alien| {
        game.map.hull().contains(alien.tile)
            && (-2 * TILE_UNITS..TILE_UNITS / 2).contains(&alien.offset)
            && alien.full_health < MOST_HEALTH
    };
    game.aliens.living.len() < MOST_TALLIED as usize
        && game.aliens.living.iter().chain(game.aliens.despawned.iter().map(|gone| &gone.alien)).all(is_sound)
}

fn are_places_sound(game: &Altair) -> bool {
    let (Towers { standing, shells, .. }, seats) = (&game.towers, &game.players.seats);
    let towers = standing.iter().map(|tower| tower.tile).chain(shells.iter().map(|shell| shell.from));
    let jobs = game.crews.jobs().flat_map(|job| [Some(job.tile), job.site()]);
    let cursors = seats.iter().flat_map(|it| [it.cursor, it.held_tile(), it.ping.map(|(tile, _)| tile)]);
    let openings = seats.iter().filter_map(|it| Some(it.opening?.0));
    let planned = seats.iter().flat_map(|it| &it.planned).flat_map(|order| order.tiles());
    let sketched = game.players.sketch().tiles();
    let shots = standing.iter().filter_map(|tower| Some(tower.shot?.1));
    let is_near =
        |end: Vector| [end.x, end.y].iter().all(|along| (-LONGEST_SHOT.0..LONGEST_SHOT.0).contains(along));
    seats.iter().all(|it| it.planned.len() <= MOST_PLANNED)
        && towers
            .chain(jobs.chain(cursors).flatten())
            .chain(openings)
            .chain(planned)
            .chain(sketched)
            .all(|tile| game.map.hull().contains(tile))
        && shots.chain(shells.iter().map(|shell| shell.to)).all(is_near)
}

fn are_counts_sound(game: &Altair) -> bool {
    let prices = game.crews.jobs().map(|job| job.work.price());
    let tallies =
        |&PlayerRecord { towers, upgrades, moves, rushes, aliens_caught, combos }: &PlayerRecord| {
            [towers, upgrades, moves, rushes, aliens_caught, combos]
        };
    let counts = [game.frame.0, game.now.0, game.ship.scrap, game.aliens.next_id.0, game.record.kills];
    counts.into_iter().chain(game.record.players.iter().flat_map(tallies)).all(|count| count < MOST_COUNTED)
        && game.crews.jobs().all(|job| job.started.0 < MOST_COUNTED && job.length.0 < MOST_COUNTED)
        && prices.chain(game.ship.life).all(|count| count < MOST_TALLIED)
        && game.record.damage.iter().all(|&dealt| dealt < u64::from(MOST_HEALTH) * u64::from(MOST_COUNTED))
}
