//! How the game ended: its story, its rewards and its figures.

use std::f32::consts::TAU;

use glam::{Vec2, ivec2};
use tandem_render::{Align, Canvas, Colour, Rect, first_words, paragraph_height, portrait};
use tandem_sim::{
    Outcome, PlayerId,
    scene::{Card, Ending},
};

use super::chart;
use crate::{
    model::MatchView,
    widgets::{self, Menu},
};

pub(super) fn draw(menu: &mut Menu, ending: &Ending, view: &MatchView, area: Rect) {
    story(menu, ending, Rect { height: 72, ..area });
    let top = rewards(menu, &ending.rewards, view, Rect { y: area.y + 78, ..area });
    let below = Rect { y: top + 4, height: area.end().y - 46 - top, ..area };
    statistics(menu.canvas, ending, view, Rect { width: 240, ..below });
    let right = Rect { x: below.x + 256, width: below.width - 256, ..below };
    chart::draw(menu.canvas, ending, right, menu.seconds);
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
        widgets::card(menu.canvas, card, place, Colour::of_seat(seat), menu.seconds);
        let name = first_words(view.name(seat), 70);
        let corner = ivec2(place.end().x - 5, place.y + 5);
        menu.canvas.label(&format!("Earned by {name}"), corner, Align::Right, "amber");
    }
    area.y + height + 4
}

fn statistics(canvas: &mut Canvas, ending: &Ending, view: &MatchView, area: Rect) {
    let right_edge = |seat: PlayerId| area.end().x - 4 - 58 * seat.partner().index() as i32;
    let pitch = (area.height / (ending.statistics.len() as i32 + 1)).clamp(10, 21);
    for (row, statistic) in (1..area.height / pitch).zip(&ending.statistics) {
        let y = area.y + row * pitch + 2;
        if row % 2 == 1 {
            canvas.fill(Rect { y: y - (pitch - 7) / 2, height: pitch, ..area }, "abyss");
        }
        canvas.label(&statistic.label, ivec2(area.x + 4, y), Align::Left, "mint");
        for (seat, value) in PlayerId::BOTH.into_iter().zip(&statistic.values) {
            canvas.label(&value.to_string(), ivec2(right_edge(seat), y), Align::Right, Colour::of_seat(seat));
        }
    }
    // Over the first stripe, which a tall name reaches.
    for seat in PlayerId::BOTH.into_iter().take(ending.statistics.first().map_or(0, |row| row.values.len())) {
        let name = &first_words(view.name(seat), 54);
        canvas.label(name, ivec2(right_edge(seat), area.y), Align::Right, Colour::of_seat(seat));
    }
}
