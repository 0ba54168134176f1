//! A small window on a game that two bots play, for the menus.

use glam::Vec2;
use tandem_render::{Canvas, Colour, Comfort, Rect, Viewport, World, pixels};
use tandem_sim::{Bots, Game, Mode, Party, PlayerId, Setup, Ticks};

use super::history::SceneHistory;
use crate::config::ModeText;

/// A game's dull beginning is played unseen, this much in each frame so that the menu does not hitch.
const HEAD_START_TICKS_A_FRAME: u32 = 60;
const FADE_IN_SECONDS: f32 = 0.3;
/// A longer frame is one in which the preview was not on the screen.
const LONGEST_FRAME_SECONDS: f32 = 0.1;

pub(crate) struct Preview {
    game: Game,
    bots: Bots,
    /// Once the head start is over.
    history: Option<SceneHistory>,
    world: World,
    ticks_due: f32,
    last_clock: f32,
    seconds_shown: f32,
}

impl Preview {
    pub(crate) fn new(mode: Mode, level: u32) -> Self {
        let setup = Setup::new(mode, 1, level, Party::Pair);
        let mut world = World::default();
        world.set_comfort(Comfort { shake: 0.0, flashes: false });
        let (history, ticks_due, last_clock, seconds_shown) = Default::default();
        let game = Game::new(&setup).expect("the menus offer only levels that exist");
        Self { game, bots: Bots::skilled(&setup), history, world, ticks_due, last_clock, seconds_shown }
    }

    pub(crate) fn level(&self) -> u32 {
        self.game.setup().level
    }

    /// `clock` is any that counts seconds. Unless `is_playing`, the game stands still and is dimmed.
    pub(crate) fn draw(&mut self, canvas: &mut Canvas, area: Rect, clock: f32, is_playing: bool) {
        let mode = self.game.setup().mode;
        if self.game.outcome().is_some() {
            *self = Self::new(mode, self.level());
        }
        let passed =
            (clock - std::mem::replace(&mut self.last_clock, clock)).clamp(0.0, LONGEST_FRAME_SECONDS);
        let seconds = if is_playing { passed } else { 0.0 };
        if self.game.tick().seconds() < ModeText::of(mode).preview_from_second {
            (0..HEAD_START_TICKS_A_FRAME).for_each(|_| self.step());
            return canvas.fill(area, "ink");
        }
        self.ticks_due += seconds * Ticks::PER_SECOND as f32;
        while self.ticks_due >= 1.0 {
            self.ticks_due -= 1.0;
            self.step();
        }
        let history = self.history.get_or_insert_with(|| SceneHistory::new(&self.game, PlayerId::One));
        let scene = history.advance(seconds);
        self.world.advance(&scene, seconds);
        let centre = (pixels(scene.focus) + Vec2::from(ModeText::of(mode).preview_shift)).round();
        self.world.draw(canvas, &scene, Viewport { area, centre }, history.share());
        self.seconds_shown += passed;
        let darkness = (1.0 - self.seconds_shown / FADE_IN_SECONDS).max(if is_playing { 0.0 } else { 0.4 });
        canvas.fill(area, Colour::named("ink").with_alpha(darkness));
    }

    fn step(&mut self) {
        self.bots.step(&mut self.game);
        self.history.iter_mut().for_each(|history| history.record(&self.game));
    }
}
