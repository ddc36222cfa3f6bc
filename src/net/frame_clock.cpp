#include "net/frame_clock.h"

#include <cmath>

namespace totality {
namespace {

constexpr Seconds max_round_trip = 2;
/// In frames. Beyond it the clock jumps.
constexpr double max_error = 20;
constexpr double max_speed_change = 0.1;

} // namespace

void FrameClock::on_frame(FrameNumber frame, Seconds now) {
    const double offset = static_cast<double>(frame) - now * frames_per_second;
    if (now - offset_since_ >= 1) {
        earlier_offset_ = std::exchange(offset_, std::nullopt);
        offset_since_ = now;
    }
    offset_ = std::max(offset_.value_or(offset), offset);
}

void FrameClock::advance(Seconds now, std::optional<Seconds> round_trip) {
    const double passed = (now - std::exchange(now_, now)) * frames_per_second;
    if (!offset_ || !round_trip) return;
    if (position_) update_frames_ += (std::min(passed, 6.0) - update_frames_) / 16;
    // Inputs leave only once for each drawn frame, so the margin includes that time.
    lead_ = std::min(*round_trip, max_round_trip) * frames_per_second + update_frames_ + 0.5;
    const double target = now * frames_per_second + std::max(*offset_, earlier_offset_.value_or(*offset_)) + lead_;
    const double error = target - (position_.value_or(target) + passed);
    if (!position_ || std::abs(error) > max_error)
        position_ = target;
    else
        *position_ += passed * (1 + std::clamp(error / 30, -max_speed_change, max_speed_change));
}

FrameNumber FrameClock::frame() const {
    return static_cast<FrameNumber>(std::floor(*position_));
}

float FrameClock::fraction() const {
    return static_cast<float>(*position_ - std::floor(*position_));
}

} // namespace totality
