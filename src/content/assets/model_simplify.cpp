#include "content/assets/model_simplify.h"

#include "content/assets/model_fit.h"

#include <meshoptimizer.h>

#include <algorithm>
#include <limits>

namespace totality {
namespace {

using Indices = std::vector<std::uint32_t>;

constexpr std::size_t coarse_triangles = 700;
/// As a fraction of the model's size. About a pixel, at the size that one of a crowd is drawn.
constexpr float coarse_error = 0.02F;

/// Simplifies one surface, in the standing pose. It works on a copy of only the vertices that the surface uses.
class SurfaceSimplifier {
public:
    SurfaceSimplifier(const ImportedModel& model, const Indices& indices) : model_(model), originals_(indices) {
        std::ranges::sort(originals_);
        originals_.erase(std::unique(originals_.begin(), originals_.end()), originals_.end());
        for (const std::uint32_t index : indices)
            indices_.push_back(
                static_cast<std::uint32_t>(std::ranges::lower_bound(originals_, index) - originals_.begin()));
        for (const std::uint32_t index : originals_) positions_.push_back(model.position_of(model.vertices[index], 0));
    }

    /// Stops short of `triangles` if going on would move the surface by more than `error`, in the model's units.
    Indices simplify(std::size_t triangles, std::optional<float> error) const {
        const float size = meshopt_simplifyScale(&positions_.front().x, positions_.size(), sizeof(Vec3));
        const float relative_error = error ? std::min(*error / std::max(size, 1e-30F), 1.0F) : 1;
        const std::size_t accepted = 3 * triangles + (error ? triangles : 0);
        Indices result = collapse(indices_, triangles, relative_error);
        if (result.size() > accepted) result = collapse_across_seams(triangles, relative_error, !error);
        for (std::uint32_t& index : result) index = originals_[index];
        return result;
    }

private:
    Indices collapse(const Indices& indices, std::size_t triangles, float error) const {
        Indices result(indices.size());
        result.resize(meshopt_simplify(result.data(), indices.data(), indices.size(), &positions_.front().x,
                                       positions_.size(), sizeof(Vec3), 3 * triangles, error, 0, nullptr));
        return result;
    }

    /// Hard edges and UV seams split vertices, and meshoptimizer keeps such edges. This ignores them, and then picks
    /// among the vertices at each corner.
    Indices collapse_across_seams(std::size_t triangles, float error, bool must_reach) const {
        Indices welded(indices_.size());
        meshopt_generateShadowIndexBuffer(welded.data(), indices_.data(), indices_.size(), positions_.data(),
                                          positions_.size(), sizeof(Vec3), sizeof(Vec3));
        Indices result = collapse(welded, triangles, error);
        if (must_reach && result.size() > 3 * triangles) {
            const Indices before = result;
            result.resize(meshopt_simplifySloppy(result.data(), before.data(), before.size(), &positions_.front().x,
                                                 positions_.size(), sizeof(Vec3), 3 * triangles, 1, nullptr));
        }
        constexpr std::size_t max_choices = 6;
        std::vector<Indices> choices(positions_.size());
        for (std::size_t i = 0; i < welded.size(); ++i)
            if (Indices& at_corner = choices[welded[i]];
                at_corner.size() < max_choices && std::ranges::count(at_corner, indices_[i]) == 0)
                at_corner.push_back(indices_[i]);
        for (std::size_t i = 0; i < result.size(); i += 3)
            std::ranges::copy(best_corners(choices[result[i]], choices[result[i + 1]], choices[result[i + 2]]),
                              &result[i]);
        return result;
    }

    /// The three whose texture coordinates and colours agree, and whose normals suit the triangle.
    std::array<std::uint32_t, 3> best_corners(const Indices& first, const Indices& second, const Indices& third) const {
        const Vec3 origin = positions_[first.front()];
        const Vec3 normal = normalize_or(cross(normalize_or(positions_[second.front()] - origin, Vec3{}),
                                               normalize_or(positions_[third.front()] - origin, Vec3{})),
                                         Vec3{});
        const auto cost = [&](std::uint32_t from, std::uint32_t to) {
            const ImportedVertex& a = model_.vertices[originals_[from]];
            const ImportedVertex& b = model_.vertices[originals_[to]];
            const Color change = a.color - b.color;
            return 8 * distance(a.uv, b.uv) + 2 * length(Vec3{change.r, change.g, change.b}) -
                   dot(normal, normalize_or(model_.transform_of(a, 0).apply_to_normal(a.normal), Vec3{}));
        };
        std::array best{first.front(), second.front(), third.front()};
        float lowest = std::numeric_limits<float>::infinity();
        for (const std::uint32_t a : first) {
            for (const std::uint32_t b : second) {
                const float first_edge = cost(a, b);
                for (const std::uint32_t c : third) {
                    if (const float total = first_edge + cost(b, c) + cost(c, a); total < lowest) {
                        lowest = total;
                        best = {a, b, c};
                    }
                }
            }
        }
        return best;
    }

    const ImportedModel& model_;
    Indices originals_; ///< the model's index of each vertex
    Indices indices_;
    std::vector<Vec3> positions_;
};

void remove_unused_vertices(ImportedModel& model) {
    constexpr std::uint32_t unused = std::numeric_limits<std::uint32_t>::max();
    Indices renumbered(model.vertices.size(), unused);
    std::vector<ImportedVertex> kept;
    for (Surface& surface : model.surfaces) {
        for (std::uint32_t& index : surface.indices) {
            if (renumbered[index] == unused) {
                renumbered[index] = static_cast<std::uint32_t>(kept.size());
                kept.push_back(model.vertices[index]);
            }
            index = renumbered[index];
        }
    }
    model.vertices = std::move(kept);
}

/// A surface's part of `triangles`.
std::size_t share_of(const Surface& surface, std::size_t triangles, std::size_t total) {
    return static_cast<std::size_t>(std::uint64_t{surface.indices.size() / 3} * triangles / total);
}

} // namespace

void simplify_model(ImportedModel& model) {
    if (const std::size_t total = model.triangle_count(); total > max_model_triangles) {
        // A plain base, a blade or an eye has no triangle to spare.
        const std::size_t few = max_model_triangles / 2 / model.surfaces.size();
        std::size_t kept = 0;
        for (const Surface& surface : model.surfaces) kept += std::min(surface.indices.size() / 3, few);
        for (Surface& surface : model.surfaces)
            if (surface.indices.size() / 3 > few)
                surface.indices = SurfaceSimplifier{model, surface.indices}.simplify(
                    few + share_of(surface, max_model_triangles - kept, total), std::nullopt);
    }
    std::erase_if(model.surfaces, [](const Surface& surface) { return surface.indices.empty(); });
    remove_unused_vertices(model);

    const std::size_t total = model.triangle_count();
    if (total <= coarse_triangles) return;
    const ModelBounds bounds = model.bounds(0);
    const float size = std::max(width_of(bounds), bounds.high.z - bounds.low.z);
    for (Surface& surface : model.surfaces)
        surface.coarse_indices = SurfaceSimplifier{model, surface.indices}.simplify(
            share_of(surface, coarse_triangles, total), coarse_error * size);
}

} // namespace totality
