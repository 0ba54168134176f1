//! The count before the first turn, and what each player at this screen is about to be.

use glam::ivec2;
use tandem_render::{Align, Canvas, Colour, Rect};
use tandem_sim::{
    Button, Ticks,
    outbreak::hud::{Hud, Standing},
};

use super::{MIDDLE, Viewer, cards::part};
use crate::{config::Action, widgets};

/// Under the middle of the city, where nobody starts.
const OPENING: Rect = Rect::new(MIDDLE - 170, 262, 340, 66);

/// The count before the first turn, and what each player at this screen is about to be.
pub(super) fn opening(canvas: &mut Canvas, hud: &Hud, viewers: &[Viewer]) {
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
        let Some(robot) = hud.robots.iter().find(|robot| robot.seat == Some(seat)) else {
            canvas.label("You are watching", ivec2(x, OPENING.y + 38), Align::Centre, Colour::of_seat(seat));
            continue;
        };
        let (role, aim) = match robot.standing {
            Standing::Survivor => ("a survivor", format!("Deliver {} things", hud.quota)),
            Standing::Zombie { .. } => ("the first zombie", "Infect them all".to_owned()),
            Standing::Medic { .. } => ("the medic", "Gather, and cure".to_owned()),
        };
        canvas.label(
            &format!("You are {role}"),
            ivec2(x, OPENING.y + 28),
            Align::Centre,
            Colour::of_seat(seat),
        );
        canvas.label(&aim, ivec2(x, OPENING.y + 39), Align::Centre, part(robot.standing).1);
        for (button, verb, side) in [(Button::Dodge, "Dash", -36), (Button::Primary, "Throw", 36)] {
            if let Some(key) = viewer.keys.label(Action::Button(button)) {
                widgets::hint(canvas, key, verb, ivec2(x + side, OPENING.y + 50), Align::Centre);
            }
        }
    }
}
