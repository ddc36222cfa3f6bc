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
    /// Must come before drawing, and its arguments must outlive what is drawn of them. Whatever would come out the same
    /// is kept, so that a change to one figure costs next to nothing.
    void set_stage(const Content& content, const StageDef& stage, const Terrain& terrain, Quality quality);
    void draw(const Frame& frame, Pane pane);
    /// Only the lit ground: what a frame's cost is measured against.
    void draw_bare_ground(const Frame& frame, Pane pane);

    /// Of the last frame: the time spent in deciding what to draw, before any of it went to the driver.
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
    /// OpenGL 3.3 resolves samples only into their own format, which need not be the window's.
    std::optional<gl::Target> resolved_;
    std::optional<Bloom> bloom_;
};

} // namespace totality
