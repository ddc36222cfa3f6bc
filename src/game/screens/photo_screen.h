/// Photo mode: a free camera with no HUD, which saves a picture or a short clip.
#pragma once

#include "client/window/picture_files.h"
#include "game/screens/screen.h"

namespace totality {

class PhotoScreen final : public Screen {
public:
    explicit PhotoScreen(AppServices& app);

    void lay_out() override;
    /// Movement and dragging go to the camera, and not to the menu.
    void begin_frame(Input& input, float seconds) override;
    void update(const Input& input, float seconds) override;

    std::optional<OrbitPose> free_camera() const override;
    bool wants_picture() const override { return saving_ != Saving::nothing && !taken_; }
    void receive_picture(Picture&& picture) override { taken_ = std::move(picture); }

private:
    enum class Saving : std::uint8_t { nothing, picture, clip };

    void move_camera(Vec2 pan, Vec2 turn, float zoom);
    void save(const Picture& picture);
    void draw_contents(const UiContext& ui) const override;

    ReplayViewer* viewer_; ///< null in a paused run
    OrbitPose pose_;
    Box panel_;
    bool drag_moves_ = false; ///< in place of turning
    bool is_playing_ = false;
    Saving saving_ = Saving::nothing;
    std::optional<Picture> taken_;
    std::optional<ClipEncoder> clip_;
    Vec2 followed_; ///< where the player was in the last frame
};

} // namespace totality
