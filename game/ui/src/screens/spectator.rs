//! The controls over a game that two others are playing.

use glam::ivec2;
use tandem_render::{Align, Canvas, Rect, paragraph_height, shortened};
use tandem_sim::{Party, PlayerId};

use super::{MIDDLE, bottom_row, dialog};
use crate::model::{MatchView, Request};
use crate::play::Play;
use crate::widgets::{self, Menu};

/// The controls cover a part of the HUD, so they go away after this long untouched.
const SHOWN_SECONDS: f32 = 4.0;

pub(crate) struct Spectator {
    /// Through whose eyes.
    pub(crate) seat: PlayerId,
    /// On the screen's clock.
    touched_at: f32,
}

impl Default for Spectator {
    fn default() -> Self {
        Self { seat: PlayerId::One, touched_at: 0.0 }
    }
}

impl Spectator {
    pub(crate) fn show(&mut self, menu: &mut Menu, view: &MatchView, play: Option<&Play>) -> Option<Request> {
        let Some(game) = play.map(Play::game) else {
            let area =
                dialog(menu.canvas, "Watching", "cream", 400, paragraph_height(&view.message, 368) + 86);
            menu.canvas.paragraph(&view.message, area, Align::Centre, "cream");
            return menu.back_button(bottom_row::<3>(area)[1], "Leave").then_some(Request::Leave);
        };
        if menu.devices.strokes().next().is_some() || menu.devices.pointer_moved().is_some() {
            self.touched_at = menu.seconds;
        }
        let ending = game.outcome().and_then(|_| game.scene(self.seat).ending);
        if let Some(ending) = &ending {
            widgets::panel(menu.canvas, Rect::new(MIDDLE - 200, 130, 400, 40));
            menu.canvas.heading(&ending.headline, ivec2(MIDDLE, 143), "cream");
        }
        let pause = play.and_then(Play::paused_by).map(|seat| format!("{} has paused", view.name(seat)));
        if let Some(words) = Some(view.message.clone()).filter(|it| !it.is_empty()).or(pause) {
            widgets::caption(
                menu.canvas,
                &shortened(&words, 600),
                ivec2(MIDDLE, 110),
                Align::Centre,
                "amber",
            );
        }
        // Out of sight they are still there, so that the first key acts at once.
        let is_shown = menu.seconds < self.touched_at + SHOWN_SECONDS || !view.message.is_empty();
        let panel = Rect::new(MIDDLE - 170, Canvas::HEIGHT + if is_shown { -38 } else { 9 }, 340, 34);
        widgets::panel(menu.canvas, panel);
        let row = panel.grown(-7);
        let (eyes, leave) =
            (Rect { width: 220, ..row }, Rect { x: row.x + 228, width: row.width - 228, ..row });
        let count = if game.setup().party == Party::Pair { 2 } else { 1 };
        let chosen =
            menu.chooser(eyes, &format!("Watching {}", view.name(self.seat)), self.seat.index(), count);
        self.seat = chosen.map_or(self.seat, |index| PlayerId::BOTH[index]);
        menu.back_button(leave, "Leave").then_some(Request::Leave)
    }
}
