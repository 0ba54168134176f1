//! A frame's two draw calls, as on the desktop: the triangles onto the canvas, and the canvas onto the page.

use std::cell::Cell;
use std::mem::offset_of;
use std::rc::Rc;

use tandem_ui::{Atlas, Canvas, Vertex};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    Event, HtmlCanvasElement, WebGl2RenderingContext as Gl, WebGlFramebuffer, WebGlProgram, WebGlTexture,
};

use super::dom::{element, on, window};

const SHADERS: &str = include_str!("painter.glsl");

pub(super) struct Painter {
    element: HtmlCanvasElement,
    gl: Gl,
    /// A phone takes all of these away from a tab that is hidden for long.
    resources: Option<Resources>,
    was_lost: Rc<Cell<bool>>,
}

struct Resources {
    triangles: WebGlProgram,
    scaling: WebGlProgram,
    /// With its generation.
    atlas: Option<(u32, WebGlTexture)>,
    canvas: WebGlTexture,
    onto_canvas: WebGlFramebuffer,
}

impl Painter {
    /// The loader has made the context, to see whether there can be one.
    pub(super) fn new() -> Result<Self, JsValue> {
        let element: HtmlCanvasElement = element("game");
        let gl = element.get_context("webgl2")?.ok_or("there is no WebGL2")?.unchecked_into();
        let was_lost = Rc::<Cell<bool>>::default();
        let flag = Rc::clone(&was_lost);
        on(&element, "webglcontextrestored", move |_: &Event| flag.set(true));
        Ok(Self { element, gl, resources: None, was_lost })
    }

    pub(super) fn paint(&mut self, canvas: &Canvas) {
        let Self { element, gl, resources, was_lost } = self;
        if was_lost.take() || resources.is_none() {
            *resources = Resources::new(gl);
        }
        let Some(Resources { triangles, scaling, atlas, canvas: picture, onto_canvas }) = resources else {
            return;
        };
        let wanted = canvas.atlas();
        if let Some((_, old)) = atlas.take_if(|(generation, _)| *generation != wanted.generation) {
            gl.delete_texture(Some(&old));
        }
        if atlas.is_none() {
            *atlas = upload(gl, &wanted).map(|texture| (wanted.generation, texture));
        }
        let Some((_, atlas)) = atlas else { return };

        gl.bind_framebuffer(Gl::FRAMEBUFFER, Some(onto_canvas));
        gl.viewport(0, 0, Canvas::WIDTH, Canvas::HEIGHT);
        gl.clear(Gl::COLOR_BUFFER_BIT);
        gl.enable(Gl::BLEND);
        gl.use_program(Some(triangles));
        gl.bind_texture(Gl::TEXTURE_2D, Some(atlas));
        gl.buffer_data_with_u8_array(
            Gl::ARRAY_BUFFER,
            bytemuck::cast_slice(canvas.vertices()),
            Gl::STREAM_DRAW,
        );
        let indices = bytemuck::cast_slice(canvas.indices());
        gl.buffer_data_with_u8_array(Gl::ELEMENT_ARRAY_BUFFER, indices, Gl::STREAM_DRAW);
        gl.draw_elements_with_i32(Gl::TRIANGLES, canvas.indices().len() as i32, Gl::UNSIGNED_INT, 0);

        let area = element.get_bounding_client_rect();
        let [width, height] =
            [area.width(), area.height()].map(|side| (side * window().device_pixel_ratio()).round() as u32);
        if (element.width(), element.height()) != (width, height) {
            element.set_width(width);
            element.set_height(height);
        }
        gl.bind_framebuffer(Gl::FRAMEBUFFER, None);
        gl.viewport(0, 0, width as i32, height as i32);
        gl.disable(Gl::BLEND);
        gl.use_program(Some(scaling));
        gl.bind_texture(Gl::TEXTURE_2D, Some(picture));
        gl.draw_arrays(Gl::TRIANGLES, 0, 3);
    }
}

