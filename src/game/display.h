/// Owns the window, and draws the `Flow` into it: the world, the HUD and the menus.
#pragma once

#include "client/render/renderer.h"
#include "client/ui/minimap.h"
#include "game/flow.h"

namespace totality {

struct DisplayOptions {
    Size size;
    std::optional<Quality> quality; ///< if empty, the settings or the detected renderer decide
};

class Display {
public:
    /// `widget_text_size` is passed to the `Canvas`.
    Display(const DisplayOptions& options, Presence presence, float widget_text = 0);

    void draw(const Flow& flow);
    void draw_bare_ground(const Flow& flow);
    /// Draws the world into a viewport, and returns the UI context for drawing over it. The caller must end its canvas.
    /// `serial` must change whenever the scene comes from a different session or replay.
    Page begin(const Spectacle& spectacle, int serial, Pane pane, const Settings& settings, const Holdings& holdings);
    void draw_hud(const Page& page, const Terrain& terrain);

    /// Hides the replay bar.
    bool is_clip = false;

    Window& window() { return window_; }
    Quality quality() const { return quality_; }

    /// The renderer's preparation time for the last frame, plus the time spent laying out its UI.
    float preparation_ms() const { return preparation_ms_; }

private:
    void lay_over(Page page, const Flow& flow, const Terrain& terrain);

    /// Rebuilds the render resources if the content, the map or the quality has changed.
    void prepare(const Spectacle& spectacle, int serial, const Settings& settings);

    std::shared_ptr<const Content> content_;
    Window window_;
    std::optional<Quality> asked_; ///< from the command line; cleared when the setting changes
    std::optional<QualityChoice> chosen_;
    Quality quality_ = Quality::low;
    Renderer renderer_;
    Canvas canvas_;
    Minimap minimap_;
    int serial_ = 0;
    float preparation_ms_ = 0;
};

} // namespace totality
