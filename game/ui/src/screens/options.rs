//! The options.

use super::{Explanation, Form, Front, Page, bottom_row, column, dialog};
use crate::{
    Request,
    canvas::Rect,
    devices::Keyboard,
    settings::{Grip, Level},
    widgets::{Menu, Slide},
};

const LEVEL_STEP: i32 = 5;

pub(super) fn show(menu: &mut Menu, front: &mut Front) -> Option<Request> {
    let area = dialog(menu.canvas, "Options", "cream", 460, 280);
    let half = Rect { width: area.width / 2 - 4, ..area };
    let (settings, mut explanation) = (&mut front.settings, Explanation::default());

    let mut next = column(half);
    for (title, level, meaning) in [
        ("Volume", &mut settings.volume, "F4 turns all sound off and on."),
        ("Music", &mut settings.music_volume, "How loud the music is."),
        ("Effects", &mut settings.effects_volume, "How loud everything else is."),
        ("Shake", &mut settings.shake, "How hard hits and blasts shake the screen."),
    ] {
        slider(menu, next(), title, level);
        explanation.offer(menu, meaning);
    }
    for (title, switch, meaning) in [
        ("Flashes", &mut settings.flashes, "Whether hits, blasts and alarms flash."),
        ("Full screen", &mut settings.full_screen, "F11 does the same."),
    ] {
        *switch ^= either(menu, next(), title, if *switch { "on" } else { "off" });
        explanation.offer(menu, meaning);
    }

    let mut next = column(Rect { x: area.end().x - half.width, ..half });
    let mut opened = None;
    let name = Some(settings.name.trim()).filter(|name| !name.is_empty()).or(front.records.profile());
    for (label, page, meaning) in [
        ("Keys and buttons".into(), Page::Rebinding, "Change what does what, in each game."),
        (
            format!("Name: {}", name.unwrap_or("none")),
            Page::Form(Form::Name),
            "What your partner sees online.",
        ),
        (
            format!("Server: {}", settings.server().unwrap_or("none")),
            Page::Form(Form::Server),
            "Where to host, for a friend on another network.",
        ),
    ] {
        opened = menu.button(next(), &label).then_some(page).or(opened);
        explanation.offer(menu, meaning);
    }
    for (title, grip) in [("Crouch", &mut settings.crouch), ("Sprint", &mut settings.sprint)] {
        let (state, other) =
            if *grip == Grip::Hold { ("hold", Grip::Toggle) } else { ("toggle", Grip::Hold) };
        if either(menu, next(), title, state) {
            *grip = other;
        }
        explanation.offer(menu, "Hold the key, or press it once to start and once to stop.");
    }
    let title = format!("Keyboard: {}", format!("{:?}", settings.keyboard).to_uppercase());
    if let Some(index) = menu.chooser(next(), &title, settings.keyboard as usize, Keyboard::ALL.len()) {
        settings.keyboard = Keyboard::ALL[index];
    }
    explanation.offer(menu, "What prompts call the keys. It follows what you type.");

    if menu.way_out(bottom_row::<3>(area)[1], "Back") {
        front.back();
    }
    explanation.draw(menu.canvas, front, Rect { y: area.y + 158, height: 36, ..area });
    opened.inspect(|&page| front.open(page));
    None
}

fn slider(menu: &mut Menu, area: Rect, title: &str, level: &mut Level) {
    let steps = match menu.slider(area, &format!("{title}: {}", level.0), level.share()) {
        Some(Slide::By(steps)) => i32::from(level.0) / LEVEL_STEP + steps,
        Some(Slide::To(share)) => (share * 100.0 / LEVEL_STEP as f32).round() as i32,
        None => return,
    };
    level.0 = (steps * LEVEL_STEP).clamp(0, Level::FULL.0.into()) as u8;
}

/// One of two states. Returns whether the other was chosen.
fn either(menu: &mut Menu, area: Rect, title: &str, state: &str) -> bool {
    menu.chooser(area, &format!("{title}: {state}"), 0, 2).is_some()
}
