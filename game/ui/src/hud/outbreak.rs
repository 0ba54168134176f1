//! Outbreak's HUD: a bar over the city and a line under it, so that no street is hidden.

mod cards;
mod opening;
mod tide;

use glam::ivec2;
use tandem_sim::{
    Button, PlayerId,
    outbreak::hud::{Hud, RobotHud, Standing},
    scene,
};

use super::Sight;
use crate::{
    art::Colour,
    bindings::Action,
    canvas::{Canvas, Rect},
    widgets::{Align, first_words, seat_colour},
};

const MIDDLE: i32 = Canvas::WIDTH / 2;
const CARDS: [Rect; 2] = [Rect::new(1, 1, 196, 25), Rect::new(Canvas::WIDTH - 197, 1, 196, 25)];
const TIDE: Rect = Rect::new(MIDDLE - 120, 1, 240, 25);
const FOOT: i32 = Canvas::HEIGHT - 14;
/// A player's name is cut to this, so that it fits wherever a robot's would.
const NAME_WIDTH: i32 = 70;

pub(super) fn draw(canvas: &mut Canvas, hud: &Hud, sights: &[Sight], names: [&str; 2]) {
    let Some(sight) = sights.first() else { return };
    let played = |seat| hud.robots.iter().find(|robot| robot.seat == Some(seat));
    // A side that no seat fills goes to the medic, or to the first zombie.
    let medic = hud.robots.iter().filter(|robot| matches!(robot.standing, Standing::Medic { .. }));
    let mut others = medic.chain(hud.robots.first()).filter(|robot| robot.seat.is_none());
    for (seat, area) in PlayerId::BOTH.into_iter().zip(CARDS) {
        if let Some(robot) = played(seat).or_else(|| others.next()) {
            cards::draw(canvas, robot, &name_of(robot, names), area);
        }
    }
    tide::draw(canvas, hud, TIDE, sight.scene.tick);
    news(canvas, hud, names);
    if sight.scene.lesson.is_none() {
        opening::draw(canvas, hud, sights);
        foot(canvas, sights, played(sight.scene.viewer));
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
        canvas.caption(&words, ivec2(MIDDLE, TIDE.end().y), Align::Centre, Colour::named(colour))
    });
}

/// Each player's advice. One who has the screen alone is shown the keys too.
fn foot(canvas: &mut Canvas, sights: &[Sight], own: Option<&RobotHud>) {
    let ends = [(1, Align::Left), (Canvas::WIDTH - 1, Align::Right)];
    for (sight, (x, align)) in sights.iter().zip(ends) {
        if let scene::Hud::Outbreak(hud) = &sight.scene.hud {
            canvas.caption(&hud.advice, ivec2(x, FOOT), align, seat_colour(sight.scene.viewer));
        }
    }
    let ([sight], Some(robot)) = (sights, own) else { return };
    let deeds = [(Button::Dodge, "Dash", true), (Button::Primary, "Throw", robot.is_carrying)];
    canvas.plate(Rect::new(Canvas::WIDTH - 141, FOOT, 140, 15));
    for ((button, deed, is_possible), x) in deeds.into_iter().zip([Canvas::WIDTH - 102, Canvas::WIDTH - 34]) {
        if let Some(key) = sight.keys.of(Action::Button(button)) {
            let opacity = if is_possible { 1.0 } else { 0.4 };
            canvas.faded(opacity, |canvas| canvas.hint(key, deed, ivec2(x, FOOT + 2), Align::Centre));
        }
    }
}
