//! Which of a screen's controls has the keyboard and the pad, and where a direction leads from it.

use std::mem;

use glam::IVec2;
use tandem_render::Rect;

use super::TextField;
use crate::devices::{Key, Nav};

/// It lasts from frame to frame.
#[derive(Debug, Default)]
pub(crate) struct Focus {
    pub(super) index: usize,
    /// What the screen had in the last frame, in order.
    pub(super) controls: Vec<(Control, Rect)>,
    /// Whether it is where the screen would have it, or where the player has put it.
    pub(super) is_placed: bool,
    /// Where it was when a sound was last asked for.
    pub(super) index_heard: usize,
    pub(super) has_chosen: bool,
    /// Whether the screen takes no keys yet, which its controls show by being dim.
    pub(crate) is_locked: bool,
    /// The slider that the mouse has hold of.
    pub(super) dragged: Option<usize>,
    /// As the last frame had it.
    pub(crate) text_field: Option<TextField>,
    /// What the last frame said that the focused control is for.
    pub(crate) explanation: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Control {
    Button,
    /// It takes left and right for itself.
    Chooser,
    /// It takes letters for itself.
    Field,
    /// It takes every direction for its cursor, but for those of [`WAYS`](Self::WAYS) that lead off it.
    Grid {
        exits: [bool; 4],
    },
}

impl Control {
    pub(super) const WAYS: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];
}

impl Focus {
    /// Where it was when its screen was left, for coming back to.
    pub(crate) fn as_left(&self) -> Self {
        Self { index: self.index, index_heard: self.index, is_placed: true, ..Self::default() }
    }

    /// Where the focused control was in the last frame.
    pub(crate) fn area(&self) -> Option<Rect> {
        self.controls.get(self.index).map(|&(_, area)| area)
    }

    /// Where every control was.
    pub(crate) fn areas(&self) -> impl Iterator<Item = Rect> {
        self.controls.iter().map(|&(_, area)| area)
    }

    /// Goes to the control at `point`, and returns whether there is one.
    pub(crate) fn point_at(&mut self, point: IVec2) -> bool {
        let found = self.areas().position(|area| area.contains(point));
        self.index = found.unwrap_or(self.index);
        found.is_some()
    }

    /// The sound of whatever has been done since the last call.
    pub(crate) fn take_sound(&mut self) -> Option<&'static str> {
        let has_moved = mem::replace(&mut self.index_heard, self.index) != self.index;
        mem::take(&mut self.has_chosen).then_some("menu_choose").or(has_moved.then_some("menu_move"))
    }

    pub(super) fn follow(&mut self, key: Key) {
        let Some(&(control, from)) = self.controls.get(self.index) else { return };
        let way = Nav::direction_of(key);
        let has_field = self.controls.iter().any(|&(control, _)| control == Control::Field);
        let in_order = |step: i32| (self.index as i32 + step).rem_euclid(self.controls.len() as i32) as usize;
        self.index = match (way, control) {
            _ if has_field && key.letter().is_some() => return,
            (None, _) if Nav::Next.is_asked_by(key) => in_order(1),
            (None, _) => return,
            (Some(way), Control::Chooser | Control::Field) if way.y == 0 => return,
            // With no left and right, the order is the only way along a row of choosers.
            (Some(way), Control::Chooser | Control::Field) => in_order(way.y),
            (Some(way), Control::Grid { exits }) => {
                let is_exit = Control::WAYS.into_iter().zip(exits).any(|exit| exit == (way, true));
                self.nearest(from, way).filter(|_| is_exit).unwrap_or(self.index)
            }
            (Some(way), Control::Button) => self.nearest(from, way).unwrap_or(in_order(way.element_sum())),
        };
    }

    /// The control that lies `way` from `from`, with those straight ahead before any that are nearer.
    fn nearest(&self, from: Rect, way: IVec2) -> Option<usize> {
        let across = way.perp().abs();
        let distance = |to: Rect| {
            let gaps = (to.corner() - from.end()).max(from.corner() - to.end());
            let (ahead, aside) = (gaps.dot(way.abs()), gaps.dot(across));
            let is_that_way = ahead >= 0 && (to.centre() - from.centre()).dot(way) > 0;
            let off_line = (to.centre() - from.centre()).dot(across).abs();
            (is_that_way && (way.x == 0 || aside < 0)).then_some((aside >= 0, ahead, off_line))
        };
        let candidates = self.controls.iter().enumerate();
        candidates.filter_map(|(index, &(_, to))| Some((distance(to)?, index))).min().map(|(_, index)| index)
    }
}

#[cfg(test)]
impl Focus {
    pub(crate) fn put_on(&mut self, index: usize) {
        self.index = index;
    }

    /// Requires that every control is on the canvas, clear of the others and within reach of a pad, and counts them.
    pub(crate) fn checked_controls(&mut self, page: &str) -> usize {
        for (index, &(_, area)) in self.controls.iter().enumerate() {
            assert_eq!(area.intersection(tandem_render::Canvas::BOUNDS), area, "{page}");
            let overlaps = |(_, other): &(_, Rect)| other.intersection(area).size().min_element() > 0;
            assert!(!self.controls[..index].iter().any(overlaps), "{page}");
        }
        let (mut reached, mut tried) = (vec![self.index], 0);
        while let Some(&from) = reached.get(tried) {
            for key in [Key::PadUp, Key::PadLeft, Key::PadDown, Key::PadRight] {
                self.index = from;
                self.follow(key);
                reached.extend(Some(self.index).filter(|index| !reached.contains(index)));
            }
            tried += 1;
        }
        assert_eq!(reached.len(), self.controls.len(), "{page}");
        reached.len()
    }
}
