//! Darkens whatever floor no light reaches.
//!
//! A canvas can only add triangles, so the dark is built row by row from the gaps between the pools of light.

use glam::Vec2;

use super::Lighting;
use crate::art::Colour;
use crate::canvas::{Canvas, Rect};

/// How opaque each layer is in full darkness. Together they leave enough of the floor to walk by.
const LAYERS: [f32; 2] = [0.62, 0.3];

/// Where the edge of a pool crosses a row of pixels.
#[derive(Clone, Copy)]
struct Crossing {
    y: i32,
    x: i32,
    /// 1 going into the light, and -1 coming out.
    entering: i32,
}

/// It lies in two layers, and each of a light's first two bands lifts one.
pub(crate) fn draw(canvas: &mut Canvas, view: Rect, lighting: &Lighting) {
    if lighting.darkness == 0.0 {
        return;
    }
    for (band, share) in LAYERS.into_iter().enumerate() {
        let colour = Colour::named("ink").with_alpha(lighting.darkness * share);
        let pools = lighting.pools.iter().filter(|pool| band < pool.art.bands.len());
        gaps(view, pools.map(|pool| pool.rim(band).collect()))
            .into_iter()
            .for_each(|gap| canvas.fill(gap, colour));
    }
}

/// Rectangles that cover what none of the closed, clockwise `rims` encloses of `view`.
fn gaps(view: Rect, rims: impl Iterator<Item = Vec<Vec2>>) -> Vec<Rect> {
    let mut crossings: Vec<Crossing> = Vec::new();
    for rim in rims {
        crossings.extend(rim.windows(2).flat_map(|edge| cross(edge[0], edge[1], view)));
    }
    crossings.sort_unstable_by_key(|crossing| (crossing.y - view.y) * (view.width + 1) + crossing.x - view.x);
    let mut crossings = crossings.into_iter().peekable();
    let (mut gaps, mut above) = (Vec::<Rect>::new(), Vec::<usize>::new());
    for y in view.y..view.end().y {
        let right_edge = Crossing { y, x: view.end().x, entering: 1 };
        let (mut x, mut pools, mut here) = (view.x, 0, Vec::new());
        for crossing in std::iter::from_fn(|| crossings.next_if(|next| next.y == y)).chain([right_edge]) {
            let width = crossing.x - x;
            if pools == 0 && width > 0 {
                // A gap like the one above it makes that taller, which halves the triangles.
                let like = above.iter().copied().find(|&gap| (gaps[gap].x, gaps[gap].width) == (x, width));
                let gap = like.unwrap_or_else(|| {
                    gaps.push(Rect::new(x, y, width, 0));
                    gaps.len() - 1
                });
                gaps[gap].height += 1;
                here.push(gap);
            }
            (x, pools) = (crossing.x, pools + crossing.entering);
        }
        above = here;
    }
    gaps
}

fn cross(from: Vec2, to: Vec2, view: Rect) -> impl Iterator<Item = Crossing> {
    let [top, bottom] =
        [from.y.min(to.y), from.y.max(to.y)].map(|y| ((y - 0.5).ceil() as i32).clamp(view.y, view.end().y));
    (top..bottom).map(move |y| {
        let x = from.x + (to.x - from.x) * (y as f32 + 0.5 - from.y) / (to.y - from.y);
        let entering = if to.y < from.y { 1 } else { -1 };
        Crossing { y, x: (x.round() as i32).clamp(view.x, view.end().x), entering }
    })
}

#[cfg(test)]
mod tests {
    use glam::{ivec2, vec2};

    use super::*;

    #[test]
    fn the_dark_covers_once_all_that_overlapping_pools_leave() {
        let (view, pools) = (Rect::new(0, 0, 20, 12), [Rect::new(-3, 2, 9, 5), Rect::new(4, 4, 7, 30)]);
        let rim = |pool: Rect| {
            let (start, end) = (pool.corner().as_vec2(), pool.end().as_vec2());
            vec![start, vec2(end.x, start.y), end, vec2(start.x, end.y), start]
        };
        let gaps = gaps(view, pools.into_iter().map(rim));
        for point in (0..12).flat_map(|y| (0..20).map(move |x| ivec2(x, y))) {
            let is_lit = pools.iter().any(|pool| pool.contains(point));
            let layers = gaps.iter().filter(|gap| gap.contains(point)).count();
            assert_eq!(layers, usize::from(!is_lit), "{point}");
        }
    }
}
