//! The lobby: the invitation, who is there and who is ready.

use glam::ivec2;
use tandem_sim::{AskedOf, PlayerId, Question, Setup, Ticks};

use super::{
    BUTTON_HEIGHT, Explanation, Front, MIDDLE, bottom_row,
    choosers::{self, Asking},
};
use crate::{
    Online, Request, Situation,
    art::Colour,
    blurb::{Blurb, full_title, map_title},
    canvas::{Canvas, Rect, Style},
    widgets::{Align, LINE_HEIGHT, Menu, seat_colour, shortened, shortened_heading},
    world::portrait,
};

const AREA: Rect = Rect::new(MIDDLE - 240, 10, 480, 340);
const INSIDE: Rect = Rect::new(AREA.x + 16, AREA.y + 14, AREA.width - 32, AREA.height - 28);

#[derive(Default)]
pub(crate) struct Lobby {
    copied: bool,
    refusal: Option<String>,
}

impl Lobby {
    pub(crate) fn refuse(&mut self, reason: String) {
        *self = Self { copied: false, refusal: Some(reason) };
    }

    pub(crate) fn confirm_copy(&mut self) {
        *self = Self { copied: true, refusal: None };
    }

    pub(crate) fn show(
        &mut self,
        menu: &mut Menu,
        situation: &Situation,
        front: &mut Front,
    ) -> Option<Request> {
        let online = situation.online.as_ref()?;
        menu.canvas.panel(AREA);
        invitation(menu.canvas, online);
        for seat in PlayerId::BOTH {
            player(menu, situation, online, seat);
        }
        let dots = ".".repeat((menu.seconds * 2.0) as usize % 4);
        let message = shortened(&situation.message, INSIDE.width);
        let start = ivec2(MIDDLE - Canvas::text_width(&message) / 2, INSIDE.y + 164);
        menu.canvas.label(&format!("{message}{dots}"), start, Align::Left, Colour::named("amber"));

        let refusal = &shortened(self.refusal.as_deref().unwrap_or_default(), INSIDE.width);
        menu.canvas.label(refusal, ivec2(MIDDLE, INSIDE.y + 181), Align::Centre, Colour::named("pink"));

        let [ready, copy, leave] = bottom_row(INSIDE);
        let is_ready = online.ready[online.seat.index()];
        let mut request = None;
        if menu.button(ready, if is_ready { "Not ready" } else { "Ready" }) {
            request = Some(Request::Ready(!is_ready));
        }
        if menu.copy_button(copy, if self.copied { "Copied" } else { "Copy invitation" }) {
            request = Some(Request::Copy(online.invitation.clone()));
        }
        if menu.way_out(leave, "Leave") {
            request = Some(Request::Leave);
        }
        let request = request.or(situation.setup.and_then(|setup| offer(menu, setup, online.seat, front)));
        let empty_seat = Rect::new(MIDDLE + 24, INSIDE.y + 124, INSIDE.width / 2 - 44, BUTTON_HEIGHT);
        let is_empty = online.can_play_on && situation.names[1].is_none();
        request.or((is_empty && menu.shortcut(empty_seat, "Start with a bot", ["KeyB", "PadWest"]))
            .then_some(Request::PlayOn))
    }
}

fn invitation(canvas: &mut Canvas, online: &Online) {
    let caption =
        if online.seat == PlayerId::One { "Send your friend this invitation" } else { "Your invitation" };
    canvas.label(caption, ivec2(MIDDLE, INSIDE.y), Align::Centre, Colour::named("mint"));
    let area = Rect { y: INSIDE.y + 14, height: 48, ..INSIDE };
    canvas.boxed(area, Colour::named("ink"), Colour::named("deep"));
    if Canvas::large_text_width(&online.invitation) < area.width - 8 {
        return canvas.heading(&online.invitation, area.centre() - ivec2(0, 7), Colour::named("cyan"));
    }
    canvas.heading(&online.code, ivec2(MIDDLE, area.y + 5), Colour::named("cyan"));
    let lines = Rect { y: area.y + 24, height: 2 * LINE_HEIGHT, ..area.grown(-4) };
    canvas.paragraph(&online.invitation, lines, Align::Centre, Colour::WHITE);
}

