//! The bar over a paused game in which orders can be planned, which leads back to play and on to the menu.

use glam::ivec2;
use tandem_render::{Align, Canvas, Colour, Rect, shortened};

use super::MIDDLE;
use crate::devices::{Device, Nav};
use crate::model::MatchView;
use crate::play::Play;
use crate::widgets::{self, Menu};

/// Of two at one screen, one pauses while the other is still playing, or is about to pause as well.
pub(crate) const SHARED_PAUSE_LOCKOUT_SECONDS: f32 = 0.5;
/// Between the HUD's top corners, and above the tallest hull.
const BAR: Rect = Rect::new(MIDDLE - 146, 0, 292, 20);
const PAUSE_BUTTON: Rect = Rect::new(BAR.x + 146, 2, 82, 16);
const MENU_BUTTON: Rect = Rect::new(BAR.x + 230, 2, 60, 16);
/// A finger may miss a button by this much, upwards or downwards.
const FINGER_MARGIN: i32 = 6;

#[derive(Default)]
pub(super) struct PauseBar {
    /// When the pause began, by the screen's clock.
    began: Option<f32>,
}

impl PauseBar {
    pub(super) fn show(&mut self, menu: &mut Menu, view: &MatchView, play: &mut Play, mut asks_pause: bool) {
        let partner = play.partner_in_a_menu();
        if play.is_planning || partner.is_some() {
            canvas_frame(menu.canvas);
            let words = match partner {
                Some(_) if play.is_planning => "You have both paused".into(),
                Some(seat) => format!("{} has paused", shortened(view.name(seat), 80)),
                None => "Paused: plan your orders".into(),
            };
            menu.canvas.label(&words, ivec2(BAR.x + 6, BAR.y + 7), Align::Left, "cream");
            let verb = if play.is_planning { "Resume" } else { "Plan too" };
            asks_pause |= is_clicked(menu, PAUSE_BUTTON, Nav::Pause, verb);
            play.is_in_menu |=
                is_clicked(menu, MENU_BUTTON, Nav::Menu, "Menu") || menu.devices.asks(Nav::Menu);
        }
        let is_fresh = |began| (began..began + SHARED_PAUSE_LOCKOUT_SECONDS).contains(&menu.seconds);
        if asks_pause && !(play.is_planning && play.is_shared() && self.began.is_some_and(is_fresh)) {
            play.is_planning = !play.is_planning;
            self.began = Some(menu.seconds);
        }
    }
}

/// The bar, and a rim round the whole screen, so that a still board is not taken for a frozen one.
fn canvas_frame(canvas: &mut Canvas) {
    canvas.border(Canvas::BOUNDS, 2, Colour::named("cyan").with_alpha(0.7));
    canvas.boxed(BAR, "night", "cyan");
}

/// Draws a button that takes no focus, since the keys that choose are the players'.
fn is_clicked(menu: &mut Menu, area: Rect, nav: Nav, verb: &str) -> bool {
    let is_hovered = menu.devices.pointer().is_some_and(|pointer| area.contains(pointer.as_ivec2()));
    menu.canvas.boxed(area, "abyss", if is_hovered { "cyan" } else { "teal" });
    let key = menu.devices.label_of(nav.keys());
    widgets::hint(menu.canvas, key, verb, ivec2(area.centre().x, area.y + 2), Align::Centre);
    let margin = if menu.devices.in_use() == Device::Touch { FINGER_MARGIN } else { 0 };
    menu.click_in(Rect { y: area.y - margin, height: area.height + 2 * margin, ..area }).is_some()
}
