//! Changing which keys and buttons do what.

use glam::ivec2;
use tandem_render::{Align, Rect, shortened};

use crate::config::{Action, Layout, ModeText, Rebindings};
use crate::devices::{KeyLabel, Nav};
use crate::model::Request;
use crate::screens::{MIDDLE, MainMenu, bottom_row, choosers, dialog};
use crate::widgets::{self, Menu};

/// A pad or a mouse has no Escape, so waiting is the way out that every device has.
const LISTENING_SECONDS: f32 = 5.0;
const ROWS: usize = 10;
const ROW_PITCH: i32 = 22;

pub(super) fn show(menu: &mut Menu, state: &mut MainMenu) -> Option<Request> {
    if let Some((action, since)) = state.rebinding.listening {
        listen(menu, state, action, LISTENING_SECONDS - (menu.seconds - since));
        return None;
    }
    let area = dialog(menu.canvas, "Keys and buttons", "cream", 540, 344);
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
        let row = Rect::new(x, area.y + 28 + (index % rows) as i32 * ROW_PITCH, modes.width, ROW_PITCH - 4);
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
    }
    let [reset, back] = bottom_row(area);
    if menu.button(reset, "Put these back as they were") {
        state.settings.controls.reset(mode, layout);
    }
    state.back_button(menu, back);
    None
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