impl Resources {
    /// There are none while the context is lost.
    fn new(gl: &Gl) -> Option<Self> {
        let (triangles, scaling) = (program(gl, "TRIANGLES")?, program(gl, "SCALING")?);
        // It holds sRGB values without saying so, which makes the graphics card blend them as they are.
        let canvas = texture(gl, Gl::RGBA8, Gl::LINEAR, [Canvas::WIDTH, Canvas::HEIGHT], None)?;
        let onto_canvas = gl.create_framebuffer()?;
        gl.bind_framebuffer(Gl::FRAMEBUFFER, Some(&onto_canvas));
        gl.framebuffer_texture_2d(Gl::FRAMEBUFFER, Gl::COLOR_ATTACHMENT0, Gl::TEXTURE_2D, Some(&canvas), 0);
        gl.blend_func(Gl::SRC_ALPHA, Gl::ONE_MINUS_SRC_ALPHA);
        for target in [Gl::ARRAY_BUFFER, Gl::ELEMENT_ARRAY_BUFFER] {
            gl.bind_buffer(target, Some(&gl.create_buffer()?));
        }
        let attributes = [
            (2, Gl::FLOAT, offset_of!(Vertex, position)),
            (2, Gl::FLOAT, offset_of!(Vertex, uv)),
            (4, Gl::UNSIGNED_BYTE, offset_of!(Vertex, colour)),
        ];
        for (location, (count, kind, offset)) in (0..).zip(attributes) {
            let (is_normalised, stride) = (kind == Gl::UNSIGNED_BYTE, size_of::<Vertex>() as i32);
            gl.vertex_attrib_pointer_with_i32(location, count, kind, is_normalised, stride, offset as i32);
            gl.enable_vertex_attrib_array(location);
        }
        Some(Self { triangles, scaling, atlas: None, canvas, onto_canvas })
    }
}

fn upload(gl: &Gl, atlas: &Atlas) -> Option<WebGlTexture> {
    texture(gl, Gl::SRGB8_ALPHA8, Gl::NEAREST, [atlas.width as i32, atlas.height as i32], Some(&atlas.rgba))
}

/// The two shaders of `painter.glsl` that have one name.
fn program(gl: &Gl, name: &str) -> Option<WebGlProgram> {
    let program = gl.create_program()?;
    for (kind, stage) in [(Gl::VERTEX_SHADER, "VERTEX"), (Gl::FRAGMENT_SHADER, "FRAGMENT")] {
        let shader = gl.create_shader(kind)?;
        gl.shader_source(&shader, &format!("#version 300 es\n#define {name}_{stage}\n{SHADERS}"));
        gl.compile_shader(&shader);
        gl.attach_shader(&program, &shader);
    }
    gl.link_program(&program);
    Some(program)
}

fn texture(
    gl: &Gl,
    format: u32,
    filter: u32,
    [width, height]: [i32; 2],
    rgba: Option<&[u8]>,
) -> Option<WebGlTexture> {
    let texture = gl.create_texture()?;
    gl.bind_texture(Gl::TEXTURE_2D, Some(&texture));
    for (parameter, value) in [
        (Gl::TEXTURE_MIN_FILTER, filter),
        (Gl::TEXTURE_MAG_FILTER, filter),
        (Gl::TEXTURE_WRAP_S, Gl::CLAMP_TO_EDGE),
        (Gl::TEXTURE_WRAP_T, Gl::CLAMP_TO_EDGE),
    ] {
        gl.tex_parameteri(Gl::TEXTURE_2D, parameter, value as i32);
    }
    let upload = Gl::tex_image_2d_with_i32_and_i32_and_i32_and_format_and_type_and_opt_u8_array;
    upload(gl, Gl::TEXTURE_2D, 0, format as i32, width, height, 0, Gl::RGBA, Gl::UNSIGNED_BYTE, rgba).ok()?;
    Some(texture)
}
