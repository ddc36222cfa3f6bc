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
    /// `widget_text` is as for a Canvas.
    Display(const DisplayOptions& options, Presence presence, float widget_text = 0);

    void draw(const Flow& flow);
    void draw_bare_ground(const Flow& flow);
    /// Draws the world into a pane, and returns the page for what lies over it. Its canvas must then be ended.
    /// `serial` changes whenever the spectacle is of another session or replay.
    Page begin(const Spectacle& spectacle, int serial, Pane pane, const Settings& settings, const Holdings& holdings);
    void draw_hud(const Page& page, const Terrain& terrain);

    /// Leaves out the bar of a replay.
    bool is_clip = false;

    Window& window() { return window_; }
    Quality quality() const { return quality_; }

    /// Of the last frame, with its HUD; as for a Renderer.
    float preparation_ms() const { return preparation_ms_; }

private:
    void lay_over(Page page, const Flow& flow, const Terrain& terrain);

    /// Makes again whatever is of another content or another map.
    void prepare(const Spectacle& spectacle, int serial, const Settings& settings);

    std::shared_ptr<const Content> content_;
    Window window_;
    std::optional<Quality> asked_; ///< by a flag, until the option is changed
    std::optional<QualityChoice> chosen_;
    Quality quality_ = Quality::low;
    Renderer renderer_;
    Canvas canvas_;
    Minimap minimap_;
    int serial_ = 0;
    float preparation_ms_ = 0;
};

} // namespace totality
