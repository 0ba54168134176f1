//! The three carnage bars: each player's, and between them the shared one, a vine that grows from an eye to a jaw.

use glam::{IVec2, ivec2};
use tandem_render::{Align, Canvas, Colour, Rect, Style, approach};
use tandem_sim::PlayerId;
use tandem_sim::cuscuta::hud::Hud;
use tandem_sim::scene::Percent;

use super::colour_of;
use crate::widgets;

pub(super) const AREA: Rect = Rect::new(Canvas::WIDTH / 2 - 119, 3, 238, 37);
const SHARED: Rect = Rect::new(Canvas::WIDTH / 2 - 75, 12, 150, 9);
/// The width of one length of the vine's picture.
const VINE_LENGTH: usize = 16;
/// How long the size of a change stands in place of a player's figure.
const CHANGE_SECONDS: f32 = 1.0;

#[derive(Default)]
pub(super) struct Bars {
    own: [Bar; 2],
    shared: Bar,
    /// How far the sap has run along the vine, in pixels.
    flow: f32,
    seconds: f32,
}

#[derive(Default)]
struct Bar {
    value: Option<u8>,
    /// It trails the value.
    shown: f32,
    /// The latest changes added up, and for how much longer that shows.
    change: (i32, f32),
}

impl Bar {
    fn follow(&mut self, Percent(value): Percent, seconds: f32) {
        let value = value.min(100);
        let (earlier, left) =
            if self.change.1 > seconds { (self.change.0, self.change.1 - seconds) } else { (0, 0.0) };
        let change = self.value.replace(value).map_or(0, |last| i32::from(value) - i32::from(last));
        self.change = (earlier + change, if change == 0 { left } else { CHANGE_SECONDS });
        self.shown = approach(self.shown, value.into(), 0.25, seconds);
    }

    /// Draws the track, with the stretch that is still to slide lit. Returns the part that is steadily full.
    fn draw_track(&self, canvas: &mut Canvas, area: Rect) -> Rect {
        let value = f32::from(self.value.unwrap_or(0));
        let filled =
            |percent: f32| Rect { width: (area.width as f32 * percent / 100.0).round() as i32, ..area };
        canvas.fill(area.grown(1), "ink");
        canvas.fill(area, "gunmetal");
        canvas.fill(filled(value.max(self.shown)), if value > self.shown { "red" } else { "mint" });
        filled(value.min(self.shown))
    }
}

impl Bars {
    pub(super) fn draw(&mut self, canvas: &mut Canvas, hud: &Hud, seconds: f32) {
        self.seconds += seconds;
        self.shared.follow(hud.shared_carnage, seconds);
        self.flow = (self.flow + seconds * (3.0 + 0.25 * self.shared.shown)) % VINE_LENGTH as f32;
        widgets::plate(canvas, AREA);
        let places = [(SHARED.y - 5, AREA.x + 12), (SHARED.end().y + 3, AREA.end().x - 12)];
        for ((seat, player), (y, x)) in PlayerId::BOTH.into_iter().zip(&hud.players).zip(places) {
            let bar = &mut self.own[seat.index()];
            bar.follow(player.carnage, seconds);
            let steady = bar.draw_track(canvas, Rect { y, height: 2, ..SHARED });
            canvas.fill(steady, colour_of(hud, seat));
            let (figure, colour) = match bar.change.0 {
                0 => (player.carnage.0.to_string(), colour_of(hud, seat)),
                change => (format!("{change:+}"), Colour::named(if change > 0 { "pink" } else { "mint" })),
            };
            canvas.label(&figure, ivec2(x, SHARED.y + 1), Align::Centre, colour);
        }
        self.draw_vine(canvas);
        let (grows, colour, [eye, jaw]) = match hud.shared_carnage.0 {
            0..=33 => ("watchers", "yellow", [2.0, 0.0]),
            34..=66 => ("a mix", "amber", [1.0, 1.0]),
            _ => ("brutes", "pink", [0.0, 2.0]),
        };
        self.draw_end(canvas, "ui/eye", ivec2(SHARED.x - 10, SHARED.centre().y), eye);
        self.draw_end(canvas, "ui/fang", ivec2(SHARED.end().x + 10, SHARED.centre().y), jaw);
        let line = format!("Carnage {}: next room grows {grows}", hud.shared_carnage.0);
        canvas.label(&line, ivec2(AREA.centre().x, AREA.end().y - 11), Align::Centre, colour);
    }

    fn draw_vine(&self, canvas: &mut Canvas) {
        let steady = self.shared.draw_track(canvas, SHARED);
        let middle = SHARED.centre().y;
        canvas.clipped(steady, |canvas| {
            for x in (SHARED.x - VINE_LENGTH as i32..steady.end().x + VINE_LENGTH as i32).step_by(VINE_LENGTH)
            {
                canvas.icon("ui/vine", ivec2(x + self.flow as i32, middle));
            }
        });
        for third in [1, 2] {
            let notch = Rect { x: SHARED.x + SHARED.width * third / 3, width: 1, ..SHARED };
            canvas.fill(notch, if notch.x < steady.end().x { "ink" } else { "steel" });
        }
        let frame = (self.seconds * 4.0) as usize;
        canvas.picture("ui/bud", frame, ivec2(steady.end().x, middle), Style::default());
    }

    /// Its first frame sleeps. The rest are a loop, which runs faster the more `awake` it is.
    fn draw_end(&self, canvas: &mut Canvas, picture: &str, middle: IVec2, awake: f32) {
        let frame = if awake > 0.0 { 1 + (self.seconds * awake * awake * 1.5) as usize % 4 } else { 0 };
        canvas.picture(picture, frame, middle, Style::default());
    }
}
