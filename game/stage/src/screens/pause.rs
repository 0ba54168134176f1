//! The pause screen, with the controls.

use glam::ivec2;
use tandem_sim::PlayerId;

use super::{MIDDLE, bottom_row, dialog, veil};
use crate::{
    Request, Situation,
    art::Colour,
    blurb::Blurb,
    canvas::Canvas,
    play::Play,
    widgets::{Align, Menu, seat_colour},
};

pub(crate) fn pause(menu: &mut Menu, situation: &Situation, play: &mut Play) -> Option<Request> {
    let blurb = Blurb::of(play.mode());
    let table = Canvas::control_table_size(blurb);
    veil(menu.canvas, menu.seconds);
    let area = dialog(menu.canvas, "Paused", "cream", 380, table.y + 104);

    let keys = play.key_names();
    let left = MIDDLE - keys.len() as i32 * (table.x + 20) / 2 + 10;
    for (seat, &own_keys) in PlayerId::BOTH.into_iter().zip(&keys) {
        let corner = ivec2(left + seat.index() as i32 * (table.x + 20), area.y + 18);
        menu.canvas.control_table(blurb, own_keys, corner);
        if keys.len() > 1 {
            menu.canvas.label(
                situation.name(seat),
                corner + ivec2(table.x / 2, -16),
                Align::Centre,
                seat_colour(seat),
            );
        }
    }
    if let Some(seat) = play.paused_by().filter(|_| situation.online.is_some()) {
        let line = format!("{} paused the game for both of you", situation.name(seat));
        menu.canvas.label(&line, ivec2(MIDDLE, area.y), Align::Centre, Colour::named("sage"));
    }

    let [resume, leave] = bottom_row(area);
    if menu.way_out(resume, "Resume") {
        play.toggle_pause();
    }
    menu.button(leave, "Leave the match").then_some(Request::Leave)
}
