//! Where each phrase is on the wheel, and how that is drawn.

use std::f32::consts::FRAC_PI_4;

use glam::{IVec2, Vec2, ivec2};
use tandem_render::{Align, Canvas, Colour, Rect};
use tandem_sim::{Mode, Phrase};

use crate::config::ModeText;

/// In the order of [`Phrase::WHEEL`].
const WAYS: [IVec2; 8] = [
    ivec2(0, -1),
    ivec2(1, -1),
    ivec2(1, 0),
    ivec2(1, 1),
    ivec2(0, 1),
    ivec2(-1, 1),
    ivec2(-1, 0),
    ivec2(-1, -1),
];
const HUB_RADIUS: f32 = 20.0;
const RIM_RADIUS: f32 = 35.0;
const LABEL_HEIGHT: i32 = 15;
/// From the middle to the furthest that a label reaches. Two wheels fit side by side.
const REACH: IVec2 = ivec2(Canvas::WIDTH / 4, 58);

/// Which of the eight ways `offset` leads, or none while it is no longer than `middle`.
pub(super) fn way_of(offset: Vec2, middle: f32) -> IVec2 {
    let eighths = (offset.to_angle() / FRAC_PI_4).round() as i32;
    if offset.length() > middle { WAYS[(eighths + 2).rem_euclid(8) as usize] } else { IVec2::ZERO }
}

#[derive(Clone, Copy, Debug)]
pub(in crate::controls) struct WheelLayout {
    pub(super) mode: Mode,
    centre: IVec2,
}

impl WheelLayout {
    /// As near to `centre` as leaves all of it on the screen.
    pub(crate) fn new(mode: Mode, centre: IVec2) -> Self {
        Self { mode, centre: centre.clamp(REACH, Canvas::BOUNDS.size() - REACH) }
    }

    /// Each phrase that the mode has, with its way, its words and their place.
    fn labels(self) -> impl Iterator<Item = (Phrase, IVec2, &'static str, Rect)> {
        Phrase::WHEEL.into_iter().zip(WAYS).filter_map(move |(phrase, way)| {
            let words = ModeText::of(self.mode).words_for(phrase)?;
            let size = ivec2(Canvas::text_width(words) + 10, LABEL_HEIGHT);
            let gap = if way.x != 0 && way.y != 0 { ivec2(32, 21) } else { IVec2::splat(39) };
            Some((phrase, way, words, Rect::at(self.centre + way * (gap + size / 2) - size / 2, size)))
        })
    }

    pub(super) fn phrase_towards(self, way: IVec2) -> Option<Phrase> {
        self.labels().find(|label| label.1 == way).map(|(phrase, ..)| phrase)
    }

    /// A long label reaches into its neighbour's eighth.
    pub(super) fn way_at(self, point: Vec2) -> IVec2 {
        let label = self.labels().find(|(.., area)| area.grown(3).contains(point.as_ivec2()));
        label.map_or(way_of(point - self.centre.as_vec2(), HUB_RADIUS), |(_, way, ..)| way)
    }

    /// `middle` is what choosing nothing would do.
    pub(crate) fn draw(self, canvas: &mut Canvas, choice: Option<Phrase>, middle: &str, colour: Colour) {
        let centre = self.centre.as_vec2();
        let [ink, slate] = ["ink", "slate"].map(Colour::named);
        let rim = (0..=32)
            .map(|step| centre + Vec2::from_angle(step as f32 * FRAC_PI_4 / 4.0) * (RIM_RADIUS + 2.0));
        canvas.wedges(centre, rim, ink.with_alpha(0.88));
        for (phrase, way, words, area) in self.labels() {
            let is_chosen = choice == Some(phrase);
            let at = |turn: f32, radius| {
                centre + Vec2::from_angle(way.as_vec2().to_angle() + turn * 0.34) * radius
            };
            let sector = [
                at(-1.0, HUB_RADIUS),
                at(-1.0, RIM_RADIUS),
                at(0.0, RIM_RADIUS),
                at(1.0, RIM_RADIUS),
                at(1.0, HUB_RADIUS),
            ];
            canvas.shape(sector, if is_chosen { colour } else { slate });
            canvas.boxed(
                area,
                if is_chosen { colour } else { ink },
                if is_chosen { Colour::WHITE } else { slate },
            );
            canvas.text(
                words,
                area.corner() + ivec2(5, 4),
                Colour::named(if is_chosen { "ink" } else { "cream" }),
            );
        }
        let shade = if choice.is_none() { "white" } else { "steel" };
        canvas.label(middle, self.centre - ivec2(0, 3), Align::Centre, shade);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_modes_labels_fit_half_a_screen_and_each_is_chosen_by_pointing_at_it() {
        for &mode in Mode::ALL {
            let layout = WheelLayout::new(mode, IVec2::ZERO);
            assert!(layout.labels().count() >= 6, "{mode}");
            for (_, way, words, area) in layout.labels() {
                assert_eq!(area.intersection(Rect::at(IVec2::ZERO, REACH * 2)), area, "{words}");
                let ends = [area.corner(), area.end() - 1].map(|point| layout.way_at(point.as_vec2()));
                assert_eq!((ends, way_of(way.as_vec2(), 0.5)), ([way; 2], way), "{words}");
            }
        }
    }
}
