//! Passes the page's keys, mouse and touches to the app.

use tandem_ui::{DeviceEvent, Key, Keystroke, Modifiers, Touch, TouchPhase};
use web_sys::{ClipboardEvent, Event, KeyboardEvent, MouseEvent, PointerEvent, WheelEvent};

use super::dom::{element, on, on_canvas, window};
use super::{Handle, text_field};

/// A trackpad scrolls by pixels, in dozens of events to a swipe.
const PIXELS_PER_NOTCH: f64 = 100.0;

pub(super) fn listen(shell: &Handle) {
    listen_to_keys(shell);
    listen_to_mouse(shell);
    for (kind, phase) in [
        ("pointerdown", TouchPhase::Began),
        ("pointermove", TouchPhase::Moved),
        ("pointerup", TouchPhase::Ended),
        ("pointercancel", TouchPhase::Cancelled),
    ] {
        let shell = shell.clone();
        on(&surface(), kind, move |event: &PointerEvent| {
            if event.pointer_type() == "mouse" {
                return;
            }
            // Or a mouse's events would follow it.
            event.prevent_default();
            let touch =
                DeviceEvent::Touch(Touch { finger: event.pointer_id(), phase, point: on_canvas(event) });
            if phase == TouchPhase::Ended {
                text_field::close_keyboard();
                shell.send_gesture(touch);
            } else {
                shell.send(touch);
            }
        });
    }
    // Safari zooms on a second tap and magnifies under a held finger, whatever the style sheet says.
    for kind in ["contextmenu", "touchstart"] {
        on(&surface(), kind, Event::prevent_default);
    }
    let shell = shell.clone();
    on(&window(), "blur", move |_: &Event| shell.send(DeviceEvent::FocusLost));
}

/// It lies under the whole page, since a thumb may rest beside the canvas.
fn surface() -> web_sys::EventTarget {
    element("surface")
}

fn listen_to_keys(handle: &Handle) {
    let shell = handle.clone();
    on(&window(), "keydown", move |event: &KeyboardEvent| {
        let Some(stroke) = Some(keystroke(event)).filter(is_for_the_game) else { return };
        if text_field::is_being_edited() {
            if event.is_composing()
                || !matches!(stroke.key, Key::Enter | Key::NumpadEnter | Key::Escape | Key::Tab)
            {
                return;
            }
            text_field::close_keyboard();
        }
        event.prevent_default();
        let send = if stroke.is_repeat { Handle::send } else { Handle::send_gesture };
        send(&shell, DeviceEvent::Keystroke(stroke));
    });
    let shell = handle.clone();
    on(&window(), "keyup", move |event: &KeyboardEvent| match key_of(event) {
        // A Mac reports no key that comes up while Command is down.
        Key::SuperLeft | Key::SuperRight => shell.send(DeviceEvent::FocusLost),
        key => shell.send(DeviceEvent::Released(key)),
    });
    let shell = handle.clone();
    on(&window(), "paste", move |event: &ClipboardEvent| {
        let text = event.clipboard_data().and_then(|data| data.get_data("text/plain").ok());
        if let Some(text) = text.filter(|text| !text.is_empty() && !text_field::is_being_edited()) {
            shell.send(DeviceEvent::Pasted(text));
        }
    });
}

/// A phone's keyboard gives its Enter a meaning and no place.
fn key_of(event: &KeyboardEvent) -> Key {
    event.code().parse().unwrap_or(if event.key() == "Enter" { Key::Enter } else { Key::Unidentified })
}

fn keystroke(event: &KeyboardEvent) -> Keystroke {
    // Any other value is a key's name.
    let character: Option<char> = event.key().parse().ok();
    let modifiers = match () {
        () if event.get_modifier_state("AltGraph") => Modifiers::AltGraph,
        () if event.ctrl_key() || event.meta_key() => Modifiers::Command,
        () if event.alt_key() => Modifiers::Alt,
        () if event.shift_key() => Modifiers::Shift,
        () => Modifiers::None,
    };
    let text = character.map(String::from).unwrap_or_default();
    Keystroke { key: key_of(event), character, text, modifiers, is_repeat: event.repeat() }
}

/// The rest are the browser's, pasting among them. So is Ctrl itself: a page cannot catch Ctrl+W, and whoever crouched
/// on Ctrl would close the tab with their first step.
fn is_for_the_game(stroke: &Keystroke) -> bool {
    match (stroke.modifiers, stroke.key) {
        (_, Key::ControlLeft | Key::ControlRight | Key::F5 | Key::F12) | (Modifiers::Shift, Key::Insert) => {
            false
        }
        (Modifiers::Command, key) => {
            key == Key::Backspace || matches!(stroke.character, Some('a' | 'c' | 'x' | 'y' | 'z'))
        }
        _ => true,
    }
}

/// Pointer events would leave out a second button that goes down while the first is held.
fn listen_to_mouse(handle: &Handle) {
    let shell = handle.clone();
    on(&surface(), "mousemove", move |event: &MouseEvent| {
        shell.send(DeviceEvent::PointerMoved(on_canvas(event)))
    });
    let shell = handle.clone();
    on(&surface(), "mousedown", move |event: &MouseEvent| {
        shell.send(DeviceEvent::PointerMoved(on_canvas(event)));
        shell.send_gesture(DeviceEvent::Pressed(button_of(event)));
    });
    let shell = handle.clone();
    on(&window(), "mouseup", move |event: &MouseEvent| {
        // Or the side buttons would leave the page.
        if matches!(button_of(event), Key::MouseBack | Key::MouseForward) {
            event.prevent_default();
        }
        shell.send(DeviceEvent::Released(button_of(event)));
    });
    let (shell, mut notches) = (handle.clone(), 0.0);
    on(&surface(), "wheel", move |event: &WheelEvent| {
        let is_in_pixels = event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL;
        notches += event.delta_y() / if is_in_pixels { PIXELS_PER_NOTCH } else { 1.0 };
        if f64::abs(notches) >= 1.0 {
            let way = if std::mem::take(&mut notches) < 0.0 { Key::WheelUp } else { Key::WheelDown };
            DeviceEvent::tap(way).into_iter().for_each(|event| shell.send(event));
        }
    });
}

fn button_of(event: &MouseEvent) -> Key {
    let buttons = [Key::MouseLeft, Key::MouseMiddle, Key::MouseRight, Key::MouseBack, Key::MouseForward];
    buttons.get(event.button() as usize).copied().unwrap_or(Key::MouseOther)
}
