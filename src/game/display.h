/// Owns the window, and draws the `App` into it: the world, the HUD and the menus.
#pragma once

#include "client/render/renderer.h"
#include "client/ui/minimap.h"
#include "game/app.h"

namespace totality {

struct DisplayOptions {
    Size size;
    std::optional<Quality> quality; ///< if empty, the settings or the detected renderer decide
};

class Display {
public:
    /// `widget_text_size` is passed to the `Canvas`.
    Display(const DisplayOptions& options, WindowVisibility visibility, float widget_text_size = 0);

    void draw(const App& app);
    void draw_bare_ground(const App& app);
    /// Draws the world into a viewport, and returns the UI context for drawing over it. The caller must end its canvas.
    /// `serial` must change whenever the scene comes from a different session or replay.
    UiContext begin(const RenderScene& scene, int serial, Viewport viewport, const Settings& settings,
                    const ProfileView& profile_view);
    void draw_hud(const UiContext& ui, const Terrain& terrain);

    /// Hides the replay bar.
    bool is_clip = false;

    Window& window() { return window_; }
    Quality quality() const { return quality_; }

    /// The renderer's preparation time for the last frame, plus the time spent laying out its UI.
    float preparation_ms() const { return preparation_ms_; }

private:
    void draw_ui(UiContext ui, const App& app, const Terrain& terrain);

    /// Rebuilds the render resources if the content, the map or the quality has changed.
    void prepare(const RenderScene& scene, int serial, const Settings& settings);

    std::shared_ptr<const Content> content_;
    Window window_;
    std::optional<Quality> quality_override_; ///< from the command line; cleared when the setting changes
    std::optional<QualityChoice> quality_setting_;
    Quality quality_ = Quality::low;
    Renderer renderer_;
    Canvas canvas_;
    Minimap minimap_;
    int serial_ = 0;
    float preparation_ms_ = 0;
};

} // namespace totality
