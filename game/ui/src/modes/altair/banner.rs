//! The words that sweep across the hull as a wave lands.

use glam::ivec2;
use tandem_render::{Align, Canvas, Colour, Rect};
use tandem_sim::altair::hud::Hud;

const SECONDS: f32 = 1.8;
const BAND: Rect = Rect::new(Canvas::WIDTH / 2 - 80, 236, 160, 34);

#[derive(Default)]
pub(super) struct Banner {
    /// The wave that is due, with its aliens. The HUD no longer names them once it has landed.
    due: Option<(u32, String)>,
    /// A heading, a line under it, and their age.
    shown: Option<(String, String, f32)>,
}

impl Banner {
    pub(super) fn draw(&mut self, canvas: &mut Canvas, hud: &Hud, seconds: f32) {
        if let Some((number, aliens)) = self.due.take_if(|(number, _)| *number == hud.wave) {
            let heading =
                if hud.waves == Some(number) { "Last wave".into() } else { format!("Wave {number}") };
            self.shown = Some((heading, aliens, 0.0));
        }
        self.due = hud.coming.first().map(|wave| (wave.number, format!("{} × {}", wave.count, wave.label)));
        self.shown.take_if(|(.., age)| *age >= SECONDS);
        let Some((heading, aliens, age)) = &mut self.shown else { return };
        *age += seconds;
        let (entering, leaving) = ((1.0 - *age * 5.0).max(0.0), (1.0 - (SECONDS - *age) * 4.0).max(0.0));
        let band = BAND.moved(ivec2(((leaving.powi(2) - entering.powi(2)) * 70.0) as i32, 0));
        canvas.faded(1.0 - entering.max(leaving), |canvas| {
            canvas.boxed(band, Colour::named("plum").with_alpha(0.85), "violet");
            canvas.heading(heading, ivec2(band.centre().x, band.y + 4), Colour::WHITE);
            canvas.label(aliens, ivec2(band.centre().x, band.y + 23), Align::Centre, "lilac");
        });
    }
}
