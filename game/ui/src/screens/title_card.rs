//! The title card: the two players back to back, between the vine and the swarm.

mod sky;
mod swarm;
mod vines;

use glam::{IVec2, Vec2, ivec2, vec2};
use tandem_render::{Align, Canvas, Colour, Rect, Strand, Style};

const LOGO: IVec2 = ivec2(Canvas::WIDTH / 2, 38);
const TAGLINE: IVec2 = ivec2(Canvas::WIDTH / 2, 349);
/// Between the two players' heels.
const SUMMIT: IVec2 = ivec2(Canvas::WIDTH / 2, 183);
/// The row at which a player bends, in pixels above the ground.
const WAIST: i32 = 27;
/// The top of the ground that the foes stand on.
const GROUND: i32 = 312;

/// Covers the canvas. A column 180 wide in the middle stays dark and still from y = 196 to 345, for buttons.
pub(crate) fn draw(canvas: &mut Canvas, seconds: f32) {
    sky::draw(canvas, seconds);
    swarm::draw_far(canvas, seconds);
    vines::draw_far(canvas, seconds);
    crag(canvas);
    scarf(canvas, seconds);
    breathing(canvas, "title/two", SUMMIT - ivec2(8, 0), seconds + 0.9);
    breathing(canvas, "title/one", SUMMIT + ivec2(2, 0), seconds);
    glint(canvas, seconds);
    vines::draw_near(canvas, seconds);
    swarm::draw_near(canvas, seconds);
    logo(canvas, seconds);
    canvas.label("Games for two friends", TAGLINE, Align::Centre, "sage");
}

/// The same with its middle left out, and dimmed.
pub(crate) fn draw_behind_menus(canvas: &mut Canvas, seconds: f32) {
    sky::draw(canvas, seconds);
    swarm::draw_far(canvas, seconds);
    vines::draw_far(canvas, seconds);
    crag(canvas);
    vines::draw_near(canvas, seconds);
    swarm::draw_near(canvas, seconds);
    canvas.fill(Canvas::BOUNDS, Colour::named("night").with_alpha(0.45));
}

fn crag(canvas: &mut Canvas) {
    let (top, foot) = (SUMMIT.y as f32 + 58.0, GROUND as f32);
    let corners = [(-150.0, top), (150.0, top), (210.0, foot), (-210.0, foot)];
    canvas.shape(corners.map(|(x, y)| vec2(SUMMIT.x as f32 + x, y)), Colour::named("ink"));
    canvas.fill(Rect::new(0, GROUND, Canvas::WIDTH, Canvas::HEIGHT - GROUND), "ink");
    canvas.icon("title/crag", SUMMIT);
}

/// The feet stay, and all above the waist sinks by a pixel on each breath.
fn breathing(canvas: &mut Canvas, picture: &str, feet: IVec2, seconds: f32) {
    bent(canvas, picture, feet, feet.y - WAIST, i32::from((seconds * 0.55).fract() < 0.5));
}

/// Draws a picture with all of it that is above `row` sunk by so many pixels.
fn bent(canvas: &mut Canvas, picture: &str, position: IVec2, row: i32, sunk: i32) {
    let (below, above) = (Rect { y: row, ..Canvas::BOUNDS }, Rect { height: row, ..Canvas::BOUNDS });
    canvas.clipped(below, |canvas| canvas.icon(picture, position));
    canvas.clipped(above, |canvas| canvas.icon(picture, position + ivec2(0, sunk)));
}

fn scarf(canvas: &mut Canvas, seconds: f32) {
    let [outline, body, lit] = ["ink", "azure", "cyan"].map(Colour::named);
    for (length, rise, phase) in [(20_u8, -0.3, 0.0), (15, -0.05, 2.0)] {
        let point = |step: u8| {
            let along = f32::from(step) * 3.5;
            let flutter = (along * 0.13 - seconds * 6.0 + phase).sin() * along * 0.08;
            SUMMIT.as_vec2() + vec2(22.0 + along, -56.0 + along * rise + flutter)
        };
        let points: Vec<Vec2> = (0..length).map(point).collect();
        Strand { thickness: [8.0, 2.0], outline, body, lit }.draw(canvas, &points);
    }
}

/// Now and then the sun runs up the sword.
fn glint(canvas: &mut Canvas, seconds: f32) {
    let progress = seconds % 4.0 / 0.6;
    if progress < 1.0 {
        let place = SUMMIT.as_vec2() + vec2(-62.0, -56.0).lerp(vec2(-86.0, -100.0), progress);
        canvas.picture("flash/glint", (progress * 3.0) as usize, place.as_ivec2(), Style::default());
    }
}

fn logo(canvas: &mut Canvas, seconds: f32) {
    let shadow = Style { silhouette: true, ..Style::tinted(Colour::named("ink").with_alpha(0.6)) };
    canvas.picture("ui/logo", 0, LOGO + ivec2(2, 3), shadow);
    canvas.icon("ui/logo", LOGO);
    let shine = Style { silhouette: true, ..Style::tinted(Colour::WHITE.with_alpha(0.7)) };
    let across = ((seconds + 3.0) % 5.0 * 420.0) as i32;
    for step in 0..12 {
        let slat = Rect::new(across - 2 * step, LOGO.y - 24 + 4 * step, 12, 4);
        canvas.clipped(slat, |canvas| canvas.picture("ui/logo", 0, LOGO, shine));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(seconds: f32, part: Rect) -> Vec<[u8; 3]> {
        let mut canvas = Canvas::default();
        draw(&mut canvas, seconds);
        canvas.rasterise(part)
    }

    #[test]
    fn the_card_moves_but_for_a_dark_column_where_the_buttons_go() {
        let quiet = Rect::new(SUMMIT.x - 90, 196, 180, 150);
        let (first, later) = (at(0.0, Canvas::BOUNDS), at(1234.5, Canvas::BOUNDS));
        assert!(first != later && !first.contains(&[0; 3]));
        let column = at(0.0, quiet);
        assert!(column == at(1234.5, quiet) && column.iter().flatten().all(|&channel| channel < 100));
    }
}
