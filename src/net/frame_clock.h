/// A peer's clock, in frames. It runs ahead of the frames that arrive by a round trip and a margin, so that an input
/// reaches the relay just before the frame that it is for. It corrects itself by running slightly fast or slow.
#pragma once

#include "net/relay_client.h"

namespace totality {

class FrameClock {
public:
    void on_frame(FrameNumber frame, Seconds now);
    /// Call once for each drawn frame.
    void advance(Seconds now, std::optional<Seconds> round_trip);

    /// False until a frame has arrived and the round trip is known.
    bool is_set() const { return position_.has_value(); }
    /// The frame that an input made now is for.
    FrameNumber frame() const;
    /// How far it is toward the next frame, from 0 to 1.
    float fraction() const;
    /// How many frames it aims to be ahead of those that arrive.
    double lead() const { return lead_; }

private:
    /// The frame number less the time, in frames. The highest is that of the frame that was delayed least. It is taken
    /// over this second and the one before.
    std::optional<double> offset_, earlier_offset_;
    Seconds offset_since_ = 0;
    std::optional<double> position_;
    Seconds now_ = 0;
    double update_frames_ = 1; ///< the usual time between calls to `advance`
    double lead_ = 0;
};

} // namespace totality
