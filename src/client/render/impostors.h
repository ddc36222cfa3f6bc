/// Pictures of the common enemies' models, from every side and through their walk, drawn in their place where a mesh
/// would cost too much. They are taken once, so a crowd that comes into view needs no more memory.
#pragma once

#include "client/render/models.h"
#include "content/enemy_def.h"

namespace totality {

class Impostors {
public:
    Impostors(Models& models, const Catalog<EnemyDef>& enemies);

    bool has(Id<ModelDef> model) const { return rows_[models_.slot(model)] >= 0; }
    void add(Id<ModelDef> model, const Instance& instance, const Lens& lens);

    /// Draws what was added, and forgets it.
    void draw(const Lens& lens, const Daylight& light);

private:
    struct Vertex {
        Vec3 position;
        float unused = 0;
        Vec2 texel;
        Vec2 ground;
        Color tint;
        float tinted = 0;
    };

    void bake(Id<ModelDef> model, int row);

    Models& models_;
    std::vector<int> rows_; ///< of the atlas, by model; -1 for none
    gl::Texture atlas_;
    gl::Program program_;
    gl::Geometry geometry_;
    std::vector<Vertex> vertices_;
};

} // namespace totality
