//! Shows the app's canvas in the window.

// The capture example takes this file in by its path, and would look for the module elsewhere.
#[path = "display/painter.rs"]
mod painter;

use bevy::{
    prelude::*,
    render::{
        Extract, RenderApp, RenderStartup,
        camera::CameraRenderGraph,
        init_gpu_resource,
        renderer::{RenderGraph, RenderGraphSystems},
    },
};
use painter::Painter;
use tandem_ui::Canvas;

pub(crate) const CANVAS_SIZE: UVec2 = UVec2::new(Canvas::WIDTH as u32, Canvas::HEIGHT as u32);

/// Shows whatever canvas the resource `Source` has at the end of a frame.
pub(crate) fn plugin<Source: Resource + AsRef<Canvas>>(app: &mut App) {
    // Bevy prepares and presents a window only if a camera looks at it.
    app.add_systems(Startup, |mut commands: Commands| {
        commands.spawn((
            Camera::default(),
            Projection::default(),
            CameraRenderGraph::new(RenderGraph),
            Msaa::Off,
        ));
    });
    app.sub_app_mut(RenderApp)
        .add_systems(RenderStartup, init_gpu_resource::<Painter>)
        .add_systems(ExtractSchedule, |source: Extract<Res<Source>>, mut painter: ResMut<Painter>| {
            painter.take(Source::as_ref(&source));
        })
        .add_systems(RenderGraph, painter::paint.in_set(RenderGraphSystems::Render));
}

/// Where the canvas lies in a window, in the window's physical pixels.
#[derive(Debug, PartialEq)]
pub(crate) struct Placement {
    corner: Vec2,
    size: Vec2,
}

impl Placement {
    /// As large as fits without stretching, and centred, with its edges on whole pixels.
    pub(crate) fn within(window: UVec2) -> Self {
        let (window, canvas) = (window.as_vec2(), CANVAS_SIZE.as_vec2());
        let size = (canvas * (window / canvas).min_element()).round().max(Vec2::ONE);
        Self { corner: ((window - size) / 2.0).floor(), size }
    }

    /// The point of the canvas that is shown in the middle of this pixel of the window.
    pub(crate) fn on_canvas(&self, pixel: Vec2) -> Vec2 {
        (pixel.floor() + 0.5 - self.corner) * CANVAS_SIZE.as_vec2() / self.size
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_canvas_fills_a_window_from_side_to_side_or_from_top_to_bottom() {
        for (window, corner, size) in [
            (uvec2(1280, 720), vec2(0.0, 0.0), vec2(1280.0, 720.0)),
            (uvec2(1280, 700), vec2(18.0, 0.0), vec2(1244.0, 700.0)),
            (uvec2(1365, 1001), vec2(0.0, 116.0), vec2(1365.0, 768.0)),
            (uvec2(320, 400), vec2(0.0, 110.0), vec2(320.0, 180.0)),
        ] {
            assert_eq!(Placement::within(window), Placement { corner, size });
        }
    }

    #[test]
    fn the_pointer_is_on_the_pixel_of_the_canvas_that_is_drawn_under_it() {
        let placement = Placement::within(uvec2(1280, 700));
        let pixels = [vec2(17.0, 0.0), vec2(18.0, 0.0), vec2(640.0, 350.0), vec2(1261.0, 699.0)];
        assert_eq!(
            pixels.map(|pixel| placement.on_canvas(pixel).floor()),
            [vec2(-1.0, 0.0), vec2(0.0, 0.0), vec2(320.0, 180.0), vec2(639.0, 359.0)]
        );
    }
}
