//! How the game ended: its story, its rewards, its figures and its chart.

use std::f32::consts::TAU;

use glam::{Vec2, ivec2};
use tandem_render::{
    Align, Canvas, Colour, LINE_HEIGHT, Rect, first_words, paragraph_height, portrait, wrap,
};
use tandem_sim::scene::{Card, Ending, Percent};
use tandem_sim::{Game, Outcome, PlayerId};

use super::Earnings;
use crate::model::MatchView;
use crate::screens::pictures;
use crate::widgets::{self, Menu};

const SCALE_WIDTH: i32 = 16;

pub(super) fn draw(menu: &mut Menu, ending: &Ending, earnings: &Earnings, view: &MatchView, area: Rect) {
    story(menu, ending, Rect { y: area.y - 4, height: 68, ..area });
    let top = rewards(menu, &ending.rewards, view, Rect { y: area.y + 68, ..area });
    let top = earnings.draw(menu, Rect { y: top, ..area }, 3);
    let below = Rect { y: top + 4, height: area.end().y - 46 - top, ..area };
    statistics(menu.canvas, ending, view, Rect { width: 240, ..below });
    let right = Rect { x: below.x + 256, width: below.width - 256, ..below };
    chart(menu.canvas, ending, view, right, menu.seconds);
}

fn colour_of(view: &MatchView, seat: PlayerId) -> Colour {
    let setup = view.finished.map(Game::setup);
    setup.map_or(Colour::of_seat(seat), |setup| pictures::colour_of(setup.mode, &setup.picks, seat))
}

fn story(menu: &mut Menu, ending: &Ending, mut area: Rect) {
    if let Some(look) = &ending.portrait {
        let frame = Rect { width: 84, ..area };
        let (pose, light) = if ending.outcome == Outcome::Won { ("dead", "cyan") } else { ("idle", "red") };
        menu.canvas.boxed(frame, "abyss", "teal");
        menu.canvas.clipped(frame.grown(-1), |canvas| {
            sunburst(canvas, frame.centre().as_vec2(), Colour::named(light).with_alpha(0.16), menu.seconds);
            portrait(canvas, look, pose, frame.centre(), menu.seconds);
        });
        area = Rect { x: area.x + 96, width: area.width - 96, ..area };
    }
    let spare = area.height - paragraph_height(&ending.story, area.width);
    menu.canvas.paragraph(&ending.story, area.moved(ivec2(0, spare.max(0) / 2 + 2)), Align::Left, "cream");
}

fn sunburst(canvas: &mut Canvas, middle: Vec2, colour: Colour, seconds: f32) {
    const RAYS: u8 = 10;
    let tip = |rays: f32| middle + Vec2::from_angle(0.2 * seconds + TAU * rays / f32::from(RAYS)) * 64.0;
    (0..RAYS).map(f32::from).for_each(|ray| canvas.shape([middle, tip(ray), tip(ray + 0.5)], colour));
}

/// Each player's side by side. Returns the row below them.
fn rewards(menu: &mut Menu, cards: &[Card], view: &MatchView, area: Rect) -> i32 {
    let pitch = (area.width + 8) / cards.len().max(1) as i32;
    let Some(height) = cards.iter().map(|card| widgets::card_height(card, pitch - 8)).max() else {
        return area.y;
    };
    for (seat, card) in PlayerId::BOTH.into_iter().zip(cards) {
        let place = Rect::new(area.x + seat.index() as i32 * pitch, area.y, pitch - 8, height);
        widgets::card(menu.canvas, card, place, colour_of(view, seat), menu.seconds);
        let name = first_words(view.name(seat), 70);
        let corner = ivec2(place.end().x - 5, place.y + 5);
        menu.canvas.label(&format!("Earned by {name}"), corner, Align::Right, "amber");
    }
    area.y + height + 4
}

