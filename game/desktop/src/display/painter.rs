//! A frame's two draw calls: the triangles onto the canvas, and the canvas into the window.

use std::sync::Arc;

use bevy::{
    prelude::*,
    render::{
        camera::ExtractedCamera,
        render_resource::RawBufferVec,
        renderer::{RenderDevice, RenderQueue},
        view::ViewTarget,
    },
};
use tandem_ui::{Atlas, Canvas, Vertex};
use wgpu::{FilterMode, TextureFormat, TextureUsages, util::DeviceExt};

use super::{CANVAS_SIZE, Placement};

/// It holds sRGB values without saying so, which makes the graphics card blend them as they are.
const CANVAS_FORMAT: TextureFormat = TextureFormat::Rgba8Unorm;

const VERTEX_LAYOUT: wgpu::VertexBufferLayout = wgpu::VertexBufferLayout {
    array_stride: size_of::<Vertex>() as u64,
    step_mode: wgpu::VertexStepMode::Vertex,
    attributes: &wgpu::vertex_attr_array![0 => Float32x2, 1 => Float32x2, 2 => Unorm8x4],
};

#[derive(Resource)]
pub(super) struct Painter {
    vertices: RawBufferVec<Vertex>,
    indices: RawBufferVec<u32>,
    canvas: wgpu::TextureView,
    atlas: Arc<Atlas>,
    /// With the generation of the atlas that it draws from.
    triangles: Option<(u32, Pass)>,
    /// It is made for the window's format, which is not known before the first frame.
    scaling: Option<Pass>,
}

impl FromWorld for Painter {
    fn from_world(world: &mut World) -> Self {
        let device = world.resource::<RenderDevice>().wgpu_device();
        let canvas =
            device.create_texture(&texture(CANVAS_SIZE, CANVAS_FORMAT, TextureUsages::RENDER_ATTACHMENT));
        Self {
            vertices: RawBufferVec::new(wgpu::BufferUsages::VERTEX),
            indices: RawBufferVec::new(wgpu::BufferUsages::INDEX),
            canvas: canvas.create_view(&default()),
            atlas: Canvas::default().atlas(),
            triangles: None,
            scaling: None,
        }
    }
}

impl Painter {
    /// Copies what the next [`paint`] draws.
    pub(super) fn take(&mut self, canvas: &Canvas) {
        self.atlas = canvas.atlas();
        self.vertices.clear();
        self.vertices.values_mut().extend_from_slice(canvas.vertices());
        self.indices.clear();
        self.indices.values_mut().extend_from_slice(canvas.indices());
    }
}

pub(super) fn paint(
    view: Single<(&ViewTarget, &ExtractedCamera)>,
    mut painter: ResMut<Painter>,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
) {
    let (target, camera) = *view;
    let (Some(window), Some(format), Some(size)) = (
        target.out_texture_color_attachment(Some(LinearRgba::BLACK)),
        target.out_texture_view_format(),
        camera.physical_target_size,
    ) else {
        return;
    };
    let Painter { vertices, indices, canvas, atlas, triangles, scaling } = &mut *painter;
    vertices.write_buffer(&device, &queue);
    indices.write_buffer(&device, &queue);
    let mut encoder = device.create_command_encoder(&default());

    triangles.take_if(|(generation, _)| *generation != atlas.generation);
    let (_, triangles) =
        triangles.get_or_insert_with(|| (atlas.generation, upload(atlas, device.wgpu_device(), &queue)));
    let mut pass = triangles.begin(&mut encoder, canvas);
    if let (Some(vertex_buffer), Some(index_buffer)) = (vertices.buffer(), indices.buffer()) {
        pass.set_vertex_buffer(0, *vertex_buffer.slice(..));
        pass.set_index_buffer(*index_buffer.slice(..), wgpu::IndexFormat::Uint32);
        pass.draw_indexed(0..indices.len() as u32, 0, 0..1);
    }
    drop(pass);

    let scaling = scaling.get_or_insert_with(|| {
        Pass::new(device.wgpu_device(), "scaling", &[], (canvas, FilterMode::Linear), format.into())
    });
    let Placement { corner, size } = Placement::within(size);
    let mut pass = scaling.begin(&mut encoder, window.view);
    pass.set_viewport(corner.x, corner.y, size.x, size.y, 0.0, 1.0);
    pass.draw(0..3, 0..1);
    drop(pass);
    queue.submit([encoder.finish()]);
}

/// Gives the pass that draws triangles from `atlas`.
fn upload(atlas: &Atlas, device: &wgpu::Device, queue: &RenderQueue) -> Pass {
    let shape =
        texture(uvec2(atlas.width, atlas.height), TextureFormat::Rgba8UnormSrgb, TextureUsages::COPY_DST);
    let view = device.create_texture_with_data(queue, &shape, default(), &atlas.rgba).create_view(&default());
    let target =
        wgpu::ColorTargetState { blend: Some(wgpu::BlendState::ALPHA_BLENDING), ..CANVAS_FORMAT.into() };
    Pass::new(device, "triangles", &[VERTEX_LAYOUT], (&view, FilterMode::Nearest), target)
}

fn texture(size: UVec2, format: TextureFormat, usage: TextureUsages) -> wgpu::TextureDescriptor<'static> {
    wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width: size.x, height: size.y, ..default() },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage: usage | TextureUsages::TEXTURE_BINDING,
        view_formats: &[],
    }
}

/// The two shaders of `painter.wgsl` that have one name, and the texture that they read.
struct Pass {
    pipeline: wgpu::RenderPipeline,
    source: wgpu::BindGroup,
}

impl Pass {
    fn new(
        device: &wgpu::Device,
        name: &str,
        buffers: &[wgpu::VertexBufferLayout],
        (source, filter): (&wgpu::TextureView, FilterMode),
        target: wgpu::ColorTargetState,
    ) -> Self {
        let module = &device.create_shader_module(wgpu::include_wgsl!("painter.wgsl"));
        let pipeline = device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(name),
            layout: None,
            vertex: wgpu::VertexState {
                module,
                entry_point: Some(&format!("{name}_vertex")),
                compilation_options: default(),
                buffers,
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: Some(&format!("{name}_fragment")),
                compilation_options: default(),
                targets: &[Some(target)],
            }),
            primitive: default(),
            depth_stencil: None,
            multisample: default(),
            multiview_mask: None,
            cache: None,
        });
        let sampler = device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: filter,
            min_filter: filter,
            ..default()
        });
        let source = device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: Some(name),
            layout: &pipeline.get_bind_group_layout(0),
            entries: &[
                wgpu::BindGroupEntry { binding: 0, resource: wgpu::BindingResource::TextureView(source) },
                wgpu::BindGroupEntry { binding: 1, resource: wgpu::BindingResource::Sampler(&sampler) },
            ],
        });
        Self { pipeline, source }
    }

    /// Starts drawing on `view`, over black.
    fn begin<'a>(
        &self,
        encoder: &'a mut wgpu::CommandEncoder,
        view: &wgpu::TextureView,
    ) -> wgpu::RenderPass<'a> {
        let ops =
            wgpu::Operations { load: wgpu::LoadOp::Clear(wgpu::Color::BLACK), store: wgpu::StoreOp::Store };
        let target = wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops };
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(target)],
            ..default()
        });
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &self.source, &[]);
        pass
    }
}
