// The ground: a map of where things grow, given ragged edges by a small texture that repeats.

VARYING vec4 texels; // x, y: in the map; z, w: in the grain
VARYING vec4 glow;   // the light that casts no shadow; w: the fog
VARYING vec2 sky;    // x: the shadow bands; y: the last light
#ifdef SHADOWS
VARYING vec2 cast_at;
#endif

#ifdef VERTEX
layout(location = 0) in vec4 corner;

uniform vec2 centre;
uniform float map_scale;
uniform float grain_scale;
uniform float clock;
uniform vec4 cast_ground; // x, y: the middle of what `cast_shadows` covers; z: 1 / its side

void main() {
    vec2 world = centre + corner.xy;
    texels = vec4(1.0 - abs(1.0 - abs(world * map_scale + 0.5)), world * grain_scale); // mirrored beyond the map
    // Dusk soil is blue, so the lantern is made redder here for its pool to look warm.
    glow = vec4(shade.rgb * 0.86 + lantern_at(world) * vec3(1.4, 1.15, 0.3), fog_at(world));
    sky = vec2(dot(world, vec2(0.42, 0.3)) + 0.3 * sin(world.y * 0.6 - world.x * 0.4 + clock) + clock * 0.7, last_light(world));
#ifdef SHADOWS
    cast_at = (world - cast_ground.xy) * cast_ground.z + 0.5;
#endif
    gl_Position = view_projection * vec4(world, 0.0, 1.0);
}
#else
uniform sampler2D map;   // r: path; g: patch, or water; b: tone, and 0 for rock; a: sunlight
uniform sampler2D grain; // r: ragged edges; g: strokes; b: dapples; a: flagstones
uniform sampler2D known; // r: how far the fog of war has lifted
uniform sampler2D cast_shadows; // a: 0.5 or more where a creature stands in the way of the light
uniform float known_scale;
uniform vec4 grass;
uniform vec4 patch_color;
uniform vec4 path;
uniform vec4 water;
uniform float bands;

void main() {
    vec4 here = texture(map, texels.xy);
    vec4 fine = texture(grain, texels.zw);
    vec3 edge = clamp((here.rgb + (fine.r - 0.5) * 0.5 - 0.5) * vec3(14.0, 9.0, 12.0) + 0.5, 0.0, 1.0);
    vec3 soil = mix(grass.rgb * mix(vec3(0.9, 0.95, 0.98), vec3(1.07, 1.04, 0.95), edge.b), patch_color.rgb, edge.g * 0.72);
    float wear = 0.74 + 0.14 * fine.g + 0.2 * here.r;
#ifdef PAVING
    wear = 0.5 + 0.1 * fine.g + 0.34 * fine.a + 0.16 * here.b;
#endif
    soil = mix(soil * (0.76 + 0.3 * fine.g + 0.18 * here.b), path.rgb * wear, edge.r);
    float dapple = fine.b * clamp(2.6 - 6.0 * here.b, 0.0, 1.0);
    float mist = glow.w;
#ifdef WATER
    float glint = clamp(abs(fract(sky.x * 0.6 + fine.r * 2.5) - 0.5) * 9.0 - 3.7, 0.0, 1.0);
    soil = mix(soil, water.rgb * (1.32 - 0.4 * here.g + 0.1 * here.b + 0.13 * glint), edge.g);
#endif
#ifdef UNDERGROUND
    mist = max(mist, 1.0 - min(here.b * 4.0, 1.0));
    float sunlight = here.a;
#else
    float sunlight = (here.a + dapple * 0.75) * (1.0 - bands * abs(fract(sky.x) - 0.5));
#endif
#ifdef SHADOWS
    float covered = 0.0;
    for (int i = 0; i < 4; ++i) covered += min(texture(cast_shadows, cast_at + (vec2(i & 1, i >> 1) - 0.5) * 0.0012).a * 2.0, 1.0) / 4.0;
    sunlight *= 1.0 - covered;
    soil *= 1.0 - 0.16 * covered;
#endif
#ifdef FOG_OF_WAR
    mist = max(mist, 1.0 - texture(known, (texels.xy - 0.5) * known_scale + 0.5).r);
#endif
    pixel = vec4(mix(soil * (glow.rgb + sun.rgb * 0.66 * sunlight) * sky.y, fog.rgb, mist), 1.0);
}
#endif
