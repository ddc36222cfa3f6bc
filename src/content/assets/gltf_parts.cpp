#include "content/assets/gltf_parts.h"

#include "core/trig.h"

#include <fmt/format.h>

#include <set>

namespace totality {
namespace {

Affine rotation_by(Vec3 degrees) {
    const Vec2 x = unit_vector(radians(degrees.x));
    const Vec2 y = unit_vector(radians(degrees.y));
    const Vec2 z = unit_vector(radians(degrees.z));
    return Affine{{{{1, 0, 0}, {0, x.x, x.y}, {0, -x.y, x.x}}}}
        .then({{{{y.x, 0, -y.y}, {0, 1, 0}, {y.y, 0, y.x}}}})
        .then({{{{z.x, z.y, 0}, {-z.y, z.x, 0}, {0, 0, 1}}}});
}

} // namespace

std::vector<std::string> part_names(const GltfFile& file, std::span<const SceneNode> scene) {
    const tinygltf::Model& model = file.model();
    std::vector<std::string> found;
    std::set<std::string_view> seen{""};
    const auto add = [&](const std::string& name) {
        if (name.size() <= max_text_length && seen.insert(name).second) found.push_back(name);
    };
    // What is drawn comes first, since that is what a designer looks for.
    for (const SceneNode& node : scene)
        if (model.nodes[node.index].mesh >= 0) add(model.nodes[node.index].name);
    for (const tinygltf::Material& material : model.materials) add(material.name);
    for (const tinygltf::Mesh& mesh : model.meshes) add(mesh.name);
    for (const SceneNode& node : scene) add(model.nodes[node.index].name);
    return found;
}

void require_known_parts(const ModelDef& def, std::span<const std::string> names) {
    const auto require = [&](const std::string& key, const std::string& name) {
        if (std::ranges::count(names, name) == 0)
            throw SettingError{key,
                               fmt::format("the file has no part {}{}", quote(name),
                                           suggest(name, std::vector<std::string_view>{names.begin(), names.end()}))};
    };
    for (std::size_t i = 0; i < def.hide.size(); ++i) require(fmt::format("hide[{}]", i + 1), def.hide[i]);
    for (std::size_t i = 0; i < def.adjust.size(); ++i)
        require(fmt::format("adjust[{}].part", i + 1), def.adjust[i].part);
}

void rotate_parts(const ModelDef& def, const GltfFile& file, std::span<SceneNode> scene) {
    for (std::size_t i = 0; i < def.adjust.size(); ++i) {
        const PartAdjustment& adjustment = def.adjust[i];
        if (adjustment.turn == Vec3{}) continue;
        bool is_turned = false;
        for (SceneNode& node : scene) {
            const tinygltf::Node& source = file.model().nodes[node.index];
            if (source.name != adjustment.part || source.skin >= 0) continue;
            node.adjustment = node.adjustment.then(rotation_by(adjustment.turn));
            is_turned = true;
        }
        if (!is_turned)
            throw SettingError{fmt::format("adjust[{}].turn", i + 1),
                               fmt::format("{} is a material, or a mesh that follows bones; turn a node or a bone",
                                           quote(adjustment.part))};
    }
}

std::optional<Color> part_tint(const ModelDef& def, const GltfFile& file, std::span<const SceneNode> scene,
                               std::size_t node, int material) {
    const tinygltf::Model& model = file.model();
    std::vector<std::string_view> own{model.meshes[model.nodes[scene[node].index].mesh].name};
    if (material >= 0) own.push_back(file.checked_at(model.materials, material, "material").name);
    for (std::optional<std::size_t> above = node; above; above = scene[*above].parent)
        own.push_back(model.nodes[scene[*above].index].name);
    if (std::ranges::find_first_of(own, def.hide) != own.end()) return std::nullopt;
    Color tint;
    for (const PartAdjustment& adjustment : def.adjust)
        if (std::ranges::count(own, adjustment.part) > 0) tint = tint * adjustment.tint;
    return tint;
}

} // namespace totality
