#include "client/render/sky.h"

#include "core/noise.h"
#include "core/random.h"

namespace totality {
namespace {

constexpr float sky_distance = 200;
constexpr float sun_elevation = radians(11.5F);
constexpr float sun_radius = 11;

struct Painter {
    Sprites& sprites;
    const Lens& lens;
    const Daylight& light;
    float clock;

    Vec3 at(float heading, float elevation) const {
        return lens.eye + lift(direction(heading) * cosine(elevation), sine(elevation)) * sky_distance;
    }

    /// Calls `draw(from, to)` for each slice of the horizon that may be in view.
    template <class Paint> void around(int slices, Paint paint) const {
        const float width = tau / static_cast<float>(slices);
        for (int i = 0; i < slices; ++i)
            if (const float from = width * static_cast<float>(i); dot(direction(from), lens.forward.xy()) > -0.1F)
                paint(from, from + width);
    }

    void dome() const {
        const LightKey& colors = light.colors;
        const std::array<std::pair<float, Color>, 5> stops{
            {{0, colors.horizon},
             {3.5F, colors.horizon},
             {9, mix(colors.horizon, colors.zenith, mix(0.4F, 0.72F, light.darkness))},
             {22, mix(colors.horizon, colors.zenith, mix(0.85F, 1.0F, light.darkness))},
             {89, colors.zenith}}};
        around(24, [&](float from, float to) {
            for (std::size_t i = 1; i < stops.size(); ++i) {
                const float low = radians(stops[i - 1].first);
                const float high = radians(stops[i].first);
                sprites.quad({at(from, low), at(to, low), at(to, high), at(from, high)}, paint(stops[i - 1].second),
                             paint(stops[i].second));
            }
        });
    }

    void stars_and_clouds() const {
        Random random = stream(1, "sky");
        for (int i = 0; i < 420; ++i) {
            const Vec3 star = at(random.unit() * tau, radians(7 + 60 * square(0.03F * static_cast<float>(i % 33))));
            const float brightness = random.between(0.3F, 1) * smoothstep(0.7F, 1, light.darkness);
            if (brightness > 0)
                sprites.spot(star, 0.25F + 0.35F * brightness, shine({0.9F, 0.9F, 1}, brightness), firm, lens);
        }
        for (int i = 0; i < 26; ++i) {
            const float heading = random.unit() * tau + clock * 0.002F;
            const Vec3 centre = at(heading, radians(random.between(4.5F, 19)));
            const float width = random.between(18, 42);
            const Color color = mix(light.colors.horizon, light.colors.sun, 0.4F);
            if (lens.sees(centre, width))
                sprites.spot(centre, lift(left_of(direction(heading)), 0) * width, {0, 0, width / 16},
                             paint(color, mix(0.55F, 0.16F, light.darkness)), 1.3F);
        }
    }

