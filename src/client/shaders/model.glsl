// Draws instanced models, flat-shaded. Animation, lighting and fog are computed per vertex.

flat VARYING vec4 color;

#ifdef VERTEX
layout(location = 0) in vec4 vertex_position;   // w: phase in the animation cycle
layout(location = 1) in vec4 normal;            // w: spin in radians per cycle
layout(location = 2) in vec4 albedo;            // w: glow
layout(location = 3) in vec4 pivot;             // w: swing amplitude in radians
layout(location = 4) in vec4 axis;              // w: 1 if the part slides along the axis instead of rotating
layout(location = 5) in vec4 instance_position; // w: animation clock, in cycles
layout(location = 6) in vec4 instance_pose;     // x, y: facing; z: width; w: height
layout(location = 7) in vec4 tint;              // w: tint amount
layout(location = 8) in vec4 motion;            // x: swing scale; y: lean; z, w: screen-space offset

uniform float glow_in_alpha;

vec3 rotate_about_axis(vec3 v, float c, float s) {
    return v * c + cross(axis.xyz, v) * s + axis.xyz * dot(axis.xyz, v) * (1.0 - c);
}

vec3 rotate_to_facing(vec3 v) {
    return vec3(v.x * instance_pose.x - v.y * instance_pose.y,
                v.x * instance_pose.y + v.y * instance_pose.x, v.z);
}

void main() {
    float wave = sin(6.2831853 * (instance_position.w + vertex_position.w)) * pivot.w * motion.x;
    float angle = (wave + normal.w * instance_position.w) * (1.0 - axis.w);
    float c = cos(angle);
    float s = sin(angle);
    vec3 local = pivot.xyz + rotate_about_axis(vertex_position.xyz - pivot.xyz, c, s) + axis.xyz * wave * axis.w;
    local.x += local.z * motion.y;
    vec3 world = instance_position.xyz + rotate_to_facing(local * instance_pose.zzw);
    vec3 n = rotate_to_facing(rotate_about_axis(normal.xyz, c, s));

    float facing = max(dot(n, toward_eye.xyz), 0.0);
    float sunward = dot(n, toward_sun.xyz);
    float rim = (1.0 - facing) * (1.0 - facing) * clamp(sunward + 0.6, 0.0, 1.0);
    vec3 to_lantern = lantern.xyz - world; // may be zero, so it cannot be normalised
    vec3 light = ambient.rgb * (0.62 + 0.5 * facing + 0.14 * n.z) +
                 sun.rgb * 0.72 * clamp(sunward * 0.85 + 0.25, 0.0, 1.0) +
                 lantern_at(world.xy) * (0.45 + 0.4 * max(dot(n, to_lantern) / max(length(to_lantern), 1e-4), 0.0));
    vec3 lit = mix(albedo.rgb * light * umbra_light_at(world.xy) + sun.rgb * rim * (0.14 + 0.3 * sun.w),
                   albedo.rgb * 1.08, albedo.w);

    color = vec4(mix(mix(lit, fog.rgb, fog_at(world.xy) * (1.0 - 0.6 * albedo.w)), tint.rgb, tint.w),
                 mix(1.0, 0.5 + 0.5 * albedo.w, glow_in_alpha));
    gl_Position = view_projection * vec4(world, 1.0);
    gl_Position.xy += motion.zw * gl_Position.w;
}
#else
void main() { frag_color = color; }
#endif
