/// Pre-renders common enemies' models from every angle and through their walk cycle, and draws those images where a
/// mesh would cost too much. They are baked once, so a crowd that comes into view needs no more memory.
#pragma once

#include "client/render/model_renderer.h"
#include "content/defs/enemy_def.h"

namespace totality {

/// What a row of the atlas shows, in three frames. Only a model from a file has any but the first.
enum class ImpostorStrip : std::uint8_t { walk, walk_between, attack, death };
/// The atlas row of each strip, or -1 for none.
using ImpostorRows = std::array<int, 4>;

class Impostors {
public:
    /// Bakes only the enemies in `roster`.
    Impostors(ModelRenderer& models, const Catalog<EnemyDef>& enemies, std::span<const Id<EnemyDef>> roster);

    /// Returns whether these enemies need the same atlas rows.
    bool matches(const Catalog<EnemyDef>& enemies, std::span<const Id<EnemyDef>> roster) const;
    bool has(Id<ModelDef> model) const { return rows_[models_.slot(model)].front() >= 0; }
    void add(Id<ModelDef> model, const ModelInstance& instance, ClipTime time, const ViewProjection& projection);

    /// Draws the queued impostors and clears the queue.
    void draw(const ViewProjection& projection, const Lighting& light);

    /// The smallest square that contains every image of a model, as seen from the camera.
    struct ImageBounds {
        int row = 0;
        Vec3 centre; ///< relative to the model's position
        float metres = 0;
        Vec2 texel; ///< atlas coordinates of the first image's centre
        Vec2 texels;
    };

    ImageBounds bounds_of(Id<ModelDef> model, const ViewProjection& projection) const;

    /// Binds the atlas, and sets the uniforms that a program needs to select and light its images.
    void bind(const gl::Program& program, const ViewProjection& projection, const Lighting& light) const;

private:
    struct Vertex {
        Vec3 position;
        float unused = 0;
        Vec2 texel;
        Vec2 ground;
        Color tint;
        float tint_amount = 0;
    };

    /// The non-empty part of a cell, from 0 to 1. Drawing only this saves most of the cost in software rendering.
    struct Crop {
        Vec2 low{1, 1};
        Vec2 high;
    };

    void bake(Id<ModelDef> model, ImpostorStrip strip, int row);
    void find_crops(std::span<const gl::Texel> texels);

    ModelRenderer& models_;
    std::vector<ImpostorRows> rows_; ///< by model
    gl::Texture atlas_;
    gl::Program program_;
    gl::Geometry geometry_;
    std::vector<Crop> crops_; ///< indexed by cell
    std::vector<Vertex> vertices_;
};

} // namespace totality
