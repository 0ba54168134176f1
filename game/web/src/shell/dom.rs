//! The page's own objects, and listening to them.

use std::time::Duration;

use glam::{Vec2, vec2};
use gloo_events::{EventListener, EventListenerOptions};
use tandem_ui::Canvas;
use wasm_bindgen::JsCast;
use web_sys::{Document, Element, EventTarget, HtmlElement, MouseEvent, Storage, Window};

pub(super) const CANVAS_SIZE: Vec2 = vec2(Canvas::WIDTH as f32, Canvas::HEIGHT as f32);

pub(super) fn window() -> Window {
    web_sys::window().expect("the game runs on a page's main thread")
}

pub(super) fn document() -> Document {
    window().document().expect("a window has a document")
}

/// One of those in `index.html`.
pub(super) fn element<T: JsCast>(id: &str) -> T {
    document().get_element_by_id(id).expect("the page has it").unchecked_into()
}

/// Since the page began to load.
pub(super) fn now() -> Duration {
    Duration::from_secs_f64(window().performance().expect("a window has a clock").now() / 1000.0)
}

/// For as long as the page lasts. `T` is the class that the standard gives events of this kind.
pub(super) fn on<T: JsCast>(target: &EventTarget, kind: &'static str, mut action: impl FnMut(&T) + 'static) {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(target, kind, options, move |event| action(event.unchecked_ref()))
        .forget();
}

/// The point of the canvas under a pointer. It can be beside the canvas.
pub(super) fn on_canvas(event: &MouseEvent) -> Vec2 {
    let area = element::<Element>("game").get_bounding_client_rect();
    let offset = vec2(event.client_x() as f32 - area.x() as f32, event.client_y() as f32 - area.y() as f32);
    offset * CANVAS_SIZE / vec2(area.width() as f32, area.height() as f32).max(Vec2::ONE)
}

/// It outlasts a reload, and no other tab has it.
pub(super) fn tab_storage() -> Option<Storage> {
    window().session_storage().ok()?
}

/// Ends the loading screen.
pub(super) fn raise_curtain() {
    ["curtain", "progress"].into_iter().for_each(|id| element::<HtmlElement>(id).set_hidden(true));
}

/// Puts a sentence in place of the game.
pub(super) fn drop_curtain(message: &str) {
    element::<Element>("message").set_text_content(Some(message));
    element::<HtmlElement>("curtain").set_hidden(false);
}
