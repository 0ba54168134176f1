//! The one thing that a defeat most asks the players to change.

use tandem_core::geometry::Tile;
use tandem_core::{PlayerId, Ticks};

use crate::Altair;
use crate::aliens::AlienKind;
use crate::hull::{Routes, SHIP, WeakSpot};
use crate::record::LeakRecord;
use crate::towers::Tower;

/// With fewer, what is lacking is towers, and not their kind or their grade.
const ENOUGH_TOWERS: usize = 6;
/// Less than this many towers' worth is what anybody has in hand.
const HOARD_TOWERS: u32 = 3;
/// A route that is not this much of its length on the bare hull has no maze.
const MAZE_PERCENT: u32 = 125;
/// A tower that has stood for less may not have had its wave yet.
const IDLE_AFTER: Ticks = Ticks(100 * Ticks::PER_SECOND);

/// What to do otherwise next time.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// In a few words.
    pub title: &'static str,
    /// What happened, and what to do about it.
    pub text: String,
    /// The picture of what it is about.
    pub look: &'static str,
    /// The tiles that it speaks of.
    pub tiles: Vec<Tile>,
}

/// The weak spot that fell, and what had to do with that.
struct Defeat<'a> {
    game: &'a Altair,
    viewer: PlayerId,
    spot: WeakSpot,
    /// The kind that took most of its life, and the last wave in which that got through.
    alien: AlienKind,
    wave: u16,
    /// The way that that wave took.
    route: Vec<Tile>,
    /// The towers that reach it.
    guards: Vec<&'a Tower>,
}

pub(super) fn of(game: &Altair, viewer: PlayerId, leaks: &[LeakRecord]) -> Option<Advice> {
    let spot = WeakSpot::ALL.into_iter().find(|spot| game.ship.life[spot.index()] == 0)?;
    let harm = |kind: AlienKind| -> u32 {
        let of_kind = leaks.iter().filter(|leak| leak.alien == kind);
        of_kind
            .map(|leak| u32::from(leak.count).saturating_mul(kind.tuning().bite_life))
            .fold(0, u32::saturating_add)
    };
    let at_spot = leaks.iter().filter(|leak| leak.alien.tuning().target == spot);
    let &LeakRecord { wave, alien, .. } = at_spot.max_by_key(|leak| (harm(leak.alien), leak.wave))?;
    let route: Vec<_> = game.ship.routes.for_wave(wave).path(spot).collect();
    let reaches = |tower: &&Tower| route.iter().any(|tile| tower.reaches(tile.centre()));
    let guards = game.towers.standing.iter().filter(reaches).collect();
    let defeat = Defeat { game, viewer, spot, alien, wave, route, guards };
    // What costs least to put right and gains most comes first.
    let causes =
        [unspent_scrap, open_route, idle_towers, wrong_towers, no_maze, rushing, no_upgrades, unused_ability];
    Some(causes.into_iter().find_map(|cause| cause(&defeat)).unwrap_or_else(|| outmatched(&defeat)))
}

fn advice(title: &'static str, look: &'static str, text: String) -> Advice {
    Advice { title, text, look, tiles: Vec::new() }
}

fn unspent_scrap(Defeat { game, .. }: &Defeat) -> Option<Advice> {
    let (scrap, towers) = (game.ship.scrap, game.ship.scrap / SHIP.tower_scrap.max(1));
    let text = format!(
        "You fell with {scrap} scrap in hand, enough for {towers} more towers. Saving it earns nothing: keep every crew at work."
    );
    (towers >= HOARD_TOWERS).then(|| advice("Spend your scrap", "altair/scrap", text))
}

fn open_route(Defeat { game, spot, alien, route, guards, .. }: &Defeat) -> Option<Advice> {
    let (all, spot) = (game.towers.standing.len(), spot.name());
    let cover = match guards.len() {
        0 => "No tower reaches".to_owned(),
        1 => format!("Only 1 of your {all} towers reaches"),
        count => format!("Only {count} of your {all} towers reach"),
    };
    let name = &alien.tuning().label;
    let text = format!(
        "{cover} the way that {name}s take to the {spot}. Build beside it, or wall it in with the other routes."
    );
    let advice = Advice { tiles: route.clone(), ..advice("Guard that route", &alien.tuning().look, text) };
    (guards.len() * 3 <= all).then_some(advice)
}

