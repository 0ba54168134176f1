//! The pause screen, with the controls.

use glam::ivec2;
use tandem_sim::PlayerId;

use super::{Front, MIDDLE, bottom_row, dialog, veil};
use crate::{
    Request, Situation,
    art::Colour,
    blurb::Blurb,
    canvas::Canvas,
    play::Play,
    widgets::{Align, Menu, seat_colour},
};

pub(crate) fn pause(
    menu: &mut Menu,
    situation: &Situation,
    play: &mut Play,
    front: &mut Front,
) -> Option<Request> {
    let blurb = Blurb::of(play.mode());
    let table = Canvas::control_table_size(blurb);
    veil(menu.canvas, menu.seconds);
    let area = dialog(menu.canvas, "Paused", "cream", 440, table.y + 104);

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
    let open_room = situation.online.as_ref().filter(|online| online.has_stand_in);
    let line = match (open_room, play.paused_by().filter(|_| situation.online.is_some())) {
        (Some(online), _) => format!("The bot's seat is open at {}", online.invitation),
        (None, Some(seat)) => format!("{} paused the game for both of you", situation.name(seat)),
        (None, None) => String::new(),
    };
    menu.canvas.label(&line, ivec2(MIDDLE, area.y), Align::Centre, Colour::named("sage"));

    let ([resume, leave], [first, middle, last]) = (bottom_row(area), bottom_row(area));
    let has_middle = open_room.is_some() || situation.can_invite;
    if menu.way_out(if has_middle { first } else { resume }, "Resume") {
        play.toggle_pause();
    }
    front.is_inviting = situation.can_invite && menu.button(middle, "Invite a friend");
    let copied = open_room.filter(|_| menu.shortcut(middle, "Copy invitation", "KeyC", "C"));
    let leaves = menu.button(if has_middle { last } else { leave }, "Leave the match");
    copied.map(|online| Request::Copy(online.invitation.clone())).or(leaves.then_some(Request::Leave))
}
