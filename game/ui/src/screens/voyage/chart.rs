//! The chart of the voyage, on which a hull is chosen.

use glam::{IVec2, ivec2};
use tandem_render::{Align, Canvas, Colour, LINE_HEIGHT, Rect, shortened, shortened_heading};
use tandem_sim::altair::Survey;
use tandem_sim::{Career, Mode};

use super::{MOST_STARS, course, next_level, sky};
use crate::screens::{BUTTON_HEIGHT, hulls};
use crate::widgets::{self, Menu};

const PANEL: Rect = Rect::new(4, 4, Canvas::WIDTH - 8, Canvas::HEIGHT - 8);
const SKY: Rect = Rect::new(PANEL.x + 1, PANEL.y + 1, PANEL.width - 2, 240);
const DETAILS: Rect = Rect::new(PANEL.x + 8, SKY.y + SKY.height + 6, PANEL.width - 16, 99);
/// The course runs out along the top of this, and back along its bottom.
const COURSE: Rect = Rect::new(12, 42, 520, 198);
const STOP: IVec2 = ivec2(100, 90);
const OUTLINE: IVec2 = ivec2(48, 60);
const SIDE_TRIP: IVec2 = ivec2(583, 140);

pub(in crate::screens) enum Choice {
    Level(u32),
    Back,
}

/// A hull's place on the chart.
struct Stop {
    level: u32,
    hull: Survey<'static>,
    area: Rect,
}

impl Stop {
    fn outline(&self) -> Rect {
        Rect::at(ivec2(self.area.centre().x - OUTLINE.x / 2, self.area.y + 2), OUTLINE)
    }
}

/// `chosen` is the level that would be played now. A chart that `is_new` puts the focus there.
pub(in crate::screens) fn chart(
    menu: &mut Menu,
    career: &Career,
    chosen: Option<u32>,
    is_new: bool,
) -> Option<Choice> {
    let (stops, next) = (stops(), next_level(Mode::Altair, career));
    let (mut choice, mut focused) = (None, None);
    for stop in &stops {
        menu.focus_next_if(is_new && stop.level == chosen.unwrap_or(next));
        choice = menu.card(stop.area).then_some(Choice::Level(stop.level)).or(choice);
        focused = menu.focused().then_some(stop.level).or(focused);
    }
    // Over the cards, of which only the hulls are to be seen.
    let (canvas, seconds) = (&mut *menu.canvas, menu.seconds);
    widgets::panel(canvas, PANEL);
    sky::draw(canvas, SKY, seconds);
    canvas.fill(Rect { y: SKY.end().y, height: 1, ..SKY }, "teal");
    heading(canvas, career);
    legs(canvas, &stops, career, next, seconds);
    for stop in &stops {
        draw_stop(canvas, stop, career, focused == Some(stop.level), seconds);
    }
    if let Some(stop) = stops.iter().find(|stop| stop.level == next) {
        let flag = ivec2(stop.area.centre().x, stop.area.y - 10 - i32::from(seconds.fract() < 0.5));
        canvas.boxed(Rect::new(flag.x - 16, flag.y - 3, 32, 13), "amber", "cream");
        canvas.text("Next", flag - ivec2(Canvas::text_width("Next") / 2, 0), "ink");
    }
    if let Some(stop) = stops.iter().find(|stop| stop.level == focused.or(chosen).unwrap_or(next)) {
        details(canvas, stop, career, seconds);
    }
    let back = Rect::new(DETAILS.end().x - 100, DETAILS.end().y - BUTTON_HEIGHT - 2, 100, BUTTON_HEIGHT);
    menu.back_button(back, "Back").then_some(Choice::Back).or(choice)
}

fn stops() -> Vec<Stop> {
    let course = course();
    let in_a_row = course.len().div_ceil(2).max(1) as i32;
    let pitch = COURSE.width / in_a_row;
    let size = ivec2(STOP.x.min(pitch - 2), STOP.y);
    let stop = |(level, hull)| {
        let middle = course.iter().position(|&it| it == level).map_or(SIDE_TRIP, |place| {
            let (row, along) = (place as i32 / in_a_row, place as i32 % in_a_row);
            let column = if row == 0 { along } else { in_a_row - 1 - along };
            let y = COURSE.y + STOP.y / 2 + row * (COURSE.height - STOP.y - 6) + column % 2 * 6;
            ivec2(COURSE.x + column * pitch + pitch / 2, y)
        });
        Stop { level, hull, area: Rect::at(middle - size / 2, size) }
    };
    Survey::levels().map(stop).collect()
}

