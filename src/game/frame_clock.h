/// Paces a main loop. Where the driver does not wait for the screen, this waits instead.
#pragma once

#include <chrono>
#include <thread>
#include <utility>

namespace totality {

class FrameClock {
public:
    /// Returns the seconds since the last call.
    float wait() {
        constexpr std::chrono::microseconds shortest_frame{4000};
        std::this_thread::sleep_until(last_ + shortest_frame);
        const auto now = std::chrono::steady_clock::now();
        return std::chrono::duration<float>(now - std::exchange(last_, now)).count();
    }

private:
    std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
};

} // namespace totality
