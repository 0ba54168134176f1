//! Outbreak's HUD: a bar over the city and a line under it, so that no street is hidden.

mod cards;
pub(super) mod music;
mod opening;
mod score;

use glam::ivec2;
use tandem_render::{Align, Canvas, Colour, Rect, first_words};
use tandem_sim::{
    Button, PlayerId,
    outbreak::hud::{Hud, RobotHud, Standing},
};

use crate::{
    config::Action,
    controls::Hotspot,
    hud::{Frame, ModeHud},
    widgets,
};

const MIDDLE: i32 = Canvas::WIDTH / 2;
const CARDS: [Rect; 2] = [Rect::new(1, 1, 196, 25), Rect::new(Canvas::WIDTH - 197, 1, 196, 25)];
const SCORE: Rect = Rect::new(MIDDLE - 120, 1, 240, 25);
const FOOT: i32 = Canvas::HEIGHT - 14;
/// A player's name is cut to this, so that it fits wherever a robot's would.
const NAME_WIDTH: i32 = 70;

#[derive(Default)]
pub(super) struct State;

type Viewer<'a> = crate::hud::Viewer<'a, Hud>;

impl ModeHud for State {
    type Hud = Hud;

    fn draw(&mut self, canvas: &mut Canvas, viewers: &[Viewer], frame: Frame) -> Vec<Hotspot> {
        let (viewer, hud, names) = (&viewers[0], viewers[0].hud, frame.names);
        let played = |seat| hud.robots.iter().find(|robot| robot.seat == Some(seat));
        // A side that no seat fills goes to the medic, or to the first zombie.
        let medic = hud.robots.iter().filter(|robot| matches!(robot.standing, Standing::Medic { .. }));
        let mut others = medic.chain(hud.robots.first()).filter(|robot| robot.seat.is_none());
        for (seat, area) in PlayerId::BOTH.into_iter().zip(CARDS) {
            if let Some(robot) = played(seat).or_else(|| others.next()) {
                cards::draw_card(canvas, robot, &name_of(robot, names), area);
            }
        }
        score::draw_score(canvas, hud, SCORE, viewer.scene.tick);
        news(canvas, hud, names);
        if viewer.scene.lesson.is_none() {
            opening::opening(canvas, hud, viewers);
            foot(canvas, viewers, played(viewer.scene.viewer));
        }
        Vec::new()
    }
}

fn name_of(robot: &RobotHud, names: [&str; 2]) -> String {
    let name = robot.seat.map_or(&*robot.name, |seat| names[seat.index()]);
    first_words(name, NAME_WIDTH)
}

fn news(canvas: &mut Canvas, hud: &Hud, names: [&str; 2]) {
    let Some(robot) = hud.news.and_then(|news| hud.robots.get(usize::from(news.robot))) else { return };
    let (fate, colour) =
        if robot.standing == Standing::Survivor { ("cured", "mint") } else { ("infected", "pink") };
    let words = format!("{} is {fate}", name_of(robot, names));
    // Over the top street it is see-through, as somebody may be running there.
    canvas.faded(0.85, |canvas| {
        widgets::caption(canvas, &words, ivec2(MIDDLE, SCORE.end().y), Align::Centre, colour)
    });
}

/// Each player's advice. One who has the screen alone is shown the keys too.
fn foot(canvas: &mut Canvas, viewers: &[Viewer], own: Option<&RobotHud>) {
    let ends = [(1, Align::Left), (Canvas::WIDTH - 1, Align::Right)];
    for (viewer, (x, align)) in viewers.iter().zip(ends) {
        let colour = Colour::of_seat(viewer.scene.viewer);
        widgets::caption(canvas, &viewer.hud.advice, ivec2(x, FOOT), align, colour);
    }
    let ([viewer], Some(robot)) = (viewers, own) else { return };
    let verbs = [(Button::Dodge, "Dash", true), (Button::Primary, "Throw", robot.is_carrying)];
    widgets::plate(canvas, Rect::new(Canvas::WIDTH - 141, FOOT, 140, 15));
    for ((button, verb, is_possible), x) in verbs.into_iter().zip([Canvas::WIDTH - 102, Canvas::WIDTH - 34]) {
        if let Some(key) = viewer.keys.label(Action::Button(button)) {
            let opacity = if is_possible { 1.0 } else { 0.4 };
            canvas
                .faded(opacity, |canvas| widgets::hint(canvas, key, verb, ivec2(x, FOOT + 2), Align::Centre));
        }
    }
}
