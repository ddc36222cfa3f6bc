/// Draws models, each in one call however many there are of it.
#pragma once

#include "client/render/daylight.h"
#include "client/render/mesh.h"
#include "content/catalog.h"

namespace totality {

/// One model in one place, as shaders/model.glsl reads it.
struct Instance {
    Vec3 position;
    float clock = 0; ///< in cycles
    Vec2 facing{1, 0};
    float width = 1;
    float height = 1;
    Color tint;
    float tinted = 0;
    float stride = 1; ///< how fully its parts swing
    float lean = 0;   ///< forward, for each metre of height
    Vec2 screen_shift;
};

class Models {
public:
    explicit Models(const Catalog<ModelDef>& defs);

    /// No id means the placeholder, here and below.
    const Mesh& mesh(Id<ModelDef> model) const { return meshes_[slot(model)]; }

    void add(Id<ModelDef> model, const Instance& instance) { queued_[slot(model)].push_back(instance); }

    /// Draws what was added, and forgets it.
    void draw(const Lens& lens, const Daylight& light);

    /// The same, with glow written to alpha, for impostors.
    void draw_for_baking(const Lens& lens, const Daylight& light);

    /// The same, through any matrix, with 0.5 written to alpha where nothing glows: a shadow.
    void draw_through(const Matrix& matrix);

    /// The same, but what was added is kept, to be drawn again.
    void cast_through(const Matrix& matrix);

    /// Where a model's own entry is, in a list with one for each and then one for the placeholder.
    std::size_t slot(Id<ModelDef> model) const { return model ? model.index : meshes_.size() - 1; }
    std::size_t slots() const { return meshes_.size(); }

private:
    void flush(float glow_in_alpha);

    gl::Program program_;
    gl::Geometry geometry_;
    std::vector<Mesh> meshes_;
    std::vector<std::size_t> firsts_;
    std::vector<std::vector<Instance>> queued_;
};

/// An orthographic lens that holds the whole of a mesh that stands at the origin.
Lens lens_round(const Mesh& mesh, float heading, float pitch, float margin);

} // namespace totality
