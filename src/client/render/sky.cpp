#include "client/render/sky.h"

#include "core/noise.h"
#include "core/random.h"

namespace totality {
namespace {

constexpr float sky_distance = 200;
constexpr float sun_elevation = radians(11.5F);
constexpr float usual_sun_radius = 11;

struct SkyPainter {
    ShapeBatch& shapes;
    const ViewProjection& projection;
    const Lighting& light;
    float clock;

    Vec3 at(float heading, float elevation) const {
        return projection.eye + with_height(unit_vector(heading) * cosine(elevation), sine(elevation)) * sky_distance;
    }

    /// Calls `draw(from, to)` for each slice of the horizon that may be in view.
    template <class DrawSlice> void for_each_slice(int slices, DrawSlice draw) const {
        const float width = tau / static_cast<float>(slices);
        for (int i = 0; i < slices; ++i)
            if (const float from = width * static_cast<float>(i);
                dot(unit_vector(from), projection.forward.xy()) > -0.1F)
                draw(from, from + width);
    }

    void dome() const {
        const LightKey& colors = light.colors;
        const std::array<std::pair<float, Color>, 5> stops{
            {{0, colors.horizon},
             {3.5F, colors.horizon},
             {9, mix(colors.horizon, colors.zenith, mix(0.4F, 0.72F, light.darkness))},
             {22, mix(colors.horizon, colors.zenith, mix(0.85F, 1.0F, light.darkness))},
             {89, colors.zenith}}};
        for_each_slice(24, [&](float from, float to) {
            for (std::size_t i = 1; i < stops.size(); ++i) {
                const float low = radians(stops[i - 1].first);
                const float high = radians(stops[i].first);
                shapes.quad({at(from, low), at(to, low), at(to, high), at(from, high)},
                            premultiplied(stops[i - 1].second), premultiplied(stops[i].second));
            }
        });
    }

    void stars_and_clouds() const {
        Random random = random_stream(1, "sky");
        for (int i = 0; i < 420; ++i) {
            const Vec3 star = at(random.unit() * tau, radians(7 + 60 * square(0.03F * static_cast<float>(i % 33))));
            const float brightness = random.between(0.3F, 1) * smoothstep(0.7F, 1, light.darkness);
            if (brightness > 0 && projection.sphere_visible(star, 1))
                shapes.spot(star, 0.25F + 0.35F * brightness, additive({0.9F, 0.9F, 1}, brightness), medium_edge,
                            projection);
        }
        for (int i = 0; i < 26; ++i) {
            const float heading = random.unit() * tau + clock * 0.002F;
            const Vec3 centre = at(heading, radians(random.between(4.5F, 19)));
            const float width = random.between(18, 42);
            const Color color = mix(light.colors.horizon, light.colors.sun, 0.4F);
            if (projection.sphere_visible(centre, width))
                shapes.spot(centre, with_height(left_of(unit_vector(heading)), 0) * width, {0, 0, width / 16},
                            premultiplied(color, mix(0.55F, 0.16F, light.darkness)), 1.3F);
        }
    }

    void sun(float size, float diamond_ring) const {
        const float sun_radius = usual_sun_radius * size;
        const float eclipse = light.eclipse;
        const Vec3 centre = at(sun_heading, sun_elevation);
        if (!projection.sphere_visible(centre, 6 * sun_radius)) return;
        // The sun is parallel to the screen rather than facing the eye, so that it stays round anywhere on screen.
        const auto on = [&](Vec2 point) {
            return centre + (projection.right * point.x + projection.up * point.y) * sun_radius;
        };

        shapes.spot(centre, 3.6F * sun_radius, premultiplied(light.colors.sun, 0.5F * (1 - eclipse) + 0.14F), soft_edge,
                    projection);
        if (const float sunburst = saturate(2 * (size - 1)) * smoothstep(0.9F, 0.5F, eclipse); sunburst > 0) {
            const float above_horizon = 0.9F * sky_distance * sine(sun_elevation) / sun_radius;
            for (int i = 0; i < 18; ++i) {
                const Vec2 dir = unit_vector(wrap_angle(0.05F * clock + tau * static_cast<float>(i) / 18));
                const Vec2 tip = dir * std::min(6.0F, above_horizon / std::max(-dir.y, 0.01F));
                shapes.quad({centre, centre, on(tip + left_of(tip) * 0.1F), on(tip - left_of(tip) * 0.1F)},
                            additive(rgb(0xFFD070), 0.5F * sunburst), {});
            }
            shapes.spot(centre, 2 * sun_radius, additive(rgb(0xFFC050), 0.9F * sunburst), soft_edge, projection);
        }
        const float corona = smoothstep(0.93F, 1, eclipse);
        for (int i = 0; corona > 0 && i < 22; ++i) {
            const float angle = tau * static_cast<float>(i) / 22;
            const Vec2 dir = unit_vector(angle);
            const float reach = 1 + 1.9F * square(noise({static_cast<float>(i) * 1.7F, clock * 0.2F}, 5)) +
                                0.7F * square(cosine(angle - 0.4F));
            shapes.spot(on(dir * 0.6F), on(dir * reach) - centre, on(left_of(dir) * 0.36F) - centre,
                        additive({0.8F, 0.84F, 1}, 0.26F * corona), soft_edge);
        }
        shapes.spot(centre, 1.32F * sun_radius, additive({1, 0.96F, 0.9F}, corona), medium_edge, projection);
        shapes.spot(on({2 * (1 - eclipse), 0}), 1.03F * sun_radius,
                    premultiplied(rgb(0x07060F), smoothstep(0.9F, 0.99F, eclipse)), 3 * hard_edge, projection);

        constexpr int lines = 24;
        for (int i = 0; i < lines; ++i) {
            const float low = -cosine(pi * static_cast<float>(i) / lines);
            const float high = -cosine(pi * static_cast<float>(i + 1) / lines);
            const Vec2 below = visible_sun_span(eclipse, low);
            const Vec2 above = visible_sun_span(eclipse, high);
            const PremultipliedColor white = premultiplied(rgb(0xFFFBEA));
            shapes.quad({on({below.x, low}), on({below.y, low}), on({above.y, high}), on({above.x, high})}, white,
                        white);
        }

        const Vec3 bead = on({-0.72F, 0.72F});
        shapes.spot(bead, 1.1F * sun_radius * diamond_ring, additive({1, 1, 1}, 1.5F), soft_edge, projection);
        for (const Vec3 ray : {projection.right, projection.up})
            shapes.spot(bead, ray * (5 * sun_radius * diamond_ring), cross(ray, projection.forward) * diamond_ring,
                        additive({1, 1, 1}), soft_edge);
    }

