#include "client/render/glyphs.h"

#include "core/random.h"
#include "core/trig.h"

namespace totality {
namespace {

struct GlyphBuilder {
    GlyphStyle style;
    std::vector<GlyphQuad> quads;
    float pitch = tau / static_cast<float>(style.points); ///< the angle between points
    Random random = random_stream(static_cast<std::uint64_t>(style.points), "glyph");

    static Vec2 polar(float angle, float radius) { return unit_vector(angle) * radius; }

    template <class Add> void each_point(Add add) {
        for (int i = 0; i < style.points; ++i) add(pitch * static_cast<float>(i));
    }

    void arc(float from, float to, float inner, float outer, float inner_opacity = 1) {
        const int steps = 1 + static_cast<int>((to - from) * 6);
        for (int i = 0; i < steps; ++i) {
            const float a = mix(from, to, static_cast<float>(i) / static_cast<float>(steps));
            const float b = mix(from, to, static_cast<float>(i + 1) / static_cast<float>(steps));
            quads.push_back({{polar(a, inner), polar(b, inner), polar(b, outer), polar(a, outer)}, inner_opacity});
        }
    }

    /// A line along `path`, which takes 0 to 1. `width` takes the same, and gives a fraction of the style's.
    template <class Path, class Width> void stroke(int steps, Path path, Width width) {
        const auto edge = [&](int step) {
            const float along = static_cast<float>(step) / static_cast<float>(steps);
            const Vec2 side = left_of(normalize_or(path(along + 0.01F) - path(along - 0.01F), Vec2{1, 0})) *
                              (style.width * width(along) / 2);
            return std::pair{path(along) + side, path(along) - side};
        };
        for (int step = 0; step < steps; ++step) {
            const auto [a, b] = edge(step);
            const auto [d, c] = edge(step + 1);
            quads.push_back({{a, b, c, d}});
        }
    }

    void line(Vec2 from, Vec2 to, float from_width = 1, float to_width = 1) {
        stroke(
            1, [&](float along) { return mix(from, to, along); },
            [&](float along) { return mix(from_width, to_width, along); });
    }

    /// A kite from `inner` to `outer`, whose widest part is at `waist`.
    void kite(float angle, float inner, float waist, float outer, float half_angle) {
        quads.push_back({{polar(angle, inner), polar(angle - half_angle, waist), polar(angle, outer),
                          polar(angle + half_angle, waist)}});
    }

    void crack(float angle) {
        constexpr int steps = 4;
        Vec2 at;
        for (int step = 0; step < steps; ++step) {
            const float along = static_cast<float>(step + 1) / steps;
            const Vec2 next = polar(angle + random.symmetric(0.22F), along * random.between(0.85F, 1));
            line(at, next, 1.3F - along, 1.05F - along);
            if (step == 1) line(next, polar(angle + 0.4F * pitch, 0.75F), 0.5F, 0);
            at = next;
        }
    }

    void sigil() {
        arc(0, tau, 1 - style.width, 1);
        arc(0, tau, 0.86F - style.width / 2, 0.86F);
        const int skipped = std::max((style.points - 1) / 2, 1);
        each_point([&](float angle) {
            line(polar(angle, 0.84F), polar(angle + pitch * static_cast<float>(skipped), 0.84F), 0.6F, 0.6F);
        });
    }

    void crescent() {
        constexpr int steps = 14;
        const auto edge = [](int step) { return unit_vector(pi * (static_cast<float>(step) / steps - 0.5F)); };
        const auto inside = [&](Vec2 outer) { return Vec2{outer.x * std::max(1 - 4 * style.width, 0.0F), outer.y}; };
        for (int step = 0; step < steps; ++step)
            quads.push_back({{inside(edge(step)), inside(edge(step + 1)), edge(step + 1), edge(step)}});
    }

