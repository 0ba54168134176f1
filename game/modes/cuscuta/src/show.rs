//! Turns the state into a scene: the ground, and all that is near enough to the viewer to be on the screen.

mod actors;
mod bosses;
mod creatures;
mod ending;
mod fixtures;
mod guidance;
mod notices;
mod panel;
mod trial;

use super::{
    Cuscuta,
    cues::{Part, Spot},
    light::Glow,
    player::{Action, Player},
    terrain::Cell,
};
use tandem_core::{
    PlayerId, Ticks,
    geometry::{Distance, Vector},
    scene::{Beam, Ground, Light, Scene, Sprite},
};

/// How far across and down from the viewer things are shown: half a screen, and a margin for the camera's
/// lead and for the cones and lights that reach in from outside.
const SHOWN: Vector = Vector { x: Distance::tiles(30).0, y: Distance::tiles(21).0 };

/// A scene while it is being filled.
struct Stage<'a> {
    game: &'a Cuscuta,
    viewer: &'a Player,
    scene: Scene<crate::hud::Hud>,
}

impl Cuscuta {
    pub(crate) fn show(&self, seat: PlayerId) -> Scene<crate::hud::Hud> {
        // An empty seat watches the lone player.
        let viewer =
            self.players.iter().find(|player| player.seat == seat).unwrap_or(&self.players[PlayerId::One]);
        let partner = self.players.partner_of(viewer.seat).filter(|_| viewer.action == Action::Lost);
        let scene = Scene {
            tick: self.tick,
            viewer: seat,
            paused_by: None,
            countdown: None,
            focus: partner.unwrap_or(viewer).position,
            ground: self.ground(),
            intensity: self.shared_carnage().percent(),
            darkness: self.floor.level.habitat().darkness_percent,
            fade: self.fade(),
            sprites: Vec::new(),
            cones: Vec::new(),
            threats: Vec::new(),
            beams: Vec::new(),
            lights: Vec::new(),
            cues: Vec::new(),
            hud: self.hud(viewer),
            lesson: self.lesson(),
            ending: self.ending(),
        };
        let mut stage = Stage { game: self, viewer, scene };
        stage.show_fixtures();
        stage.show_trial();
        stage.show_actors();
        stage.show_enemies();
        stage.show_boss();
        stage.show_mark();
        // The HUD shows both bars move, wherever their players are.
        let is_shown = |position, kind: &str| {
            stage.is_near(position) || kind.starts_with("carnage") || kind == "ping" || kind == "alarm"
        };
        stage.scene.cues = self.cues.named().filter(|cue| is_shown(cue.position, &cue.kind)).collect();
        stage.scene
    }

    fn ground(&self) -> Ground {
        let drawn_as = |cell| if cell == Cell::Shut { Cell::Hallway } else { cell };
        Ground {
            tileset: self.floor.level.tileset().into(),
            legend: Cell::ALL
                .iter()
                .filter(|entry| entry.0 != Cell::Shut)
                .map(|entry| entry.1.into())
                .collect(),
            cells: self.terrain.cells().map(|cell| drawn_as(cell).into()),
        }
    }
}

impl Stage<'_> {
    fn is_near(&self, position: Vector) -> bool {
        let offset = position - self.scene.focus;
        offset.x.abs() <= SHOWN.x && offset.y.abs() <= SHOWN.y
    }

    /// A sprite in a pose that loops.
    fn sprite(&self, Spot { id, position, facing }: Spot, look: &'static str, pose: &'static str) -> Sprite {
        Sprite {
            id,
            look: look.into(),
            pose: pose.into(),
            pose_age: self.game.tick,
            position,
            facing,
            ..Sprite::default()
        }
    }

    /// A sprite in a pose that began at `since` and takes `length`.
    fn sprite_since(
        &self,
        spot: Spot,
        look: &'static str,
        pose: &'static str,
        since: Ticks,
        length: Option<Ticks>,
    ) -> Sprite {
        Sprite { pose_age: self.game.tick.since(since), pose_length: length, ..self.sprite(spot, look, pose) }
    }

    /// The place that the tutorial points to.
    fn show_mark(&mut self) {
        let Some(step) = self.game.tutorial.map(|tutorial| tutorial.step) else { return };
        if let Some(mark) = self.game.mark_of(step) {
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
        self.shine(Glow { look, position, radius: Distance::tiles(radius_tiles) });
    }

    fn shine(&mut self, Glow { look, position, radius }: Glow) {
        if self.is_near(position) {
            self.scene.lights.push(Light { look: look.into(), position, radius });
        }
    }

    fn beam(&mut self, look: &'static str, from: Vector, to: Vector) {
        if self.is_near(from) {
            self.scene.beams.push(Beam { look: look.into(), from, to });
        }
    }
}
