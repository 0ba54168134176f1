//! The lobby: the invitation, who is there and who is ready.

mod invitation;

use glam::ivec2;
use tandem_render::{Align, Canvas, Colour, LINE_HEIGHT, Rect, portrait, shortened, shortened_heading};
use tandem_sim::{AskedOf, Mode, PlayerId, Setup, Ticks};

use self::invitation::InvitationCard;
use super::{BUTTON_HEIGHT, MIDDLE, MainMenu, bottom_row, choosers, guests, help};
use crate::config::{ModeText, full_title, map_title};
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
    let look = ModeText::of(Mode::default()).cast.get(seat.index()).map_or("", |(look, _)| look);
    let area = Rect::new(x, INSIDE.y + 74, INSIDE.width / 2 - 4, 80);
    let (middle, canvas) = (area.centre().x, &mut *menu.canvas);
    let Some(name) = view.names[seat.index()] else {
        canvas.boxed(area, "ink", "deep");
        return canvas.label("Nobody yet", area.centre() - ivec2(0, 14), Align::Centre, "steel");
    };
    let (ready, colour) = (online.ready[seat.index()], Colour::of_seat(seat));
    canvas.boxed(area, "deep", if ready { colour } else { Colour::named("teal") });
    canvas.label(&shortened(name, area.width - 12), ivec2(middle, area.y + 8), Align::Centre, colour);
    portrait(canvas, look, if ready { "sprint" } else { "idle" }, area.centre(), menu.seconds);
    let (words, colour) = if ready { ("Ready", "lime") } else { ("Not ready", "silver") };
    canvas.label(words, ivec2(middle, area.end().y - 15), Align::Centre, colour);
    if ready {
        canvas.icon("ui/tick", ivec2(middle - 22, area.end().y - 12));
    }
    let picked = view.setup.map(|setup| own_answers(setup, seat)).unwrap_or_default();
    canvas.label(&picked, ivec2(area.x + 6, area.end().y - 15), Align::Left, "amber");
    let ping = online.ping.map(|ping| format!("{} ms", ping.as_millis())).unwrap_or_default();
    let note = if seat == online.seat { "You" } else { &ping };
    canvas.label(note, area.end() - ivec2(6, 15), Align::Right, "sage");
}

/// The titles of the answers that `seat` gives for itself.
fn own_answers(setup: &Setup, seat: PlayerId) -> String {
    let asked = setup.mode.questions().iter().filter(|question| question.asked_of == AskedOf::EachSeat);
    let titles = asked.map(|question| question.answers[setup.answer_index(question, seat)].title);
    Vec::from_iter(titles).join(", ")
}

/// What will be played, which the host can change, and what we bring to it.
fn offer(menu: &mut Menu, setup: &Setup, seat: PlayerId, state: &mut MainMenu) -> Option<Request> {
    let row = Rect { y: INSIDE.y + 196, height: BUTTON_HEIGHT, ..INSIDE };
    let mut request = None;
    if seat == PlayerId::One && setup.resumes.is_none() {
        let map = map_title(setup);
        let [left, right] = if map.is_some() { bottom_row(row) } else { [row; 2] };
        let mode = choosers::mode(menu, left, setup.mode).map(|mode| (mode, 1));
        let level =
            map.and_then(|map| choosers::level(menu, right, &map, (setup.mode, setup.level), &state.records));
        let proposal = mode.or(level.map(|level| (setup.mode, level)));
        let seed = state.seed;
        request = proposal.map(|(mode, level)| Request::Propose { mode, level, seed, ready: false });
    } else {
        let title = shortened_heading(&full_title(setup), row.width);
        menu.canvas.heading(&title, ivec2(MIDDLE, row.y + 3), "cream");
    }
    // A saved run has its own.
    let questions: Vec<_> =
        choosers::questions(setup.mode, setup.party, seat).filter(|_| setup.resumes.is_none()).collect();
    let pitch = (row.width + 8) / questions.len().max(1) as i32;
    for (index, &question) in (0..).zip(&questions) {
        let given = (setup.mode, question, setup.answer_index(question, seat));
        let area = Rect::new(row.x + index * pitch, row.y + 25, pitch - 8, BUTTON_HEIGHT);
        if let Some(answer) = choosers::answer(menu, area, question.title, given, &state.records) {
            state.picks[0] = state.picks[0].clone().with(question.name, answer.name);
            request = Some(Request::SendPicks);
        }
    }
    help(menu, state, &summary(setup, seat), Rect { y: row.y + 50, height: 2 * LINE_HEIGHT, ..row });
    request
}

fn summary(setup: &Setup, seat: PlayerId) -> String {
    let about = match &setup.resumes {
        Some(from) if from.played > Ticks::ZERO => format!("A saved run, {} in", from.played.clock()),
        Some(_) => "A saved run".into(),
        None => ModeText::of(setup.mode).tagline.to_string(),
    };
    let hosts =
        choosers::questions(setup.mode, setup.party, PlayerId::One).filter(|it| it.answered_by(seat) != seat);
    let chosen = hosts.map(|question| {
        let answer = question.answers[setup.answer_index(question, seat)].title;
        format!(" Host's {}: {answer}.", question.title.to_lowercase())
    });
    format!("{about}. Seed {}.{}", setup.seed, chosen.collect::<String>())
}
