#include "content/assets/gltf.h"

#include "content/assets/gltf_materials.h"
#include "content/assets/gltf_parts.h"
#include "content/assets/gltf_rig.h"
#include "content/assets/model_simplify.h"

#include <fmt/format.h>

#include <cmath>

namespace totality {
namespace {

/// Where one copy of a primitive goes.
struct PrimitivePlacement {
    int skin = -1;
    std::uint16_t bone = 0; ///< for vertices that have no joints
    Affine transform;       ///< for the same
    Color tint;
};

class GltfReader {
public:
    GltfReader(const Asset& asset, const ModelDef& def) : def_(def), file_(asset), scene_(read_scene(file_)) {}

    ImportedModel read() {
        model_.part_names = part_names(file_, scene_);
        require_known_parts(def_, model_.part_names);
        rotate_parts(def_, file_, scene_);
        GltfRig rig{file_, scene_, def_.clips};
        for (std::size_t node = 0; node < scene_.size(); ++node)
            if (file_.model().nodes[scene_[node].index].mesh >= 0) add_node(node, rig);
        if (source_triangles_ == 0 && !has_hidden_mesh_)
            file_.reject(has_points_or_lines_ ? "has only points or lines, which are not drawn; give it faces"
                                              : "has no triangles in its scene; export it with its mesh selected");
        rig.bake(model_);
        require_finite_poses();
        fix_winding();
        simplify_model(model_);
        return std::move(model_);
    }

private:
    void add_node(std::size_t scene_node, GltfRig& rig) {
        const tinygltf::Node& node = file_.model().nodes[scene_[scene_node].index];
        const tinygltf::Mesh& mesh = file_.checked_at(file_.model().meshes, node.mesh, "mesh");
        const std::string label = gltf_label("mesh", node.mesh, mesh.name);
        const std::vector<Affine> instances = instances_of(file_, scene_[scene_node].index);
        constexpr std::size_t max_copies = 400000;
        copies_ += instances.size() * (mesh.primitives.size() + 1);
        if (copies_ > max_copies)
            file_.reject(fmt::format("has more than {} meshes and primitives; join them", max_copies));
        const GltfRig::Attachment attachment = rig.attach(scene_node);
        for (const tinygltf::Primitive& source : mesh.primitives) {
            const std::optional<Color> tint = part_tint(def_, file_, scene_, scene_node, source.material);
            if (!tint || !scene_[scene_node].visible) {
                has_hidden_mesh_ = true;
                continue;
            }
            const GltfPrimitive primitive{file_, source, node.weights.empty() ? mesh.weights : node.weights, label};
            file_.warn_of_ignored(source.extensions, label);
            if (primitive.is_points_or_lines()) {
                has_points_or_lines_ = true;
                file_.warn(fmt::format("{} has points or lines, which are not drawn; export only its faces", label));
            }
            for (const Affine& instance : instances)
                add_primitive(primitive, {node.skin, attachment.bone, instance.then(attachment.transform), *tint}, rig);
        }
    }

    Surface& surface_for(const SurfaceMaterial& material) {
        constexpr std::size_t max_surfaces = 256;
        const auto known = std::ranges::find(model_.surfaces, material, &Surface::material);
        if (known != model_.surfaces.end()) return *known;
        if (model_.surfaces.size() == max_surfaces)
            file_.reject(fmt::format("has more than {} different materials; merge some", max_surfaces));
        return model_.surfaces.emplace_back(Surface{material});
    }

    void add_primitive(const GltfPrimitive& primitive, const PrimitivePlacement& placement, GltfRig& rig) {
        if (primitive.triangle_count() == 0) return;
        if (primitive.triangle_count() > max_source_triangles - source_triangles_)
            file_.reject(fmt::format("has more than {} triangles; simplify it", max_source_triangles));
        source_triangles_ += primitive.triangle_count();
        const SurfaceMaterial material = materials_.of(primitive).surface;
        Surface& surface = surface_for(material);
        // Primitives may share one large list of vertices, so only those that this one uses are read.
        std::map<std::size_t, std::uint32_t> added;
        const bool is_mirrored =
            placement.transform.mirrors() && (placement.skin < 0 || primitive.accessor("JOINTS_0") == nullptr);
        for (std::size_t i = 0; i < primitive.triangle_count(); ++i) {
            std::array<std::uint32_t, 3> corners{};
            std::ranges::transform(primitive.triangle(i), corners.begin(), [&](std::size_t index) {
                const auto [entry, is_new] =
                    added.try_emplace(index, static_cast<std::uint32_t>(model_.vertices.size()));
                if (is_new) model_.vertices.push_back(read_vertex(primitive, index, placement, rig));
                return entry->second;
            });
            if (model_.vertices.size() > max_source_vertices)
                file_.reject(fmt::format("has more than {} vertices; simplify it", max_source_vertices));
            if (is_mirrored) std::swap(corners[1], corners[2]);
            if (std::ranges::any_of(corners, [&](std::uint32_t corner) {
                    return model_.vertices[corner].opacity >= material.alpha_cutoff;
                }))
                surface.indices.insert(surface.indices.end(), corners.begin(), corners.end());
        }
    }

