// Bloom. The first pass extracts bright pixels. The second blurs them through the mipmaps and adds them back.

VARYING vec2 uv;

#ifdef VERTEX
layout(location = 0) in vec4 vertex_position;

void main() {
    uv = vertex_position.xy * 0.5 + 0.5;
    gl_Position = vec4(vertex_position.xy, 0.0, 1.0);
}
#else
uniform sampler2D image;
uniform float threshold;
uniform float strength; // 0 for the first pass

void main() {
    if (strength == 0.0) {
        vec3 color = texture(image, uv).rgb;
        frag_color = vec4(color * smoothstep(threshold, threshold + 0.25, max(color.r, max(color.g, color.b))), 1.0);
        return;
    }
    vec3 sum = vec3(0.0);
    for (int level = 1; level <= 4; ++level) {
        vec2 spread = exp2(float(level)) / vec2(textureSize(image, 0));
        for (int i = 0; i < 4; ++i)
            sum += textureLod(image, uv + (vec2(i & 1, i >> 1) - 0.5) * spread * 1.5, float(level)).rgb;
    }
    frag_color = vec4(sum * strength / 16.0, 0.0);
}
#endif
