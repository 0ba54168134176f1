//! The lobby: the invitation, who is there and who is ready.

mod invitation;
mod offer;

use glam::ivec2;
use tandem_render::{Align, Canvas, Colour, Rect, dyed_portrait, shortened};
use tandem_sim::evening::Activity;
use tandem_sim::{AskedOf, Assist, Costume, Mode, PlayerId, Setup};

use self::invitation::InvitationCard;
use self::offer::offer;
use super::equipment::{self, Wearer};
use super::voyage::{self, Choice};
use super::{BUTTON_HEIGHT, MIDDLE, MainMenu, PartyMenu, bottom_row, guests, pictures};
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
    pages: Turning,
}

/// A page of the menus that opens over the lobby.
#[derive(Clone, Copy, PartialEq)]
enum Subpage {
    Chart,
    Equipment,
}

/// The lobby and its pages are one screen, so each has to be handed the focus.
#[derive(Default)]
struct Turning {
    open: Option<Subpage>,
    /// The one that was open a frame ago.
    last: Option<Subpage>,
}

impl Turning {
    /// Draws the button that opens `page`, and has the focus come back to it.
    fn offer(&mut self, menu: &mut Menu, page: Subpage, button: impl FnOnce(&mut Menu) -> bool) {
        menu.focus_next_if(self.last == Some(page));
        if button(menu) {
            self.open = Some(page);
        }
    }
}

impl Lobby {
    pub(crate) fn refuse(&mut self, reason: String) {
        (self.copied, self.refusal) = (false, Some(reason));
    }

    pub(crate) fn confirm_copy(&mut self) {
        (self.copied, self.refusal) = (true, None);
    }

    pub(crate) fn activity(&self) -> Activity {
        match self.pages.open {
            None => Activity::Lobby,
            Some(Subpage::Chart) => Activity::Chart,
            Some(Subpage::Equipment) => Activity::Equipment,
        }
    }

    pub(crate) fn show(
        &mut self,
        menu: &mut Menu,
        view: &MatchView,
        state: &mut MainMenu,
        party: &mut PartyMenu,
    ) -> Option<Request> {
        if std::mem::take(&mut state.wants_chart) {
            self.pages.open = Some(Subpage::Chart);
        }
        // The host may have turned to another game meanwhile.
        let setup = view.setup.filter(|setup| voyage::is_charted(setup.mode) && setup.resumes.is_none());
        self.pages.open = setup.and(self.pages.open);
        let page = self.pages.open;
        let request = match page.zip(setup) {
            Some((page, setup)) => self.show_page(menu, page, setup, view.seat(), state),
            None => {
                let request = self.show_seats(menu, view, state, party);
                party.beside_lobby(menu, view, AREA);
                request
            }
        };
        self.pages.last = page;
        request
    }

    fn show_page(
        &mut self,
        menu: &mut Menu,
        page: Subpage,
        setup: &Setup,
        seat: PlayerId,
        state: &mut MainMenu,
    ) -> Option<Request> {
        let (mode, is_new) = (setup.mode, self.pages.last != Some(page));
        if page == Subpage::Equipment {
            let (request, closes) = equipment::show(menu, state, Wearer { mode, player: 0, seat }, is_new);
            self.pages.open.take_if(|_| closes);
            return request;
        }
        let choice = voyage::chart(
            menu,
            state.records.career(mode),
            setup.map.is_none().then_some(setup.level),
            is_new,
        )?;
        self.pages.open = None;
        let Choice::Level(level) = choice else { return None };
        state.map = None;
        Some(Request::Propose { mode, level, seed: state.seed, is_tutorial: false, ready: false })
    }

    fn show_seats(
        &mut self,
        menu: &mut Menu,
        view: &MatchView,
        state: &mut MainMenu,
        party: &PartyMenu,
    ) -> Option<Request> {
        let online = view.online.as_ref()?;
        widgets::panel(menu.canvas, AREA);
        self.invitation.draw(menu, online, Rect { height: 62, ..INSIDE });
        for seat in PlayerId::BOTH {
            player(menu, view, online, seat);
        }
        let dots = ".".repeat((menu.seconds * 2.0) as usize % 4);
        let elsewhere = party.whereabouts().filter(|_| party.status.activity != Some(Activity::Lobby));
        let (message, dots) = match online.reachability {
            Reachability::Open | Reachability::Forwarded | Reachability::Unconfirmed
                if let Some(whereabouts) = &elsewhere =>
            {
                (&**whereabouts, &*dots)
            }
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
        menu.focus_next_if(self.pages.last.is_some());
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
        let request = request.or(offer(menu, view, state, &mut self.pages));
        let beside_guest = Rect::new(INSIDE.end().x - 90, INSIDE.y + 104, 84, BUTTON_HEIGHT - 2);
        let removal =
            online.has_guest.then(|| guests::remove_button(menu, state, beside_guest, "Remove")).flatten();
        self.copied &= removal.is_none();
        let request = request.or(removal);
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
        // The words of a held seat go above the button that frees it.
        let (words, down) = if online.has_guest { ("Held for your guest", 8) } else { ("Nobody yet", 26) };
        return canvas.label(words, ivec2(middle, area.y + down), Align::Centre, "steel");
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
    let answers = view.setup.map(|setup| own_answers(setup, seat)).unwrap_or_default();
    let (top, pitch) = if answers.len() > 4 { (23, 11) } else { (26, 13) };
    for (line, picked) in (0..).zip(answers) {
        canvas.label(
            &shortened(&picked, 80),
            ivec2(area.x + 6, area.y + top + line * pitch),
            Align::Left,
            "amber",
        );
    }
    let ping = online.ping.map(|ping| format!("{} ms", ping.as_millis())).unwrap_or_default();
    let note = if seat == online.seat { "You" } else { &ping };
    canvas.label(note, area.end() - ivec2(6, 15), Align::Right, "sage");
}

/// The answers that `seat` gives for itself. Of its equipment, only the first piece and what stars have bought.
fn own_answers(setup: &Setup, seat: PlayerId) -> Vec<String> {
    let asked = setup.mode.questions().iter().filter(|question| question.asked_of == AskedOf::EachSeat);
    // That of a saved run may be changed by its player's first input.
    let known = asked.filter(|question| setup.resumes.is_none() || question.name != Assist::QUESTION);
    let told = known.enumerate().filter_map(|(place, question)| {
        let answer = &question.answers[setup.answer_index(question, seat)];
        match question.is_priced() {
            true => (place == 0 || answer.price_stars > 0).then(|| answer.title.to_owned()),
            false => Some(format!("{}: {}", question.title, answer.title)),
        }
    });
    told.collect()
}
