/// Draws most of a very large crowd as point sprites, in one draw call. Each enemy walks, turns and flashes when hit,
/// but has no shadow and no state between frames.
#pragma once

#include "client/render/frame.h"
#include "client/render/impostors.h"

namespace totality {

class PointSpriteCrowd {
public:
    PointSpriteCrowd(const Content& content, const ModelRenderer& models, const Impostors& impostors);

    /// Collects the visible common enemies, except about `detailed_count` that are nearest to `focus`. The rows that
    /// need more detail go into `rest`. For a crowd of ordinary size, that is every row.
    void collect(const Frame& frame, const Lighting& light, Vec2 focus, std::size_t detailed_count, float view_radius,
                 std::vector<std::uint32_t>& rest);

    void draw(const ViewProjection& projection, const Lighting& light, Size screen);

private:
    struct Point {
        Vec3 position;
        float metres;
        Vec2 facing;
        float clock;
        float row;
        Color tint;
        float tint_amount;
    };

    /// A quarter of the size, since there may be a million. The shader finds the rest by its row.
    struct DistantPoint {
        Vec2 position;
        float facing; ///< both bytes, as one number
        float row;
    };

    struct KindInfo {
        bool uses_points = false;
        Impostors::ImageBounds bounds;
        float clock = 0;
    };

    void update_kinds(const Frame& frame);
    void collect_distant(const Frame& frame);

    const Content& content_;
    const ModelRenderer& models_;
    const Impostors& impostors_;
    gl::Program program_;
    gl::Geometry geometry_;
    gl::Program distant_program_;
    gl::Geometry distant_geometry_;
    std::vector<KindInfo> kinds_; ///< indexed by enemy kind
    std::vector<Point> points_;
    std::size_t count_ = 0;
    std::vector<DistantPoint> distant_points_;
    float distant_scale_ = 1;
    float frost_ = 0;
};

} // namespace totality
