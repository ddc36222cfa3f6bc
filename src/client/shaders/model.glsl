// Draws instanced models, flat-shaded. Animation, lighting and fog are computed per vertex.

flat VARYING vec4 color;

#ifdef VERTEX
layout(location = 0) in vec4 vertex_position;   // w: phase in the animation cycle
layout(location = 1) in vec4 normal;            // w: spin in radians per cycle
layout(location = 2) in vec4 albedo;            // w: glow, or -1 - glow if it takes the player's colour
layout(location = 3) in vec4 pivot;             // w: swing amplitude in radians
layout(location = 4) in vec4 axis;              // w: 1 if the part slides along the axis instead of rotating
layout(location = 5) in vec4 instance_position; // w: animation clock, in cycles
layout(location = 6) in vec4 instance_pose;     // x, y: facing; z: width; w: height
layout(location = 7) in vec4 tint;              // w: tint amount
layout(location = 8) in vec4 motion;            // x: swing scale; y: lean; z, w: screen-space offset

uniform float glow_in_alpha;
uniform vec4 player_color; // w: 1 to use it

void main() {
    float wave = sin(6.2831853 * (instance_position.w + vertex_position.w)) * pivot.w * motion.x;
    float angle = (wave + normal.w * instance_position.w) * (1.0 - axis.w);
    float c = cos(angle);
    float s = sin(angle);
    vec3 local = pivot.xyz + rotate_about(axis.xyz, vertex_position.xyz - pivot.xyz, c, s) + axis.xyz * wave * axis.w;
    local.x += local.z * motion.y;
    vec3 world = instance_position.xyz + rotate_to_facing(local * instance_pose.zzw, instance_pose.xy);
    vec3 n = rotate_to_facing(rotate_about(axis.xyz, normal.xyz, c, s), instance_pose.xy);

    float glow = albedo.w < 0.0 ? -1.0 - albedo.w : albedo.w;
    vec3 own = player_color.rgb * (0.35 + 0.75 * max(albedo.r, max(albedo.g, albedo.b)));
    vec3 base = mix(albedo.rgb, own, albedo.w < 0.0 ? player_color.w : 0.0);
    vec3 lit = mix((base * light_on(n, world) + rim_light_on(n)) * tint_gain(tint), base * 1.08, glow);
    vec4 overlay = overlay_of(tint, fog_at(world.xy) * (1.0 - 0.6 * glow));
    color = vec4(lit * (1.0 - overlay.a) + overlay.rgb, mix(1.0, 0.5 + 0.5 * glow, glow_in_alpha));
    gl_Position = view_projection * vec4(world, 1.0);
    gl_Position.xy += motion.zw * gl_Position.w;
}
#else
void main() { frag_color = color; }
#endif
