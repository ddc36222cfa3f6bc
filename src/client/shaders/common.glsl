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
uniform vec4 umbra; // the moon's shadow. x, y: direction that it comes from; z: distance to its edge; w: strength

// Returns a light multiplier: brighter ahead of the edge of the moon's shadow, and darker behind it.
float umbra_light_at(vec2 point) {
    return 1.0 + umbra.w * (0.25 - 0.7 * smoothstep(-3.0, 3.0, dot(point - fog_range.xy, umbra.xy) - umbra.z));
}

float fog_at(vec2 point) {
    float depth = clamp((distance(point, fog_range.xy) - fog_range.z) * fog_range.w, 0.0, 1.0);
    return depth * (2.0 - depth);
}

vec3 lantern_at(vec2 point) {
    vec2 offset = point - lantern.xy;
    float falloff = max(1.0 - dot(offset, offset) * lantern.w, 0.0);
    return lantern_color.rgb * falloff * falloff * falloff;
}
