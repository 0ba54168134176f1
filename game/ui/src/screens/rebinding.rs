//! Changing which keys and buttons do what.

use glam::ivec2;

use super::{Front, MIDDLE, bottom_row, choosers, dialog};
use crate::{
    Request,
    art::Colour,
    bindings::{Action, Layout, Rebindings},
    blurb::Blurb,
    canvas::{Canvas, Rect},
    controls::STICKS,
    devices::{Key, Nav},
    widgets::{Align, Menu, shortened},
};

/// A pad or a mouse has no Escape, so waiting is the way out that every device has.
const LISTENING_SECONDS: f32 = 5.0;
const ROWS: usize = 10;
const ROW_PITCH: i32 = 22;

pub(super) fn show(menu: &mut Menu, front: &mut Front) -> Option<Request> {
    if let Some((action, since)) = front.rebinding.listening {
        listen(menu, front, action, LISTENING_SECONDS - (menu.seconds - since));
        return None;
    }
    let area = dialog(menu.canvas, "Keys and buttons", "cream", 540, 344);
    let [modes, layouts] = bottom_row(Rect { height: 20, ..area });
    if let Some(mode) = choosers::mode(menu, modes, front.rebinding.mode) {
        front.rebinding.mode = mode;
    }
    let index = Layout::ALL.iter().position(|&layout| layout == front.rebinding.layout)?;
    let title =
        ["Keyboard and mouse", "Gamepad", "Shared keyboard: player 1", "Shared keyboard: player 2"][index];
    front.rebinding.layout =
        Layout::ALL[menu.chooser(layouts, title, index, Layout::ALL.len()).unwrap_or(index)];

    let (mode, layout) = (front.rebinding.mode, front.rebinding.layout);
    let (bindings, actions) = (front.settings.controls.bindings(mode, layout), Rebindings::actions(mode));
    let rows = actions.len().div_ceil(2).min(ROWS);
    for (index, action) in actions.into_iter().enumerate() {
        let x = if index < rows { modes.x } else { layouts.x };
        let row = Rect::new(x, area.y + 28 + (index % rows) as i32 * ROW_PITCH, modes.width, ROW_PITCH - 4);
        if menu.card(row) {
            front.rebinding.listening = Some((action, menu.seconds));
        }
        let stick =
            (layout == Layout::Pad && Action::DIRECTIONS.contains(&action)).then(|| STICKS[0].to_owned());
        let keys = bindings.keys_of(action).iter().map(|key| menu.devices.labels.of(key.0));
        let labels: Vec<_> = keys.chain(stick).take(3).collect();
        let room = row.width - 16 - labels.iter().map(|label| Canvas::key_cap_width(label) + 1).sum::<i32>();
        let (title, ink) = (shortened(&Blurb::of(mode).action_title(action), room), menu.ink());
        menu.canvas.label(&title, row.corner() + ivec2(7, 6), Align::Left, ink);
        menu.canvas.key_caps(&labels, ivec2(row.end().x - 4, row.y + 3));
    }
    let [reset, back] = bottom_row(area);
    if menu.button(reset, "Put these back as they were") {
        front.settings.controls.reset(mode, layout);
    }
    if menu.way_out(back, "Back") {
        front.back();
    }
    None
}

fn listen(menu: &mut Menu, front: &mut Front, action: Action, seconds_left: f32) {
    let (mode, layout) = (front.rebinding.mode, front.rebinding.layout);
    let area = dialog(menu.canvas, &Blurb::of(mode).action_title(action), "cyan", 340, 96);
    let wanted =
        if layout == Layout::Pad { "Press a button of the gamepad" } else { "Press a key or a mouse button" };
    menu.canvas.label(wanted, ivec2(MIDDLE, area.y + 2), Align::Centre, Colour::named("cream"));
    let cancel = format!("or wait {:.0}, to leave it", seconds_left.ceil());
    menu.canvas.hint(
        &menu.devices.label_of(Nav::Pause.shortcut()),
        &cancel,
        ivec2(MIDDLE, area.y + 22),
        Align::Centre,
    );

    let key = menu.devices.presses().filter_map(Key::named).find(|&key| layout.can_have(key));
    key.inspect(|&key| front.settings.controls.bind(mode, layout, action, key));
    if key.is_some() || menu.devices.asks(Nav::Pause) || seconds_left <= 0.0 {
        front.rebinding.listening = None;
    }
}
