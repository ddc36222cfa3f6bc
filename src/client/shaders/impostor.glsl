// A picture of a model, standing in for it. The picture's alpha is 0 where it is empty, and from 0.5 up is its glow.

VARYING vec2 texel;
flat VARYING vec3 light;
flat VARYING vec4 veil; // the fog and the tint together, premultiplied

#ifdef VERTEX
layout(location = 0) in vec4 corner;
layout(location = 1) in vec4 source; // x, y: in the atlas; z, w: where the model stands
layout(location = 2) in vec4 tint;

uniform vec4 relight; // today's light over the light that the pictures were taken in

void main() {
    float mist = fog_at(source.zw);
    texel = source.xy;
    light = (relight.rgb + lantern_at(source.zw) * 0.6) * last_light(source.zw);
    veil = vec4(mix(fog.rgb * mist, tint.rgb, tint.w), 1.0 - (1.0 - mist) * (1.0 - tint.w));
    gl_Position = view_projection * vec4(corner.xyz, 1.0);
}
#else
uniform sampler2D atlas;

void main() {
    vec4 picture = texture(atlas, texel);
    if (picture.a < 0.25) discard;
    pixel = vec4(picture.rgb * mix(light, vec3(1.0), picture.a * 2.0 - 1.0) * (1.0 - veil.a) + veil.rgb, 1.0);
}
#endif