fn player(menu: &mut Menu, situation: &Situation, online: &Online, seat: PlayerId) {
    let (x, look) = match seat {
        PlayerId::One => (INSIDE.x, "cuscuta/player_one"),
        PlayerId::Two => (MIDDLE + 4, "cuscuta/player_two"),
    };
    let area = Rect::new(x, INSIDE.y + 74, INSIDE.width / 2 - 4, 80);
    let (middle, canvas) = (area.centre().x, &mut *menu.canvas);
    let Some(name) = situation.names[seat.index()] else {
        canvas.boxed(area, Colour::named("ink"), Colour::named("deep"));
        return canvas.label(
            "Nobody yet",
            area.centre() - ivec2(0, 14),
            Align::Centre,
            Colour::named("steel"),
        );
    };
    let ready = online.ready[seat.index()];
    canvas.boxed(area, Colour::named("deep"), if ready { seat_colour(seat) } else { Colour::named("teal") });
    canvas.label(
        &shortened(name, area.width - 12),
        ivec2(middle, area.y + 8),
        Align::Centre,
        seat_colour(seat),
    );
    portrait(canvas, look, if ready { "sprint" } else { "idle" }, area.centre(), menu.seconds);
    let (state, colour) = if ready { ("Ready", "lime") } else { ("Not ready", "silver") };
    canvas.label(state, ivec2(middle, area.end().y - 15), Align::Centre, Colour::named(colour));
    if ready {
        canvas.picture("ui/tick", 0, ivec2(middle - 22, area.end().y - 12), Style::default());
    }
    let picked =
        situation.setup.map(|setup| answers(setup, seat, |question| question.asked_of == AskedOf::EachSeat));
    canvas.label(
        &picked.unwrap_or_default(),
        ivec2(area.x + 6, area.end().y - 15),
        Align::Left,
        Colour::named("amber"),
    );
    let aside = if seat == online.seat {
        Some("You".into())
    } else {
        online.ping.map(|ping| format!("{} ms", ping.as_millis()))
    };
    canvas.label(&aside.unwrap_or_default(), area.end() - ivec2(6, 15), Align::Right, Colour::named("sage"));
}

/// The titles of the answers that count for `seat`.
fn answers(setup: &Setup, seat: PlayerId, is_shown: fn(&Question) -> bool) -> String {
    let shown = setup.mode.questions().iter().filter(|question| is_shown(question));
    shown
        .map(|question| question.answers[setup.answer_index(question, seat)].title)
        .collect::<Vec<_>>()
        .join(", ")
}

/// What will be played, which the host can change, and what we bring to it.
fn offer(menu: &mut Menu, setup: &Setup, seat: PlayerId, front: &mut Front) -> Option<Request> {
    let row = Rect { y: INSIDE.y + 196, height: BUTTON_HEIGHT, ..INSIDE };
    let mut explanation = Explanation::default();
    let mut request = None;
    if seat == PlayerId::One && setup.resumes.is_none() {
        let map = map_title(setup);
        let [left, right] = if map.is_some() { bottom_row(row) } else { [row; 2] };
        let mode = choosers::mode(menu, left, setup.mode).map(|mode| (mode, 1));
        let level =
            map.and_then(|map| choosers::level(menu, right, &map, (setup.mode, setup.level), &front.records));
        let proposal = mode.or(level.map(|level| (setup.mode, level)));
        request =
            proposal.map(|(mode, level)| Request::Propose { mode, level, seed: front.seed, ready: false });
    } else {
        menu.canvas.heading(
            &shortened_heading(&full_title(setup), row.width),
            ivec2(MIDDLE, row.y + 3),
            Colour::named("cream"),
        );
    }
    // A saved run has its own.
    let questions: Vec<_> =
        choosers::questions(setup.mode, setup.party, seat).filter(|_| setup.resumes.is_none()).collect();
    let pitch = (row.width + 8) / questions.len().max(1) as i32;
    for (index, &question) in (0..).zip(&questions) {
        let asking = Asking {
            mode: setup.mode,
            question,
            answer: setup.answer_index(question, seat),
            records: &front.records,
        };
        let area = Rect::new(row.x + index * pitch, row.y + 25, pitch - 8, BUTTON_HEIGHT);
        if let Some(answer) = asking.choose(menu, area, question.title) {
            front.picks[0] = front.picks[0].clone().with(question.name, answer.name);
            request = Some(Request::SendPicks);
        }
        explanation.offer(menu, &asking.meaning());
    }
    explanation.otherwise(&summary(setup, seat));
    explanation.draw(menu.canvas, front, Rect { y: row.y + 50, height: 2 * LINE_HEIGHT, ..row });
    request
}

fn summary(setup: &Setup, seat: PlayerId) -> String {
    let about = match &setup.resumes {
        Some(from) if from.played > Ticks::ZERO => format!("A saved run, {} in", from.played.clock()),
        Some(_) => "A saved run".into(),
        None => Blurb::of(setup.mode).tagline.to_string(),
    };
    let hosts =
        choosers::questions(setup.mode, setup.party, PlayerId::One).filter(|it| it.answered_by(seat) != seat);
    let chosen = hosts.map(|question| {
        format!(
            " Host's {}: {}.",
            question.title.to_lowercase(),
            question.answers[setup.answer_index(question, seat)].title
        )
    });
    format!("{about}. Seed {}.{}", setup.seed, chosen.collect::<String>())
}
