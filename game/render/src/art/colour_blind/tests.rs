//! What the game means by colour stays apart for those whom each palette is for.

use glam::Vec3;

use super::*;
use crate::canvas::{Canvas, Rect, Sight, Style};

/// In Oklab, times 100. About 2 can just be seen.
const LEAST_DIFFERENCE: f32 = 10.0;
const FLOORS: &str = "deep soil gunmetal slate";

/// What is meant, and pairs of lists: each colour of the first must differ from each other one of the second.
/// `dyes` stands for every dye's sign.
const MEANINGS: [(&str, &[(&str, &str)]); 8] = [
    ("default players", &[("dye:cyan", "dye:lime"), ("cyan", "white")]),
    ("any two dyes", &[("dyes", "dyes")]),
    ("players and warnings", &[("dyes cyan white", "yellow red")]),
    ("calm, suspicion, danger", &[("cream yellow red", "cream yellow red")]),
    ("good, middling, bad", &[("lime amber", "amber pink red"), ("mint sage", "pink"), ("mint", "red")]),
    ("routes", &[("amber lime azure", "amber lime azure"), ("orange leaf azure", "orange leaf azure")]),
    ("friend and foe", &[("red lilac", "orange amber")]),
    ("actors and floors", &[("dyes red orange violet lilac leaf", FLOORS), ("red", "moss leaf")]),
];

fn colours(list: &str) -> Vec<Colour> {
    let named = |name: &str| match name.strip_prefix("dye:") {
        Some(dye) => vec![Dye::named(dye).unwrap().sign()],
        None if name == "dyes" => dyes().values().map(Dye::sign).collect(),
        None => vec![Colour::named(name)],
    };
    list.split(' ').flat_map(named).collect()
}

/// By Björn Ottosson's matrices.
fn oklab(light: Vec3) -> Vec3 {
    let by = |rows: [[f32; 3]; 3], colour: Vec3| Vec3::from(rows.map(|row| colour.dot(row.into())));
    let to_cones = [
        [0.412_221, 0.536_333, 0.051_446],
        [0.211_903, 0.680_7, 0.107_397],
        [0.088_302, 0.281_719, 0.629_979],
    ];
    let to_lab = [
        [0.210_454, 0.793_618, -0.004_072],
        [1.977_998, -2.428_592, 0.450_594],
        [0.025_904, 0.782_772, -0.808_676],
    ];
    by(to_lab, by(to_cones, light).map(f32::cbrt)) * 100.0
}

/// The least difference within any of `pairs`, as a canvas in `palette` shows them to `eyes`.
fn least_difference(pairs: &[(&str, &str)], canvas: &mut Canvas, eyes: Palette) -> f32 {
    let mut seen = |colour: Colour| {
        let pixel = Rect::new(0, 0, 1, 1);
        canvas.clear();
        canvas.fill(pixel, colour);
        let [red, green, blue] = eyes.simulate(canvas.rasterise(pixel)[0]);
        oklab(Colour([red, green, blue, u8::MAX]).linear())
    };
    let mut least = f32::INFINITY;
    for (ones, others) in pairs {
        for one in colours(ones) {
            for other in colours(others).into_iter().filter(|&other| other != one) {
                least = least.min(seen(one).distance(seen(other)));
            }
        }
    }
    least
}

fn canvas_in(palette: Palette) -> Canvas {
    let mut canvas = Canvas::default();
    canvas.set_sight(Sight { palette, ..Sight::default() });
    canvas
}

/// With `--nocapture` it prints the manual's figures.
#[test]
fn each_palette_keeps_apart_what_the_standard_one_lets_its_eyes_confuse() {
    for &eyes in &Palette::ALL[1..] {
        let mut canvases = [Palette::Standard, eyes].map(canvas_in);
        let figures = MEANINGS.map(|(meaning, pairs)| {
            let [before, after] = canvases.each_mut().map(|canvas| least_difference(pairs, canvas, eyes));
            println!("{eyes:?}, {meaning}: {before:.1} to {after:.1}");
            (meaning, before, after)
        });
        assert!(figures.iter().any(|&(_, before, _)| before < LEAST_DIFFERENCE / 2.0), "{eyes:?} sees all");
        assert_eq!(figures.iter().find(|&&(.., after)| after < LEAST_DIFFERENCE), None, "{eyes:?}");
    }
}

#[test]
fn a_picture_and_a_shape_of_one_colour_change_alike() {
    for &palette in &Palette::ALL[1..] {
        let (mut canvas, area) = (canvas_in(palette), Rect::new(0, 0, 30, 20));
        canvas.fill(Rect::new(0, 0, 1, 1), "pink");
        canvas.picture("ui/heart", 2, area.centre(), Style::default());
        let pixels = canvas.rasterise(area);
        assert!(pixels[0] != Colour::named("pink").0[..3] && pixels[1..].contains(&pixels[0]), "{palette:?}");
    }
}
