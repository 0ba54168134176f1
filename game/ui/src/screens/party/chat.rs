//! Typed messages: the page on which they are written, and the latest over any other screen.

use std::collections::VecDeque;

use glam::ivec2;
use tandem_render::{Align, Canvas, Colour, Rect, paragraph_height, shortened};
use tandem_sim::PlayerId;
use tandem_sim::evening::{Activity, ChatLine, PartyStatus};

use super::PartyMenu;
use crate::devices::{Key, Nav};
use crate::model::{MatchScreen, MatchView, PartyRequest, Request};
use crate::screens::{BUTTON_HEIGHT, MIDDLE, bottom_row, dialog, pictures};
use crate::widgets::{self, Field, Menu};

const SECONDS_SHOWN: f32 = 10.0;
/// Clear of the middle of the picture, and of all of every mode's HUD but Altair's list of keys.
const CORNER: Rect = Rect::new(Canvas::WIDTH - 176, 146, 170, 114);
const NAME_WIDTH: i32 = 60;

#[derive(Default)]
pub(super) struct Chat {
    pub(super) field: Field,
    /// What the last frame sent, in case that is refused.
    pub(super) sent: Option<String>,
    /// The number of the latest line that has been seen.
    seen: u32,
    /// Those that are still shown, each with the time that it has left.
    fresh: VecDeque<(ChatLine, f32)>,
}

impl Chat {
    /// Puts what has just been sent back in the field, and returns whether there was any.
    pub(super) fn take_back(&mut self) -> bool {
        self.sent.take().map(|text| self.field = Field::with(&text)).is_some()
    }

    pub(super) fn draw_new_lines(
        &mut self,
        canvas: &mut Canvas,
        status: &PartyStatus,
        view: &MatchView,
        is_muted: bool,
        is_hidden: bool,
        seconds: f32,
    ) -> bool {
        let seen = std::mem::replace(&mut self.seen, status.chat.last().map_or(0, |line| line.number));
        let new = readable(status, view, is_muted).filter(|line| line.number > seen);
        let is_heard = new.clone().any(|line| line.seat != view.seat());
        self.fresh.extend(new.map(|line| (line.clone(), SECONDS_SHOWN)));
        self.fresh.retain_mut(|(line, left)| {
            *left -= seconds;
            *left > 0.0 && line.number <= self.seen && !(is_muted && line.seat != view.seat())
        });
        if !is_hidden {
            draw_lines(canvas, self.fresh.iter().map(|(line, _)| line), view, CORNER);
        }
        if view.screen == MatchScreen::Play && status.activity == Some(Activity::Typing) && !is_muted {
            let words = format!("{} is typing", shortened(view.name(view.seat().partner()), 100));
            widgets::caption(canvas, &words, ivec2(CORNER.x, CORNER.end().y + 1), Align::Left, "sage");
        }
        is_heard
    }
}

fn readable<'a>(
    status: &'a PartyStatus,
    view: &MatchView,
    is_muted: bool,
) -> impl DoubleEndedIterator<Item = &'a ChatLine> + Clone + use<'a> {
    let own = view.seat();
    status.chat.iter().filter(move |line| !is_muted || line.seat == own)
}

/// As many of the latest as fit, up from the bottom of `area`.
fn draw_lines<'a>(
    canvas: &mut Canvas,
    lines: impl DoubleEndedIterator<Item = &'a ChatLine>,
    view: &MatchView,
    area: Rect,
) {
    // Apart from the words, which may read from the other side.
    let names = PlayerId::BOTH.map(|seat| shortened(view.name(seat), NAME_WIDTH));
    let mut bottom = area.end().y;
    for ChatLine { seat, text, .. } in lines.rev() {
        let name = &names[seat.index()];
        let indent = Canvas::text_width(name) + 11;
        let width = (area.width - indent - 5).min(Canvas::text_width(text) + 2);
        let height = paragraph_height(text, width).max(paragraph_height(name, NAME_WIDTH + 2)) + 5;
        bottom -= height + 1;
        if bottom < area.y {
            break;
        }
        canvas.boxed(Rect::new(area.x, bottom, indent + width + 5, height), "ink", "teal");
        let worn = view.setup.map(|setup| pictures::colour_of(setup.mode, &setup.picks, *seat));
        let row = |x, width| Rect::new(area.x + x, bottom + 4, width, height);
        canvas.paragraph(name, row(5, NAME_WIDTH + 2), Align::Left, worn.unwrap_or(Colour::of_seat(*seat)));
        canvas.paragraph(text, row(indent, width), Align::Left, "cream");
    }
}

impl PartyMenu {
    /// Over a game that `is_running` it is one line, which closes once that is sent.
    pub(super) fn show_chat(
        &mut self,
        menu: &mut Menu,
        view: &MatchView,
        is_heard: &mut bool,
        is_running: bool,
    ) -> Option<Request> {
        let copied = self.chat.field.copied(menu.devices).map(Request::Copy);
        let is_sent = if is_running { self.show_line(menu) } else { self.show_page(menu, view, is_heard) };
        if is_sent && is_running {
            self.stack.pop();
        }
        if is_sent && !self.chat.field.text.trim().is_empty() {
            let has_keypad = self.chat.field.has_keypad;
            self.chat.sent = Some(std::mem::take(&mut self.chat.field).text);
            self.chat.field.has_keypad = has_keypad;
        }
        let said = self.chat.sent.clone().map(|text| Request::Party(PartyRequest::Say(text)));
        said.or(copied).or(menu.devices.pressed(Key::Paste).then_some(Request::Paste))
    }

    fn show_line(&mut self, menu: &mut Menu) -> bool {
        let line = Rect::new(MIDDLE - 170, CORNER.end().y + 20, 340, BUTTON_HEIGHT);
        let is_sent =
            menu.field(line, &mut self.chat.field, "Enter sends, and Escape closes. The game goes on.");
        if let Some(refusal) = &self.refusal {
            widgets::caption(menu.canvas, refusal, ivec2(MIDDLE, line.y - 17), Align::Centre, "pink");
        }
        if menu.devices.asks(Nav::Back) {
            self.stack.pop();
        }
        is_sent
    }

    fn show_page(&mut self, menu: &mut Menu, view: &MatchView, is_heard: &mut bool) -> bool {
        let area = dialog(menu.canvas, "Chat", "cream", 420, 330);
        let [send, mute, back] = bottom_row(area);
        let keypad_height = if self.chat.field.has_keypad { Field::KEYPAD_HEIGHT + 2 } else { 0 };
        let keypad = Rect { y: send.y - keypad_height - 3, height: keypad_height, ..area };
        let line = Rect { y: keypad.y - BUTTON_HEIGHT - 4, height: BUTTON_HEIGHT, ..area };
        let above = Rect { height: line.y - area.y - 18, ..area };
        draw_lines(menu.canvas, readable(&self.status, view, !*is_heard), view, above);
        let note =
            if *is_heard { self.whereabouts() } else { Some("Your partner's messages are hidden".into()) };
        let (note, colour) =
            self.refusal.clone().map_or((note.unwrap_or_default(), "sage"), |it| (it, "pink"));
        menu.canvas.label(&note, ivec2(MIDDLE, line.y - 12), Align::Centre, colour);

        let is_entered = menu.field(line, &mut self.chat.field, "Say something");
        if keypad_height > 0 {
            menu.keypad(keypad, &mut self.chat.field);
        }
        let is_sent = menu.button(send, "Send");
        *is_heard ^= menu.button(mute, if *is_heard { "Mute" } else { "Unmute" });
        self.back_button(menu, back);
        is_entered || is_sent
    }
}
