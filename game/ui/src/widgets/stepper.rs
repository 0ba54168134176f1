//! A number that can be stepped or typed.

use glam::ivec2;
use tandem_render::{Rect, Style};

use super::Menu;
use super::focus::Control;
use crate::devices::{Key, Nav};

/// Of each end, where a click steps.
const ARROW_WIDTH: i32 = 30;

/// What has been done to a stepper.
#[derive(Clone, Copy)]
pub(crate) enum Step {
    Down,
    Up,
    /// The player wants to type the number.
    Type,
}

impl Menu<'_> {
    pub(crate) fn stepper(&mut self, area: Rect, text: &str) -> Option<Step> {
        self.add(Control::Chooser, area);
        self.write(area.grown(-8), text);
        for (x, flip_x) in [(area.x + 9, true), (area.end().x - 9, false)] {
            self.canvas.picture(
                "ui/arrow",
                0,
                ivec2(x, area.centre().y),
                Style { flip_x, ..Style::default() },
            );
        }
        let by_click = self.click_in(area).map(|click| match click.x as i32 {
            x if x < area.x + ARROW_WIDTH => Step::Down,
            x if x >= area.end().x - ARROW_WIDTH => Step::Up,
            _ => Step::Type,
        });
        let by_key = match self.sideways() {
            Some(way) => Some(if way < 0 { Step::Down } else { Step::Up }),
            None if !self.focused() => None,
            None if self.devices.pressed(Key::WheelDown) => Some(Step::Down),
            None if self.devices.pressed(Key::WheelUp) => Some(Step::Up),
            None => self.devices.asks(Nav::Choose).then_some(Step::Type),
        };
        by_click.or(by_key).inspect(|_| _ = self.choose(true))
    }
}
