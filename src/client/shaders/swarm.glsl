// A far creature as one point, which finds its own picture among the impostors'.

flat VARYING vec4 cell; // x, y: the middle of its picture in the atlas; z, w: that picture's size
flat VARYING vec3 light;
flat VARYING vec4 veil; // the fog and the tint together, premultiplied

#ifdef VERTEX
layout(location = 0) in vec4 place;  // its middle; w: metres across
layout(location = 1) in vec4 stance; // x, y: facing; z: the clock, in cycles; w: its model's row
layout(location = 2) in vec4 tint;

uniform vec4 relight;
uniform vec4 eye;       // w: pixels across, of a metre that is a metre away
uniform vec2 pictures;  // x: turns; y: frames
uniform vec4 cells[32]; // by row: as `cell`, for its first picture

void main() {
    vec2 ahead = place.xy - eye.xy;
    float bearing = atan(dot(stance.xy, ahead), stance.x * ahead.y - stance.y * ahead.x);
    vec2 picture = floor(fract(vec2(bearing / 6.2831853 + 0.5 / pictures.x, stance.z)) * pictures);
    cell = cells[int(stance.w)];
    cell.x += (picture.y * pictures.x + picture.x) / (pictures.x * pictures.y);

    float mist = fog_at(place.xy);
    light = (relight.rgb + lantern_at(place.xy) * 0.6) * last_light(place.xy);
    veil = vec4(mix(fog.rgb * mist, tint.rgb, tint.w), 1.0 - (1.0 - mist) * (1.0 - tint.w));
    gl_Position = view_projection * vec4(place.xyz, 1.0);
    gl_PointSize = place.w * eye.w / gl_Position.w;
}
#else
uniform sampler2D atlas;

void main() {
    vec4 picture = texture(atlas, cell.xy + vec2(gl_PointCoord.x - 0.5, 0.5 - gl_PointCoord.y) * cell.zw);
    if (picture.a < 0.25) discard;
    pixel = vec4(picture.rgb * mix(light, vec3(1.0), picture.a * 2.0 - 1.0) * (1.0 - veil.a) + veil.rgb, 1.0);
}
#endif
