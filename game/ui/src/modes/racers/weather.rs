//! Rain and snow, which fall between the campus and the rest of the HUD.

use fastrand::Rng;
use glam::{IVec2, Vec2, ivec2, vec2};
use tandem_render::{Canvas, Colour, Rect, Viewport};
use tandem_sim::racers::hud::Weather;

const DROPS: u64 = 170;
const SPLASHES: u64 = 50;
const FLAKES: u64 = 260;
/// In pixels a second.
const RAINFALL: Vec2 = vec2(-110.0, 380.0);
const SNOWFALL: Vec2 = vec2(-22.0, 36.0);

pub(super) fn draw(canvas: &mut Canvas, weather: Weather, viewport: Viewport, seconds: f32) {
    canvas.clipped(viewport.area, |canvas| match weather {
        Weather::Rain => rain(canvas, viewport, seconds),
        Weather::Snow => snow(canvas, viewport, seconds),
        Weather::Sunny | Weather::Night => {}
    });
}

/// Where a speck is once it has `travelled` from a place of its own. What leaves one edge comes in at the other.
fn place(speck: &mut Rng, travelled: Vec2) -> IVec2 {
    let screen = Canvas::BOUNDS.size().as_vec2();
    (vec2(speck.f32(), speck.f32()) * screen + travelled).rem_euclid(screen).as_ivec2()
}

fn rain(canvas: &mut Canvas, viewport: Viewport, seconds: f32) {
    canvas.fill(viewport.area, Colour::named("navy").with_alpha(0.16));
    let water = Colour::named("ice");
    for number in 0..SPLASHES {
        let life = seconds * 3.0 + number as f32 / SPLASHES as f32;
        let middle = place(&mut Rng::with_seed(number + SPLASHES * life as u64), -viewport.centre);
        let reach = 1 + (life.fract() * 4.0) as i32;
        let ring = Rect::new(middle.x - reach, middle.y - reach / 2, 2 * reach + 1, reach + 1);
        canvas.boxed(ring, water.with_alpha(0.0), water.with_alpha(0.5 * (1.0 - life.fract())));
    }
    for mut drop in (0..DROPS).map(Rng::with_seed) {
        let nearness = 0.7 + 0.6 * drop.f32();
        let head = place(&mut drop, RAINFALL * seconds * nearness - viewport.centre);
        canvas.line(head, head - (RAINFALL * 0.024 * nearness).as_ivec2(), water.with_alpha(0.3 * nearness));
    }
}

fn snow(canvas: &mut Canvas, viewport: Viewport, seconds: f32) {
    for mut flake in (0..FLAKES).map(Rng::with_seed) {
        let (nearness, sway) = (1.0 + 0.5 * flake.f32(), (seconds * 1.4 + flake.f32() * 6.3).sin() * 7.0);
        let corner = place(&mut flake, (SNOWFALL * seconds - viewport.centre) * nearness + vec2(sway, 0.0));
        let flake = Rect::at(corner, IVec2::splat(if nearness > 1.25 { 2 } else { 1 }));
        // The shadow is what shows a flake against the snow that has settled.
        canvas.fill(flake.moved(ivec2(1, 1)), Colour::named("steel").with_alpha(0.5));
        canvas.fill(flake, Colour::WHITE);
    }
}
