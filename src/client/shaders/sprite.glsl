// Glows, shadows, rings and the sky: quads with a premultiplied colour that fades from their middle.

VARYING vec3 spot;
VARYING vec4 color;

#ifdef VERTEX
layout(location = 0) in vec4 corner;
layout(location = 1) in vec4 shape; // x, y: from the middle, 1 at the rim; z: how hard the rim is
layout(location = 2) in vec4 paint;

uniform float opacity;
uniform vec4 wash;

void main() {
    spot = shape.xyz;
    color = vec4(paint.rgb * (1.0 - wash.a) + wash.rgb * dot(paint.rgb, vec3(0.4)), paint.a) * opacity;
    gl_Position = view_projection * vec4(corner.xyz, 1.0);
}
#else
void main() {
    float cover = clamp((1.0 - dot(spot.xy, spot.xy)) * spot.z, 0.0, 1.0);
    pixel = color * (cover * cover);
}
#endif
