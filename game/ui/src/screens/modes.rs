//! Choosing a mode, and then whom to play it with.

use glam::{IVec2, ivec2};
use tandem_sim::Mode;

use super::{BUTTON_HEIGHT, Explanation, Form, Front, MIDDLE, Page, column};
use crate::{
    Company, GameChoice, Request,
    art::Colour,
    blurb::Blurb,
    canvas::{Canvas, Rect, Style},
    widgets::{Align, Menu},
    world::portrait,
};

const CARD: IVec2 = ivec2(250, 138);
const CARD_GAP: i32 = 8;

pub(super) fn choose_mode(menu: &mut Menu, front: &mut Front) -> Option<Request> {
    let height = Mode::ALL.len().div_ceil(2) as i32 * (CARD.y + CARD_GAP);
    let top = (Canvas::HEIGHT - height) / 2;
    menu.canvas.heading("Choose a game", ivec2(MIDDLE, top - 24), Colour::named("cream"));
    for (index, &mode) in (0..).zip(Mode::ALL) {
        let corner =
            ivec2(MIDDLE - CARD.x - CARD_GAP / 2, top) + ivec2(index % 2, index / 2) * (CARD + CARD_GAP);
        let (blurb, area) = (Blurb::of(mode), Rect::at(corner, CARD));
        if menu.card(area) {
            front.choose_mode(mode);
            front.open(Page::Company);
        }
        let (window, is_focused) = (Rect { height: 98, ..area.grown(-2) }, menu.focused());
        front.preview(mode).draw(menu.canvas, window, menu.seconds, is_focused);
        menu.canvas.picture(&blurb.emblem, 0, ivec2(area.centre().x, window.end().y + 2), Style::default());
        let ink = menu.ink();
        menu.canvas.label(&blurb.tagline, ivec2(area.centre().x, area.end().y - 13), Align::Centre, ink);
    }
    if menu.way_out(Rect::new(MIDDLE - 70, top + height + 2, 140, BUTTON_HEIGHT), "Back") {
        front.back();
    }
    None
}

pub(super) fn choose_company(menu: &mut Menu, front: &mut Front) -> Option<Request> {
    let mut next = column(introduce(menu, front));
    let mut explanation = Explanation::default();
    let meanings = &Blurb::of(front.mode).meanings;
    let learns = menu.button(next(), "Learn to play");
    explanation.offer(menu, "A few minutes, in which nothing can go wrong.");
    if front.records.has_learned(front.mode) {
        menu.start_here();
    }
    for (label, page, meaning) in [
        ("Alone", Page::Preparation(Some(Company::Alone)), meanings.alone.as_str()),
        ("With a bot", Page::Preparation(Some(Company::Bot)), meanings.with_a_bot.as_str()),
        (
            "Two on this screen",
            Page::Preparation(Some(Company::Couch)),
            "You share the keyboard, or plug in one or two gamepads.",
        ),
        ("Host online", Page::Preparation(None), "You get an invitation to send to a friend."),
        ("Join a friend", Page::Form(Form::Join), "You have their invitation."),
    ] {
        if menu.button(next(), label) {
            front.open(page);
        }
        explanation.offer(menu, meaning);
    }
    if menu.way_out(next(), "Back") {
        front.back();
    }
    explanation.draw(menu.canvas, front, Rect { height: 48, ..next() });
    learns.then_some(Request::Play { choice: GameChoice::Tutorial(front.mode), company: Company::Alone })
}

/// Draws a panel with the mode's preview, its story and its cast on the left, and returns the room on the right.
pub(super) fn introduce(menu: &mut Menu, front: &mut Front) -> Rect {
    let panel = Rect::new(MIDDLE - 250, 34, 500, 292);
    let (blurb, area) =
        (Blurb::of(front.mode), Rect::new(panel.x + 14, panel.y + 14, 264, panel.height - 24));
    menu.canvas.panel(panel);
    let window = Rect { height: 132, ..area };
    menu.canvas.boxed(window.grown(1), Colour::named("ink"), Colour::named("teal"));
    front.preview(front.mode).draw(menu.canvas, window, menu.seconds, true);
    menu.canvas.picture(&blurb.emblem, 0, ivec2(area.centre().x, window.end().y + 2), Style::default());
    menu.canvas.paragraph(
        &blurb.story,
        Rect { y: area.y + 158, height: 72, ..area },
        Align::Centre,
        Colour::named("cream"),
    );
    cast(menu.canvas, blurb, Rect { y: area.end().y - 36, height: 36, ..area }, menu.seconds);
    Rect::new(panel.end().x - 204, area.y, 190, area.height)
}

fn cast(canvas: &mut Canvas, blurb: &Blurb, area: Rect, seconds: f32) {
    let pitch = area.width / blurb.cast.len() as i32;
    for (index, (look, pose)) in (0..).zip(&blurb.cast) {
        portrait(canvas, look, pose, ivec2(area.x + pitch * index + pitch / 2, area.centre().y), seconds);
    }
}
