/// Draws models, whether they are built from parts, imported meshes or sprites. All instances of one are drawn
/// together.
#pragma once

#include "client/render/imported_mesh.h"
#include "client/render/sprite.h"
#include "content/catalog.h"

namespace totality {

class ModelRenderer {
public:
    /// `pixels_per_metre` is the scale of a sprite that has none of its own.
    ModelRenderer(const Catalog<ModelDef>& defs, float pixels_per_metre);

    /// An empty id means the placeholder model, here and below.
    const Mesh& mesh(Id<ModelDef> model) const { return models_[slot(model)].mesh; }

    /// A model from a file plays its idle clip, by the instance's clock.
    void add(Id<ModelDef> model, const ModelInstance& instance);
    void add(Id<ModelDef> id, const ModelInstance& instance, const Animation& animation, Detail detail = Detail::full);

    /// For the parts that take it, in whatever is drawn next.
    void set_player_color(std::optional<Color> color) { player_color_ = color; }

    /// Draws the queued instances and clears the queue.
    void draw(const ViewProjection& projection, const Lighting& light);

    /// Like `draw`, but writes glow to alpha, for impostors.
    void draw_for_baking(const ViewProjection& projection, const Lighting& light);

    /// Like `draw`, but with any matrix. It writes 0.5 to alpha where nothing glows, which is used as a shadow.
    void draw_with_matrix(const Matrix& matrix);

    /// Like `draw_with_matrix`, but keeps the queue so that it can be drawn again.
    void draw_with_matrix_and_keep(const Matrix& matrix);

    /// Returns a model's index in a list that has one entry per model and then one for the placeholder.
    std::size_t slot(Id<ModelDef> model) const { return model ? model.index : models_.size() - 1; }
    std::size_t slots() const { return models_.size(); }

private:
    struct Model {
        Mesh mesh;
        std::size_t first_vertex = 0;
        std::vector<ModelInstance> queued;
        std::optional<ImportedMesh> imported;
        std::optional<Sprite> sprite;
    };

    struct Pass {
        const ViewProjection& projection;
        const Lighting& light;
        std::optional<Matrix> matrix; ///< replaces the projection's
        bool glow_in_alpha = false;
    };

    Model load(const ModelDef& def, float pixels_per_metre);
    void draw_queued(const Pass& pass);
    void clear_queues();

    gl::Program program_;
    gl::Geometry geometry_;
    // These are made only if a model needs them.
    std::optional<gl::Program> imported_program_;
    std::optional<PictureBatch> pictures_;
    std::vector<Model> models_;
    std::optional<Color> player_color_;
    std::size_t art_bytes_ = 0; ///< of the imported art that has been unpacked
};

/// Returns an orthographic projection that contains the whole of a mesh at the origin.
ViewProjection projection_to_fit(const Mesh& mesh, float heading, float pitch, float margin);

} // namespace totality
