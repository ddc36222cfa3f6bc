/// A window, and everything that draws a Flow into it.
#pragma once

#include "client/render/renderer.h"
#include "client/ui/minimap.h"
#include "game/flow.h"

namespace totality {

struct DisplayOptions {
    Size size;
    std::optional<Quality> quality; ///< chosen by the renderer found, if not given
};

class Display {
public:
    Display(const DisplayOptions& options, Presence presence);

    void draw(const Flow& flow);
    void draw_bare_ground(const Flow& flow);

    Window& window() { return window_; }
    Quality quality() const { return quality_; }

private:
    /// Makes again whatever is of another content or another map.
    Spectacle prepare(const Flow& flow);

    std::shared_ptr<const Content> content_;
    Window window_;
    Quality quality_;
    std::optional<Renderer> renderer_;
    Canvas canvas_;
    Minimap minimap_;
    int serial_ = 0;
};

} // namespace totality
