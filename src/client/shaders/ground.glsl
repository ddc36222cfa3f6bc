// Draws the ground from the ground cover map. A small tiling detail texture roughens its edges.

VARYING vec4 uvs;           // x, y: ground cover map; z, w: detail texture
VARYING vec4 indirect;      // light that casts no shadow; w: fog amount
VARYING vec2 eclipse_light; // x: phase of the shadow bands; y: umbra light multiplier
#ifdef SHADOWS
VARYING vec2 shadow_uv;
#endif

#ifdef VERTEX
layout(location = 0) in vec4 vertex_position;

uniform vec2 centre;
uniform float map_scale;
uniform float detail_scale;
uniform float clock;
uniform vec4 shadow_area; // x, y: centre of the area that `shadow_map` covers; z: 1 / its side

void main() {
    vec2 world = centre + vertex_position.xy;
    uvs = vec4(1.0 - abs(1.0 - abs(world * map_scale + 0.5)), world * detail_scale); // mirrored beyond the map
    // The ground is blue at dusk, so the lantern is made redder here to keep its light warm.
    indirect = vec4(ambient.rgb * 0.86 + lantern_at(world) * vec3(1.4, 1.15, 0.3) + 1.4 * point_lights_at(world),
                    fog_at(world));
    eclipse_light = vec2(dot(world, vec2(0.42, 0.3)) + 0.3 * sin(world.y * 0.6 - world.x * 0.4 + clock) + clock * 0.7,
                         umbra_light_at(world));
#ifdef SHADOWS
    shadow_uv = (world - shadow_area.xy) * shadow_area.z + 0.5;
#endif
    gl_Position = view_projection * vec4(world, 0.0, 1.0);
}
#else
uniform sampler2D map;        // r: path; g: patch, or water; b: tone, and 0 for rock; a: sunlight
uniform sampler2D detail;     // r: edge noise; g: brush strokes; b: sun dapples; a: flagstones
uniform sampler2D explored;   // r: how explored the point is
uniform sampler2D shadow_map; // a: 0.5 or more where a model blocks the light
uniform float explored_scale;
uniform vec4 grass;
uniform vec4 patch_color;
uniform vec4 path;
uniform vec4 water;
uniform float bands;

void main() {
    vec4 cover = texture(map, uvs.xy);
    vec4 detail_sample = texture(detail, uvs.zw);
    vec3 edge = clamp((cover.rgb + (detail_sample.r - 0.5) * 0.5 - 0.5) * vec3(14.0, 9.0, 12.0) + 0.5, 0.0, 1.0);
    vec3 albedo = mix(grass.rgb * mix(vec3(0.9, 0.95, 0.98), vec3(1.07, 1.04, 0.95), edge.b),
                      patch_color.rgb, edge.g * 0.72);
    float path_tone = 0.74 + 0.14 * detail_sample.g + 0.2 * cover.r;
#ifdef PAVING
    path_tone = 0.5 + 0.1 * detail_sample.g + 0.34 * detail_sample.a + 0.16 * cover.b;
#endif
    albedo = mix(albedo * (0.76 + 0.3 * detail_sample.g + 0.18 * cover.b), path.rgb * path_tone, edge.r);
    float dapple = detail_sample.b * clamp(2.6 - 6.0 * cover.b, 0.0, 1.0);
    float fog_amount = indirect.w;
#ifdef WATER
    float glint = clamp(abs(fract(eclipse_light.x * 0.6 + detail_sample.r * 2.5) - 0.5) * 9.0 - 3.7, 0.0, 1.0);
    albedo = mix(albedo, water.rgb * (1.32 - 0.4 * cover.g + 0.1 * cover.b + 0.13 * glint), edge.g);
#endif
#ifdef UNDERGROUND
    fog_amount = max(fog_amount, 1.0 - min(cover.b * 4.0, 1.0));
    float sunlight = cover.a;
#else
    float sunlight = (cover.a + dapple * 0.75) * (1.0 - bands * abs(fract(eclipse_light.x) - 0.5));
#endif
#ifdef SHADOWS
    float covered = 0.0;
    for (int i = 0; i < 4; ++i)
        covered += min(texture(shadow_map, shadow_uv + (vec2(i & 1, i >> 1) - 0.5) * 0.0012).a * 2.0, 1.0) / 4.0;
    sunlight *= 1.0 - covered;
    albedo *= 1.0 - 0.16 * covered;
#endif
#ifdef FOG_OF_WAR
    fog_amount = max(fog_amount, 1.0 - texture(explored, (uvs.xy - 0.5) * explored_scale + 0.5).r);
#endif
    frag_color = vec4(mix(albedo * (indirect.rgb + sun.rgb * 0.66 * sunlight) * eclipse_light.y,
                          fog.rgb, fog_amount), 1.0);
}
#endif
