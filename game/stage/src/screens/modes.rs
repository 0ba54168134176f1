//! Choosing a mode, and then whom to play it with.

use glam::ivec2;
use tandem_sim::Mode;

use super::{BUTTON_HEIGHT, Front, MIDDLE, Page, column};
use crate::{
    Company, Request,
    art::Colour,
    blurb::{Blurb, level_title},
    canvas::{Canvas, Rect, Style},
    widgets::{Align, Menu},
    world::portrait,
};

const CARD_HEIGHT: i32 = 62;

pub(super) fn choose_mode(menu: &mut Menu, front: &mut Front) -> Option<Request> {
    let mut y = (Canvas::HEIGHT - Mode::ALL.len() as i32 * (CARD_HEIGHT + 6)) / 2;
    menu.canvas.heading("Choose a game", ivec2(MIDDLE, y - 28), Colour::named("cream"));
    for &mode in Mode::ALL {
        let (blurb, area) = (Blurb::of(mode), Rect::new(MIDDLE - 230, y, 460, CARD_HEIGHT));
        if menu.card(area) {
            (front.mode, front.level_index) = (mode, 0);
            front.open(Page::Company);
        }
        menu.canvas.picture(&blurb.emblem, 0, area.corner() + ivec2(115, 24), Style::default());
        menu.canvas.label(
            &blurb.tagline,
            area.corner() + ivec2(115, 45),
            Align::Centre,
            Colour::named("mint"),
        );
        let seconds = if menu.focused() { menu.seconds } else { 0.0 };
        cast(menu.canvas, blurb, Rect { x: area.x + 236, width: 212, ..area }, seconds);
        y += CARD_HEIGHT + 6;
    }
    if menu.way_out(Rect::new(MIDDLE - 70, y + 4, 140, BUTTON_HEIGHT), "Back") {
        front.open(Page::Title);
    }
    None
}

pub(super) fn choose_company(menu: &mut Menu, front: &mut Front) -> Option<Request> {
    let area = Rect::new(MIDDLE - 250, 48, 500, 264);
    menu.canvas.panel(area);
    introduce(menu, front.mode, Rect::new(area.x + 16, area.y + 12, 256, area.height - 24));

    let mut request = None;
    let mut explanation = "";
    let mut next = column(Rect::new(area.end().x - 206, area.y + 14, 190, 0));
    for (company, label, meaning) in [
        (Company::Alone, "Alone", "Just you."),
        (Company::Bot, "With a bot", "The computer is your partner."),
        (Company::Couch, "Two on this screen", "You share the keyboard."),
    ] {
        if menu.button(next(), label) {
            request = Some(Request::Play { choice: front.choice(), company });
        }
        explanation = if menu.focused() { meaning } else { explanation };
    }
    for (page, label, meaning) in [
        (Page::Host, "Host online", "You get an invitation to send."),
        (Page::Join, "Join a friend", "You have their invitation."),
    ] {
        if menu.button(next(), label) {
            front.open(page);
        }
        explanation = if menu.focused() { meaning } else { explanation };
    }
    if let Some(title) = level_title(front.mode, front.level()) {
        if let Some(level) = choose_level(menu, next(), &title, front.mode, front.level()) {
            front.level_index = level as usize - 1;
        }
        explanation = if menu.focused() { "Each level is harder than the last." } else { explanation };
    }
    if menu.button(next(), &front.seed.map_or("Any seed".into(), |seed| format!("Seed {seed}"))) {
        front.open(Page::Seed);
    }
    explanation = if menu.focused() { "Play a game again, or a friend's." } else { explanation };
    if menu.way_out(next(), "Back") {
        front.open(Page::Modes);
    }
    let (words, colour) = front.refusal.as_deref().map_or((explanation, "sage"), |refusal| (refusal, "pink"));
    let below = Rect { height: 36, ..next() }.moved(ivec2(0, 4));
    menu.canvas.paragraph(words, below, Align::Centre, Colour::named(colour));
    request
}

/// Returns the level chosen in place of `level`, which is called `title`, if any.
pub(super) fn choose_level(menu: &mut Menu, area: Rect, title: &str, mode: Mode, level: u32) -> Option<u32> {
    let chosen = menu.chooser(area, title, level.saturating_sub(1) as usize, mode.levels() as usize)?;
    Some(chosen as u32 + 1)
}

/// The mode's emblem, its story and its cast, from the top of `area` to the bottom.
fn introduce(menu: &mut Menu, mode: Mode, area: Rect) {
    let blurb = Blurb::of(mode);
    menu.canvas.picture(&blurb.emblem, 0, ivec2(area.centre().x, area.y + 24), Style::default());
    menu.canvas.paragraph(&blurb.story, area.moved(ivec2(0, 60)), Align::Centre, Colour::named("cream"));
    cast(menu.canvas, blurb, Rect { y: area.end().y - 64, height: 56, ..area }, menu.seconds);
}

fn cast(canvas: &mut Canvas, blurb: &Blurb, area: Rect, seconds: f32) {
    let pitch = area.width / blurb.cast.len() as i32;
    for (index, (look, pose)) in (0..).zip(&blurb.cast) {
        portrait(canvas, look, pose, ivec2(area.x + pitch * index + pitch / 2, area.centre().y), seconds);
    }
}
