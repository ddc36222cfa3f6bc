#include "content/assets/model_fit.h"

#include <fmt/format.h>

#include <algorithm>

namespace totality {
namespace {

struct ModelBounds {
    Vec3 low;
    Vec3 high;

    /// The largest distance from the origin along any one axis.
    float max_extent() const { return std::max({-low.x, -low.y, -low.z, high.x, high.y, high.z}); }
};

ModelBounds bounds_of(std::span<const ModelTriangle> triangles) {
    if (triangles.empty()) return {};
    Vec3 low = triangles.front().corners.front();
    Vec3 high = low;
    for (const ModelTriangle& triangle : triangles) {
        for (const Vec3 corner : triangle.corners) {
            low = {std::min(low.x, corner.x), std::min(low.y, corner.y), std::min(low.z, corner.z)};
            high = {std::max(high.x, corner.x), std::max(high.y, corner.y), std::max(high.z, corner.z)};
        }
    }
    return {low, high};
}

} // namespace

bool is_flat(std::span<const ModelTriangle> triangles) {
    const auto [low, high] = bounds_of(triangles);
    const Vec3 size = high - low;
    return size.z <= std::max({1e-4F * size.x, 1e-4F * size.y, 1e-20F});
}

std::vector<ModelTriangle> fitted_to_height(std::vector<ModelTriangle> triangles, float height) {
    if (height <= 0) return triangles;
    const auto [low, high] = bounds_of(triangles);
    const float scale = is_flat(triangles) ? 1 : height / (high.z - low.z);
    for (ModelTriangle& triangle : triangles)
        for (Vec3& corner : triangle.corners) corner = (corner - Vec3{0, 0, low.z}) * scale;
    return triangles;
}

std::vector<ModelTriangle> fit_within_bounds(std::vector<ModelTriangle> triangles, float height, const Asset& asset) {
    const float extent = bounds_of(triangles).max_extent();
    if (extent <= max_vertex_coordinate) return triangles;
    if (height <= 0 || is_flat(triangles))
        asset.reject(fmt::format("reaches {:g} m from its origin, and the limit is {} m; export it in metres{}", extent,
                                 max_vertex_coordinate, height <= 0 ? ", or give its definition a height" : ""));
    triangles = fitted_to_height(std::move(triangles), height);
    if (const float fitted = bounds_of(triangles).max_extent(); fitted > max_vertex_coordinate)
        asset.reject(fmt::format("reaches {:g} m from its origin when {} m tall, and the limit is {} m; move it to the "
                                 "origin, and export it again",
                                 fitted, height, max_vertex_coordinate));
    return triangles;
}

} // namespace totality
