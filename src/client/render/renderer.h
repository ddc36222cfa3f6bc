/// Draws a Frame into the window.
#pragma once

#include "client/render/bloom.h"
#include "client/render/figures.h"
#include "client/render/icons.h"
#include "client/render/landscape.h"
#include "client/render/spells.h"
#include "core/hash.h"
#include "protocol/quality.h"

#include <memory>

namespace totality {

class Renderer {
public:
    /// Call before drawing. The arguments must outlive all drawing that uses them. Resources that would be unchanged
    /// are kept, so that editing one value is cheap.
    void set_stage(const Content& content, const StageDef& stage, const Terrain& terrain, Quality quality);
    void draw(const Frame& frame, Pane pane);
    /// Draws only the lit ground, as the baseline for measuring a frame's cost.
    void draw_bare_ground(const Frame& frame, Pane pane);

    /// Returns the CPU time that the last frame spent building draw lists, excluding their submission.
    float preparation_ms() const { return preparation_ms_; }

    const Icons& icons() const { return *icons_; }

private:
    Daylight light_up(const Frame& frame);
    void draw_ground(const Frame& frame, const Daylight& light, Pane pane);
    void end_frame(Pane pane);

    Quality quality_ = Quality::low;
    const Content* content_ = nullptr;
    const StageDef* stage_ = nullptr;
    const Terrain* terrain_ = nullptr;
    float preparation_ms_ = 0;
    Hash models_hash_;
    std::optional<Models> models_;
    std::optional<Icons> icons_;
    std::optional<Impostors> impostors_;
    std::optional<Figures> figures_;
    std::optional<Landscape> landscape_;
    SpriteLayers layers_;
    std::optional<gl::Target> multisampled_;
    /// OpenGL 3.3 resolves multisampling only into the same format, and the window's format may differ.
    std::optional<gl::Target> resolved_;
    std::optional<Bloom> bloom_;
};

} // namespace totality