    ImportedVertex read_vertex(const GltfPrimitive& primitive, std::size_t index, const PrimitivePlacement& placement,
                               GltfRig& rig) {
        const GltfElement position = primitive.attribute("POSITION", index).value_or(GltfElement{});
        if (!all_finite(position))
            file_.reject(
                fmt::format("is damaged: vertex {} of {} has a position that is NaN or infinite; export it again",
                            index, primitive.label()));
        ImportedVertex vertex{.position = vec3_from(position)};
        if (const auto normal = primitive.attribute("NORMAL", index); normal && all_finite(*normal))
            vertex.normal = vec3_from(*normal);
        materials_.paint(primitive, index, vertex);
        vertex.color = vertex.color * placement.tint;
        if (placement.skin < 0 || !read_joints(primitive, index, placement.skin, rig, vertex)) {
            vertex.bones[0] = placement.bone;
            vertex.position = placement.transform(vertex.position);
            vertex.normal = placement.transform.apply_to_normal(vertex.normal);
        }
        const float size = length(vertex.normal);
        vertex.normal = std::isnormal(size) ? vertex.normal / size : Vec3{};
        return vertex;
    }

    /// Keeps the four heaviest joints. Returns false if the vertex has none.
    bool read_joints(const GltfPrimitive& primitive, std::size_t index, int skin, GltfRig& rig,
                     ImportedVertex& vertex) {
        constexpr int max_sets = 16;
        std::vector<std::pair<float, std::uint16_t>> influences;
        for (int set = 0;; ++set) {
            const auto joints = primitive.attribute("JOINTS_" + std::to_string(set), index);
            const auto weights = primitive.attribute("WEIGHTS_" + std::to_string(set), index);
            if (!joints || !weights || set == max_sets) {
                if (joints || weights)
                    file_.warn(fmt::format("{} is drawn without JOINTS_{} and later sets: each needs its WEIGHTS, and "
                                           "there may be {}; export it again",
                                           primitive.label(), set, max_sets));
                break;
            }
            for (std::size_t i = 0; i < vertex.bones.size(); ++i) {
                const float weight = (*weights)[i];
                if (weight < -1e-3F)
                    file_.warn(
                        fmt::format("is damaged: {} has a negative joint weight, taken as 0; repaint its weights",
                                    primitive.label()));
                if (weight <= 0) continue;
                if (!std::isfinite(weight))
                    file_.reject(fmt::format("is damaged: vertex {} of {} has a joint weight of {} in WEIGHTS_{}; "
                                             "repaint its weights, and export it again",
                                             index, primitive.label(), std::isnan(weight) ? "NaN" : "infinity", set));
                influences.emplace_back(weight, rig.bone_of_joint(skin, index_from((*joints)[i])));
            }
        }
        if (influences.empty()) return false;
        std::ranges::sort(influences, std::greater{});
        influences.resize(vertex.bones.size());
        float total = 0;
        for (const auto& [weight, bone] : influences) total += weight;
        for (std::size_t i = 0; i < influences.size(); ++i) {
            vertex.weights[i] = influences[i].first / total;
            vertex.bones[i] = influences[i].second;
        }
        return true;
    }

    void require_finite_poses() const {
        constexpr float max_distance = 1e15F; // its square still fits in a float
        const auto is_near = [](Vec3 point) { return length(point) <= max_distance; };
        const auto is_finite = [&](const Affine& pose) {
            return std::ranges::all_of(pose.axes, is_near) && is_near(pose.translation);
        };
        if (!std::ranges::all_of(model_.poses, is_finite) ||
            !std::ranges::all_of(model_.vertices,
                                 [&](const ImportedVertex& vertex) { return is_near(model_.position_of(vertex, 0)); }))
            file_.reject(fmt::format("is damaged: its positions and its nodes put a vertex more than {:g} units from "
                                     "the origin; export it again",
                                     max_distance));
    }

    /// A bone that mirrors its vertices also turns their triangles inside out.
    void fix_winding() {
        bool has_area = false;
        for (Surface& surface : model_.surfaces) {
            for (std::size_t i = 0; i < surface.indices.size(); i += 3) {
                const auto vertex = [&](std::size_t corner) { return model_.vertices[surface.indices[i + corner]]; };
                const auto at = [&](std::size_t corner) { return model_.position_of(vertex(corner), 0); };
                has_area = has_area || cross(at(1) - at(0), at(2) - at(0)) != Vec3{};
                if (model_.transform_of(vertex(0), 0).mirrors())
                    std::swap(surface.indices[i + 1], surface.indices[i + 2]);
            }
        }
        if (model_.triangle_count() == 0)
            file_.warn("shows nothing, as all of it is hidden or wholly transparent");
        else if (!has_area)
            file_.warn("shows nothing, as none of its triangles has an area; look for a scale of 0");
    }

    const ModelDef& def_;
    GltfFile file_;
    std::vector<SceneNode> scene_;
    ImportedModel model_;
    GltfMaterials materials_{file_, model_.textures};
    std::size_t source_triangles_ = 0;
    std::size_t copies_ = 0;
    bool has_hidden_mesh_ = false;
    bool has_points_or_lines_ = false;
};

} // namespace

ImportedModel read_gltf(const Asset& asset, const ModelDef& def) {
    return GltfReader{asset, def}.read();
}

} // namespace totality
