// Prefixed to the shaders that draw meshes. It lights a surface at `world` whose normal is `n`.

vec3 light_on(vec3 n, vec3 world) {
    vec3 to_lantern = lantern.xyz - world; // may be zero, so it cannot be normalised
    return (ambient.rgb * (0.62 + 0.5 * max(dot(n, toward_eye.xyz), 0.0) + 0.14 * n.z) +
            sun.rgb * 0.72 * clamp(dot(n, toward_sun.xyz) * 0.85 + 0.25, 0.0, 1.0) +
            point_lights_at(world.xy) * (0.7 + 0.3 * n.z) +
            lantern_at(world.xy) * (0.45 + 0.4 * max(dot(n, to_lantern) / max(length(to_lantern), 1e-4), 0.0))) *
           umbra_light_at(world.xy);
}

vec3 rim_light_on(vec3 n) {
    float edge = 1.0 - max(dot(n, toward_eye.xyz), 0.0);
    return sun.rgb * edge * edge * clamp(dot(n, toward_sun.xyz) + 0.6, 0.0, 1.0) * (0.14 + 0.3 * sun.w);
}

vec3 rotate_about(vec3 about, vec3 v, float c, float s) {
    return v * c + cross(about, v) * s + about * dot(about, v) * (1.0 - c);
}

vec3 rotate_to_facing(vec3 v, vec2 facing) {
    return vec3(v.x * facing.x - v.y * facing.y, v.x * facing.y + v.y * facing.x, v.z);
}
