/// Validates the track of an untrusted replay: every index that the client takes from a `View` or an `Event`.
#pragma once

#include "store/replay_track.h"

namespace totality {

/// Throws `CorruptData`.
void validate_track(const TrackChunk& track, const Content& content, const StageDef& stage, std::size_t prop_count,
                    std::size_t player_count);

} // namespace totality
