/// Draws a Frame into the window.
#pragma once

#include "client/render/figures.h"
#include "client/render/icons.h"
#include "client/render/landscape.h"
#include "client/render/spells.h"
#include "protocol/quality.h"

namespace totality {

class Renderer {
public:
    Renderer(const Content& content, Quality quality);

    /// Must come before drawing, and the terrain must outlive what is drawn of it.
    void set_stage(const StageDef& stage, const Terrain& terrain);

    void draw(const Frame& frame, Size screen);

    /// Only the lit ground: what a frame's cost is measured against.
    void draw_bare_ground(const Frame& frame, Size screen);

    const Icons& icons() const { return icons_; }

private:
    Daylight begin_frame(const Frame& frame, Size screen);
    void end_frame();

    const Content& content_;
    Quality quality_;
    Models models_;
    Icons icons_;
    std::unique_ptr<Figures> figures_;
    SpriteLayers layers_;
    const StageDef* stage_ = nullptr;
    const Terrain* terrain_ = nullptr;
    std::unique_ptr<Landscape> landscape_;
    std::optional<gl::Target> multisampled_;
};

} // namespace totality
