//! Draws a canvas without a graphics card, for tests and examples.
//!
//! From a unit test: `crate::canvas::raster::save(&canvas, 2, "menu.png").unwrap()`.
//! From an example: `#[path = "../src/canvas/raster.rs"] mod raster;`, beside
//! `use tandem_ui::{Canvas, atlas};`.

use std::{error::Error, fs::File, path::Path};

use glam::{DVec2, Vec2, ivec2};

use super::{Canvas, atlas};

/// The canvas over black, row by row.
pub(crate) fn pixels(canvas: &Canvas) -> Vec<[u8; 3]> {
    let mut pixels = vec![[0; 3]; (Canvas::WIDTH * Canvas::HEIGHT) as usize];
    let (texels, _) = atlas().rgba.as_chunks::<4>();
    let atlas_size = DVec2::new(atlas().width.into(), atlas().height.into());
    for triangle in canvas.indices().as_chunks::<3>().0 {
        let vertices = triangle.map(|index| canvas.vertices()[index as usize]);
        let [a, b, c] = vertices.map(|vertex| Vec2::from(vertex.position).as_dvec2());
        let [uv_a, uv_b, uv_c] = vertices.map(|vertex| Vec2::from(vertex.uv).as_dvec2() * atlas_size);
        let area = (b - a).perp_dot(c - a);
        let start = a.min(b).min(c).as_ivec2();
        let end = a.max(b).max(c).ceil().as_ivec2().min(ivec2(Canvas::WIDTH, Canvas::HEIGHT));
        for (x, y) in (start.y..end.y).flat_map(|y| (start.x..end.x).map(move |x| (x, y))) {
            // Just off the pixel's middle, so that an edge through it gives it to one triangle only.
            let point = DVec2::new(f64::from(x) + 0.500_71, f64::from(y) + 0.500_13);
            let weight = |from: DVec2, to: DVec2| (to - from).perp_dot(point - from) / area;
            let (of_a, of_b, of_c) = (weight(b, c), weight(c, a), weight(a, b));
            if area != 0.0 && of_a >= 0.0 && of_b >= 0.0 && of_c >= 0.0 {
                let source = (uv_a * of_a + uv_b * of_b + uv_c * of_c).as_uvec2();
                let texel = texels[(source.y * atlas().width + source.x) as usize];
                blend(&mut pixels[(y * Canvas::WIDTH + x) as usize], texel, vertices[0].colour);
            }
        }
    }
    pixels
}

fn blend(pixel: &mut [u8; 3], texel: [u8; 4], tint: [u8; 4]) {
    let tinted = |channel: usize| u32::from(texel[channel]) * u32::from(tint[channel]) / 255;
    let alpha = tinted(3);
    for (channel, value) in pixel.iter_mut().enumerate() {
        *value = ((tinted(channel) * alpha + u32::from(*value) * (255 - alpha) + 127) / 255) as u8;
    }
}

/// Writes the canvas as a PNG, enlarged `zoom` times.
#[allow(dead_code, reason = "a test calls it only while someone wants to look")]
pub(crate) fn save(canvas: &Canvas, zoom: usize, path: impl AsRef<Path>) -> Result<(), Box<dyn Error>> {
    let mut bytes = Vec::new();
    for row in pixels(canvas).chunks(Canvas::WIDTH as usize) {
        bytes.extend(row.iter().flat_map(|pixel| pixel.repeat(zoom)).collect::<Vec<_>>().repeat(zoom));
    }
    let [width, height] = [Canvas::WIDTH, Canvas::HEIGHT].map(|side| side as u32 * zoom as u32);
    let mut encoder = png::Encoder::new(File::create(path)?, width, height);
    encoder.set_compression(png::Compression::Fast);
    encoder.set_color(png::ColorType::Rgb);
    Ok(encoder.write_header()?.write_image_data(&bytes)?)
}
