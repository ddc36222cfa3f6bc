#include "content/assets/model_fit.h"

#include <fmt/format.h>

#include <algorithm>

namespace totality {
namespace {

struct ModelBounds {
    Vec3 low;
    Vec3 high;

    /// The largest distance from the origin along any one axis.
    float reach() const { return std::max({-low.x, -low.y, -low.z, high.x, high.y, high.z}); }
};

ModelBounds bounds_of(std::span<const Facet> facets) {
    if (facets.empty()) return {};
    Vec3 low = facets.front().corners.front();
    Vec3 high = low;
    for (const Facet& facet : facets) {
        for (const Vec3 corner : facet.corners) {
            low = {std::min(low.x, corner.x), std::min(low.y, corner.y), std::min(low.z, corner.z)};
            high = {std::max(high.x, corner.x), std::max(high.y, corner.y), std::max(high.z, corner.z)};
        }
    }
    return {low, high};
}

} // namespace

bool is_flat(std::span<const Facet> facets) {
    const auto [low, high] = bounds_of(facets);
    const Vec3 size = high - low;
    return size.z <= std::max({1e-4F * size.x, 1e-4F * size.y, 1e-20F});
}

std::vector<Facet> fitted_to_height(std::vector<Facet> facets, float height) {
    if (height <= 0) return facets;
    const auto [low, high] = bounds_of(facets);
    const float scale = is_flat(facets) ? 1 : height / (high.z - low.z);
    for (Facet& facet : facets)
        for (Vec3& corner : facet.corners) corner = (corner - Vec3{0, 0, low.z}) * scale;
    return facets;
}

std::vector<Facet> within_range(std::vector<Facet> facets, float height, const Asset& asset) {
    const float reach = bounds_of(facets).reach();
    if (reach <= farthest_corner) return facets;
    if (height <= 0 || is_flat(facets))
        asset.refuse(fmt::format("reaches {:g} m from its origin, and the limit is {} m; export it in metres{}", reach,
                                 farthest_corner, height <= 0 ? ", or give its definition a height" : ""));
    facets = fitted_to_height(std::move(facets), height);
    if (const float fitted = bounds_of(facets).reach(); fitted > farthest_corner)
        asset.refuse(fmt::format("reaches {:g} m from its origin when {} m tall, and the limit is {} m; move it to the "
                                 "origin, and export it again",
                                 fitted, height, farthest_corner));
    return facets;
}

} // namespace totality
