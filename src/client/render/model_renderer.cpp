#include "client/render/model_renderer.h"

#include "shaders.h"

namespace totality {

ModelRenderer::ModelRenderer(const Catalog<ModelDef>& defs)
    : program_(shaders::model), geometry_(sizeof(MeshVertex), sizeof(ModelInstance)) {
    for (const ModelDef& def : defs.defs) meshes_.push_back(build_mesh(def));
    meshes_.push_back(build_mesh(placeholder_model()));
    queued_.resize(meshes_.size());

    std::vector<MeshVertex> all;
    for (const Mesh& mesh : meshes_) {
        first_vertices_.push_back(all.size());
        all.insert(all.end(), mesh.vertices.begin(), mesh.vertices.end());
    }
    geometry_.set_vertices<MeshVertex>(all);
}

void ModelRenderer::draw(const ViewProjection& projection, const Lighting& light) {
    light.apply(program_, projection);
    flush(0);
}

void ModelRenderer::draw_for_baking(const ViewProjection& projection, const Lighting& light) {
    light.apply(program_, projection);
    flush(1);
}

void ModelRenderer::draw_with_matrix(const Matrix& matrix) {
    studio_light().apply(program_, {});
    program_.set("view_projection", matrix);
    flush(1);
}

void ModelRenderer::draw_with_matrix_and_keep(const Matrix& matrix) {
    std::vector<std::vector<ModelInstance>> kept = queued_;
    draw_with_matrix(matrix);
    queued_.swap(kept);
}

void ModelRenderer::flush(float glow_in_alpha) {
    program_.set("glow_in_alpha", glow_in_alpha);
    for (std::size_t i = 0; i < queued_.size(); ++i) {
        if (queued_[i].empty()) continue;
        geometry_.set_instances<ModelInstance>(queued_[i]);
        geometry_.draw(first_vertices_[i], meshes_[i].vertices.size(), queued_[i].size());
        queued_[i].clear();
    }
}

ViewProjection projection_to_fit(const Mesh& mesh, float heading, float pitch, float margin) {
    ViewProjection projection{.half_height = mesh.radius * margin, .orthographic = true};
    projection.set_direction(heading, pitch);
    projection.eye = mesh.middle() - projection.forward * (2 * mesh.radius + 1);
    return projection;
}

} // namespace totality
