//! Draws the stage's triangles on the canvas, and the canvas in the window.

use std::{array, sync::LazyLock};

use bevy::{
    asset::RenderAssetUsages,
    camera::{
        CompositingSpace, RenderTarget,
        visibility::{NoFrustumCulling, RenderLayers},
    },
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use tandem_stage::Canvas;

pub(crate) const CANVAS_SIZE: UVec2 = UVec2::new(Canvas::WIDTH as u32, Canvas::HEIGHT as u32);
const WINDOW_LAYER: RenderLayers = RenderLayers::layer(1);

/// Working these out for every vertex would take longer than all the rest of a frame.
static LINEAR_LEVELS: LazyLock<[f32; 256]> =
    LazyLock::new(|| array::from_fn(|level| Srgba::gamma_function(level as f32 / 255.0)));

/// The systems that read the canvas.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Drawing;

/// Shows whatever canvas the resource `Source` has.
pub(crate) fn plugin<Source: Resource + AsRef<Canvas>>(app: &mut App) {
    app.insert_resource(ClearColor(Color::BLACK))
        .add_systems(Startup, spawn_canvas)
        .add_systems(Update, (upload_triangles::<Source>, fit_canvas).in_set(Drawing));
}

/// Where the canvas lies in a window, in the window's physical pixels.
#[derive(Debug, PartialEq)]
pub(crate) struct Placement {
    corner: Vec2,
    scale: f32,
}

impl Placement {
    /// The largest whole scale that fits, centred on whole pixels so that none is wider than its neighbour.
    pub(crate) fn within(window: UVec2) -> Self {
        let scale = (window / CANVAS_SIZE).min_element().max(1);
        let spare = window.as_ivec2() - (CANVAS_SIZE * scale).as_ivec2();
        Self { corner: (spare / 2).as_vec2(), scale: scale as f32 }
    }

    pub(crate) fn on_canvas(&self, in_window: Vec2) -> Vec2 {
        (in_window - self.corner) / self.scale
    }
}

fn spawn_canvas(
    mut commands: Commands,
    mut images: ResMut<Assets<Image>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<ColorMaterial>>,
) {
    let atlas = tandem_stage::atlas();
    let atlas = images.add(Image::new(
        Extent3d { width: atlas.width, height: atlas.height, ..default() },
        TextureDimension::D2,
        atlas.rgba.clone(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    ));
    commands.spawn((
        Mesh2d(meshes.add(mesh_of(&Canvas::default()))),
        MeshMaterial2d(materials.add(ColorMaterial::from(atlas))),
        // Its bounds would be those of the first frame's triangles.
        NoFrustumCulling,
    ));

    let canvas = Image::new_target_texture(CANVAS_SIZE.x, CANVAS_SIZE.y, TextureFormat::Rgba8UnormSrgb, None);
    let canvas = images.add(canvas);
    // Each of these would put colours on the screen that are not in the palette.
    let unfiltered = (Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled);
    commands.spawn((
        unfiltered.clone(),
        Camera { order: -1, ..default() },
        RenderTarget::Image(canvas.clone().into()),
        CompositingSpace::Srgb,
    ));
    commands.spawn((unfiltered, WINDOW_LAYER));
    commands.spawn((Sprite::from_image(canvas), WINDOW_LAYER));
}

/// The whole picture is one mesh, so it is one draw call and is painted in the order that the stage gave.
fn mesh_of(canvas: &Canvas) -> Mesh {
    let middle = CANVAS_SIZE.as_vec2() / 2.0;
    let vertices = canvas.vertices().iter();
    let positions =
        vertices.clone().map(|vertex| [vertex.position[0] - middle.x, middle.y - vertex.position[1], 0.0]);
    let linear = &*LINEAR_LEVELS;
    let colours = vertices.clone().map(|vertex| {
        let [red, green, blue, alpha] = vertex.colour.map(usize::from);
        [linear[red], linear[green], linear[blue], alpha as f32 / 255.0]
    });
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions.collect::<Vec<_>>())
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, vertices.map(|vertex| vertex.uv).collect::<Vec<_>>())
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours.collect::<Vec<_>>())
        .with_inserted_indices(Indices::U32(canvas.indices().to_vec()))
}

fn upload_triangles<Source: Resource + AsRef<Canvas>>(
    source: Res<Source>,
    picture: Single<&Mesh2d>,
    mut meshes: ResMut<Assets<Mesh>>,
) -> Result {
    Ok(meshes.insert(picture.id(), mesh_of((*source).as_ref()))?)
}

fn fit_canvas(window: Single<&Window>, mut sprite: Single<&mut Transform, With<Sprite>>) {
    let Placement { corner, scale } = Placement::within(window.physical_size());
    let off_centre = corner + (CANVAS_SIZE.as_vec2() * scale - window.physical_size().as_vec2()) / 2.0;
    // The camera counts in logical pixels, and upwards.
    sprite.translation = Vec3::new(off_centre.x, -off_centre.y, 0.0) / window.scale_factor();
    sprite.scale = Vec2::splat(scale / window.scale_factor()).extend(1.0);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_odd_window_gets_a_whole_scale_on_whole_pixels() {
        let placement = Placement::within(UVec2::new(1365, 1001));
        assert_eq!(placement, Placement { corner: Vec2::new(42.0, 140.0), scale: 2.0 });
        assert_eq!(placement.on_canvas(Vec2::new(62.0, 144.0)), Vec2::new(10.0, 2.0));
    }
}
