/// Pictures of the common enemies' models, from every side and through their walk, drawn in their place where a mesh
/// would cost too much. They are taken once, so a crowd that comes into view needs no more memory.
#pragma once

#include "client/render/models.h"
#include "content/enemy_def.h"

namespace totality {

class Impostors {
public:
    /// Only of the enemies in `cast`.
    Impostors(Models& models, const Catalog<EnemyDef>& enemies, std::span<const Id<EnemyDef>> cast);

    /// Whether it is what would be made for these.
    bool suit(const Catalog<EnemyDef>& enemies, std::span<const Id<EnemyDef>> cast) const;
    bool has(Id<ModelDef> model) const { return rows_[models_.slot(model)] >= 0; }
    void add(Id<ModelDef> model, const Instance& instance, const Lens& lens);

    /// Draws what was added, and forgets it.
    void draw(const Lens& lens, const Daylight& light);

    /// The smallest square that holds every picture of a model, as a lens sees it.
    struct Square {
        int row = 0;
        Vec3 middle; ///< from where the model stands
        float metres = 0;
        Vec2 texel; ///< of the first picture's middle
        Vec2 texels;
    };

    Square square_of(Id<ModelDef> model, const Lens& lens) const;

    /// Binds the pictures, and sets what a program needs to light them and to choose among them.
    void lend_to(const gl::Program& program, const Lens& lens, const Daylight& light) const;

private:
    struct Vertex {
        Vec3 position;
        float unused = 0;
        Vec2 texel;
        Vec2 ground;
        Color tint;
        float tinted = 0;
    };

    /// The part of a cell that is not empty, from 0 to 1. Drawing only this saves most of the cost in software.
    struct Crop {
        Vec2 low{1, 1};
        Vec2 high;
    };

    void bake(Id<ModelDef> model, int row);
    void find_crops(std::span<const gl::Texel> texels);

    Models& models_;
    std::vector<int> rows_; ///< of the atlas, by model; -1 for none
    gl::Texture atlas_;
    gl::Program program_;
    gl::Geometry geometry_;
    std::vector<Crop> crops_; ///< by cell
    std::vector<Vertex> vertices_;
};

} // namespace totality
