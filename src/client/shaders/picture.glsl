// Draws part of a picture: a sprite's frame, or a tile.

VARYING vec2 pixel;
flat VARYING vec4 limits;  // the centres of the area's first and last pixels
flat VARYING vec4 light;   // w: opacity
flat VARYING vec4 overlay; // fog and tint combined, premultiplied

#ifdef VERTEX
layout(location = 0) in vec4 vertex_position; // w: opacity
layout(location = 1) in vec4 source;
layout(location = 2) in vec4 area;
layout(location = 3) in vec4 tint;

uniform vec4 relight;

void main() {
    float fog_amount = fog_at(vertex_position.xy);
    pixel = source.xy;
    limits = area + vec4(0.5, 0.5, -0.5, -0.5);
    light = vec4((relight.rgb + lantern_at(vertex_position.xy) * 0.6) * umbra_light_at(vertex_position.xy),
                 vertex_position.w);
    light.rgb *= tint_gain(tint);
    overlay = overlay_of(tint, fog_amount);
    gl_Position = view_projection * vec4(vertex_position.xyz, 1.0);
}
#else
uniform sampler2D picture;
uniform vec4 pixel_size;   // z: 1 if the picture is smooth
uniform vec4 picture_tint; // w: the alpha that a cut-out writes, or 0 to blend

void main() {
    // Pixels are blended only across the one screen pixel at their edge, so they stay sharp and even at any zoom.
    vec2 edge = floor(pixel + 0.5);
    vec2 sharp = edge + clamp((pixel - edge) / clamp(fwidth(pixel), 1e-4, 1.0), -0.5, 0.5);
    vec4 image = texture(picture, clamp(mix(sharp, pixel, pixel_size.z), limits.xy, limits.zw) * pixel_size.xy);
    vec3 color = image.rgb * picture_tint.rgb * light.rgb * (1.0 - overlay.a) + overlay.rgb;
    if (picture_tint.w == 0.0) {
        frag_color = vec4(color, 1.0) * image.a * light.w;
    } else {
        if (image.a < 0.5) discard;
        frag_color = vec4(color, picture_tint.w);
    }
}
#endif
