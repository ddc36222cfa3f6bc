#include "content/assets/gltf_primitive.h"

#include <fmt/format.h>

namespace totality {

GltfPrimitive::GltfPrimitive(GltfFile& file, const tinygltf::Primitive& source, std::span<const double> morph_weights,
                             std::string label)
    : file_(file), source_(source), label_(std::move(label)) {
    constexpr std::size_t max_morphs = 128;
    if (!source.attributes.contains("POSITION") || is_points_or_lines()) return;
    if (source.mode < TINYGLTF_MODE_TRIANGLES || source.mode > TINYGLTF_MODE_TRIANGLE_FAN)
        file.reject(
            fmt::format("has the mode {} in {}, which glTF does not have; export it again", source.mode, label_));
    for (std::size_t target = 0; target < morph_weights.size(); ++target) {
        if (morph_weights[target] == 0) continue;
        if (target >= source.targets.size())
            file.reject(fmt::format("gives a weight to a morph target of {} that is missing; export it again", label_));
        morphs_.emplace_back(target, clamp_to_float(morph_weights[target]));
    }
    if (morphs_.size() > max_morphs)
        file.reject(
            fmt::format("has more than {} morph targets of {} switched on; apply its shape keys", max_morphs, label_));
    vertex_count_ = file.element_count(source.attributes.at("POSITION"));
    index_count_ = source.indices < 0 ? vertex_count_ : file.element_count(source.indices);
    if (source.mode == TINYGLTF_MODE_TRIANGLES && index_count_ % 3 != 0)
        file.warn(fmt::format("is damaged: the last triangle of {} lacks a corner, and is left out; export it again",
                              label_));
}

bool GltfPrimitive::is_points_or_lines() const {
    return source_.mode >= TINYGLTF_MODE_POINTS && source_.mode <= TINYGLTF_MODE_LINE_STRIP;
}

std::size_t GltfPrimitive::triangle_count() const {
    return source_.mode == TINYGLTF_MODE_TRIANGLES ? index_count_ / 3 : std::max<std::size_t>(index_count_, 2) - 2;
}

std::size_t GltfPrimitive::vertex_at(std::size_t position) const {
    if (source_.indices < 0) return position;
    const float index = file_.element(source_.indices, position).front();
    if (static_cast<std::size_t>(index_from(index)) >= vertex_count_)
        file_.reject(fmt::format("is damaged: {} uses vertex {}, and has only {}; export it again", label_, index,
                                 vertex_count_));
    return index_from(index);
}

GltfVertices GltfPrimitive::triangle(std::size_t number) const {
    const std::size_t odd = number % 2;
    if (source_.mode == TINYGLTF_MODE_TRIANGLE_STRIP)
        return {vertex_at(number), vertex_at(number + 1 + odd), vertex_at(number + 2 - odd)};
    if (source_.mode == TINYGLTF_MODE_TRIANGLE_FAN) return {vertex_at(number + 1), vertex_at(number + 2), vertex_at(0)};
    return {vertex_at(3 * number), vertex_at(3 * number + 1), vertex_at(3 * number + 2)};
}

const tinygltf::Accessor* GltfPrimitive::accessor(const std::string& name) const {
    const auto found = source_.attributes.find(name);
    return found == source_.attributes.end() ? nullptr
                                             : &file_.checked_at(file_.model().accessors, found->second, "accessor");
}

std::optional<GltfElement> GltfPrimitive::attribute(const std::string& name, std::size_t vertex) const {
    const auto found = source_.attributes.find(name);
    if (found == source_.attributes.end()) return std::nullopt;
    GltfElement value = file_.element(found->second, vertex);
    for (const auto& [target, weight] : morphs_) {
        const auto moved = source_.targets[target].find(name);
        if (moved == source_.targets[target].end()) continue;
        const GltfElement change = file_.element(moved->second, vertex);
        for (std::size_t i = 0; i < 4; ++i) value[i] += weight * change[i];
    }
    return value;
}

} // namespace totality
