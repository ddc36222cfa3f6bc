/// A frame holds every member's input for one sixtieth of a second. It is sent as its difference from the frame before.
#pragma once

#include "relay/messages.h"

#include <optional>

namespace totality {

struct MemberInput {
    bool is_present = false; ///< it has the run, and its inputs are arriving
    bool has_left = false;   ///< it gave up its slot before this frame, and the rest is of whoever has it now
    std::string controls;
    std::string event;

    bool operator==(const MemberInput&) const = default;
};

struct InputFrame {
    FrameNumber number = 0;
    std::array<MemberInput, max_members> members;

    bool operator==(const InputFrame&) const = default;
};

/// `previous` is null for a keyframe, which can be decoded by itself.
std::string encode_frame(const InputFrame& frame, const InputFrame* previous);
/// Throws `BadMessage`, as it does if this is not a keyframe and `previous` is null.
InputFrame decode_frame(std::string_view bytes, const InputFrame* previous);

} // namespace totality
