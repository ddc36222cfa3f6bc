#include "game/quality_governor.h"

#include "core/quantile.h"

#include <array>
#include <numeric>
#include <utility>

namespace totality {
namespace {

std::span<const RenderLevel> render_levels_from(Quality best) {
    static constexpr std::array<RenderLevel, 5> on_a_gpu{{{Quality::high, 1},
                                                          {Quality::medium, 1},
                                                          {Quality::medium, 0.75F},
                                                          {Quality::low, 0.75F},
                                                          {Quality::low, 0.5F}}};
    static constexpr std::array<RenderLevel, 3> in_software{
        {{Quality::low, 1}, {Quality::low, 0.75F}, {Quality::low, 0.5F}}};
    if (best == Quality::low) return in_software;
    return std::span{on_a_gpu}.subspan(best == Quality::high ? 0 : 1);
}

} // namespace

QualityGovernor::QualityGovernor(Quality best) : levels_(render_levels_from(best)) {}

void QualityGovernor::add_frame(float seconds, float target_seconds) {
    // The median ignores single hitches, such as loading a stage.
    constexpr std::size_t min_frames = 5;
    recent_.push_back(seconds);
    if (recent_.size() < min_frames || std::reduce(recent_.begin(), recent_.end()) < 1) return;
    const float typical = quantile(recent_, 0.5F);
    recent_.clear();

    const bool had_just_raised = std::exchange(has_just_raised_, false);
    if (typical > 1.25F * std::max(target_seconds, tolerated_seconds_)) {
        good_seconds_ = 0;
        if (had_just_raised) seconds_before_raising_ *= 2;
        return step_down(typical);
    }
    downgrade_.reset();
    if (typical > 1.05F * target_seconds) return;
    tolerated_seconds_ = 0;
    if (index_ == 0 || ++good_seconds_ < seconds_before_raising_) return;
    --index_;
    good_seconds_ = 0;
    has_just_raised_ = true;
}

void QualityGovernor::step_down(float frame_seconds) {
    if (index_ + 1 < levels_.size()) {
        if (!downgrade_) downgrade_ = Downgrade{index_, frame_seconds};
        ++index_;
        return;
    }
    if (downgrade_ && frame_seconds > 0.9F * downgrade_->frame_seconds) {
        index_ = downgrade_->index;
        tolerated_seconds_ = frame_seconds;
    }
    downgrade_.reset();
}

} // namespace totality
