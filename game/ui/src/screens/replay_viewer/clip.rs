//! Marking a stretch of a replay, waiting for its GIF, and being told where that is.

use std::ops::{Range, RangeInclusive};

use tandem_render::{Align, Rect, paragraph_height};
use tandem_sim::Ticks;
use tandem_sim::scene::Percent;

use super::{PANEL_WIDTH, SLIDER_HEIGHT, Turn, panel, time_slider};
use crate::devices::{Key, Nav};
use crate::model::replay::ReplayRequest;
use crate::model::{Platform, Request};
use crate::play::Playback;
use crate::screens::{MainMenu, bottom_row};
use crate::widgets::{self, Menu};

const SECOND: Ticks = Ticks(Ticks::PER_SECOND);
const USUAL_LENGTH: Ticks = Ticks(10 * SECOND.0);
/// Any longer, and few places would take the file.
const LONGEST: Ticks = Ticks(20 * SECOND.0);
/// The marks move in so much of the timeline on either side, since all of it would be too coarse for a pointer.
const REACH: Ticks = Ticks(30 * SECOND.0);

pub(super) struct Clip {
    stretch: Range<Ticks>,
    /// The part of the timeline that the marks move in.
    window: Range<Ticks>,
    stage: Stage,
}

enum Stage {
    Marking,
    Filming,
    /// The file is kept, since a browser may hold a download back and a disk may be full.
    Filmed(Vec<u8>, Delivery),
}

enum Delivery {
    Due,
    Downloaded,
    SavedAs(String),
    Failed(String),
}

impl Clip {
    /// The last seconds before `now`, or the first of a replay that has hardly begun.
    pub(super) fn up_to(now: Ticks, replay: &RangeInclusive<Ticks>) -> Self {
        let (first, last) = (*replay.start(), *replay.end());
        let start = now.since(USUAL_LENGTH).max(first);
        let stretch = start..(start + USUAL_LENGTH).min(last);
        let window = stretch.start.since(REACH).max(first)..(stretch.end + REACH).min(last);
        Self { stretch, window, stage: Stage::Marking }
    }

    pub(super) fn saved(&mut self, path: Result<String, String>) {
        if let Stage::Filmed(_, delivery) = &mut self.stage {
            *delivery = path.map_or_else(Delivery::Failed, Delivery::SavedAs);
        }
    }

    pub(super) fn show(
        &mut self,
        menu: &mut Menu,
        playback: &mut Playback,
        state: &MainMenu,
    ) -> Result<Turn, String> {
        match &mut self.stage {
            Stage::Marking => self.mark(menu, playback, state),
            Stage::Filming => self.film(menu, playback),
            Stage::Filmed(gif, delivery) => Ok(delivery.show(menu, self.stretch.start, gif, &state.platform)),
        }
    }

    fn mark(&mut self, menu: &mut Menu, playback: &mut Playback, state: &MainMenu) -> Result<Turn, String> {
        let (area, Range { start: first, end: last }) = (panel(menu.canvas, 80, 0), self.window.clone());
        let mut is_entered = false;
        for (row, word) in ["From", "To"].into_iter().enumerate() {
            let area = Rect { y: area.y + row as i32 * (SLIDER_HEIGHT + 4), ..area };
            let mark = [self.stretch.start, self.stretch.end][row];
            let moved =
                time_slider(menu, area, &format!("{word} {}", mark.clock()), [first, mark, last], SECOND);
            is_entered |= menu.focused() && menu.devices.asks(Nav::Choose);
            let x_of = |tick: Ticks| {
                (area.width - 6) * tick.since(first).0 as i32 / last.since(first).0.max(1) as i32
            };
            let (left, right) = (x_of(self.stretch.start), x_of(self.stretch.end));
            menu.canvas
                .fill(Rect::new(area.x + 3 + left, area.y + SLIDER_HEIGHT - 3, right - left, 2), "amber");
            if let Some(tick) = moved {
                let shown = if row == 0 { self.move_start(tick) } else { self.move_end(tick) };
                playback.cut_to(playback.seat(), shown, &state.settings)?;
            }
        }
        let [_, _, make, back] = bottom_row(area);
        let length = self.stretch.end.since(self.stretch.start).seconds();
        let words = format!("The GIF lasts {length} s, of at most {}.", LONGEST.seconds());
        menu.canvas.paragraph(&words, Rect { x: area.x + 4, y: make.y + 6, ..area }, Align::Left, "sage");
        let makes = menu.shortcut(make, "Make the GIF", &[Key::KeyG, Key::PadWest]) || is_entered;
        if menu.back_button(back, "Back") {
            return Ok(Turn::Back);
        } else if !makes {
            return Ok(Turn::Stay);
        }
        playback.start_filming(self.stretch.clone(), &state.settings)?;
        self.stage = Stage::Filming;
        Ok(Turn::Change)
    }

