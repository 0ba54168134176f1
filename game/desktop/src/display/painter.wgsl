// Nothing here may branch on a uniform, as Bevy's own shaders do: Mesa 22's software Vulkan then compiles
// the shader again for every frame, and frees none of the copies.

@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var picture_sampler: sampler;

const CANVAS_SIZE = vec2(640.0, 360.0);

fn to_linear(srgb: vec3f) -> vec3f {
    return select(pow((srgb + 0.055) / 1.055, vec3(2.4)), srgb / 12.92, srgb <= vec3(0.04045));
}

fn to_srgb(linear: vec3f) -> vec3f {
    return select(1.055 * pow(linear, vec3(1.0 / 2.4)) - 0.055, linear * 12.92, linear <= vec3(0.0031308));
}

fn to_clip(share: vec2f) -> vec4f {
    return vec4(share.x * 2.0 - 1.0, 1.0 - share.y * 2.0, 0.0, 1.0);
}

struct Corner {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
    @location(1) tint: vec4f,
}

@vertex
fn triangles_vertex(@location(0) position: vec2f, @location(1) uv: vec2f, @location(2) tint: vec4f) -> Corner {
    return Corner(to_clip(position / CANVAS_SIZE), uv, vec4(to_linear(tint.rgb), tint.a));
}

// The art is made to be tinted in linear light and blended in sRGB.
@fragment
fn triangles_fragment(corner: Corner) -> @location(0) vec4f {
    let colour = textureSample(picture, picture_sampler, corner.uv) * corner.tint;
    return vec4(to_srgb(colour.rgb), colour.a);
}

struct Place {
    @builtin(position) position: vec4f,
    @location(0) on_canvas: vec2f,
}

// One triangle that covers the viewport.
@vertex
fn scaling_vertex(@builtin(vertex_index) index: u32) -> Place {
    let share = vec2(f32(index & 1u), f32(index >> 1u)) * 2.0;
    return Place(to_clip(share), share * CANVAS_SIZE);
}

// Sharp bilinear: only a pixel of the window that lies across two of the canvas's is a blend of them.
@fragment
fn scaling_fragment(place: Place) -> @location(0) vec4f {
    let seam = round(place.on_canvas);
    let across = clamp((place.on_canvas - seam) / fwidth(place.on_canvas), vec2(-0.5), vec2(0.5));
    return vec4(to_linear(textureSample(picture, picture_sampler, (seam + across) / CANVAS_SIZE).rgb), 1.0);
}
