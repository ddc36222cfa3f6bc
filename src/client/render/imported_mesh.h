/// Draws a model from a glTF file. Its poses are a texture, so all its instances are one draw call for each material,
/// whatever each is playing.
#pragma once

#include "client/render/gl.h"
#include "client/render/mesh.h"
#include "client/render/model_instance.h"
#include "content/assets/imported_model.h"

namespace totality {

class ImportedMesh {
public:
    /// Extends `mesh` with this model's bounds, clips and cost.
    ImportedMesh(ImportedModel model, const ModelDef& def, Mesh& mesh);

    void add(const AnimatedInstance& instance, Detail detail);
    bool is_queued() const { return !queued_[0].empty() || !queued_[1].empty(); }
    /// `program` is of shaders/imported_model.glsl, and is in use.
    void draw(const gl::Program& program) const;
    void clear();

private:
    /// The layout matches the instance attributes in shaders/imported_model.glsl.
    struct Instance {
        ModelInstance common;
        Vec2 poses; ///< the first bone of each of two frames
        float blend = 0;
        float unused = 0;
    };

    struct IndexRange {
        std::size_t first = 0;
        std::size_t count = 0;
    };

    struct Batch {
        SurfaceMaterial material;
        std::array<IndexRange, 2> indices; ///< by `Detail`
    };

    void upload_surfaces(ImportedModel& model);
    /// A frame number with a fraction.
    float frame_at(ClipTime time) const;

    gl::Geometry geometry_;
    gl::Texture poses_;
    std::vector<gl::Texture> textures_;
    std::vector<Batch> batches_;
    std::vector<BakedClip> clips_;
    float bones_;
    MeshVertex motion_;
    Color tint_;
    std::array<std::vector<Instance>, 2> queued_; ///< by `Detail`
};

} // namespace totality