fn idle_towers(Defeat { game, .. }: &Defeat) -> Option<Advice> {
    let is_idle = |tower: &&Tower| tower.dealt == 0 && game.now.since(tower.standing_since) > IDLE_AFTER;
    let tiles: Vec<_> = game.towers.standing.iter().filter(is_idle).map(|tower| tower.tile).collect();
    let (idle, all) = (tiles.len(), game.towers.standing.len());
    let text = format!(
        "{idle} of your {all} towers never hit anything. Unless they are part of a wall, move them to where the routes pass."
    );
    (idle >= 2 && idle * 5 >= all)
        .then(|| Advice { tiles, ..advice("Move the idle towers", "altair/crew_one", text) })
}

fn wrong_towers(Defeat { alien, guards, .. }: &Defeat) -> Option<Advice> {
    let (name, weakness) = (&alien.tuning().label, alien.tuning().weakness?);
    let (suited, tower) = (guards.iter().filter(|it| it.kind == weakness).count(), &weakness.tuning().base);
    let text = format!(
        "{name}s did the most harm. They are weak to {}s, and of the {} towers on their route, {}. Move some there.",
        tower.label,
        guards.len(),
        if suited == 0 { "none is one".to_owned() } else { format!("those are only {suited}") },
    );
    (guards.len() >= 3 && suited * 6 < guards.len()).then(|| advice("Use their weakness", &tower.look, text))
}

fn no_maze(Defeat { game, spot, wave, route, .. }: &Defeat) -> Option<Advice> {
    let bare = u32::from(Routes::across(game.map.hull()).for_wave(*wave).length(*spot)?);
    let steps = route.len().saturating_sub(1) as u32;
    let text = format!(
        "The way to the {} is {steps} steps long, and {bare} with no towers at all. Build walls that send aliens back and forth past your guns.",
        spot.name()
    );
    let advice = Advice { tiles: route.clone(), ..advice("Build a maze", "altair/site", text) };
    (steps * 100 < bare * MAZE_PERCENT).then_some(advice)
}

fn rushing(Defeat { game, .. }: &Defeat) -> Option<Advice> {
    let oldest = game.aliens.living.iter().map(|alien| alien.wave).min()?;
    let (waves, has_rushed) =
        (game.record.wave().saturating_sub(oldest), game.record.players.iter().any(|it| it.rushes > 0));
    let text = format!(
        "{} waves were on the hull at once. A rush pays a little scrap, but wait for a clear deck before you call one.",
        u32::from(waves) + 1
    );
    (has_rushed && waves >= 2).then(|| advice("Rush less", "altair/landing", text))
}

fn no_upgrades(Defeat { game, guards, .. }: &Defeat) -> Option<Advice> {
    let towers = &game.towers.standing;
    let (upgraded, all) = (towers.iter().filter(|tower| tower.grade.upgrades() > 0).count(), towers.len());
    let busiest =
        guards.iter().filter(|tower| tower.grade.upgrades() == 0).max_by_key(|tower| tower.dealt)?;
    let count = if upgraded == 0 { "None".to_owned() } else { format!("Only {upgraded}") };
    let text = format!(
        "{count} of your {all} towers had an upgrade, and each wave is tougher than the last. Begin with the marked {}.",
        busiest.weapon().label
    );
    let advice = Advice {
        tiles: vec![busiest.tile],
        ..advice("Upgrade your best towers", &busiest.weapon().look, text)
    };
    (all >= ENOUGH_TOWERS && upgraded * 5 < all).then_some(advice)
}

fn unused_ability(Defeat { game, viewer, .. }: &Defeat) -> Option<Advice> {
    let (ability, waited) =
        (game.players.ability(*viewer), game.now.since(game.players.seats[*viewer].ability_ready));
    let cooldown = ability.cooldown(game.ship.difficulty);
    let text = format!(
        "Your {} was charged and unused for the last {}. It is free, and back in {} s: use it on every wave.",
        ability.label,
        waited.clock(),
        cooldown.seconds()
    );
    (waited > cooldown).then(|| advice("Use your ability", &ability.look, text))
}

fn outmatched(Defeat { alien, wave, spot, route, .. }: &Defeat) -> Advice {
    let alien = alien.tuning();
    let text = format!(
        "The {}s of wave {wave} outlasted your guns on the way to the {}. Put your next upgrades where it passes the same towers twice.",
        alien.label,
        spot.name()
    );
    Advice { tiles: route.clone(), ..advice("Strengthen that route", &alien.look, text) }
}
