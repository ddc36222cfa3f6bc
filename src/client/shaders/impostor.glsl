// Draws a pre-rendered image of a model. The image's alpha is 0 where it is empty, and encodes glow from 0.5 up.

VARYING vec2 uv;
flat VARYING vec3 light;
flat VARYING vec4 overlay; // fog and tint combined, premultiplied

#ifdef VERTEX
layout(location = 0) in vec4 vertex_position;
layout(location = 1) in vec4 source; // x, y: atlas coordinates; z, w: the model's ground position
layout(location = 2) in vec4 tint;

uniform vec4 relight; // the current light divided by the light used for baking

void main() {
    float fog_amount = fog_at(source.zw);
    uv = source.xy;
    light = (relight.rgb + lantern_at(source.zw) * 0.6 + point_lights_at(source.zw)) * umbra_light_at(source.zw) *
            tint_gain(tint);
    overlay = overlay_of(tint, fog_amount);
    gl_Position = view_projection * vec4(vertex_position.xyz, 1.0);
}
#else
uniform sampler2D atlas;

void main() {
    vec4 image = texture(atlas, uv);
    if (image.a < 0.25) discard;
    frag_color = vec4(image.rgb * mix(light, vec3(1.0), image.a * 2.0 - 1.0) * (1.0 - overlay.a) + overlay.rgb, 1.0);
}
#endif
