//! Thins a part of the HUD while a player, an enemy or an announced attack is behind it.

use glam::{IVec2, ivec2};
use tandem_render::{Canvas, Look, Rect, Viewport, approach, pixels};
use tandem_sim::geometry::{Distance, Vector};
use tandem_sim::scene::{Scene, Threat, ThreatShape};

/// The share of its opacity that a part loses over an enemy or a distant attack.
const LOSS: f32 = 0.6;
/// And over a player, or an attack near one.
const URGENT_LOSS: f32 = 0.82;
const NEAR_PIXELS: f32 = 144.0;
/// The room over a player's head that their mark takes.
const MARK_HEIGHT: i32 = 9;
/// Enough for a lane across the screen. A damaged replay could ask for millions.
const MOST_SQUARES: i32 = 48;

/// The parts of the canvas that the HUD must not cover, each with what a part over it loses.
pub(crate) struct KeepClear(Vec<(Rect, f32)>);

impl KeepClear {
    pub(crate) fn of<'a>(views: impl IntoIterator<Item = (&'a Scene, Viewport)>) -> Self {
        let mut areas = Vec::new();
        for (scene, viewport) in views {
            let place = |position| viewport.on_canvas(pixels(position));
            let mut keep = |area: Rect, is_urgent| {
                areas.push((area.intersection(viewport.area), if is_urgent { URGENT_LOSS } else { LOSS }));
            };
            for sprite in &scene.sprites {
                let feet = place(sprite.position);
                let is_shown = viewport.area.grown(64).contains(feet) && sprite.pose != "dead";
                let Some(look) = is_shown.then(|| Look::named(&sprite.look)).flatten() else { continue };
                if look.is_marked() || look.attacks() {
                    let height = look.height + if look.is_marked() { MARK_HEIGHT } else { 0 };
                    let size = ivec2(2 * look.shadow + 4, height);
                    keep(Rect::at(feet - ivec2(size.x / 2, size.y), size), look.is_marked());
                }
            }
            for (middle, reach) in scene.threats.iter().flat_map(squares) {
                let square = Rect::at(place(middle), IVec2::ZERO).grown(reach.0 / Distance::PIXEL.0);
                keep(square, (pixels(middle) - pixels(scene.focus)).length() < NEAR_PIXELS);
            }
        }
        Self(areas)
    }

    /// Whether anything is under `area`.
    pub(crate) fn is_under(&self, area: Rect) -> bool {
        self.loss_over(area) > 0.0
    }

    fn loss_over(&self, area: Rect) -> f32 {
        let under = self.0.iter().filter(|(kept, _)| kept.intersection(area).size().min_element() > 2);
        under.map(|&(_, loss)| loss).fold(0.0, f32::max)
    }
}

/// The middles and half widths of squares that between them cover about what a threat does.
fn squares(threat: &Threat) -> impl Iterator<Item = (Vector, Distance)> {
    let (first, reach, count) = match threat.shape {
        ThreatShape::Disc { radius } => (Distance::ZERO, radius, 1),
        ThreatShape::Arc { radius, .. } => (radius / 3, radius / 3 * 2, 1),
        ThreatShape::Lane { length, width } => {
            let reach = (width / 2).max(Distance::TILE / 2);
            (reach, reach, (length.0 / reach.0 / 2 + 1).min(MOST_SQUARES))
        }
    };
    (0..count)
        .map(move |step| (threat.position + Vector::polar(threat.facing, first + reach * (2 * step)), reach))
}

/// One part of the HUD, which remembers how thin it is.
#[derive(Default)]
pub(crate) struct AutoFade {
    transparency: f32,
}

impl AutoFade {
    /// Whether it is too faint to read.
    pub(crate) fn is_thin(&self) -> bool {
        self.transparency > LOSS / 2.0
    }

    pub(crate) fn over(
        &mut self,
        canvas: &mut Canvas,
        clear: &KeepClear,
        seconds: f32,
        draw: impl FnOnce(&mut Canvas),
    ) {
        let opacity = |area: Rect| {
            let wanted = clear.loss_over(area);
            // It is out of the way at once and comes back slowly, so that a crowd does not make it flicker.
            let half_life = if wanted > self.transparency { 0.04 } else { 0.2 };
            self.transparency = approach(self.transparency, wanted, half_life, seconds);
            1.0 - self.transparency
        };
        canvas.faded_by_place(opacity, draw);
    }
}
