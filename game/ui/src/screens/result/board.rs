//! Altair's final board, marked with where the damage was dealt and where the aliens got through.

use glam::{IVec2, ivec2};
use tandem_render::{Align, Canvas, Colour, Comfort, Rect, Viewport, World, pixels};
use tandem_sim::altair::Debrief;
use tandem_sim::geometry::Tile;
use tandem_sim::scene::{Percent, Scene};

use crate::widgets;

const TILE: i32 = 16;
/// More figures than this would hide the towers.
const MOST_LABELLED: usize = 3;

#[derive(Default)]
pub(super) struct Board {
    world: World,
    /// On the screen's clock.
    drawn_at: f32,
}

impl Board {
    pub(super) fn draw(
        &mut self,
        canvas: &mut Canvas,
        mut scene: Scene,
        debrief: &Debrief,
        area: Rect,
        seconds: f32,
    ) {
        scene.cues.clear();
        scene.sprites.retain(|sprite| {
            !sprite.faded
                && sprite.pose != "die"
                && !["cursor", "selection"].iter().any(|it| sprite.look.contains(it))
        });
        let bounds = scene.ground.cells.bounds();
        // The tallest hulls lose a little of their nacelles, and none of their landing.
        let size = ivec2(bounds.width * TILE, (bounds.height * TILE).min(area.height));
        let viewport = Viewport { area, centre: (size / 2).as_vec2() };
        self.world.set_comfort(Comfort { shake: 0.0, flashes: false });
        self.world.advance(&scene, (seconds - std::mem::replace(&mut self.drawn_at, seconds)).max(0.0));
        canvas.boxed(area.grown(1), "ink", "teal");
        self.world.draw(canvas, &scene, viewport, 0.0);
        let square =
            |tile: Tile| Rect::at(viewport.on_canvas(pixels(tile.centre())) - TILE / 2, IVec2::splat(TILE));
        canvas.clipped(area, |canvas| {
            let pulse = Colour::named("yellow").with_alpha(0.55 + 0.3 * (seconds * 4.0).sin());
            for &tile in debrief.advice.iter().flat_map(|advice| &advice.tiles) {
                canvas.border(square(tile), 1, pulse);
            }
            damage(canvas, debrief, &square);
            leaks(canvas, debrief, &square, area);
            key(canvas, area);
        });
    }
}

/// A bar under each tower, which is full for the one that dealt most. The best also have their share of all.
fn damage(canvas: &mut Canvas, debrief: &Debrief, square: &dyn Fn(Tile) -> Rect) {
    let most = debrief.towers.first().map_or(0, |&(_, dealt)| dealt);
    let total: u64 = debrief.towers.iter().map(|&(_, dealt)| u64::from(dealt)).sum();
    for &(tile, dealt) in &debrief.towers {
        let place = square(tile);
        widgets::meter(
            canvas,
            Rect::new(place.x + 2, place.end().y - 3, TILE - 4, 2),
            Percent::of(dealt, most),
            "orange",
        );
    }
    let mut taken: Vec<Rect> = Vec::new();
    for &(tile, dealt) in debrief.towers.iter().take(MOST_LABELLED).filter(|&&(_, dealt)| dealt > 0) {
        let words = format!("{}%", u64::from(dealt) * 100 / total);
        let place = tag_area(&words, square(tile).centre() - ivec2(0, 11));
        if taken.iter().all(|other| other.intersection(place).size().min_element() <= 0) {
            tag(canvas, &words, place, "orange");
            taken.push(place);
        }
    }
}

fn leaks(canvas: &mut Canvas, debrief: &Debrief, square: &dyn Fn(Tile) -> Rect, area: Rect) {
    for (route, &spot) in debrief.spots.iter().enumerate() {
        let count: u32 =
            debrief.leaks.iter().filter(|leak| leak.route == route).map(|leak| u32::from(leak.count)).sum();
        if count > 0 {
            let words = format!("{count} got in");
            let place = tag_area(&words, square(spot).centre() + ivec2(0, 17));
            let corner = place.corner().min(area.end() - place.size() - 1).max(area.corner() + 1);
            tag(canvas, &words, Rect::at(corner, place.size()), "red");
        }
    }
}

fn key(canvas: &mut Canvas, area: Rect) {
    widgets::plate(canvas, Rect::new(area.x + 2, area.y + 2, 62, 13));
    widgets::meter(canvas, Rect::new(area.x + 6, area.y + 8, TILE - 4, 2), Percent(70), "orange");
    canvas.label("Damage", area.corner() + ivec2(23, 5), Align::Left, "cream");
}

fn tag_area(words: &str, middle: IVec2) -> Rect {
    let size = ivec2(Canvas::text_width(words) + 5, 11);
    Rect::at(middle - size / 2, size)
}

fn tag(canvas: &mut Canvas, words: &str, area: Rect, rim: &str) {
    canvas.boxed(area, "ink", rim);
    canvas.text(words, area.corner() + ivec2(3, 2), "cream");
}
