//! The result of a game of Altair: the final board, and beside it why the game went as it did.

use glam::ivec2;
use tandem_render::{Align, Canvas, Colour, LINE_HEIGHT, Rect, Style, shortened, shortened_heading};
use tandem_sim::altair::{Advice, Debrief, Leak};
use tandem_sim::scene::{Ending, Scene};

use super::board::Board;
use super::{Earnings, ending};
use crate::model::MatchView;
use crate::screens::pictures;
use crate::widgets::{self, Menu};

const PANEL: Rect = Rect::new(4, 4, Canvas::WIDTH - 8, Canvas::HEIGHT - 8);
pub(super) const INSIDE: Rect = Rect::new(PANEL.x + 7, PANEL.y + 7, PANEL.width - 14, PANEL.height - 14);
const BOARD: Rect = Rect { width: 248, height: 312, ..INSIDE };
pub(super) const COLUMN: Rect = Rect { x: INSIDE.x + 258, width: INSIDE.width - 258, ..INSIDE };
const LESSON: Rect = Rect { y: 60, height: 54, ..COLUMN };
const CHART: Rect = Rect { y: 120, height: 70, ..COLUMN };
const DAMAGE: Rect = Rect { y: 193, height: 18, ..COLUMN };
const LIST_CHOOSER: Rect = Rect { y: 215, height: 16, ..COLUMN };
const LIST: Rect = Rect { y: 235, height: 78, ..COLUMN };
const LEAK_ROWS: usize = 4;
const MOST_BARS: u16 = 30;
/// Of the engines, the airlock and the bridge, as their routes have them.
const ROUTES: [(&str, &str); 3] = [("Engines", "amber"), ("Airlock", "lime"), ("Bridge", "azure")];

/// What the screen keeps between frames.
#[derive(Default)]
pub(in crate::screens) struct ResultPage {
    board: Board,
    /// Which page of leaks is showing. After them come the players' figures.
    list: usize,
}

impl ResultPage {
    pub(super) fn draw(
        &mut self,
        menu: &mut Menu,
        scene: Scene,
        debrief: &Debrief,
        (ending, colour): (&Ending, &str),
        earnings: &Earnings,
        view: &MatchView,
    ) {
        if menu.is_first_frame() {
            *self = Self::default();
        }
        let (canvas, seconds) = (&mut *menu.canvas, menu.seconds);
        widgets::panel(canvas, PANEL);
        self.board.draw(canvas, scene, debrief, BOARD, seconds);
        canvas.heading(
            &shortened_heading(&ending.headline, COLUMN.width),
            ivec2(COLUMN.centre().x, 13),
            colour,
        );
        canvas.paragraph(
            &ending.story,
            Rect { y: 34, height: 2 * LINE_HEIGHT, ..COLUMN },
            Align::Centre,
            "cream",
        );
        chart(canvas, debrief, seconds);
        damage(canvas, debrief, seconds);
        if let Some(it) = &debrief.advice {
            return advice(canvas, it, seconds);
        }
        if let Some(stars) = view.finished.and_then(|game| game.tally(view.seat())?.stars) {
            widgets::stars(
                canvas,
                stars.min((seconds * 3.0) as u8),
                ivec2(LESSON.centre().x - 18, LESSON.y + 6),
            );
        }
        earnings.draw(menu, LESSON.moved(ivec2(0, 17)), 2);
    }

    /// What got through, some rows at a time, and then who did what.
    pub(super) fn lists(&mut self, menu: &mut Menu, debrief: &Debrief, ending: &Ending, view: &MatchView) {
        let pages: Vec<_> = debrief.leaks.chunks(LEAK_ROWS).collect();
        let title = match pages.get(self.list) {
            None => "Who did what".into(),
            Some(_) if pages.len() == 1 => "What got through".into(),
            Some(_) => format!("What got through, {} of {}", self.list + 1, pages.len()),
        };
        match pages.get(self.list) {
            Some(page) => leaks(menu.canvas, page, menu.seconds),
            None => ending::statistics(menu.canvas, ending, view, LIST.moved(ivec2(0, 1))),
        }
        self.list = menu.chooser(LIST_CHOOSER, &title, self.list, pages.len() + 1).unwrap_or(self.list);
    }
}

fn advice(canvas: &mut Canvas, Advice { title, text, look, .. }: &Advice, seconds: f32) {
    canvas.boxed(LESSON, "abyss", "yellow");
    let frame = Rect::new(LESSON.x + 5, LESSON.centre().y - 17, 34, 34);
    pictures::framed(canvas, look, frame, seconds);
    let words = Rect::new(frame.end().x + 6, LESSON.y + 17, LESSON.width - 50, 3 * LINE_HEIGHT);
    canvas.label(title, words.corner() - ivec2(0, LINE_HEIGHT), Align::Left, "yellow");
    canvas.paragraph(text, words, Align::Left, "white");
}

