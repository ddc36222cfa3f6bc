/// Gives ImGui the keyboard and the mouse. It sees only one state a frame, so presses are let through one to a frame,
/// and none is lost however slow frames are.
#pragma once

#include "client/input/devices.h"

namespace totality {

class Feed {
public:
    explicit Feed(const Window& window);
    Feed(const Feed&) = delete;
    Feed& operator=(const Feed&) = delete;
    ~Feed();

    /// Before each of ImGui's frames.
    Input read(Size window, const Settings& settings);
    /// The letter that was pressed with Ctrl in this frame, as a capital if with Shift too; or 0.
    char shortcut() const { return shortcut_; }

private:
    bool take(const SDL_Event& event);

    Devices devices_;
    Vec2 pointer_{-1, -1};
    std::array<bool, 3> buttons_{};
    unsigned modifiers_ = 0;
    char shortcut_ = 0;
};

} // namespace totality