    /// Draws the underground backdrop: two rings of pillars whose pointed arches fade into the dark.
    void arcades() const {
        const Color dark = light.colors.fog;
        const Color glow = mix(dark, light.colors.shade, 0.2F);
        for_each_slice(24, [&](float from, float to) {
            shapes.quad({at(from, 0), at(to, 0), at(to, 0.14F), at(from, 0.14F)}, premultiplied(dark),
                        premultiplied(glow));
            shapes.quad({at(from, 0.14F), at(to, 0.14F), at(to, 0.6F), at(from, 0.6F)}, premultiplied(glow),
                        premultiplied(dark));
        });
        for (const auto& [bays, spring, cover] : {std::tuple{40, 0.12F, 0.5F}, std::tuple{14, 0.2F, 0.9F}}) {
            for_each_slice(bays, [&, foot = spring, fill_color = premultiplied(dark, cover)](float from, float to) {
                constexpr int slices = 18;
                const auto corner = [&](int slice) {
                    const float fraction = static_cast<float>(slice) / slices;
                    const float out = std::abs(fraction - 0.5F) * slices / (slices - 2);
                    return std::pair{mix(from, to, fraction),
                                     foot + (to - from) * std::sqrt(std::max(1 - square(0.5F + out), 0.0F)) * 0.7F};
                };
                for (int slice = 0; slice < slices; ++slice) {
                    const auto [left, left_top] = corner(slice);
                    const auto [right, right_top] = corner(slice + 1);
                    const float open = slice == 0 || slice == slices - 1 ? 0 : 1;
                    shapes.quad(
                        {at(left, left_top * open), at(right, right_top * open), at(right, 0.62F), at(left, 0.62F)},
                        fill_color, fill_color);
                }
            });
        }
    }

    void hills() const {
        for (int range = 0; range < 3; ++range) {
            const auto depth = static_cast<float>(range);
            const Color color =
                mix(mix(light.colors.horizon, light.colors.zenith, 0.45F), light.colors.fog, 0.35F + 0.25F * depth) *
                (0.95F - 0.06F * depth);
            const auto crest = [&](float heading) {
                return at(heading, radians((5 - 1.5F * depth) *
                                           fractal_noise(unit_vector(heading) * (2.5F + depth), 20 + range)));
            };
            for_each_slice(96, [&](float from, float to) {
                shapes.quad({at(from, radians(-1.2F)), at(to, radians(-1.2F)), crest(to), crest(from)},
                            premultiplied(light.colors.fog), premultiplied(color));
            });
        }
    }
};

} // namespace

void add_sky(ShapeBatch& shapes, const ViewProjection& projection, const Lighting& light, float clock,
             const CutsceneKey& staged, bool underground, SkyStyle style) {
    if (projection.orthographic || projection.ray_through({0, 1}).direction.z < -0.05F) return;
    const SkyPainter painter{shapes, projection, light, clock};
    if (underground) return painter.arcades();
    painter.dome();
    if (style == SkyStyle::plain) return;
    painter.stars_and_clouds();
    painter.sun(staged.sun_size, style == SkyStyle::eclipse ? staged.diamond_ring : 0);
    painter.hills();
}

} // namespace totality
