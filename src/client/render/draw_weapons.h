/// Draws the players' weapons: projectiles, auras, pools and beams. They fade as they cover more of the screen.
#pragma once

#include "client/render/draw_vfx.h"

namespace totality {

/// The opacity of spells that would cover this fraction of the screen at full strength.
inline float spell_opacity(float coverage) {
    constexpr float harmless_coverage = 0.06F;
    return std::clamp(std::pow(harmless_coverage / std::max(coverage, 1e-6F), 0.7F), 0.25F, 1.0F);
}

struct SpellModel {
    Id<ModelDef> model;
    Vec3 position;
    Vec2 facing;
    float radius = 0;
    float phase = 0;
    VisualPlace place;
};

class SpellPainter {
public:
    void add(const Frame& frame, const Content& content, const ModelRenderer& models, ShapeLayers& layers);
    /// Call once all of the frame's effects are in `layers`. It sets the opacity, and queues the weapons' models.
    void fade(const Frame& frame, const Content& content, ModelRenderer& models, const ShapeLayers& layers);
    float opacity() const { return opacity_; }

private:
    std::vector<SpellModel> queue_;
    float opacity_ = 1;
    float clock_ = 0;
    bool has_drawn_ = false;
};

} // namespace totality
