// Bends the picture along rings on the ground.

VARYING vec2 screen;

#ifdef VERTEX
layout(location = 0) in vec4 vertex_position;

void main() {
    screen = vertex_position.xy;
    gl_Position = vec4(screen, 0.0, 1.0);
}
#else
uniform sampler2D image;
uniform vec4 rings[4]; // x, y: centre; z: radius; w: the greatest shift
uniform int ring_count;
uniform vec2 stretch; // makes a ring on the ground round

void main() {
    vec2 source = screen;
    for (int i = 0; i < ring_count; ++i) {
        vec2 offset = (screen - rings[i].xy) * stretch;
        float dist = max(length(offset), 1e-4);
        float across = clamp((dist - rings[i].z) / (0.2 * rings[i].z + 0.02), -1.0, 1.0);
        source -= offset / dist / stretch * rings[i].w * sin(3.1415927 * across) * (1.0 - abs(across));
    }
    frag_color = vec4(texture(image, clamp(source * 0.5 + 0.5, 0.001, 0.999)).rgb, 1.0);
}
#endif