    void snowflake_arm(float angle) {
        line({}, polar(angle, 1), 1, 0.4F);
        for (const float root : {0.4F, 0.68F})
            for (const float side : {-1.0F, 1.0F})
                line(polar(angle, root), polar(angle, root) + polar(angle + side, 0.45F * (1.1F - root)), 0.8F, 0.3F);
    }

    void claws() {
        for (int i = 0; i < style.points; ++i) {
            const float across = 1.1F * ((static_cast<float>(i) + 0.5F) / static_cast<float>(style.points) - 0.5F);
            stroke(
                6,
                [&](float along) {
                    return Vec2{1.7F * (along - 0.5F), across + 0.9F * square(along - 0.5F) - 0.1F};
                },
                [](float along) { return 8 * along * (1 - along); });
        }
    }

    void splat() {
        constexpr int steps = 40;
        const auto edge = [&](int step) {
            const float angle = tau * static_cast<float>(step) / steps;
            return polar(angle, 0.74F + 0.16F * sine(wrap_angle(angle * static_cast<float>(style.points))) +
                                    0.1F * sine(wrap_angle(3 * angle + 1)));
        };
        for (int step = 0; step < steps; ++step) quads.push_back({{Vec2{}, Vec2{}, edge(step + 1), edge(step)}});
    }

    void build() {
        const float inner = 1 - style.width;
        switch (style.shape) {
            case Glyph::glow:
            case Glyph::disc: return;
            case Glyph::ring: return arc(0, tau, inner, 1);
            case Glyph::wave: return arc(0, tau, inner, 1, 0);
            case Glyph::dashes: return each_point([&](float angle) { arc(angle, angle + 0.6F * pitch, inner, 1); });
            case Glyph::star: return each_point([&](float angle) { kite(angle, 0, 0.42F, 1, pitch / 2); });
            case Glyph::diamond: return quads.push_back({{Vec2{1, 0}, {0, 0.6F}, {-1, 0}, {0, -0.6F}}});
            case Glyph::cross: return each_point([&](float angle) { line({}, polar(angle, 0.95F), 2.5F, 4); });
            case Glyph::teeth:
                arc(0, tau, std::max(1 - 2.5F * style.width, 0.0F), std::max(1 - 2 * style.width, 0.0F));
                return each_point([&](float angle) {
                    const float root = std::max(1 - 2 * style.width, 0.0F);
                    kite(angle, root, root, 1, 0.4F * pitch);
                });
            case Glyph::rays:
                return each_point([&](float angle) {
                    line(polar(angle, 0.2F), polar(angle, 1), 0.2F, 1.5F);
                    quads.back().far = 0;
                });
            case Glyph::spiral:
                return each_point([&](float angle) {
                    stroke(
                        14, [&](float along) { return polar(angle - 3.6F * along, 0.08F + 0.9F * along); },
                        [](float along) { return 5 * along * (1.02F - along); });
                });
            case Glyph::cracks: return each_point([&](float angle) { crack(angle); });
            case Glyph::sigil: return sigil();
            case Glyph::petals:
                return each_point([&](float angle) {
                    const float half = std::min(0.42F * pitch, 0.6F);
                    quads.push_back({{polar(angle - half, 0.7F), polar(angle + half, 0.7F), Vec2{}, Vec2{}}, 1, 0.3F});
                    quads.push_back({{polar(angle - half, 0.7F), polar(angle + half, 0.7F), polar(angle + half / 3, 1),
                                      polar(angle - half / 3, 1)}});
                });
            case Glyph::crescent: return crescent();
            case Glyph::snowflake: return each_point([&](float angle) { snowflake_arm(angle); });
            case Glyph::claws: return claws();
            case Glyph::splat: return splat();
        }
    }
};

} // namespace

std::vector<GlyphQuad> glyph_quads(const GlyphStyle& style) {
    GlyphBuilder builder{style};
    builder.build();
    return std::move(builder.quads);
}

} // namespace totality
