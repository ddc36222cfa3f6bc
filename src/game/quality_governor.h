/// The "automatic" quality setting. It watches frame times, and trades detail and resolution for frame rate.
#pragma once

#include "protocol/graphics_quality.h"

#include <optional>
#include <span>
#include <vector>

namespace totality {

struct RenderLevel {
    Quality quality = Quality::low;
    float resolution = 1; ///< of the world, as a fraction of the window's width. Text is always sharp

    bool operator==(const RenderLevel&) const = default;
};

class QualityGovernor {
public:
    /// `best` is the most that it will use.
    explicit QualityGovernor(Quality best);

    /// `target_seconds` is the frame time that is wanted.
    void add_frame(float seconds, float target_seconds);
    RenderLevel level() const { return levels_[index_]; }

private:
    /// The level and frame time before a series of downward steps, which are undone if they do not help.
    struct Downgrade {
        std::size_t index;
        float frame_seconds;
    };

    void step_down(float frame_seconds);

    std::span<const RenderLevel> levels_; ///< best first
    std::size_t index_ = 0;
    std::vector<float> recent_; ///< the frame times of the second being measured
    std::optional<Downgrade> downgrade_;
    /// A frame time that less detail did not improve, because the simulation or a battery saver sets the pace.
    float tolerated_seconds_ = 0;
    int good_seconds_ = 0;
    int seconds_before_raising_ = 8; ///< doubles each time that a step up proves too much
    bool has_just_raised_ = false;
};

} // namespace totality
