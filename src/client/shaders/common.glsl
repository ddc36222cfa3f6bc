// Comes before every shader. Keep them all within GLSL ES 3.00.

#ifdef VERTEX
#define VARYING out
#else
#define VARYING in
out vec4 pixel;
#endif

uniform mat4 view_projection;
uniform vec4 toward_eye;
uniform vec4 toward_sun;
uniform vec4 sun;          // w: how dark the day is
uniform vec4 shade;
uniform vec4 fog;
uniform vec4 fog_reach;    // x, y: its centre; z: where it starts; w: 1 / its depth
uniform vec4 lantern;      // x, y, z: where it is; w: 1 / its reach squared
uniform vec4 lantern_color;
uniform vec4 umbra;        // x, y: the way that the moon's shadow comes from; z: how far off its edge is; w: its strength

// The last of the sun lingers ahead of that edge, and behind it the ground is at its darkest.
float last_light(vec2 point) {
    return 1.0 + umbra.w * (0.25 - 0.7 * smoothstep(-3.0, 3.0, dot(point - fog_reach.xy, umbra.xy) - umbra.z));
}

float fog_at(vec2 point) {
    float depth = clamp((distance(point, fog_reach.xy) - fog_reach.z) * fog_reach.w, 0.0, 1.0);
    return depth * (2.0 - depth);
}

vec3 lantern_at(vec2 point) {
    vec2 offset = point - lantern.xy;
    float left = max(1.0 - dot(offset, offset) * lantern.w, 0.0);
    return lantern_color.rgb * left * left * left;
}
