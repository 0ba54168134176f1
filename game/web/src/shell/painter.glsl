// The shaders of the desktop's painter.wgsl. One of them is compiled at a time, by defining its name.

precision highp float;

uniform sampler2D picture;

const vec2 CANVAS_SIZE = vec2(640.0, 360.0);

#if defined(TRIANGLES_VERTEX)

layout(location = 0) in vec2 position;
layout(location = 1) in vec2 corner_uv;
layout(location = 2) in vec4 srgb;
out vec2 uv;
out vec4 tint;

void main() {
    gl_Position = vec4((position / CANVAS_SIZE * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    uv = corner_uv;
    bvec3 is_dark = lessThanEqual(srgb.rgb, vec3(0.04045));
    tint = vec4(mix(pow((srgb.rgb + 0.055) / 1.055, vec3(2.4)), srgb.rgb / 12.92, is_dark), srgb.a);
}

#elif defined(TRIANGLES_FRAGMENT)

in vec2 uv;
in vec4 tint;
out vec4 colour;

// The art is made to be tinted in linear light and blended in sRGB.
void main() {
    vec4 linear = texture(picture, uv) * tint;
    bvec3 is_dark = lessThanEqual(linear.rgb, vec3(0.0031308));
    colour = vec4(mix(1.055 * pow(linear.rgb, vec3(1.0 / 2.4)) - 0.055, linear.rgb * 12.92, is_dark), linear.a);
}

#elif defined(SCALING_VERTEX)

out vec2 on_canvas;

// One triangle that covers the viewport.
void main() {
    vec2 share = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(share * 2.0 - 1.0, 0.0, 1.0);
    on_canvas = share * CANVAS_SIZE;
}

#elif defined(SCALING_FRAGMENT)

in vec2 on_canvas;
out vec4 colour;

// Sharp bilinear: only a pixel of the page that lies across two of the canvas's is a blend of them.
void main() {
    vec2 seam = round(on_canvas);
    vec2 across = clamp((on_canvas - seam) / fwidth(on_canvas), -0.5, 0.5);
    colour = vec4(texture(picture, (seam + across) / CANVAS_SIZE).rgb, 1.0);
}

#endif
