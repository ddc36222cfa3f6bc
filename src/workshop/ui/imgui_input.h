/// Passes keyboard and mouse input to ImGui. ImGui sees only one input state per frame, so presses are delivered one
/// per frame, and none is lost at low frame rates.
#pragma once

#include "client/input/devices.h"

namespace totality {

class ImGuiInput {
public:
    explicit ImGuiInput(const Window& window);
    ImGuiInput(const ImGuiInput&) = delete;
    ImGuiInput& operator=(const ImGuiInput&) = delete;
    ~ImGuiInput();

    /// Call before each ImGui frame.
    Input read(Size window, const Settings& settings);
    /// The letter pressed with Ctrl in this frame, in upper case if Shift was held too; or 0.
    char shortcut() const { return shortcut_; }

private:
    bool process_event(const SDL_Event& event);

    Devices devices_;
    Vec2 pointer_{-1, -1};
    std::array<bool, 3> buttons_{};
    unsigned modifiers_ = 0;
    char shortcut_ = 0;
};

} // namespace totality
