// Instanced models: moved, lit and fogged per vertex, and shaded flat.

flat VARYING vec4 color;

#ifdef VERTEX
layout(location = 0) in vec4 corner; // w: its place in the cycle
layout(location = 1) in vec4 normal; // w: radians that it spins in a cycle
layout(location = 2) in vec4 paint;  // w: glow
layout(location = 3) in vec4 pivot;  // w: radians that it swings each way
layout(location = 4) in vec4 axis;   // w: 1 if it slides along the axis and does not turn
layout(location = 5) in vec4 place;  // w: the clock, in cycles
layout(location = 6) in vec4 stance; // x, y: facing; z: width; w: height
layout(location = 7) in vec4 tint;   // w: how much of it
layout(location = 8) in vec4 motion; // x: how fully parts swing; y: lean; z, w: a shift across the screen

uniform float glow_in_alpha;

vec3 turned(vec3 v, float c, float s) { return v * c + cross(axis.xyz, v) * s + axis.xyz * dot(axis.xyz, v) * (1.0 - c); }

vec3 faced(vec3 v) { return vec3(v.x * stance.x - v.y * stance.y, v.x * stance.y + v.y * stance.x, v.z); }

void main() {
    float wave = sin(6.2831853 * (place.w + corner.w)) * pivot.w * motion.x;
    float angle = (wave + normal.w * place.w) * (1.0 - axis.w);
    float c = cos(angle);
    float s = sin(angle);
    vec3 local = pivot.xyz + turned(corner.xyz - pivot.xyz, c, s) + axis.xyz * wave * axis.w;
    local.x += local.z * motion.y;
    vec3 world = place.xyz + faced(local * stance.zzw);
    vec3 n = faced(turned(normal.xyz, c, s));

    float facing = max(dot(n, toward_eye.xyz), 0.0);
    float sunward = dot(n, toward_sun.xyz);
    float rim = (1.0 - facing) * (1.0 - facing) * clamp(sunward + 0.6, 0.0, 1.0);
    vec3 to_lantern = lantern.xyz - world; // which may be zero, and then cannot be normalised
    vec3 light = shade.rgb * (0.62 + 0.5 * facing + 0.14 * n.z) + sun.rgb * 0.72 * clamp(sunward * 0.85 + 0.25, 0.0, 1.0) +
                 lantern_at(world.xy) * (0.45 + 0.4 * max(dot(n, to_lantern) / max(length(to_lantern), 1e-4), 0.0));
    vec3 lit = mix(paint.rgb * light * last_light(world.xy) + sun.rgb * rim * (0.14 + 0.3 * sun.w), paint.rgb * 1.08, paint.w);

    color = vec4(mix(mix(lit, fog.rgb, fog_at(world.xy) * (1.0 - 0.6 * paint.w)), tint.rgb, tint.w), mix(1.0, 0.5 + 0.5 * paint.w, glow_in_alpha));
    gl_Position = view_projection * vec4(world, 1.0);
    gl_Position.xy += motion.zw * gl_Position.w;
}
#else
void main() { pixel = color; }
#endif
