//! Changing which keys and buttons do what, and whether each is held or toggles.

use glam::{IVec2, ivec2};
use tandem_render::{Align, Rect, shortened};
use tandem_sim::Button;

use crate::config::{Action, HoldMode, Layout, ModeText, Rebindings};
use crate::devices::{KeyLabel, Nav};
use crate::model::Request;
use crate::screens::layout::help;
use crate::screens::{MIDDLE, MainMenu, bottom_row, choosers, dialog};
use crate::widgets::{self, Menu};

/// A pad or a mouse has no Escape, so waiting is the way out that every device has.
const LISTENING_SECONDS: f32 = 5.0;
const ROWS: usize = 10;
const ROW_PITCH: i32 = 22;
const HOLD_MODE_WIDTH: i32 = 46;
const ABOUT: &str = "Choose an action to change its key. What is marked Press is over at once, so it has nothing to hold or toggle.";

pub(super) fn show(menu: &mut Menu, state: &mut MainMenu) -> Option<Request> {
    if let Some((action, since)) = state.rebinding.listening {
        listen(menu, state, action, LISTENING_SECONDS - (menu.seconds - since));
        return None;
    }
    let area = dialog(menu.canvas, "Keys and buttons", "cream", 620, 344);
    let [modes, layouts] = bottom_row(Rect { height: 20, ..area });
    if let Some(mode) = choosers::mode(menu, modes, state.rebinding.mode) {
        state.rebinding.mode = mode;
    }
    let index = Layout::ALL.iter().position(|&layout| layout == state.rebinding.layout)?;
    let title =
        ["Keyboard and mouse", "Gamepad", "Shared keyboard: player 1", "Shared keyboard: player 2"][index];
    state.rebinding.layout =
        Layout::ALL[menu.chooser(layouts, title, index, Layout::ALL.len()).unwrap_or(index)];

    let (mode, layout) = (state.rebinding.mode, state.rebinding.layout);
    let (bindings, actions) = (state.settings.controls.bindings(mode, layout), Rebindings::actions(mode));
    let rows = actions.len().div_ceil(2).min(ROWS);
    for (index, action) in actions.into_iter().enumerate() {
        let x = if index < rows { modes.x } else { layouts.x };
        let row = Rect::new(
            x,
            area.y + 28 + (index % rows) as i32 * ROW_PITCH,
            modes.width - HOLD_MODE_WIDTH - 2,
            ROW_PITCH - 4,
        );
        if menu.card(row) {
            state.rebinding.listening = Some((action, menu.seconds));
        }
        let stick =
            (layout == Layout::Pad && Action::DIRECTIONS.contains(&action)).then_some(KeyLabel::LEFT_STICK);
        let keys = bindings.keys_of(action).iter().map(|&key| menu.devices.labels.of(key));
        let labels: Vec<_> = keys.chain(stick).take(3).collect();
        let room =
            row.width - 16 - labels.iter().map(|&label| widgets::key_cap_width(label) + 1).sum::<i32>();
        let (title, colour) = (shortened(&ModeText::of(mode).action_title(action), room), menu.text_colour());
        menu.canvas.label(&title, row.corner() + ivec2(7, 6), Align::Left, colour);
        widgets::key_caps(menu.canvas, &labels, ivec2(row.end().x - 4, row.y + 3));
        choose_hold_mode(menu, state, action, Rect { x: row.end().x + 2, width: HOLD_MODE_WIDTH, ..row });
    }
    let [reset, back] = bottom_row(area);
    if menu.button(reset, "Put these back as they were") {
        state.settings.controls.reset(mode, layout);
        Rebindings::actions(mode).into_iter().for_each(|it| state.settings.set_hold_mode(mode, it, None));
    }
    state.back_button(menu, back);
    help(menu, state, ABOUT, Rect { y: reset.y - 21, height: 14, ..area });
    None
}

fn choose_hold_mode(menu: &mut Menu, state: &mut MainMenu, action: Action, area: Rect) {
    let mode = state.rebinding.mode;
    let (label, other) = match state.settings.hold_mode(mode, action) {
        Some(HoldMode::Hold) => ("Hold", HoldMode::Toggle),
        Some(HoldMode::Toggle) => ("Toggle", HoldMode::Hold),
        None => return menu.canvas.label("Press", area.centre() - ivec2(0, 4), Align::Centre, "steel"),
    };
    if menu.button(area, label) {
        state.settings.set_hold_mode(mode, action, Some(other));
    }
    menu.explain(match action {
        _ if other == HoldMode::Toggle => {
            "It lasts while its key is down. Choose this to make it toggle, on every device."
        }
        _ if action.direction() != IVec2::ZERO => {
            "A press sets off that way, two keys together go between, and the same again stops."
        }
        Action::PING => "A press opens the wheel of phrases, and the next says what is chosen on it.",
        Action::Button(Button::Interact) => {
            "A press starts work such as a revival, which goes on until it is done or you press again."
        }
        _ => "One press starts it, and the next stops it.",
    });
}

fn listen(menu: &mut Menu, state: &mut MainMenu, action: Action, seconds_left: f32) {
    let (mode, layout) = (state.rebinding.mode, state.rebinding.layout);
    let area = dialog(menu.canvas, &ModeText::of(mode).action_title(action), "cyan", 340, 96);
    let wanted =
        if layout == Layout::Pad { "Press a button of the gamepad" } else { "Press a key or a mouse button" };
    menu.canvas.label(wanted, ivec2(MIDDLE, area.y + 2), Align::Centre, "cream");
    let cancel = format!("or wait {:.0}, to leave it", seconds_left.ceil());
    menu.pause_hint(&cancel, ivec2(MIDDLE, area.y + 22));

    let key = menu.devices.presses().find(|&key| layout.can_have(key));
    key.inspect(|&key| state.settings.controls.bind(mode, layout, action, key));
    if key.is_some() || menu.devices.asks(Nav::Pause) || seconds_left <= 0.0 {
        state.rebinding.listening = None;
    }
}