/// A bar for each wave in the colour of its route, over its number. They rise during the screen's first second.
fn chart(canvas: &mut Canvas, debrief: &Debrief, seconds: f32) {
    canvas.label("How far each wave got", CHART.corner(), Align::Left, "mint");
    let mut x = CHART.end().x;
    for (name, colour) in ROUTES.into_iter().rev() {
        canvas.label(name, ivec2(x, CHART.y), Align::Right, colour);
        x -= Canvas::text_width(name) + 10;
    }
    let frame = Rect { y: CHART.y + 11, height: CHART.height - 22, ..CHART };
    canvas.boxed(frame, "ink", "deep");
    let plot = Rect { y: frame.y + 12, height: frame.height - 13, ..frame.grown(-2) };
    canvas.fill(Rect { height: 1, ..plot }, "wine");
    let reached = debrief.waves.last().map_or(1, |wave| wave.number);
    let first = reached.saturating_sub(MOST_BARS - 1).max(1);
    let last = debrief.wave_count.unwrap_or(reached).clamp(reached, first.saturating_add(MOST_BARS - 1));
    let pitch = (plot.width / i32::from(last - first + 1)).min(36);
    let every = (Canvas::text_width(&last.to_string()) + 2) / pitch + 1;
    for number in first..=last {
        let slot = Rect { x: plot.x + i32::from(number - first) * pitch, width: pitch, ..plot };
        let wave = debrief.waves.iter().find(|wave| wave.number == number);
        let leaks = wave.map_or(0, |wave| wave.leaks);
        if i32::from(reached.abs_diff(number)) % every == 0 {
            let colour = wave.map_or("steel", |_| if leaks > 0 { "pink" } else { "sage" });
            canvas.label(
                &number.to_string(),
                ivec2(slot.centre().x, frame.end().y + 3),
                Align::Centre,
                colour,
            );
        }
        let Some(wave) = wave else { continue };
        let height =
            ((f32::from(wave.walked.0) / 100.0 * seconds.min(1.0) * plot.height as f32) as i32).max(1);
        let bar = Rect::new(slot.x + pitch / 6, plot.end().y - height, pitch - pitch / 3, height);
        canvas.fill(bar, ROUTES[wave.route].1);
        canvas.fill(Rect { height: 1, ..bar }, Colour::WHITE.with_alpha(0.5));
        if leaks > 0 {
            let words = if pitch < 20 { leaks.to_string() } else { format!("{leaks} in") };
            canvas.label(&words, ivec2(slot.centre().x, frame.y + 3), Align::Centre, "pink");
        }
    }
}

fn damage(canvas: &mut Canvas, debrief: &Debrief, seconds: f32) {
    canvas.label("Damage", ivec2(DAMAGE.x, DAMAGE.y + 6), Align::Left, "mint");
    let pitch = (DAMAGE.width - 46) / debrief.damage.len().max(1) as i32;
    for (index, &(name, look, share)) in (0..).zip(&debrief.damage) {
        let frame = Rect { x: DAMAGE.x + 46 + index * pitch, width: DAMAGE.height, ..DAMAGE };
        pictures::framed(canvas, look, frame, seconds);
        let pen = ivec2(frame.end().x + 4, frame.y + 2);
        canvas.label(&format!("{name}s {}%", share.0), pen, Align::Left, "cream");
        widgets::meter(canvas, Rect::new(pen.x + 1, pen.y + 12, pitch - 32, 2), share, "orange");
    }
}

fn leaks(canvas: &mut Canvas, leaks: &[Leak], seconds: f32) {
    let pitch = LIST.height / LEAK_ROWS as i32;
    for (index, Leak { wave, words, look, route, spot, .. }) in (0..).zip(leaks) {
        let row = Rect { y: LIST.y + index * pitch, height: pitch - 1, ..LIST };
        let y = row.centre().y - 3;
        canvas.fill(row, "abyss");
        canvas.label(&format!("Wave {wave}"), ivec2(row.x + 5, y), Align::Left, "pink");
        pictures::framed(canvas, look, Rect { x: row.x + 62, width: 26, ..row }, seconds);
        canvas.label(&shortened(words, 110), ivec2(row.x + 94, y), Align::Left, "cream");
        canvas.picture("ui/spot", *route, ivec2(row.x + 216, row.centre().y), Style::default());
        canvas.label(&format!("reached the {spot}"), ivec2(row.x + 228, y), Align::Left, ROUTES[*route].1);
    }
}
