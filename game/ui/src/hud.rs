//! What every mode's HUD is given, and the parts that they share.

mod auto_fade;
pub(crate) mod bubbles;
pub(crate) mod lesson;

use glam::{Vec2, vec2};
use tandem_render::{Canvas, Colour, Rect, Style, Viewport, pixels};
use tandem_sim::geometry::{Tile, Vector};
use tandem_sim::scene::Scene;

pub(crate) use self::auto_fade::{AutoFade, KeepClear};
use crate::config::ModeText;
use crate::controls::{Controls, Hotspot};
use crate::devices::Device;
use crate::widgets;

/// A mode's HUD. The value is whatever it remembers between frames, in order to animate.
pub(crate) trait ModeHud: Default {
    /// The mode's own values in a scene.
    type Hud;

    /// Draws the HUD for the one or two players at this screen, and returns the parts that can be clicked.
    fn draw(&mut self, canvas: &mut Canvas, viewers: &[Viewer<Self::Hud>], frame: Frame) -> Vec<Hotspot>;
}

/// What holds for all viewers.
#[derive(Clone, Copy)]
pub(crate) struct Frame<'a> {
    /// By seat.
    pub(crate) names: [&'a str; 2],
    pub(crate) pointer: Option<Vec2>,
    /// Since the last frame.
    pub(crate) seconds: f32,
}

/// One of the players at this screen.
pub(crate) struct Viewer<'a, Hud> {
    pub(crate) scene: &'a Scene,
    /// As this player is told it.
    pub(crate) hud: &'a Hud,
    pub(crate) viewport: Viewport,
    pub(crate) keys: &'a Controls,
    pub(crate) corner: Corner,
    pub(crate) shares_the_screen: bool,
}

impl<'a, Hud> Viewer<'a, Hud> {
    /// One for each scene that `hud_of` finds a HUD in. On a split screen each corner is under its player's half.
    pub(crate) fn all(
        scenes: &'a [Scene],
        viewports: &[Viewport],
        controls: &'a [Controls],
        hud_of: fn(&Scene) -> Option<&Hud>,
    ) -> Vec<Self> {
        let (is_swapped, shares_the_screen) = (viewports[0].area.x > 0, scenes.len() > 1);
        let viewer = |(index, scene)| {
            let corner = if (index == 0) != is_swapped { Corner::Left } else { Corner::Right };
            let (viewport, keys) = (viewports[index], &controls[index]);
            Some(Self { scene, hud: hud_of(scene)?, viewport, keys, corner, shares_the_screen })
        };
        scenes.iter().enumerate().filter_map(viewer).collect()
    }

    /// The table of controls on a plate, which `place` is given the width and height of. Buttons on a touch screen
    /// say what they do.
    pub(crate) fn draw_controls(&self, canvas: &mut Canvas, place: impl FnOnce(i32, i32) -> Rect) {
        if self.keys.device() == Device::Touch {
            return;
        }
        let text = ModeText::of(self.scene.hud.mode());
        let size = widgets::control_table_size(text) + 8;
        let area = place(size.x, size.y);
        widgets::plate(canvas, area);
        widgets::control_table(canvas, text, self.keys, area.corner() + 5);
    }

    /// A map of the tiles in `window`, of which every `step`th counts: a rectangle for each run of one colour,
    /// which is far fewer than one a tile.
    pub(crate) fn map(
        &self,
        window: Rect,
        step: i32,
        paint: fn(&str) -> Option<&str>,
    ) -> Vec<(Rect, Colour)> {
        let (ground, mut runs) = (&self.scene.ground, Vec::new());
        let colours: Vec<_> = ground.legend.iter().map(|name| paint(name).map(Colour::named)).collect();
        for y in (window.y..window.end().y).step_by(step as usize) {
            let colour = |x| *colours.get(usize::from(ground.cells.get(Tile::new(x, y))?))?;
            let row = (window.x..window.end().x).step_by(step as usize).map(|x| (x, colour(x)));
            for run in Vec::from_iter(row).chunk_by(|left, right| left.1 == right.1) {
                let (x, colour) = run[0];
                runs.extend(colour.map(|colour| (Rect::new(x, y, step * run.len() as i32, step), colour)));
            }
        }
        runs
    }
}

/// An arrow at the edge of the view, if `target` is beyond it. The `picture` behind it says what it points to.
pub(crate) fn edge_arrow(
    canvas: &mut Canvas,
    viewport: Viewport,
    target: Vector,
    (picture, style): (&str, Style),
    colour: Colour,
) {
    let target = viewport.on_canvas(pixels(target));
    if viewport.area.contains(target) {
        return;
    }
    let way = (target - viewport.area.centre()).as_vec2();
    // Well inside the top and bottom, where the rest of the HUD is.
    let middle = viewport.edge_towards(way, vec2(10.0, 84.0)).round();
    let along = way.normalize();
    for (size, colour) in [(8.0, Colour::named("ink")), (5.0, colour)] {
        let (tip, wing) = (along * size, along.perp() * size * 0.8);
        canvas.shape([middle + tip, middle - tip * 0.6 + wing, middle - tip * 0.6 - wing], colour);
    }
    canvas.picture(picture, 0, (middle - along * 15.0).round().as_ivec2(), style);
}

/// The bottom corner that a viewer has to themselves.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Corner {
    Left,
    Right,
}

impl Corner {
    /// The left edge of something so wide, `gap` from this side of the screen.
    pub(crate) fn left_of(self, width: i32, gap: i32) -> i32 {
        if self == Self::Left { gap } else { Canvas::WIDTH - gap - width }
    }
}
