// Draws a distant enemy as one point sprite, and selects its image from the impostor atlas.

flat VARYING vec4 cell; // x, y: centre of its image in the atlas; z, w: that image's size
flat VARYING vec3 light;
flat VARYING vec4 overlay; // fog and tint combined, premultiplied

#ifdef VERTEX
#ifdef DISTANT
layout(location = 0) in vec4 point; // x, y: on the ground; z: its facing, as two bytes; w: its model's atlas row
uniform vec4 bounds[32];            // by atlas row: the centre of the image above the ground; w: its width in metres
uniform vec4 tint;
#else
layout(location = 0) in vec4 instance_position; // centre; w: width in metres
layout(location = 1) in vec4 instance_pose;     // x, y: facing; z: animation clock, in cycles; w: its model's atlas row
layout(location = 2) in vec4 tint;
#endif

uniform vec4 relight;
uniform vec4 eye;          // w: size in pixels of 1 m at a distance of 1 m
uniform vec2 atlas_layout; // x: angles; y: animation frames
uniform vec4 cells[32];    // by atlas row: the value of `cell` for its first image

void main() {
#ifdef DISTANT
    vec4 instance_position = vec4(point.xy, 0.0, 0.0) + bounds[int(point.w)];
    vec4 instance_pose = vec4(mod(point.z, 256.0) - 128.0, floor(point.z / 256.0) - 128.0, 0.0, point.w);
#endif
    vec2 ahead = instance_position.xy - eye.xy;
    float bearing = atan(dot(instance_pose.xy, ahead), instance_pose.x * ahead.y - instance_pose.y * ahead.x);
    vec2 image = floor(fract(vec2(bearing / 6.2831853 + 0.5 / atlas_layout.x, instance_pose.z)) * atlas_layout);
    cell = cells[int(instance_pose.w)];
    cell.x += (image.y * atlas_layout.x + image.x) / (atlas_layout.x * atlas_layout.y);

    float fog_amount = fog_at(instance_position.xy);
    light = (relight.rgb + lantern_at(instance_position.xy) * 0.6 + point_lights_at(instance_position.xy)) *
            umbra_light_at(instance_position.xy) * tint_gain(tint);
    overlay = overlay_of(tint, fog_amount);
    gl_Position = view_projection * vec4(instance_position.xyz, 1.0);
    gl_PointSize = max(instance_position.w * eye.w / gl_Position.w, 1.0);
}
#else
uniform sampler2D atlas;

void main() {
    vec4 image = texture(atlas, cell.xy + vec2(gl_PointCoord.x - 0.5, 0.5 - gl_PointCoord.y) * cell.zw);
    if (image.a < 0.25) discard;
    frag_color = vec4(image.rgb * mix(light, vec3(1.0), image.a * 2.0 - 1.0) * (1.0 - overlay.a) + overlay.rgb, 1.0);
}
#endif
