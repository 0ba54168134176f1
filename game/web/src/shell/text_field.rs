//! A real input over the game's text field.
//!
//! A phone brings up its keyboard only for one that the finger itself lands on. It is unseen until then, and from then
//! on gives the device's own caret, input methods and paste menu.

use tandem_ui::{DeviceEvent, TextField};
use web_sys::{Event, HtmlInputElement};

use super::Handle;
use super::dom::{CANVAS_SIZE, document, element, on};

fn input() -> HtmlInputElement {
    element("field")
}

pub(super) fn listen(shell: &Handle) {
    let shell = shell.clone();
    on(&input(), "input", move |_: &Event| shell.send(DeviceEvent::Edited(input().value())));
}

pub(super) fn is_being_edited() -> bool {
    document().active_element().as_ref() == Some(input().as_ref())
}

pub(super) fn close_keyboard() {
    input().blur().ok();
}

pub(super) fn show(field: Option<&TextField>) {
    let input = input();
    if input.hidden() != field.is_none() {
        input.set_hidden(field.is_none());
        // It may have held a password.
        input.set_value("");
    }
    let Some(TextField { area, text, is_hidden }) = field else { return };
    let kind = if *is_hidden { "password" } else { "text" };
    if input.type_() != kind {
        input.set_type(kind);
    }
    let [corner, size] = [area.corner(), area.size()].map(|pixels| pixels.as_vec2() / CANVAS_SIZE * 100.0);
    input
        .style()
        .set_css_text(&format!("left:{}%;top:{}%;width:{}%;height:{}%", corner.x, corner.y, size.x, size.y));
    if !is_being_edited() {
        input.set_value(text);
    }
}
