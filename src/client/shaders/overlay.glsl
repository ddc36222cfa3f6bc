// Draws Dear ImGui's triangles: the canvas, and the workshop's panels.

VARYING vec2 uv;
VARYING vec4 color;

#ifdef VERTEX
layout(location = 0) in vec2 vertex_position; // from the top left of the window
layout(location = 1) in vec2 vertex_uv;
layout(location = 2) in vec4 vertex_color;
uniform vec2 window_size;

void main() {
    uv = vertex_uv;
    color = vertex_color;
    gl_Position = vec4((2.0 * vertex_position / window_size - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
#else
uniform sampler2D image;

void main() {
    vec4 tinted = color * texture(image, uv);
    frag_color = vec4(tinted.rgb * tinted.a, tinted.a);
}
#endif
