/// Draws a Frame into the window.
#pragma once

#include "client/render/bloom.h"
#include "client/render/character_renderer.h"
#include "client/render/draw_vfx.h"
#include "client/render/icon_atlas.h"
#include "client/render/terrain_renderer.h"
#include "core/hash.h"
#include "protocol/graphics_quality.h"

#include "client/render/distortion_pass.h"
#include "client/render/draw_weapons.h"
#include "client/render/stage_pictures.h"
#include <memory>

namespace totality {

class Renderer {
public:
    /// A software renderer only starts on a frame when it is flushed. Doing so early lets its threads work while this
    /// one prepares the rest. On a phone's tiled GPU that would be slower.
    bool flushes_early = false;

    /// Call before drawing. The arguments must outlive all drawing that uses them. Resources that would be unchanged
    /// are kept, so that editing one value is cheap.
    void set_stage(const Content& content, const StageDef& stage, const Terrain& terrain, Quality quality);
    /// With a `resolution` below 1, it draws a smaller image and stretches that over the viewport.
    void draw(const Frame& frame, Viewport viewport, float resolution = 1);
    /// Draws only the lit ground, as the baseline for measuring a frame's cost.
    void draw_bare_ground(const Frame& frame, Viewport viewport);

    /// Returns the CPU time that the last frame spent building draw lists, excluding their submission.
    float preparation_ms() const { return preparation_ms_; }

    const IconAtlas& icons() const { return *icons_; }
    /// Of every model. The first call after the models change draws them, so bind a render target afterwards.
    const IconAtlas& all_icons();
    /// The same holds for these, after the content changes.
    const StagePictures& stage_pictures();

private:
    Lighting prepare_lighting(const Frame& frame);
    /// Binds the window, or an offscreen image of `size` if the picture needs more passes.
    void bind_target(Viewport viewport, Size size);

    void resolve_samples();
    void draw_layers(const Frame& frame, const Lighting& light, Size size);
    void post_process(const Frame& frame, const Lighting& light, Size size);

    Quality quality_ = Quality::low;
    const Content* content_ = nullptr;
    const StageDef* stage_ = nullptr;
    const Terrain* terrain_ = nullptr;
    float preparation_ms_ = 0;
    Hash models_hash_;
    std::optional<ModelRenderer> models_;
    std::optional<IconAtlas> icons_;
    std::optional<IconAtlas> all_icons_;
    std::optional<Impostors> impostors_;
    std::optional<CharacterRenderer> characters_;
    std::optional<TerrainRenderer> terrain_renderer_;
    std::optional<StagePictures> stage_pictures_;
    SpellPainter spells_;
    ShapeLayers layers_;
    std::optional<gl::RenderTarget> multisampled_;
    /// Multisampling resolves only into the same format and size, and the window's may differ.
    std::optional<gl::RenderTarget> offscreen_;
    std::optional<Bloom> bloom_;
    std::optional<DistortionPass> distortion_;
};

} // namespace totality
