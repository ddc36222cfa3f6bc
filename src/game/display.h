/// Owns the window, and draws the `App` into it: the world, the HUD and the menus.
#pragma once

#include "client/render/renderer.h"
#include "client/ui/minimap.h"
#include "game/app.h"
#include "game/quality_governor.h"

namespace totality {

struct DisplayOptions {
    Size size;
    std::optional<Quality> quality; ///< if empty, the settings or the detected renderer decide
};

class Display {
public:
    /// `widget_text_size` is passed to the `Canvas`.
    Display(const DisplayOptions& options, WindowVisibility visibility, float widget_text_size = 0);

    /// Draws nothing while the GL context is lost, and rebuilds everything in it afterwards.
    void draw(const App& app);
    void draw_bare_ground(const App& app);
    /// The last frame's world, if the top screen wanted it.
    std::optional<Picture> take_picture() { return std::exchange(picture_, std::nullopt); }
    /// Draws the world into a viewport, given in logical pixels, and returns the UI context for drawing over it. The
    /// caller must end its canvas. `serial` must change whenever the scene comes from a different session or replay.
    UiContext begin(const RenderScene& scene, int serial, Viewport viewport, const Settings& settings,
                    const ProfileView& profile_view);
    void draw_hud(const UiContext& ui, const Terrain& terrain);

    /// For the content that `begin` will be called with. Call it before that.
    const IconAtlas& all_icons(const RenderScene& scene, int serial, const Settings& settings) {
        prepare(scene, serial, settings);
        return resources_->renderer.all_icons();
    }

    /// Lets the automatic quality follow the frame rate. Without these calls, it stays at its best.
    void adapt_quality(float frame_seconds, int frame_rate_limit);

    /// Hides the replay bar.
    bool is_clip = false;

    Window& window() { return window_; }
    RenderLevel level() const { return level_; }

    /// The renderer's preparation time for the last frame, plus the time spent laying out its UI.
    float preparation_ms() const { return preparation_ms_; }

private:
    /// Everything that lives in the GL context.
    struct Resources {
        explicit Resources(float widget_text_size) : canvas(widget_text_size) {}

        std::shared_ptr<const Content> content;
        int serial = 0;
        Renderer renderer;
        Canvas canvas;
        Minimap minimap;
    };

    void draw_ui(UiContext ui, const App& app, const Terrain& terrain);
    UiContext ui_context(const RenderScene& scene, const Content& shown, const Settings& settings,
                         const ProfileView& profile_view);

    /// Rebuilds the render resources if the content, the map or the quality has changed.
    void prepare(const RenderScene& scene, int serial, const Settings& settings);

    Window window_;
    float widget_text_size_;
    std::optional<Quality> quality_override_; ///< from the command line; cleared when the setting changes
    std::optional<QualityChoice> quality_setting_;
    QualityGovernor governor_;
    RenderLevel level_;
    std::optional<Resources> resources_;
    float preparation_ms_ = 0;
    std::optional<Picture> picture_;
};

} // namespace totality
