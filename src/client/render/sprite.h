/// Draws a model that is a sprite sheet, as quads that face the camera.
#pragma once

#include "client/render/mesh.h"
#include "client/render/model_instance.h"
#include "client/render/picture_batch.h"

namespace totality {

class Sprite {
public:
    /// Extends `mesh` with this sprite's bounds and clips. `pixels_per_metre` is the game's default.
    Sprite(SpriteSheet sheet, const ModelDef& def, float pixels_per_metre, Mesh& mesh);

    void add(const AnimatedInstance& instance) { queued_.push_back(instance); }
    bool is_queued() const { return !queued_.empty(); }
    void draw(PictureBatch& batch, const ViewProjection& projection, float alpha) const;
    void clear() { queued_.clear(); }

private:
    struct ShownFrame {
        const SpriteFrame* frame;
        bool flipped;
    };

    /// `heading` is on the screen, with y up.
    ShownFrame frame_for(ClipTime time, Vec2 heading) const;
    PictureQuad quad_for(const AnimatedInstance& queued, const ViewProjection& projection) const;

    gl::Texture texture_;
    SpriteSheet sheet_; ///< without its image
    SpriteLayout layout_;
    Color tint_;
    float metres_per_pixel_;
    float bob_;
    bool walks_;
    std::vector<AnimatedInstance> queued_;
};

} // namespace totality
