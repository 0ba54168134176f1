//! Turns the state into a scene: the ground, and all that is near enough to the viewer to be on the screen.

mod bosses;
mod costumes;
mod ending;
mod enemies;
mod figures;
mod guidance;
pub mod hud;
mod notices;
mod panel;
mod players;
mod prompts;
mod scenery;
mod terms;

use tandem_core::geometry::{Distance, Vector};
use tandem_core::scene::{Beam, Ground, Light, Percent, Scene, Sprite};
use tandem_core::{PlayerId, Ticks};

use crate::actors::{Action, Player};
use crate::cues::{Part, Spot};
use crate::director::{lesson, mark_of};
use crate::layout::{Cell, DESCENT, Passage};
use crate::state::Cuscuta;
use ending::ending;
pub(crate) use figures::figures;
use hud::Hud;
use panel::build_hud;
pub(crate) use panel::on_map;

/// How far across and down from the viewer things are shown: half a screen, and a margin for the camera's
/// lead and for the cones and lights that reach in from outside.
const SHOWN: Vector = Vector { x: Distance::tiles(30).0, y: Distance::tiles(21).0 };

/// A scene while it is being filled.
struct SceneBuilder<'a> {
    game: &'a Cuscuta,
    now: Ticks,
    viewer: &'a Player,
    scene: Scene<Hud>,
}

pub(crate) fn build_scene(game: &Cuscuta, seat: PlayerId) -> Scene<Hud> {
    let players = &game.actors.players;
    // An empty seat watches the lone player.
    let viewer = players.iter().find(|player| player.seat == seat).unwrap_or(&players[PlayerId::One]);
    let partner = players.partner_of(viewer.seat).filter(|_| viewer.action == Action::Lost);
    let focus = partner.unwrap_or(viewer).position;
    let scene = Scene {
        intensity: game.shared_carnage().percent(),
        darkness: game.level().habitat().darkness_percent,
        fade: fade(game, viewer.seat),
        lesson: game.tutorial.map(|tutorial| lesson(&tutorial, players, viewer)),
        ending: ending(game),
        ..Scene::new(game.run.tick, seat, focus, ground(game), build_hud(game, viewer))
    };
    let mut builder = SceneBuilder { game, now: game.run.tick, viewer, scene };
    builder.add_scenery();
    builder.add_trial();
    builder.add_players_and_missiles();
    builder.add_enemies();
    builder.add_boss();
    builder.add_mark();
    // The HUD shows both bars move, wherever their players are.
    let is_shown = |position, kind: &str| {
        builder.is_near(position) || kind.starts_with("carnage") || kind == "ping" || kind == "alarm"
    };
    builder.scene.cues = game.journal.cues.named().filter(|cue| is_shown(cue.position, &cue.kind)).collect();
    builder.scene
}

fn ground(game: &Cuscuta) -> Ground {
    let drawn_as = |cell| if cell == Cell::Shut { Cell::Hallway } else { cell };
    Ground {
        tileset: game.level().tileset().into(),
        legend: Cell::ALL.iter().filter(|entry| entry.0 != Cell::Shut).map(|entry| entry.1.into()).collect(),
        cells: game.dungeon.terrain.cells().map(|cell| drawn_as(cell).into()),
    }
}

impl SceneBuilder<'_> {
    fn is_near(&self, position: Vector) -> bool {
        let offset = position - self.scene.focus;
        offset.x.abs() <= SHOWN.x && offset.y.abs() <= SHOWN.y
    }

    /// A sprite in a pose that loops.
    fn sprite(&self, Spot { id, position, facing }: Spot, look: &'static str, pose: &'static str) -> Sprite {
        Sprite { pose_age: self.now, facing, ..Sprite::new(id, look, pose, position) }
    }

    /// The same sprite in a pose that began at `since` and takes `length`.
    fn timed(&self, sprite: Sprite, since: Ticks, length: Option<Ticks>) -> Sprite {
        Sprite { pose_age: self.now.since(since), pose_length: length, ..sprite }
    }

    /// The place that the tutorial points to.
    fn add_mark(&mut self) {
        let Some(step) = self.game.tutorial.map(|tutorial| tutorial.step) else { return };
        if let Some(mark) = mark_of(&self.game.dungeon, step) {
            let spot = Spot::at(Part::Ping.of(step.room(), step as usize), mark);
            self.add(self.sprite(spot, "cuscuta/ping", "idle"));
        }
    }

    fn add(&mut self, sprite: Sprite) {
        if self.is_near(sprite.position) {
            self.scene.sprites.push(sprite);
        }
    }

    fn light(&mut self, look: &'static str, position: Vector, radius_tiles: i32) {
        self.shine(Light::new(look, position, Distance::tiles(radius_tiles)));
    }

    fn shine(&mut self, light: Light) {
        if self.is_near(light.position) {
            self.scene.lights.push(light);
        }
    }

    fn beam(&mut self, look: &'static str, from: Vector, to: Vector) {
        if self.is_near(from) {
            self.scene.beams.push(Beam::new(look, from, to));
        }
    }
}

fn fade(game: &Cuscuta, viewer: PlayerId) -> Percent {
    let length = DESCENT.fade_ticks;
    match game.descent.passage {
        Passage::Began => game.tutorial.map_or(Percent(0), |tutorial| tutorial.fade(viewer, game.run.tick)),
        Passage::Leaving(since) => Percent::of(game.run.tick.since(since).0, length.0),
        Passage::Arrived(at) => Percent::of(length.since(game.run.tick.since(at)).0, length.0),
    }
}
