//! The tab being hidden, filling the screen, or going away.

use tandem_app::App;
use tandem_ui::DeviceEvent;
use web_sys::{Event, PageTransitionEvent};

use super::Handle;
use super::dom::{document, on, window};

const NO_FULL_SCREEN: &str = "This browser did not let the game fill the screen.";

pub(super) fn listen(handle: &Handle) {
    let shell = handle.clone();
    on(&document(), "visibilitychange", move |_: &Event| {
        shell.with(|shell| {
            shell.app.handle(DeviceEvent::FocusLost);
            // A phone can end a hidden tab without another word.
            if document().hidden() {
                shell.app.pause_if_local();
                shell.app.save();
            }
            shell.keeper.look_again();
        });
    });
    let shell = handle.clone();
    on(&document(), "fullscreenchange", move |_: &Event| {
        shell.with(|shell| {
            let is_full_screen = document().fullscreen_element().is_some();
            // The browser keeps the Escape that ends it for itself, though the player may have meant to pause.
            if shell.app.ui().settings().full_screen && !is_full_screen {
                shell.app.pause_if_local();
            }
            shell.app.set_full_screen(is_full_screen);
        });
    });
    let shell = handle.clone();
    on(&document(), "fullscreenerror", move |_: &Event| {
        shell.with(|shell| refuse_full_screen(&mut shell.app))
    });
    let shell = handle.clone();
    on(&window(), "pagehide", move |_: &Event| {
        shell.with(|shell| {
            shell.app.suspend();
            shell.keeper.close();
            // Or a later frame would find the match gone, and forget the way back to it.
            shell.is_closed = true;
        });
    });
    on(&window(), "pageshow", |event: &PageTransitionEvent| {
        // The browser has brought back a page that had closed.
        if event.persisted() {
            window().location().reload().ok();
        }
    });
}

/// An iPhone has no such thing.
pub(super) fn fill_screen(app: &mut App) {
    if document().document_element().is_none_or(|page| page.request_fullscreen().is_err()) {
        refuse_full_screen(app);
    }
}

fn refuse_full_screen(app: &mut App) {
    app.set_full_screen(false);
    app.notify(NO_FULL_SCREEN.into());
}
