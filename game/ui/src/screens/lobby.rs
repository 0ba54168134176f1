//! The lobby: the invitation, who is there and who is ready.

mod invitation;
mod offer;

use glam::ivec2;
use tandem_render::{Align, Canvas, Colour, Rect, dyed_portrait, shortened};
use tandem_sim::{AskedOf, Assist, Costume, Mode, PlayerId, Setup};

use self::invitation::InvitationCard;
use self::offer::offer;
use super::{BUTTON_HEIGHT, MIDDLE, MainMenu, bottom_row, editor, guests, pictures};
use crate::devices::Key;
use crate::model::{MatchView, OnlineView, Reachability, Request, Route};
use crate::widgets::{self, Menu};

const AREA: Rect = Rect::new(MIDDLE - 240, 10, 480, 340);
const INSIDE: Rect = Rect::new(AREA.x + 16, AREA.y + 14, AREA.width - 32, AREA.height - 28);

#[derive(Default)]
pub(crate) struct Lobby {
    copied: bool,
    refusal: Option<String>,
    invitation: InvitationCard,
}

impl Lobby {
    pub(crate) fn refuse(&mut self, reason: String) {
        (self.copied, self.refusal) = (false, Some(reason));
    }

    pub(crate) fn confirm_copy(&mut self) {
        (self.copied, self.refusal) = (true, None);
    }

    pub(crate) fn show(
        &mut self,
        menu: &mut Menu,
        view: &MatchView,
        state: &mut MainMenu,
    ) -> Option<Request> {
        let online = view.online.as_ref()?;
        widgets::panel(menu.canvas, AREA);
        self.invitation.draw(menu, online, Rect { height: 62, ..INSIDE });
        for seat in PlayerId::BOTH {
            player(menu, view, online, seat);
        }
        let dots = ".".repeat((menu.seconds * 2.0) as usize % 4);
        let (message, dots) = match online.reachability {
            _ if view.names.iter().all(Option::is_some) => (&*view.message, &*dots),
            Reachability::AskingRouter => ("", ""),
            Reachability::Closed(_) => ("Your friend cannot get in. Leave to try another way.", ""),
            _ => (&*view.message, &*dots),
        };
        let message = shortened(message, INSIDE.width);
        let start = ivec2(MIDDLE - Canvas::text_width(&message) / 2, INSIDE.y + 164);
        menu.canvas.label(&format!("{message}{dots}"), start, Align::Left, "amber");

        let route = online.route.filter(|_| view.names.iter().all(Option::is_some)).map_or("", describe);
        let (note, colour) = self.refusal.as_deref().map_or((route, "sage"), |refusal| (refusal, "pink"));
        menu.canvas.label(
            &shortened(note, INSIDE.width),
            ivec2(MIDDLE, INSIDE.y + 181),
            Align::Centre,
            colour,
        );

        let [ready, copy, leave] = bottom_row(INSIDE);
        let is_ready = online.ready[online.seat.index()];
        let mut request = None;
        if menu.button(ready, if is_ready { "Not ready" } else { "Ready" }) {
            request = Some(Request::Ready(!is_ready));
        }
        let copy_label = if self.copied { "Copied" } else { online.copy_label() };
        if online.obstacle().is_none() && menu.copy_button(copy, copy_label) {
            request = Some(Request::Copy(online.to_share().into()));
        }
        if menu.back_button(leave, "Leave") {
            request = Some(Request::Leave);
        }
        let request = request.or(view.setup.and_then(|setup| offer(menu, setup, online.seat, state)));
        let beside_guest = Rect::new(INSIDE.end().x - 90, INSIDE.y + 104, 84, BUTTON_HEIGHT - 2);
        let removal =
            online.has_guest.then(|| guests::remove_button(menu, state, beside_guest, "Remove")).flatten();
        self.copied &= removal.is_none();
        let request = request.or(removal);
        let beside_host = Rect { x: MIDDLE - 94, ..beside_guest };
        let keeps =
            editor::has_map_to_keep(view).then(|| editor::keep_button(menu, state, beside_host, view));
        let request = request.or(keeps.flatten());
        let empty_seat = Rect::new(MIDDLE + 24, INSIDE.y + 124, INSIDE.width / 2 - 44, BUTTON_HEIGHT);
        let is_empty = online.can_play_on && view.names[1].is_none();
        request.or((is_empty && menu.shortcut(empty_seat, "Start with a bot", &[Key::KeyB, Key::PadWest]))
            .then_some(Request::PlayOn))
    }
}

fn describe(route: Route) -> &'static str {
    match route {
        Route::Direct => "Connected directly.",
        Route::Relay => "Connected through a relay.",
        Route::Server => "Connected through the server, until a direct line opens.",
    }
}

fn player(menu: &mut Menu, view: &MatchView, online: &OnlineView, seat: PlayerId) {
    let x = if seat == PlayerId::One { INSIDE.x } else { MIDDLE + 4 };
    let (mode, picks) = view.setup.map(|setup| (setup.mode, setup.picks.clone())).unwrap_or_default();
    let costume = mode.costume(&picks, seat).or_else(|| Mode::default().costume(&Default::default(), seat));
    let area = Rect::new(x, INSIDE.y + 74, INSIDE.width / 2 - 4, 80);
    let (middle, canvas) = (area.centre().x, &mut *menu.canvas);
    let Some(name) = view.names[seat.index()] else {
        canvas.boxed(area, "ink", "deep");
        return canvas.label("Nobody yet", area.centre() - ivec2(0, 14), Align::Centre, "steel");
    };
    let (ready, colour) = (online.ready[seat.index()], pictures::colour_of(mode, &picks, seat));
    canvas.boxed(area, "deep", if ready { colour } else { Colour::named("teal") });
    canvas.label(&shortened(name, area.width - 12), ivec2(middle, area.y + 8), Align::Centre, colour);
    if let Some(Costume { look, dye }) = costume {
        dyed_portrait(canvas, &look, dye, if ready { "sprint" } else { "idle" }, area.centre(), menu.seconds);
    }
    let (words, colour) = if ready { ("Ready", "lime") } else { ("Not ready", "silver") };
    canvas.label(words, ivec2(middle, area.end().y - 15), Align::Centre, colour);
    if ready {
        canvas.icon("ui/tick", ivec2(middle - 22, area.end().y - 12));
    }
    for (line, picked) in (0..).zip(view.setup.into_iter().flat_map(|setup| own_answers(setup, seat))) {
        canvas.label(
            &shortened(&picked, 80),
            ivec2(area.x + 6, area.y + 26 + line * 13),
            Align::Left,
            "amber",
        );
    }
    let ping = online.ping.map(|ping| format!("{} ms", ping.as_millis())).unwrap_or_default();
    let note = if seat == online.seat { "You" } else { &ping };
    canvas.label(note, area.end() - ivec2(6, 15), Align::Right, "sage");
}

/// The answers that `seat` gives for itself, each with its question.
fn own_answers(setup: &Setup, seat: PlayerId) -> impl Iterator<Item = String> {
    let asked = setup.mode.questions().iter().filter(|question| question.asked_of == AskedOf::EachSeat);
    // That of a saved run may be changed by its player's first input.
    let known = asked.filter(|question| setup.resumes.is_none() || question.name != Assist::QUESTION);
    known.map(move |it| format!("{}: {}", it.title, it.answers[setup.answer_index(it, seat)].title))
}