fn heading(canvas: &mut Canvas, career: &Career) {
    canvas.heading("The voyage", ivec2(SKY.centre().x, SKY.y + 8), "cream");
    let course = course();
    let won = course.iter().filter(|level| career.stars.contains_key(level)).count();
    canvas.label(&format!("{won} of {} hulls won", course.len()), SKY.corner() + 9, Align::Left, "mint");
    let stars = format!("{} of {}", career.total_stars(), course.len() * usize::from(MOST_STARS));
    canvas.label(&stars, ivec2(SKY.end().x - 22, SKY.y + 9), Align::Right, "amber");
    canvas.icon("ui/star", ivec2(SKY.end().x - 13, SKY.y + 12));
}

/// A leg is lit once the hull at its start is won, and moves if it leads to the next.
fn legs(canvas: &mut Canvas, stops: &[Stop], career: &Career, next: u32, seconds: f32) {
    let mut last: Option<&Stop> = None;
    for stop in stops {
        let is_side_trip = stop.hull.waves().is_none();
        if let Some(last) = last {
            let (from, to) = (last.outline().centre(), stop.outline().centre());
            let pull =
                if from.x == to.x { ivec2(104, 0) } else { ivec2(0, if is_side_trip { -30 } else { -10 }) };
            let colour = match career.stars.contains_key(&last.level) {
                _ if is_side_trip => "violet",
                true if stop.level == next => "amber",
                true => "mint",
                false => "steel",
            };
            sky::leg(
                canvas,
                [from, (from + to) / 2 + pull, to],
                colour,
                if stop.level == next { seconds } else { 0.0 },
            );
        }
        last = if is_side_trip { last } else { Some(stop) };
    }
}

fn draw_stop(canvas: &mut Canvas, stop: &Stop, career: &Career, is_focused: bool, seconds: f32) {
    let (&Stop { level, hull, area }, stars) = (stop, career.stars.get(&stop.level).copied());
    if is_focused {
        canvas.boxed(area, Colour::named("deep").with_alpha(0.7), "cyan");
    }
    if hull.waves().is_none() {
        sky::swarm(canvas, stop.outline().centre(), seconds);
    }
    let (rim, colour) = match stars {
        _ if is_focused => ("white", "white"),
        Some(_) => ("mint", "mint"),
        None => ("ink", "silver"),
    };
    hulls::outline(canvas, hull, stop.outline(), Colour::named(rim), seconds);
    let name = hull.0.name();
    let name = shortened(&format!("{level}. {}", name.strip_prefix("The ").unwrap_or(name)), area.width - 4);
    let (middle, foot) = (area.centre().x, area.end().y - 8);
    canvas.label(&name, ivec2(middle, foot - 16), Align::Centre, colour);
    match (hull.waves(), career.best_scores.get(&level)) {
        (Some(_), _) => widgets::stars(canvas, stars.unwrap_or(0), ivec2(middle - 18, foot)),
        (None, best) => {
            let words =
                best.map_or("Endless".into(), |waves| format!("Best: wave {}", waves.saturating_add(1)));
            canvas.label(&words, ivec2(middle, foot - 4), Align::Centre, "lilac");
        }
    }
}

fn details(canvas: &mut Canvas, &Stop { level, hull, .. }: &Stop, career: &Career, seconds: f32) {
    hulls::outline(
        canvas,
        hull,
        Rect { width: 84, height: 100, y: DETAILS.y - 3, ..DETAILS },
        Colour::named("silver"),
        seconds,
    );
    let words = Rect::new(DETAILS.x + 96, DETAILS.y + 2, DETAILS.width - 96, 3 * LINE_HEIGHT);
    canvas.large_text(&shortened_heading(hull.0.name(), 270), words.corner(), "amber");
    let standing = match (hull.waves(), career.stars.get(&level), career.best_scores.get(&level)) {
        (None, _, None) => "A side trip, for no stars.".into(),
        (_, None, None) => "Not yet played.".into(),
        (_, None, Some(waves)) => format!("You have reached wave {}.", waves.saturating_add(1)),
        (_, Some(&MOST_STARS), _) => "Won with every star.".into(),
        (_, Some(_), _) => "Lose less life for more stars.".to_owned(),
    };
    let facts = format!("{}. {standing}", hulls::length(hull));
    canvas.label(&facts, ivec2(words.end().x, words.y + 5), Align::Right, "sage");
    canvas.paragraph(hull.briefing(), words.moved(ivec2(0, 23)), Align::Left, "cream");
    let row = Rect::new(words.x, DETAILS.end().y - 24, words.width - 110, 24);
    let names: Vec<_> = hull.aliens().into_iter().map(|(name, _)| name).collect();
    canvas.label(&shortened(&names.join(", "), row.width), row.corner() - ivec2(0, 12), Align::Left, "lilac");
    hulls::aliens(canvas, hull, row, seconds);
}
