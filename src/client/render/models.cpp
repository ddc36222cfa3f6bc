#include "client/render/models.h"

#include "shaders.h"

namespace totality {

Models::Models(const Catalog<ModelDef>& defs)
    : program_(shaders::model), geometry_(sizeof(MeshVertex), sizeof(Instance)) {
    for (const ModelDef& def : defs.defs) meshes_.push_back(build_mesh(def));
    meshes_.push_back(build_mesh(placeholder_model()));
    queued_.resize(meshes_.size());

    std::vector<MeshVertex> all;
    for (const Mesh& mesh : meshes_) {
        firsts_.push_back(all.size());
        all.insert(all.end(), mesh.vertices.begin(), mesh.vertices.end());
    }
    geometry_.set_vertices<MeshVertex>(all);
}

void Models::draw(const Lens& lens, const Daylight& light) {
    light.apply(program_, lens);
    flush(0);
}

void Models::draw_for_baking(const Lens& lens, const Daylight& light) {
    light.apply(program_, lens);
    flush(1);
}

void Models::draw_through(const Matrix& matrix) {
    studio_light().apply(program_, {});
    program_.set("view_projection", matrix);
    flush(1);
}

void Models::cast_through(const Matrix& matrix) {
    std::vector<std::vector<Instance>> kept = queued_;
    draw_through(matrix);
    queued_.swap(kept);
}

void Models::flush(float glow_in_alpha) {
    program_.set("glow_in_alpha", glow_in_alpha);
    for (std::size_t i = 0; i < queued_.size(); ++i) {
        if (queued_[i].empty()) continue;
        geometry_.set_instances<Instance>(queued_[i]);
        geometry_.draw(firsts_[i], meshes_[i].vertices.size(), queued_[i].size());
        queued_[i].clear();
    }
}

Lens lens_round(const Mesh& mesh, float heading, float pitch, float margin) {
    Lens lens{.half_height = mesh.radius * margin, .orthographic = true};
    lens.point(heading, pitch);
    lens.eye = mesh.middle() - lens.forward * (2 * mesh.radius + 1);
    return lens;
}

} // namespace totality
