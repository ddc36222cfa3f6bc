// Prefixed to every shader. Keep all shaders within GLSL ES 3.00.

#ifdef VERTEX
#define VARYING out
#else
#define VARYING in
out vec4 frag_color;
#endif

uniform mat4 view_projection;
uniform vec4 toward_eye;
uniform vec4 toward_sun;
uniform vec4 sun; // w: darkness
uniform vec4 ambient;
uniform vec4 fog;
uniform vec4 fog_range; // x, y: centre; z: start distance; w: 1 / depth
uniform vec4 lantern;   // x, y, z: position; w: 1 / range squared
uniform vec4 lantern_color;
uniform int point_light_count;
uniform vec4 point_lights[3]; // x, y: position; z: 1 / range squared
uniform vec4 point_light_colors[3];
uniform vec4 umbra; // the moon's shadow. x, y: direction that it comes from; z: distance to its edge; w: strength

// Returns a light multiplier: brighter ahead of the edge of the moon's shadow, and darker behind it. A
// negative strength makes it the edge of the returning light.
float umbra_light_at(vec2 point) {
    float behind = smoothstep(-2.0, 2.0, dot(point - fog_range.xy, umbra.xy) - umbra.z);
    return 1.0 + (umbra.w > 0.0 ? umbra.w * (0.3 - 0.95 * behind) : umbra.w * (0.5 - 0.75 * behind));
}

float fog_at(vec2 point) {
    float depth = clamp((distance(point, fog_range.xy) - fog_range.z) * fog_range.w, 0.0, 1.0);
    return depth * (2.0 - depth);
}

vec3 point_lights_at(vec2 point) {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < point_light_count; ++i) {
        vec2 offset = point - point_lights[i].xy;
        float falloff = max(1.0 - dot(offset, offset) * point_lights[i].z, 0.0);
        sum += point_light_colors[i].rgb * falloff * falloff;
    }
    return sum;
}

// A tint covers a body by its w. With a negative w it multiplies the body's colours instead, which keeps its shape.
vec3 tint_gain(vec4 tint) { return mix(vec3(1.0), tint.rgb, max(-tint.w, 0.0)); }

// Returns fog and a tint combined, premultiplied. A gain also lifts black a little.
vec4 overlay_of(vec4 tint, float fog_amount) {
    float cover = max(tint.w, 0.0);
    return vec4(mix(fog.rgb * fog_amount, tint.rgb, cover) + 0.07 * max(tint_gain(tint) - 1.0, 0.0),
                1.0 - (1.0 - fog_amount) * (1.0 - cover));
}

vec3 lantern_at(vec2 point) {
    vec2 offset = point - lantern.xy;
    float falloff = max(1.0 - dot(offset, offset) * lantern.w, 0.0);
    return lantern_color.rgb * falloff * falloff * falloff;
}
