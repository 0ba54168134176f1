//! The deck's own parts: landings, doors, and the words for each special tile.

use tandem_core::Ticks;
use tandem_core::geometry::Tile;
use tandem_core::scene::{Cue, Name, Sprite};

use super::hud::TileHud;
use super::sprites::{posed, standing};
use crate::Altair;
use crate::cues::{CueKind, Source};
use crate::hull::{DECK, Parity, Terrain};
use crate::waves::WavePhase;

const WARNING: Ticks = Ticks(5 * Ticks::PER_SECOND);

pub(super) fn sprites(game: &Altair) -> Vec<Sprite> {
    let (hull, routes) = (game.map.hull(), &game.ship.routes);
    if !routes.alternates() {
        return vec![landing(game, routes.landing, true)];
    }
    let next = game.coming().next().map(|wave| Parity::of_wave(wave.number));
    let has_two = hull.tiles_of(Terrain::SecondLanding).next().is_some();
    let switched = game.log.cues.recent.named().find(|cue| cue.kind == Name::from(CueKind::RoutesSwitched));
    let mut sprites = Vec::new();
    for tile in hull.bounds().tiles() {
        let parity = match hull.terrain(tile) {
            Terrain::Landing => Parity::Odd,
            Terrain::SecondLanding => Parity::Even,
            Terrain::Door(open_for) => {
                sprites.push(door(game, tile, open_for, switched.as_ref()));
                continue;
            }
            _ => continue,
        };
        sprites.push(landing(game, tile, !has_two || next == Some(parity)));
        if has_two {
            let sign = standing(Source::Sign(tile), "altair/landing_sign", tile);
            let sign = posed(sign, ["idle", "even"][parity as usize], game.frame, None);
            sprites.push(Sprite { phase: (next == Some(parity)).into(), ..sign });
        }
    }
    sprites
}

fn landing(game: &Altair, tile: Tile, is_next: bool) -> Sprite {
    let is_in_use = tile == game.ship.routes.landing;
    let pose = match game.waves {
        WavePhase::Landing { .. } if is_in_use => "active",
        _ if is_next && game.waves.countdown_left(game.now).is_some_and(|left| left < WARNING) => "warning",
        _ if is_in_use => "idle",
        _ => "shut",
    };
    posed(standing(Source::Fixture(tile), "altair/landing", tile), pose, game.frame, None)
}

/// It moves for as long as the cue of the change is remembered.
fn door(game: &Altair, tile: Tile, open_for: Parity, switched: Option<&Cue>) -> Sprite {
    let sprite =
        standing(Source::Fixture(tile), ["altair/door_odd", "altair/door_even"][open_for as usize], tile);
    let is_open = open_for == game.ship.routes.parity;
    match switched.map(|cue| game.frame.since(cue.tick)) {
        Some(age) => posed(sprite, if is_open { "opening" } else { "shutting" }, age, Some(Cue::LIFETIME)),
        None => posed(sprite, if is_open { "open" } else { "idle" }, game.frame, None),
    }
}

/// What `tile` does, unless it is an ordinary one.
pub(super) fn describe(game: &Altair, tile: Tile) -> Option<TileHud> {
    let hull = game.map.hull();
    let waves = |parity| ["odd waves: 1, 3, 5 and so on", "even waves: 2, 4, 6 and so on"][parity as usize];
    let landing = |parity| {
        let next = game.coming().next().filter(|wave| Parity::of_wave(wave.number) == parity);
        let next =
            next.map_or(String::new(), |wave| format!(" Wave {} is next, and lands here.", wave.number));
        format!("Takes the {}.{next}", waves(parity))
    };
    let (label, text) = match hull.terrain(tile) {
        Terrain::Door(parity) => (
            if parity == game.ship.routes.parity { "Open door" } else { "Shut door" },
            format!("Opens for the {}. The dotted routes are those of the other waves.", waves(parity)),
        ),
        Terrain::Landing if hull.tiles_of(Terrain::SecondLanding).next().is_some() => {
            ("First landing", landing(Parity::Odd))
        }
        Terrain::SecondLanding => ("Second landing", landing(Parity::Even)),
        Terrain::Powered => (
            "Powered deck",
            format!("A tower here fires at {}% of its usual rate.", DECK.powered_fire_rate_percent),
        ),
        Terrain::Coolant => (
            "Coolant",
            format!(
                "Aliens wade through at {}% of their speed, so guns have longer.",
                DECK.coolant_speed_percent
            ),
        ),
        Terrain::Steam => (
            "Steam",
            "No tower aims at an alien in it. A beam or a blast meant for another still hits.".into(),
        ),
        _ => return None,
    };
    Some(TileHud { label: label.into(), text: text.into() })
}