    void sun(float diamond) const {
        const float eclipse = light.colors.at;
        const Vec3 centre = at(sun_heading, sun_elevation);
        if (!lens.sees(centre, 6 * sun_radius)) return;
        // The sun is parallel to the screen rather than facing the eye, so that it stays round anywhere on screen.
        const auto on = [&](Vec2 point) { return centre + (lens.right * point.x + lens.up * point.y) * sun_radius; };

        sprites.spot(centre, 3.6F * sun_radius, paint(light.colors.sun, 0.5F * (1 - eclipse) + 0.14F), soft, lens);
        const float corona = smoothstep(0.93F, 1, eclipse);
        for (int i = 0; corona > 0 && i < 22; ++i) {
            const float angle = tau * static_cast<float>(i) / 22;
            const Vec2 way = direction(angle);
            const float reach = 1 + 1.9F * square(noise({static_cast<float>(i) * 1.7F, clock * 0.2F}, 5)) +
                                0.7F * square(cosine(angle - 0.4F));
            sprites.spot(on(way * 0.6F), on(way * reach) - centre, on(left_of(way) * 0.36F) - centre,
                         shine({0.8F, 0.84F, 1}, 0.26F * corona), soft);
        }
        sprites.spot(centre, 1.32F * sun_radius, shine({1, 0.96F, 0.9F}, corona), firm, lens);
        sprites.spot(on({2 * (1 - eclipse), 0}), 1.03F * sun_radius,
                     paint(rgb(0x07060F), smoothstep(0.9F, 0.99F, eclipse)), 3 * crisp, lens);

        constexpr int lines = 24;
        for (int i = 0; i < lines; ++i) {
            const float low = -cosine(pi * static_cast<float>(i) / lines);
            const float high = -cosine(pi * static_cast<float>(i + 1) / lines);
            const Vec2 below = uncovered_span(eclipse, low);
            const Vec2 above = uncovered_span(eclipse, high);
            const Ink white = paint(rgb(0xFFFBEA));
            sprites.quad({on({below.x, low}), on({below.y, low}), on({above.y, high}), on({above.x, high})}, white,
                         white);
        }

        const Vec3 bead = on({-0.72F, 0.72F});
        sprites.spot(bead, 1.1F * sun_radius * diamond, shine({1, 1, 1}, 1.5F), soft, lens);
        for (const Vec3 ray : {lens.right, lens.up})
            sprites.spot(bead, ray * (5 * sun_radius * diamond), cross(ray, lens.forward) * diamond, shine({1, 1, 1}),
                         soft);
    }

    /// Draws the underground backdrop: two rings of pillars whose pointed arches fade into the dark.
    void arcades() const {
        const Color dark = light.colors.fog;
        const Color glow = mix(dark, light.colors.shade, 0.2F);
        around(24, [&](float from, float to) {
            sprites.quad({at(from, 0), at(to, 0), at(to, 0.14F), at(from, 0.14F)}, paint(dark), paint(glow));
            sprites.quad({at(from, 0.14F), at(to, 0.14F), at(to, 0.6F), at(from, 0.6F)}, paint(glow), paint(dark));
        });
        for (const auto& [bays, spring, cover] : {std::tuple{40, 0.12F, 0.5F}, std::tuple{14, 0.2F, 0.9F}}) {
            around(bays, [&, foot = spring, ink = paint(dark, cover)](float from, float to) {
                constexpr int slices = 18;
                const auto corner = [&](int slice) {
                    const float share = static_cast<float>(slice) / slices;
                    const float out = std::abs(share - 0.5F) * slices / (slices - 2);
                    return std::pair{mix(from, to, share),
                                     foot + (to - from) * std::sqrt(std::max(1 - square(0.5F + out), 0.0F)) * 0.7F};
                };
                for (int slice = 0; slice < slices; ++slice) {
                    const auto [left, left_top] = corner(slice);
                    const auto [right, right_top] = corner(slice + 1);
                    const float open = slice == 0 || slice == slices - 1 ? 0 : 1;
                    sprites.quad(
                        {at(left, left_top * open), at(right, right_top * open), at(right, 0.62F), at(left, 0.62F)},
                        ink, ink);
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
                return at(heading,
                          radians((5 - 1.5F * depth) * layered_noise(direction(heading) * (2.5F + depth), 20 + range)));
            };
            around(96, [&](float from, float to) {
                sprites.quad({at(from, radians(-1.2F)), at(to, radians(-1.2F)), crest(to), crest(from)},
                             paint(light.colors.fog), paint(color));
            });
        }
    }
};

} // namespace

void add_sky(Sprites& sprites, const Lens& lens, const Daylight& light, float clock, float diamond, bool underground) {
    if (lens.orthographic || lens.ray_through({0, 1}).direction.z < -0.05F) return;
    const Painter painter{sprites, lens, light, clock};
    if (underground) return painter.arcades();
    painter.dome();
    painter.stars_and_clouds();
    painter.sun(diamond);
    painter.hills();
}

} // namespace totality
