//! The three carnage bars: each player's, and between them the shared one that grows the rooms.

use glam::ivec2;
use tandem_sim::{PlayerId, cuscuta::hud::Hud, scene::Percent};

use crate::{
    art::Colour,
    canvas::{Canvas, Rect, Style},
    easing::approach,
    widgets::{Align, seat_colour},
};

pub(super) const AREA: Rect = Rect::new(Canvas::WIDTH / 2 - 114, 4, 228, 38);
const SHARED: Rect = Rect::new(Canvas::WIDTH / 2 - 75, 15, 150, 7);

/// Where each bar is shown, which trails where it is.
#[derive(Default)]
pub(super) struct Bars {
    own: [f32; 2],
    shared: f32,
}

impl Bars {
    pub(super) fn draw(&mut self, canvas: &mut Canvas, hud: &Hud, seconds: f32) {
        canvas.plate(AREA);
        for ((seat, player), y) in
            PlayerId::BOTH.into_iter().zip(&hud.players).zip([SHARED.y - 6, SHARED.end().y + 4])
        {
            let area = Rect { y, height: 2, ..SHARED };
            bar(canvas, area, &mut self.own[seat.index()], player.carnage, seat_colour(seat), seconds);
        }
        let (grows, colour) = match hud.shared_carnage.0 {
            0..=33 => ("watchers", "yellow"),
            34..=66 => ("a mix", "amber"),
            _ => ("brutes", "red"),
        };
        bar(canvas, SHARED, &mut self.shared, hud.shared_carnage, Colour::named("orange"), seconds);
        for third in [1, 2] {
            let notch = Rect { x: SHARED.x + SHARED.width * third / 3, width: 1, ..SHARED };
            canvas.fill(notch, Colour::named("ink").with_alpha(0.6));
        }
        let middle = SHARED.centre().y;
        canvas.picture("ui/eye", 0, ivec2(SHARED.x - 9, middle), Style::default());
        canvas.picture("ui/fang", 0, ivec2(SHARED.end().x + 9, middle), Style::default());

        for ((seat, player), x) in
            PlayerId::BOTH.into_iter().zip(&hud.players).zip([AREA.x + 13, AREA.end().x - 13])
        {
            canvas.label(
                &player.carnage.0.to_string(),
                ivec2(x, middle - 3),
                Align::Centre,
                seat_colour(seat),
            );
        }
        let line = format!("Carnage {}: next room grows {grows}", hud.shared_carnage.0);
        canvas.label(&line, ivec2(AREA.centre().x, AREA.end().y - 11), Align::Centre, Colour::named(colour));
    }
}

/// A meter that slides to `value`. The stretch still to slide is lit, so that a change catches the eye.
fn bar(canvas: &mut Canvas, area: Rect, shown: &mut f32, value: Percent, colour: Colour, seconds: f32) {
    *shown = approach(*shown, value.0.into(), 0.25, seconds);
    let trailing = Percent(shown.round() as u8);
    canvas.meter(area, trailing.max(value), Colour::named(if value > trailing { "pink" } else { "lime" }));
    let steady = Rect { width: (area.width * i32::from(trailing.min(value).0) + 99) / 100, ..area };
    canvas.fill(steady, colour);
    if area.height > 3 {
        canvas.fill(Rect { height: 1, ..steady }, Colour::named("amber"));
        canvas.fill(Rect { y: area.end().y - 2, height: 2, ..steady }, Colour::named("rust"));
    }
}
