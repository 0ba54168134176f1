//! Draws a canvas without a graphics card, for tests and examples.

use glam::{DVec2, Vec2};

use super::{Canvas, Rect};

impl Canvas {
    /// The pixels of `part` over black, row by row.
    pub fn rasterise(&self, part: Rect) -> Vec<[u8; 3]> {
        let mut pixels = vec![[0; 3]; (part.width * part.height) as usize];
        let (texels, _) = self.atlas.rgba.as_chunks::<4>();
        let atlas_size = DVec2::new(self.atlas.width.into(), self.atlas.height.into());
        for triangle in self.indices.as_chunks::<3>().0 {
            let vertices = triangle.map(|index| self.vertices[index as usize]);
            let [a, b, c] = vertices.map(|vertex| Vec2::from(vertex.position).as_dvec2());
            let [uv_a, uv_b, uv_c] = vertices.map(|vertex| Vec2::from(vertex.uv).as_dvec2() * atlas_size);
            let area = (b - a).perp_dot(c - a);
            let start = a.min(b).min(c).as_ivec2().max(part.corner());
            let end = a.max(b).max(c).ceil().as_ivec2().min(part.end());
            for (x, y) in (start.y..end.y).flat_map(|y| (start.x..end.x).map(move |x| (x, y))) {
                // Just off the pixel's middle, so that an edge through it gives it to one triangle only.
                let point = DVec2::new(f64::from(x) + 0.500_71, f64::from(y) + 0.500_13);
                let weight = |from: DVec2, to: DVec2| (to - from).perp_dot(point - from) / area;
                let (of_a, of_b, of_c) = (weight(b, c), weight(c, a), weight(a, b));
                if area != 0.0 && of_a >= 0.0 && of_b >= 0.0 && of_c >= 0.0 {
                    let source = (uv_a * of_a + uv_b * of_b + uv_c * of_c).as_uvec2();
                    let texel = texels[(source.y * self.atlas.width + source.x) as usize];
                    let index = (y - part.y) * part.width + x - part.x;
                    blend(&mut pixels[index as usize], texel, vertices[0].colour);
                }
            }
        }
        pixels
    }
}

fn blend(pixel: &mut [u8; 3], texel: [u8; 4], tint: [u8; 4]) {
    let tinted = |channel: usize| u32::from(texel[channel]) * u32::from(tint[channel]) / 255;
    let alpha = tinted(3);
    for (channel, value) in pixel.iter_mut().enumerate() {
        *value = ((tinted(channel) * alpha + u32::from(*value) * (255 - alpha) + 127) / 255) as u8;
    }
}
