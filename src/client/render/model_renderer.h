/// Draws models with one instanced draw call for each model.
#pragma once

#include "client/render/lighting.h"
#include "client/render/mesh.h"
#include "content/catalog.h"

namespace totality {

/// The layout matches the instance attributes in shaders/model.glsl.
struct ModelInstance {
    Vec3 position;
    float clock = 0; ///< in cycles
    Vec2 facing{1, 0};
    float width = 1;
    float height = 1;
    Color tint;
    float tint_amount = 0;
    float stride = 1; ///< scales the swing of animated parts
    float lean = 0;   ///< forward shear per metre of height
    Vec2 screen_shift;
};

class ModelRenderer {
public:
    explicit ModelRenderer(const Catalog<ModelDef>& defs);

    /// An empty id means the placeholder model, here and below.
    const Mesh& mesh(Id<ModelDef> model) const { return meshes_[slot(model)]; }

    void add(Id<ModelDef> model, const ModelInstance& instance) { queued_[slot(model)].push_back(instance); }

    /// Draws the queued instances and clears the queue.
    void draw(const ViewProjection& projection, const Lighting& light);

    /// Like `draw`, but writes glow to alpha, for impostors.
    void draw_for_baking(const ViewProjection& projection, const Lighting& light);

    /// Like `draw`, but with any matrix. It writes 0.5 to alpha where nothing glows, which is used as a shadow.
    void draw_with_matrix(const Matrix& matrix);

    /// Like `draw_with_matrix`, but keeps the queue so that it can be drawn again.
    void draw_with_matrix_and_keep(const Matrix& matrix);

    /// Returns a model's index in a list that has one entry per model and then one for the placeholder.
    std::size_t slot(Id<ModelDef> model) const { return model ? model.index : meshes_.size() - 1; }
    std::size_t slots() const { return meshes_.size(); }

private:
    void flush(float glow_in_alpha);

    gl::Program program_;
    gl::Geometry geometry_;
    std::vector<Mesh> meshes_;
    std::vector<std::size_t> first_vertices_;
    std::vector<std::vector<ModelInstance>> queued_;
};

/// Returns an orthographic projection that contains the whole of a mesh at the origin.
ViewProjection projection_to_fit(const Mesh& mesh, float heading, float pitch, float margin);

} // namespace totality
