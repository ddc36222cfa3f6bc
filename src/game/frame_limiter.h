/// Limits a main loop's frame rate by sleeping, for when the driver does not wait for vsync.
#pragma once

#include "client/settings.h"

#include <chrono>
#include <thread>
#include <utility>

namespace totality {

class FrameLimiter {
public:
    /// Returns the seconds since the last call.
    float wait(FrameCap cap = FrameCap::none) {
        constexpr std::array rates{250, 30, 60, 120, 144};
        next_frame_at_ =
            std::max(next_frame_at_ + std::chrono::microseconds{1000000 / rates[static_cast<std::size_t>(cap)]},
                     std::chrono::steady_clock::now());
        std::this_thread::sleep_until(next_frame_at_);
        const auto now = std::chrono::steady_clock::now();
        return std::chrono::duration<float>(now - std::exchange(last_, now)).count();
    }

private:
    std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
    std::chrono::steady_clock::time_point next_frame_at_ = last_;
};

} // namespace totality
