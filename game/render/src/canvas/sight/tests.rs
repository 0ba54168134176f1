//! What brightness, high contrast and the tall font promise.

use glam::ivec2;

use super::*;
use crate::canvas::Rect;
use crate::canvas::text::Align;

const AREA: Rect = Rect::new(0, 0, 60, 24);

fn canvas_for(sight: Sight) -> Canvas {
    let mut canvas = Canvas::default();
    canvas.set_sight(sight);
    canvas
}

#[test]
fn in_high_contrast_text_of_any_colour_on_any_ground_has_a_ratio_of_seven() {
    for (palette, brightness) in Palette::ALL.into_iter().zip([0.0, -1.0, 1.0, -0.5]) {
        let mut canvas = canvas_for(Sight { palette, brightness, high_contrast: true, large_text: false });
        for (text, ground) in [("steel", "slate"), ("ink", "amber"), ("red", "red"), ("violet", "white")] {
            canvas.clear();
            canvas.fill(AREA, ground);
            canvas.label("T", ivec2(9, 9), Align::Left, text);
            // The top of the stem, and the pixel beside it.
            let pixels = canvas.rasterise(Rect::new(11, 10, 2, 1));
            let [stem, beside] =
                [pixels[0], pixels[1]].map(|[red, green, blue]| Colour([red, green, blue, 255]));
            assert!(stem.contrast_with(beside) >= 7.0, "{text} on {ground} in {palette:?}");
        }
    }
}

#[test]
fn brightness_lifts_the_dark_and_uncovers_nothing() {
    let picture = |brightness, has_heart: bool| {
        let mut canvas = canvas_for(Sight { brightness, ..Sight::default() });
        has_heart.then(|| canvas.icon("ui/heart", AREA.centre()));
        canvas.fill(AREA, "ink");
        canvas.fill(Rect::new(0, 0, 1, 1), "deep");
        canvas.rasterise(AREA)
    };
    let [dark, usual, bright] = [-1.0, 0.0, 1.0].map(|brightness| picture(brightness, true));
    assert!(dark[0][1] < usual[0][1] && usual[0][1] < bright[0][1]);
    assert_eq!(bright, picture(1.0, false));
}

#[test]
fn the_atlas_is_new_only_when_the_colours_change() {
    let mut canvas = Canvas::default();
    let mut generation = |sight| {
        canvas.clear();
        canvas.set_sight(sight);
        canvas.atlas().generation
    };
    let (plain, bright) = (Sight::default(), Sight { brightness: 0.4, ..Sight::default() });
    let [first, second, third, last] =
        [plain, bright, Sight { large_text: true, ..bright }, plain].map(&mut generation);
    assert!(first != second && second == third && last == first);
}

#[test]
fn the_tall_font_is_two_rows_taller_and_no_wider_and_its_lines_fit_ten_rows() {
    let ink = |text: &str, large_text| {
        let mut canvas = canvas_for(Sight { large_text, ..Sight::default() });
        canvas.text(text, ivec2(2, 6), Colour::WHITE);
        let area = Rect { width: 600, ..AREA };
        let lit = (0..).zip(canvas.rasterise(area)).filter(|(_, pixel)| pixel[0] > 0);
        let points: Vec<_> = lit.map(|(index, _)| ivec2(index % area.width, index / area.width)).collect();
        let [least, most] =
            [glam::IVec2::min, glam::IVec2::max].map(|pick| points.iter().copied().reduce(pick));
        most.unwrap() - least.unwrap() + 1
    };
    for text in ["HAND 42", "season", "ЖУК"] {
        assert_eq!(ink(text, true), ink(text, false) + ivec2(0, 2), "{text}");
    }
    assert_eq!(ink("The quick brown fox jumps over the lazy dog", true).y, 10);
}
