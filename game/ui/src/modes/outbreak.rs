//! Outbreak's HUD: a strip over the city, a column on each side and a line under it, so that no street is hidden.

mod bar;
pub(super) mod music;
#[cfg(test)]
mod tests;

use glam::ivec2;
use tandem_render::{Align, Canvas, Colour, Rect, first_words};
use tandem_sim::outbreak::hud::{Hud, RobotHud, RobotKind};
use tandem_sim::{Button, PlayerId, Ticks};

use self::bar::part;
use crate::config::Action;
use crate::controls::Hotspot;
use crate::devices::Device;
use crate::hud::{Frame, ModeHud};
use crate::widgets;

const MIDDLE: i32 = Canvas::WIDTH / 2;
/// A robot in the top street, and what it carries, reach up to just under the strip.
const STRIP: i32 = 17;
const CARDS: [Rect; 2] = [Rect::new(0, 0, 184, STRIP), Rect::new(Canvas::WIDTH - 184, 0, 184, STRIP)];
const SCORE: Rect = Rect::new(MIDDLE - 135, 0, 270, STRIP);
/// Outside the fence, under each card.
const COLUMNS: [Rect; 2] =
    [Rect::new(0, STRIP + 1, 31, 66), Rect::new(Canvas::WIDTH - 31, STRIP + 1, 31, 66)];
const FOOT: i32 = Canvas::HEIGHT - 14;
/// A player's name is cut to this, so that it fits wherever a robot's would.
const NAME_WIDTH: i32 = 70;
/// Under the middle of the city, where nobody starts.
const OPENING: Rect = Rect::new(MIDDLE - 170, 262, 340, 66);

#[derive(Default)]
pub(super) struct State;

type Viewer<'a> = crate::hud::Viewer<'a, Hud>;

impl ModeHud for State {
    type Hud = Hud;

    fn draw(&mut self, canvas: &mut Canvas, viewers: &[Viewer], frame: Frame) -> Vec<Hotspot> {
        let (viewer, hud, names) = (&viewers[0], viewers[0].hud, frame.names);
        let played = |seat| hud.robots.iter().find(|robot| robot.seat == Some(seat));
        // A side that no seat fills goes to the medic, or to the first zombie.
        let medic = hud.robots.iter().filter(|robot| matches!(robot.standing, RobotKind::Medic { .. }));
        let mut others = medic.chain(hud.robots.first()).filter(|robot| robot.seat.is_none());
        for seat in PlayerId::BOTH {
            if let Some(robot) = played(seat).or_else(|| others.next()) {
                bar::draw_card(canvas, robot, &name_of(robot, names), CARDS[seat]);
                bar::draw_column(canvas, robot, COLUMNS[seat]);
            }
        }
        let news = hud.news.and_then(|news| hud.robots.get(usize::from(news.robot)));
        bar::draw_score(canvas, hud, news.map(|robot| (robot, name_of(robot, names))), SCORE);
        if viewer.scene.lesson.is_none() {
            opening(canvas, hud, viewers);
            foot(canvas, viewers, played(viewer.scene.viewer));
        }
        Vec::new()
    }
}

fn name_of(robot: &RobotHud, names: [&str; 2]) -> String {
    let name = robot.seat.map_or(&*robot.name, |seat| names[seat.index()]);
    first_words(name, NAME_WIDTH)
}

/// Each player's advice. One who has the screen alone is shown the keys too.
fn foot(canvas: &mut Canvas, viewers: &[Viewer], own: Option<&RobotHud>) {
    let ends = [(1, Align::Left), (Canvas::WIDTH - 1, Align::Right)];
    for (viewer, (x, align)) in viewers.iter().zip(ends) {
        let colour = Colour::of_seat(viewer.scene.viewer);
        widgets::caption(canvas, &viewer.hud.advice, ivec2(x, FOOT), align, colour);
    }
    let ([viewer], Some(robot)) = (viewers, own) else { return };
    if viewer.keys.device() == Device::Touch {
        return;
    }
    let verbs = [(Button::Dodge, "Dash", true), (Button::Primary, "Throw", robot.is_carrying)];
    widgets::plate(canvas, Rect::new(Canvas::WIDTH - 141, FOOT, 140, 15));
    for ((button, verb, is_possible), x) in verbs.into_iter().zip([Canvas::WIDTH - 102, Canvas::WIDTH - 34]) {
        if let Some(key) = viewer.keys.key_label(Action::Button(button)) {
            let opacity = if is_possible { 1.0 } else { 0.4 };
            canvas
                .faded(opacity, |canvas| widgets::hint(canvas, key, verb, ivec2(x, FOOT + 2), Align::Centre));
        }
    }
}

/// The count before the first turn, and what each player at this screen is about to be.
fn opening(canvas: &mut Canvas, hud: &Hud, viewers: &[Viewer]) {
    if hud.opening_left == Ticks::ZERO {
        return;
    }
    widgets::panel(canvas, OPENING);
    let count = hud.opening_left.0.div_ceil(Ticks::PER_SECOND);
    canvas.heading(&hud.city, ivec2(MIDDLE, OPENING.y + 7), "cream");
    for x in [OPENING.x + 20, OPENING.end().x - 20] {
        canvas.heading(&count.to_string(), ivec2(x, OPENING.y + 7), "red");
    }
    let pitch = OPENING.width / viewers.len().max(1) as i32;
    for (column, viewer) in (0..).zip(viewers) {
        let (x, seat) = (OPENING.x + pitch * column + pitch / 2, viewer.scene.viewer);
        let colour = Colour::of_seat(seat);
        let Some(robot) = hud.robots.iter().find(|robot| robot.seat == Some(seat)) else {
            canvas.label("You are watching", ivec2(x, OPENING.y + 38), Align::Centre, colour);
            continue;
        };
        let (role, aim) = match robot.standing {
            RobotKind::Survivor => ("a survivor", format!("Bring {} parts to the Safe Zone", hud.quota)),
            RobotKind::Zombie { .. } => ("the first zombie", "Infect every survivor".to_owned()),
            RobotKind::Medic { .. } => ("the medic", "Fetch parts, and cure zombies".to_owned()),
        };
        canvas.label(&format!("You are {role}"), ivec2(x, OPENING.y + 28), Align::Centre, colour);
        canvas.label(&aim, ivec2(x, OPENING.y + 39), Align::Centre, part(robot.standing).1);
        for (button, verb, side) in [(Button::Dodge, "Dash", -36), (Button::Primary, "Throw", 36)] {
            if let Some(key) = viewer.keys.key_label(Action::Button(button)) {
                widgets::hint(canvas, key, verb, ivec2(x + side, OPENING.y + 50), Align::Centre);
            }
        }
    }
}
