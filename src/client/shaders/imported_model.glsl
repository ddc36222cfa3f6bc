// Draws instances of a textured, skinned mesh. Lighting and fog are computed per vertex.

VARYING vec4 uvs;          // x, y: colour; z, w: emission
VARYING vec4 albedo;       // w: opacity
VARYING vec4 light;        // w: glow
VARYING vec4 rim;          // w: fog amount
flat VARYING vec4 overlay; // w: tint amount

#ifdef VERTEX
layout(location = 0) in vec4 vertex_position; // w: glow
layout(location = 1) in vec4 normal;
layout(location = 2) in vec4 vertex_color;
layout(location = 3) in vec4 vertex_uvs;
layout(location = 4) in vec4 bones;
layout(location = 5) in vec4 weights;           // the heaviest first
layout(location = 6) in vec4 instance_position; // w: animation clock, in cycles
layout(location = 7) in vec4 instance_pose;     // x, y: facing; z: width; w: height
layout(location = 8) in vec4 tint;
layout(location = 9) in vec4 motion;  // x: swing scale; y: lean; z, w: screen-space offset
layout(location = 10) in vec4 frames; // x, y: the first bone of each of two frames; z: how much of the second

uniform highp sampler2D poses; // three rows of a matrix for each bone, and 512 bones across
uniform vec4 axis;             // w: 1 if the model slides along the axis instead of rotating
uniform vec4 whole_motion;     // x: swing; y: spin in radians per cycle; z: 1 if the swing grows with height
uniform vec4 model_tint;

mat3x4 pose_of(float bone) {
    ivec2 at = ivec2(3 * (int(bone) & 511), int(bone) >> 9);
    return mat3x4(texelFetch(poses, at, 0), texelFetch(poses, at + ivec2(1, 0), 0),
                  texelFetch(poses, at + ivec2(2, 0), 0));
}

mat3x4 weighted_pose(float bone, float weight) {
    return pose_of(frames.x + bone) * (weight - weight * frames.z) + pose_of(frames.y + bone) * (weight * frames.z);
}

void main() {
    mat3x4 rows = weighted_pose(bones.x, weights.x);
    if (weights.y > 0.0) rows += weighted_pose(bones.y, weights.y);
    if (weights.z > 0.0) rows += weighted_pose(bones.z, weights.z) + weighted_pose(bones.w, weights.w);
    vec3 posed = vec4(vertex_position.xyz, 1.0) * rows;
    mat3 cofactors = mat3(cross(rows[1].xyz, rows[2].xyz), cross(rows[2].xyz, rows[0].xyz),
                          cross(rows[0].xyz, rows[1].xyz));
    vec3 n = normal.xyz * cofactors * (dot(rows[0].xyz, cofactors[0]) < 0.0 ? -1.0 : 1.0);
    n /= max(max(abs(n.x), abs(n.y)), max(abs(n.z), 1e-30));
    n /= max(length(n), 0.5);

    float wave = sin(6.2831853 * instance_position.w) * whole_motion.x * motion.x *
                 mix(1.0, abs(posed.z), whole_motion.z);
    float angle = (wave + whole_motion.y * instance_position.w) * (1.0 - axis.w);
    float c = cos(angle);
    float s = sin(angle);
    vec3 local = rotate_about(axis.xyz, posed, c, s) + axis.xyz * wave * axis.w;
    local.x += local.z * motion.y;
    vec3 world = instance_position.xyz + rotate_to_facing(local * instance_pose.zzw, instance_pose.xy);
    n = rotate_to_facing(rotate_about(axis.xyz, n, c, s), instance_pose.xy);

    uvs = vertex_uvs;
    albedo = vec4(vertex_color.rgb * model_tint.rgb, vertex_color.a);
    light = vec4(light_on(n, world) * tint_gain(tint), vertex_position.w);
    rim = vec4(rim_light_on(n), fog_at(world.xy));
    overlay = vec4(tint.rgb, max(tint.w, 0.0));
    gl_Position = view_projection * vec4(world, 1.0);
    gl_Position.xy += motion.zw * gl_Position.w;
}
#else
uniform sampler2D color_texture;
uniform sampler2D emission_texture;
uniform vec2 surface;  // x: 1 if it has a colour texture; y: alpha cutoff
uniform vec4 emission; // w: 1 if it has a texture
uniform float glow_in_alpha;

void main() {
    vec4 base = albedo;
    if (surface.x > 0.0) base *= texture(color_texture, uvs.xy);
    vec3 emitted = emission.rgb;
    if (emission.w > 0.0) emitted *= texture(emission_texture, uvs.zw).rgb;
    if (base.a < surface.y) discard;

    // Squaring is close to converting from sRGB, in which light does not add.
    emitted *= emitted;
    vec3 color = sqrt(min(base.rgb * base.rgb + emitted, 1.0));
    float glow = max(max(emitted.r, emitted.g), max(emitted.b, light.w));
    color = mix(color * light.rgb + rim.rgb, color * 1.08, glow);
    frag_color = vec4(mix(mix(color, fog.rgb, rim.w * (1.0 - 0.6 * glow)), overlay.rgb, overlay.w),
                      mix(1.0, 0.5 + 0.5 * glow, glow_in_alpha));
}
#endif
