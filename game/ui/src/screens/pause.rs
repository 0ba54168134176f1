//! The pause screen, with the controls.

use glam::ivec2;
use tandem_sim::PlayerId;

use super::{Form, Front, MIDDLE, Page, column, dialog, overlay::connection};
use crate::{
    Phase, Request, Saving, Situation,
    art::Colour,
    blurb::Blurb,
    canvas::{Canvas, Rect},
    devices::Nav,
    play::Play,
    widgets::{Align, Menu, line_height, seat_colour, shortened},
};

const BUTTONS_WIDTH: i32 = 150;

pub(crate) fn pause(
    menu: &mut Menu,
    situation: &Situation,
    play: &mut Play,
    front: &mut Front,
) -> Option<Request> {
    let (blurb, keys) = (Blurb::of(play.mode()), play.key_names());
    let table = Canvas::control_table_size(blurb);
    let open_room = situation.online.as_ref().filter(|online| online.has_stand_in);
    let news = match &situation.online {
        Some(online) if online.has_stand_in => {
            vec![format!("The bot's seat is open at {}", online.invitation)]
        }
        Some(_) if situation.phase != Phase::Playing => vec![situation.message.clone()],
        Some(online) => {
            let doing =
                if play.partner_in_a_menu().is_some() { "in the menus too" } else { "waiting for you" };
            let name = shortened(situation.name(online.seat.partner()), 200);
            vec![format!("{name} is {doing}"), connection(online)]
        }
        None => Vec::new(),
    };
    let news: Vec<_> = news.into_iter().map(|line| (line, "sage")).chain(what_is_saved(situation)).collect();
    let top = if keys.len() > 1 { 16 } else { 0 };
    let height = table.y.max(100) + top + news.iter().map(|(line, _)| line_height(line)).sum::<i32>() + 62;
    let area = dialog(
        menu.canvas,
        "Paused",
        "cream",
        BUTTONS_WIDTH + keys.len() as i32 * (table.x + 20) + 52,
        height,
    );
    let mut place = ivec2(MIDDLE, area.end().y + 5);
    for (line, colour) in news.iter().rev() {
        place.y -= line_height(line);
        menu.canvas.label(&shortened(line, area.width), place, Align::Centre, Colour::named(colour));
    }
    for (seat, &own_keys) in PlayerId::BOTH.into_iter().zip(&keys) {
        let corner = area.corner() + ivec2(BUTTONS_WIDTH + 26 + seat.index() as i32 * (table.x + 20), top);
        menu.canvas.control_table(blurb, own_keys, corner);
        if keys.len() > 1 {
            menu.canvas.label(
                situation.name(seat),
                corner + ivec2(table.x / 2, -top),
                Align::Centre,
                seat_colour(seat),
            );
        }
    }

    let mut next = column(Rect { width: BUTTONS_WIDTH, ..area });
    if menu.way_out(next(), "Resume") || menu.devices.asks(Nav::Pause) {
        play.is_in_menu = false;
    }
    if situation.can_invite && menu.button(next(), "Invite a friend") {
        front.open(Page::Form(Form::Invite));
    }
    let copied = open_room.filter(|_| menu.copy_button(next(), "Copy invitation"));
    if menu.button(next(), "Options") {
        front.open(Page::Options);
        front.rebinding.mode = play.mode();
    }
    let leaves = menu.button(next(), situation.saving.way_out());
    copied.map(|online| Request::Copy(online.invitation.clone())).or(leaves.then_some(Request::Leave))
}

/// Two lines with their colours, whatever the state, so that the buttons stay where they are.
fn what_is_saved(situation: &Situation) -> [(String, &'static str); 2] {
    let how_to_go_on = match &situation.online {
        Some(online) if !online.has_stand_in => "Either of you can go on from here, with Continue a run.",
        _ => "You can go on from here later, with Continue a run.",
    };
    let (first, colour, second) = match &situation.saving {
        Saving::Saved { place, played } => (
            format!("Saved after {} of play: {}.", played.clock(), place.to_lowercase()),
            "mint",
            how_to_go_on,
        ),
        Saving::Pending => ("Saving...".into(), "mint", how_to_go_on),
        Saving::Failed(cause) => ("This game cannot be saved.".into(), "pink", cause.as_str()),
        Saving::Off if situation.setup.is_some_and(|setup| setup.is_tutorial) => {
            ("The tutorial is not saved.".into(), "sage", "You can start it again at any time.")
        }
        Saving::Off => ("This game is not saved.".into(), "sage", "It does not count for a profile."),
    };
    [(first, colour), (second.to_owned(), "sage")]
}
