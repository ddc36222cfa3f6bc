// Draws glows, shadows, rings and the sky, as quads with a premultiplied colour that fades from the centre.

VARYING vec3 spot;
VARYING vec4 color;

#ifdef VERTEX
layout(location = 0) in vec4 vertex_position;
layout(location = 1) in vec4 shape; // x, y: offset from the centre, 1 at the edge; z: edge hardness
layout(location = 2) in vec4 vertex_color;

uniform float opacity;
uniform vec4 recolor;

void main() {
    spot = shape.xyz;
    color = vec4(vertex_color.rgb * (1.0 - recolor.a) + recolor.rgb * dot(vertex_color.rgb, vec3(0.4)),
                 vertex_color.a) * opacity;
    gl_Position = view_projection * vec4(vertex_position.xyz, 1.0);
}
#else
void main() {
    float coverage = clamp((1.0 - dot(spot.xy, spot.xy)) * spot.z, 0.0, 1.0);
    frag_color = color * (coverage * coverage);
}
#endif
