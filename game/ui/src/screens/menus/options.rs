//! The options.

use tandem_render::Rect;

use crate::config::{HoldMode, Percentage};
use crate::devices::Keyboard;
use crate::model::Request;
use crate::screens::{Form, MainMenu, Page, bottom_row, column, dialog, help};
use crate::widgets::{Menu, Slide};

const SLIDER_STEP: i32 = 5;

pub(super) fn show(menu: &mut Menu, state: &mut MainMenu) -> Option<Request> {
    let area = dialog(menu.canvas, "Options", "cream", 460, 280);
    let half = Rect { width: area.width / 2 - 4, ..area };
    let (server, settings) = (state.server_label(), &mut state.settings);

    let mut next = column(half);
    for (title, percentage, meaning) in [
        ("Volume", &mut settings.volume, "F4 turns all sound off and on."),
        ("Music", &mut settings.music_volume, "How loud the music is."),
        ("Effects", &mut settings.effects_volume, "How loud everything else is."),
        ("Shake", &mut settings.shake, "How hard hits and blasts shake the screen."),
    ] {
        slider(menu, next(), title, percentage);
        menu.explain(meaning);
    }
    for (title, switch, meaning) in [
        ("Flashes", &mut settings.flashes, "Whether hits, blasts and alarms flash."),
        ("Full screen", &mut settings.full_screen, "F11 does the same."),
    ] {
        on_or_off(menu, next(), title, switch);
        menu.explain(meaning);
    }

    let mut next = column(Rect { x: area.end().x - half.width, ..half });
    let mut opened = None;
    let name = Some(settings.name.trim()).filter(|name| !name.is_empty()).or(state.records.profile());
    let name = format!("Name: {}", name.unwrap_or("none"));
    for (label, page, meaning) in [
        ("Keys and buttons".into(), Page::Rebinding, "Change what does what, in each game."),
        (name, Page::Form(Form::Name), "What your partner sees online."),
        (server, Page::Form(Form::Server), "Where friends meet, and where accounts and boards are kept."),
    ] {
        opened = menu.button(next(), &label).then_some(page).or(opened);
        menu.explain(meaning);
    }
    for (title, mode) in [("Crouch", &mut settings.crouch), ("Sprint", &mut settings.sprint)] {
        let (value, other) =
            if *mode == HoldMode::Hold { ("hold", HoldMode::Toggle) } else { ("toggle", HoldMode::Hold) };
        if either(menu, next(), title, value) {
            *mode = other;
        }
        menu.explain("Hold the key, or press it once to start and once to stop.");
    }
    let title = format!("Keyboard: {}", format!("{:?}", settings.keyboard).to_uppercase());
    if let Some(index) = menu.chooser(next(), &title, settings.keyboard as usize, Keyboard::ALL.len()) {
        settings.keyboard = Keyboard::ALL[index];
    }
    menu.explain("What prompts call the keys. It follows what you type.");

    let [accessibility, test, back] = bottom_row(area);
    state.page_button(menu, accessibility, "Accessibility", Page::Accessibility);
    menu.explain("Colours, contrast, brightness, large text, captions, the game's speed and chat.");
    state.page_button(menu, test, "Test my connection", Page::ConnectionTest);
    menu.explain("Says which ways to a friend work, and what to change.");
    state.back_button(menu, back);
    help(menu, state, "", Rect { y: area.y + 158, height: 36, ..area });
    opened.inspect(|&page| state.open(page));
    None
}

pub(super) fn slider(menu: &mut Menu, area: Rect, title: &str, percentage: &mut Percentage) {
    let steps = match menu.slider(area, &format!("{title}: {}", percentage.0), percentage.share()) {
        Some(Slide::By(steps)) => i32::from(percentage.0) / SLIDER_STEP + steps,
        Some(Slide::To(share)) => (share * 100.0 / SLIDER_STEP as f32).round() as i32,
        None => return,
    };
    percentage.0 = (steps * SLIDER_STEP).clamp(0, Percentage::FULL.0.into()) as u8;
}

pub(super) fn on_or_off(menu: &mut Menu, area: Rect, title: &str, switch: &mut bool) {
    *switch ^= either(menu, area, title, if *switch { "on" } else { "off" });
}

/// One of two states. Returns whether the other was chosen.
fn either(menu: &mut Menu, area: Rect, title: &str, value: &str) -> bool {
    menu.chooser(area, &format!("{title}: {value}"), 0, 2).is_some()
}
