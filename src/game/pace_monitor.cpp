#include "game/pace_monitor.h"

#include "core/quantile.h"
#include "protocol/command.h"

namespace totality {
namespace {

constexpr std::size_t ticks_judged = 3 * ticks_per_second;

/// A frame has 16.7 ms, some of which go to drawing.
constexpr float slow_tick_ms = 15;
constexpr float comfortable_tick_ms = 10;

/// Below this, the horde is not what makes a tick slow.
constexpr int min_large_horde = 4 * min_horde_limit;

/// Rounds down to two digits.
int round_number(int count) {
    int unit = 1;
    while (count / unit >= 100) unit *= 10;
    return count / unit * unit;
}

} // namespace

void PaceMonitor::add_tick(float milliseconds, int enemies) {
    if (awaited_size_ && enemies <= *awaited_size_) awaited_size_.reset();
    if (awaited_size_ || enemies < min_large_horde) return times_.clear();
    times_.push_back(milliseconds);
    if (times_.size() < ticks_judged) return;
    if (const float median = quantile(times_, 0.5F); median > slow_tick_ms) {
        const auto affordable = static_cast<int>(static_cast<float>(enemies) * comfortable_tick_ms / median);
        suggestion_ = std::max(round_number(affordable), min_horde_limit);
        awaited_size_ = *suggestion_ + *suggestion_ / 10;
    }
    times_.clear();
}

} // namespace totality