    /// Each mark takes the other along, rather than come too near it or go too far from it. Gives where it has gone.
    fn move_start(&mut self, to: Ticks) -> Ticks {
        let start = to.min(self.window.end.since(SECOND)).max(self.window.start);
        self.stretch = start..self.stretch.end.clamp(start + SECOND, start + LONGEST).min(self.window.end);
        start
    }

    fn move_end(&mut self, to: Ticks) -> Ticks {
        let end = to.max(self.window.start + SECOND).min(self.window.end);
        self.stretch =
            self.stretch.start.clamp(end.since(LONGEST), end.since(SECOND)).max(self.window.start)..end;
        end
    }

    fn film(&mut self, menu: &mut Menu, playback: &mut Playback) -> Result<Turn, String> {
        let area = panel(menu.canvas, 58, 0);
        let Range { start, end } = self.stretch;
        let percent = (100 * playback.tick().min(end).since(start).0 / end.since(start).0.max(1)) as u8;
        let bar = Rect::new(area.x + 4, area.y + 4, area.width - 8, 8);
        widgets::meter(menu.canvas, bar, Percent(percent), "cyan");
        let [.., cancel] = bottom_row::<4>(area);
        let words = format!("Making the GIF: {percent}%");
        menu.canvas.paragraph(&words, Rect { x: bar.x, y: cancel.y + 6, ..area }, Align::Left, "cream");
        if menu.back_button(cancel, "Cancel") {
            playback.stop_filming();
            self.stage = Stage::Marking;
        } else if let Some(gif) = playback.film_on()? {
            self.stage = Stage::Filmed(gif, Delivery::Due);
        } else {
            return Ok(Turn::Stay);
        }
        Ok(Turn::Change)
    }
}

impl Delivery {
    fn show(&mut self, menu: &mut Menu, start: Ticks, gif: &[u8], platform: &Platform) -> Turn {
        let tenths = gif.len().div_ceil(100_000);
        let subject = format!("The GIF of {}.{} MB", tenths / 10, tenths % 10);
        let (words, colour) = match self {
            Self::Due if *platform == Platform::Desktop => {
                return Turn::Ask(Request::Replay(ReplayRequest::SaveGif(start, gif.to_vec())));
            }
            Self::Due => {
                *self = Self::Downloaded;
                return Turn::Ask(Request::Replay(ReplayRequest::DownloadGif(start, gif.to_vec())));
            }
            Self::Downloaded => (format!("{subject} is among your downloads."), "cream"),
            Self::SavedAs(path) => (format!("{subject} is saved as {path}"), "cream"),
            Self::Failed(cause) => (format!("{subject} is not saved. {cause}"), "pink"),
        };
        let area = panel(menu.canvas, 42 + paragraph_height(&words, PANEL_WIDTH - 14), 0);
        menu.canvas.paragraph(&words, area, Align::Centre, colour);
        let [_, other, back, _] = bottom_row(area);
        if menu.back_button(back, "Back") {
            return Turn::Back;
        } else if let Self::SavedAs(path) = self {
            if menu.copy_button(other, "Copy the path") {
                return Turn::Ask(Request::Copy(path.clone()));
            }
        } else if menu.button(other, "Save it again") {
            *self = Self::Due;
        }
        Turn::Stay
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stretch_stays_in_its_replay_and_its_bounds_however_its_marks_are_moved() {
        let mut dice = fastrand::Rng::with_seed(1);
        for length in [0, 30, 400, 9000] {
            let (first, last) = (Ticks(20), Ticks(20 + length));
            let mut clip = Clip::up_to(Ticks(20 + length / 2), &(first..=last));
            for _ in 0..200 {
                let Range { start, end } = clip.stretch;
                assert!(first <= start && start <= end && end <= last, "{start:?} to {end:?}");
                assert!((SECOND.min(Ticks(length))..=LONGEST).contains(&end.since(start)));
                let to = Ticks(dice.u32(..length + 100));
                _ = if dice.bool() { clip.move_start(to) } else { clip.move_end(to) };
            }
        }
    }
}
