#include "content/assets/imported_model.h"

#include <algorithm>

namespace totality {

Affine ImportedModel::transform_of(const ImportedVertex& vertex, std::size_t frame) const {
    Affine sum{.axes = {}};
    for (std::size_t i = 0; i < vertex.bones.size(); ++i) {
        if (vertex.weights[i] == 0) continue;
        const Affine& bone = poses[frame * bones + vertex.bones[i]];
        for (std::size_t axis = 0; axis < 3; ++axis) sum.axes[axis] += bone.axes[axis] * vertex.weights[i];
        sum.translation += bone.translation * vertex.weights[i];
    }
    return sum;
}

ModelBounds ImportedModel::bounds(std::size_t frame) const {
    if (vertices.empty()) return {};
    Vec3 low = position_of(vertices.front(), frame);
    Vec3 high = low;
    for (const ImportedVertex& vertex : vertices) {
        const Vec3 at = position_of(vertex, frame);
        low = {std::min(low.x, at.x), std::min(low.y, at.y), std::min(low.z, at.z)};
        high = {std::max(high.x, at.x), std::max(high.y, at.y), std::max(high.z, at.z)};
    }
    return {low, high};
}

std::size_t ImportedModel::triangle_count() const {
    std::size_t count = 0;
    for (const Surface& surface : surfaces) count += surface.indices.size() / 3;
    return count;
}

const BakedClip* ImportedModel::find(Clip clip) const {
    const auto found = std::ranges::find(clips, clip, &BakedClip::clip);
    return found == clips.end() ? nullptr : &*found;
}

bool ImportedModel::is_valid() const {
    // Release 0.1 stored a double-sided triangle twice.
    constexpr std::size_t max_triangles = 2 * max_model_triangles;
    if (bones < 1 || bones > max_model_bones || poses.size() < bones || poses.size() > max_model_poses ||
        triangle_count() > max_triangles || vertices.size() > 6 * max_triangles || clips.size() > all_clips.size())
        return false;
    const auto is_mesh = [&](const std::vector<std::uint32_t>& indices) {
        return indices.size() % 3 == 0 && (indices.empty() || std::ranges::max(indices) < vertices.size());
    };
    const auto is_surface = [&](const Surface& surface) {
        const auto is_texture = [&](std::optional<std::uint16_t> index) { return !index || *index < textures.size(); };
        return is_mesh(surface.indices) && is_mesh(surface.coarse_indices) &&
               surface.coarse_indices.size() <= surface.indices.size() && is_texture(surface.material.texture) &&
               is_texture(surface.material.emission_texture);
    };
    const auto is_clip = [&](const BakedClip& clip) {
        return clip.frames > 0 && std::uint64_t{clip.first_frame} + clip.frames <= poses.size() / bones &&
               clip.seconds > 0 && clip.seconds < 1e6F;
    };
    const auto is_vertex = [&](const ImportedVertex& vertex) { return std::ranges::max(vertex.bones) < bones; };
    return std::ranges::all_of(surfaces, is_surface) && std::ranges::all_of(clips, is_clip) &&
           std::ranges::all_of(vertices, is_vertex) &&
           std::ranges::all_of(textures, &Image::is_valid, &ModelTexture::image);
}

} // namespace totality
