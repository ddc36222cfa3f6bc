#include "client/render/lighting.h"

namespace totality {

Vec2 shadow_offset() {
    return unit_vector(sun_heading) * -1.35F;
}

Vec2 visible_sun_span(float eclipse, float height) {
    const float half = std::sqrt(std::max(1 - square(height), 0.0F));
    return {-half, std::min(half, 2 * (1 - eclipse) - half)};
}

void Lighting::apply(const gl::Program& program, const ViewProjection& projection) const {
    constexpr float lantern_range = 15;
    program.use();
    program.set("view_projection", projection.matrix());
    program.set("toward_eye", -projection.forward);
    program.set("toward_sun", normalize_or(with_height(-shadow_offset(), 1.2F), Vec3{}));
    program.set("sun", colors.sun, darkness);
    program.set("ambient", colors.shade);
    program.set("fog", colors.fog);
    program.set("fog_range", with_height(fog_centre, fog_start), 1 / fog_depth);
    program.set("lantern", lantern, 1 / square(lantern_range));
    program.set("lantern_color", lantern_color);
    program.set("umbra", with_height(umbra_direction(), umbra_edge), umbra);
    program.set("point_light_count", point_light_count);
    constexpr std::array places{"point_lights[0]", "point_lights[1]", "point_lights[2]"};
    constexpr std::array light_colors{"point_light_colors[0]", "point_light_colors[1]", "point_light_colors[2]"};
    for (int i = 0; i < point_light_count; ++i) {
        program.set(places[i], with_height(point_lights[i].position, 1 / square(point_lights[i].radius)));
        program.set(light_colors[i], point_lights[i].color);
    }
}

Lighting lighting_at(std::span<const LightKey> keys, float progress, const ThemeDef& theme) {
    const auto later =
        std::ranges::find_if(keys.first(keys.size() - 1), [&](const LightKey& key) { return key.at >= progress; });
    const LightKey& to = *later;
    const LightKey& from = later == keys.begin() ? to : *(later - 1);
    const float fraction = to.at > from.at ? saturate((progress - from.at) / (to.at - from.at)) : 0;

    const float eclipse = theme.has_eclipse() ? progress : 0;
    Lighting light{.colors = {.at = progress}, .eclipse = eclipse, .darkness = smoothstep(0.55F, 1, eclipse)};
    for (const auto color : {&LightKey::sun, &LightKey::shade, &LightKey::zenith, &LightKey::horizon, &LightKey::fog,
                             &LightKey::grass, &LightKey::patch, &LightKey::path, &LightKey::water})
        light.colors.*color = mix(from.*color, to.*color, fraction);
    if (theme.is_flat()) { // so that a picture shows its own colours
        light.colors.shade = rgb(0xBABABA);
        light.colors.sun = rgb(0xA8A8A8);
    }
    return light;
}

Lighting studio_light() {
    return {.colors = {.sun = rgb(0xD0D0D0), .shade = rgb(0x909090)}, .darkness = 0.5F};
}

} // namespace totality