pub(super) fn statistics(canvas: &mut Canvas, ending: &Ending, view: &MatchView, area: Rect) {
    let right_edge = |seat: PlayerId| area.end().x - 4 - 58 * seat.partner().index() as i32;
    let pitch = (area.height / (ending.statistics.len() as i32 + 1)).clamp(10, 21);
    for (row, statistic) in (1..area.height / pitch).zip(&ending.statistics) {
        let y = area.y + row * pitch + 2;
        if row % 2 == 1 {
            canvas.fill(Rect { y: y - (pitch - 7) / 2, height: pitch, ..area }, "abyss");
        }
        canvas.label(&statistic.label, ivec2(area.x + 4, y), Align::Left, "mint");
        for (seat, value) in PlayerId::BOTH.into_iter().zip(&statistic.values) {
            canvas.label(&value.to_string(), ivec2(right_edge(seat), y), Align::Right, colour_of(view, seat));
        }
    }
    // Over the first stripe, which a tall name reaches.
    for seat in PlayerId::BOTH.into_iter().take(ending.statistics.first().map_or(0, |row| row.values.len())) {
        let name = &first_words(view.name(seat), 54);
        canvas.label(name, ivec2(right_edge(seat), area.y), Align::Right, colour_of(view, seat));
    }
}

/// How the game went. The lines draw themselves from left to right during the screen's first second.
fn chart(canvas: &mut Canvas, ending: &Ending, view: &MatchView, area: Rect, seconds: f32) {
    let area = Rect { x: area.x + SCALE_WIDTH, width: area.width - SCALE_WIDTH, ..area };
    let foot = if ending.marks.is_empty() { 0 } else { LINE_HEIGHT };
    let frame = Rect { y: area.y + LINE_HEIGHT, height: area.height - LINE_HEIGHT - foot, ..area };
    canvas.boxed(frame, "ink", "deep");
    stretches(canvas, ending, frame.grown(-1));
    let plot = frame.grown(-3);
    for third in [1, 2] {
        canvas.fill(Rect { y: plot.y + plot.height * third / 3, height: 1, ..plot }, "deep");
    }
    for (value, y) in [("100", frame.y + 1), ("0", frame.end().y - 8)] {
        canvas.label(value, ivec2(frame.x - 3, y), Align::Right, "sage");
    }
    let mut key = area.corner();
    // For each player's line, then for the one that they share.
    let colours = [colour_of(view, PlayerId::One), colour_of(view, PlayerId::Two), Colour::named("orange")];
    for (series, colour) in ending.chart.iter().zip(colours) {
        canvas.label(&series.label, key, Align::Left, colour);
        key.x += Canvas::text_width(&series.label) + 12;
        let last = (series.samples.len() as i32 - 1).max(1);
        let point = |step: i32, value: Percent| {
            let rise = i32::from(value.0) * (plot.height - 1) / 100;
            ivec2(plot.x + step * (plot.width - 1) / last, plot.end().y - 1 - rise)
        };
        for (step, pair) in (0..(seconds.min(1.0) * last as f32) as i32).zip(series.samples.windows(2)) {
            canvas.line(point(step, pair[0]), point(step + 1, pair[1]), colour);
        }
    }
}

/// A band from each mark to the next, with as much of its name as fits below it.
fn stretches(canvas: &mut Canvas, ending: &Ending, area: Rect) {
    let x_of = |share: Percent| area.x + area.width * i32::from(share.0.min(100)) / 100;
    for (index, (start, name)) in ending.marks.iter().enumerate() {
        let end = ending.marks.get(index + 1).map_or(area.end().x, |next| x_of(next.0));
        let band = Rect { x: x_of(*start), width: end - x_of(*start), ..area };
        if index % 2 == 1 {
            canvas.fill(band, "abyss");
        }
        canvas.fill(Rect { width: 1, height: area.height + LINE_HEIGHT, ..band }, "jade");
        let label = if wrap(name, band.width - 5).len() > 1 { &(index + 1).to_string() } else { &**name };
        canvas.label(label, ivec2(band.x + 4, area.end().y + 4), Align::Left, "sage");
    }
}
