//! What the players say: a bubble by the speaker, a marker at the place that it is about, and a sound.

use glam::{IVec2, Vec2, ivec2, vec2};
use tandem_render::{Canvas, Colour, Dye, Rect, Style, Viewport, first_words, pixels};
use tandem_sim::Ticks;
use tandem_sim::scene::{Bubble, Scene};

use super::edge_arrow;
use crate::config::{ModeText, Steering};

/// From a speaker's feet to the tip of the bubble's tail.
const HEAD_PIXELS: i32 = 24;
const HEIGHT: i32 = 15;
const TAIL: i32 = 4;
/// A bubble keeps this far from the sides of the view, and from the HUD at its top and bottom.
const MARGIN: IVec2 = ivec2(26, 44);
/// The row for the words of a speaker who is nowhere to be seen.
const NOWHERE_TOP: i32 = 84;
const NAME_WIDTH: i32 = 90;
const FADE_TICKS: f32 = 20.0;
/// One that is older when it is first shown, as after a jump in a replay, makes no sound.
const FRESH: Ticks = Ticks(30);

/// Each seat's last remark to have been heard, by its tick, which no rollback changes.
#[derive(Default)]
pub(crate) struct Heard([Option<Ticks>; 2]);

impl Heard {
    /// The sounds of those that are new.
    pub(crate) fn take_sounds(&mut self, scene: &Scene) -> Vec<&'static str> {
        let is_new = |bubble: &&Bubble| {
            self.0[bubble.seat].replace(bubble.remark.tick) != Some(bubble.remark.tick) && bubble.age < FRESH
        };
        let sound = |bubble: &Bubble| if bubble.remark.place.is_some() { "ping" } else { "notice" };
        scene.bubbles.iter().filter(is_new).map(sound).collect()
    }
}

/// Those of one view. `names` go by seat.
pub(crate) fn draw(canvas: &mut Canvas, scene: &Scene, viewport: Viewport, names: [&str; 2]) {
    let (mut bubbles, mut taken) = (scene.bubbles.clone(), None);
    let text = ModeText::of(scene.hud.mode());
    // An answer makes way for the question.
    bubbles.sort_by_key(|bubble| bubble.remark.tick);
    for bubble in bubbles {
        let Some(words) = text.words_for(bubble.remark.phrase) else { continue };
        // The sprite has been smoothed, and the bubble's own position has not.
        let sprite = bubble.speaker.and_then(|(id, _)| scene.sprites.iter().find(|sprite| sprite.id == id));
        let feet = sprite.map(|sprite| sprite.position).or(bubble.speaker.map(|(_, position)| position));
        // Over a cursor that has moved on, "here" would seem to mean somewhere else.
        let feet = bubble.remark.place.filter(|_| text.steering == Steering::Cursor).or(feet);
        let dye = sprite.and_then(|sprite| Dye::named(sprite.dye.as_ref()?));
        let colour = dye.map_or(Colour::of_seat(bubble.seat), Dye::sign);
        let opacity = (Bubble::LIFETIME.since(bubble.age).0 as f32 / FADE_TICKS).min(1.0);
        canvas.faded(opacity, |canvas| {
            if let Some(place) = bubble.remark.place {
                canvas.clipped(viewport.area, |canvas| {
                    marker(canvas, viewport.on_canvas(pixels(place)), bubble.age, colour)
                });
                edge_arrow(canvas, viewport, place, ("ui/pin", Style::tinted(colour)), colour);
            }
            let feet = feet.map(|feet| viewport.on_canvas(pixels(feet)));
            taken = Some(balloon(canvas, (names[bubble.seat], words), feet, viewport.area, taken, colour));
        });
    }
}

/// A pin in a ring that keeps closing on it.
fn marker(canvas: &mut Canvas, at: IVec2, age: Ticks, colour: Colour) {
    let radius = 16.0 - (age.0 % 40) as f32 / 4.0;
    let point =
        |step: u8| at.as_vec2() + Vec2::from_angle(f32::from(step) * std::f32::consts::TAU / 20.0) * radius;
    for (thickness, colour) in [(3.0, Colour::named("ink")), (1.0, colour)] {
        (0..20).for_each(|step| canvas.stroke(point(step), point(step + 1), thickness, colour));
    }
    canvas.picture("ui/pin", 0, at - ivec2(0, 5), Style::tinted(colour));
}

/// Over the speaker's head, or with their name on the side where they are. Keeps off `taken`, and returns where it is.
fn balloon(
    canvas: &mut Canvas,
    (name, words): (&str, &str),
    feet: Option<IVec2>,
    view: Rect,
    taken: Option<Rect>,
    colour: Colour,
) -> Rect {
    let in_view = feet.filter(|&feet| view.contains(feet));
    let text =
        if in_view.is_some() { words.into() } else { format!("{}: {words}", first_words(name, NAME_WIDTH)) };
    let size =
        ivec2(Canvas::text_width(&text) + 10, if Canvas::is_text_tall(&text) { HEIGHT + 4 } else { HEIGHT });
    let tip = feet.map_or(ivec2(view.centre().x, NOWHERE_TOP), |feet| feet - ivec2(0, HEAD_PIXELS));
    let margin = if in_view.is_some() { IVec2::splat(2) } else { MARGIN };
    let corner =
        (tip - ivec2(size.x / 2, size.y + TAIL)).min(view.end() - margin - size).max(view.corner() + margin);
    let mut area = Rect::at(corner, size);
    if let Some(taken) = taken.filter(|taken| taken.grown(2).intersection(area).size().min_element() > 0) {
        area.y = if taken.y > size.y + 4 { taken.y - size.y - 3 } else { taken.end().y + 3 };
    } else if in_view.is_some() {
        let root = vec2(tip.x as f32, area.end().y as f32);
        canvas.shape([root - Vec2::X * 4.0, root + Vec2::X * 4.0, root + Vec2::Y * TAIL as f32], colour);
    }
    canvas.boxed(area, Colour::named("ink").with_alpha(0.92), colour);
    canvas.text(&text, area.corner() + ivec2(5, (size.y - 7) / 2), Colour::WHITE);
    area
}
