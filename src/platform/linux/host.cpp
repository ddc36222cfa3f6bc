#include "platform/host.h"

namespace totality {

const Host& host() {
    static constexpr Host linux_desktop{.video_drivers = "x11,wayland", .hidden_video_drivers = "offscreen"};
    return linux_desktop;
}

} // namespace totality
