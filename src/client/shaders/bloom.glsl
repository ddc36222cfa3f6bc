// Bloom: first what is bright in the picture, and then that spread over its smaller copies and added back.

VARYING vec2 texel;

#ifdef VERTEX
layout(location = 0) in vec4 corner;

void main() {
    texel = corner.xy * 0.5 + 0.5;
    gl_Position = vec4(corner.xy, 0.0, 1.0);
}
#else
uniform sampler2D picture;
uniform float threshold;
uniform float strength; // 0 for the first pass

void main() {
    if (strength == 0.0) {
        vec3 color = texture(picture, texel).rgb;
        pixel = vec4(color * smoothstep(threshold, threshold + 0.25, max(color.r, max(color.g, color.b))), 1.0);
        return;
    }
    vec3 sum = vec3(0.0);
    for (int level = 1; level <= 4; ++level) {
        vec2 reach = exp2(float(level)) / vec2(textureSize(picture, 0));
        for (int i = 0; i < 4; ++i) sum += textureLod(picture, texel + (vec2(i & 1, i >> 1) - 0.5) * reach * 1.5, float(level)).rgb;
    }
    pixel = vec4(sum * strength / 16.0, 0.0);
}
#endif
