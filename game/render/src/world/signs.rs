//! The badge, the gauge and the mark over a sprite's head.

use glam::{IVec2, ivec2};
use tandem_core::scene::Gauge;

use super::figure::Figure;
use super::portrait;
use crate::canvas::{Canvas, Rect, Style};
use crate::units;

pub(crate) fn draw(canvas: &mut Canvas, figure: &Figure) {
    let Some(sprite) = figure.sprite else { return };
    let mut above = figure.feet - ivec2(0, figure.look.height + figure.lift as i32 + 3);
    if let Some(gauge) = sprite.gauge {
        // An enemy's life is in the colour of danger, and is none.
        let is_minor = matches!(gauge, Gauge::Health(_)) && figure.look.attacks();
        let full_size =
            if is_minor { ivec2(12, 1) } else { ivec2((figure.look.shadow * 2).clamp(14, 40), 2) };
        draw_gauge(canvas, gauge, above, figure.look.thin_gauge.map_or(full_size, |width| ivec2(width, 1)));
        above.y -= 4;
    }
    if let Some(badge) = &sprite.badge {
        portrait(canvas, badge, "idle", above - ivec2(0, 5), figure.seconds);
    } else if let Some(mark) = figure.look.overhead {
        let style = Style { dye: figure.dye, ..Style::default() };
        canvas.stamp(mark.0, sprite.id.0 as usize, above - ivec2(0, 3), style);
    }
}

fn draw_gauge(canvas: &mut Canvas, gauge: Gauge, middle: IVec2, size: IVec2) {
    let (percent, colour, shine) = match gauge {
        Gauge::Health(percent) => (percent, "red", "pink"),
        Gauge::Suspicion(percent) => (percent, "yellow", "cream"),
        Gauge::Progress(percent) => (percent, "cyan", "ice"),
    };
    let bar = Rect::at(middle - size / 2, size);
    let filled = Rect { width: (size.x as f32 * units::share(percent)).ceil() as i32, ..bar };
    canvas.fill(bar.grown(1), "ink");
    canvas.fill(bar, "slate");
    canvas.fill(filled, colour);
    canvas.fill(Rect { height: size.y - 1, ..filled }, shine);
}
