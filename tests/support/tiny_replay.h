/// Builds the smallest file that a profile accepts as a run's replay.
#pragma once

#include "runner/snapshot.h"

namespace totality {

inline std::string tiny_replay(const RunRecord& record) {
    return archive_header(replay_format) + serialize_replay_footer(record);
}

} // namespace totality
