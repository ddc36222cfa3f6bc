/// Names the fields in which two snapshots of one frame differ, for the report of a desync.
#pragma once

#include "runner/snapshot.h"

namespace totality {

/// Paths of stored keys, such as "state.players.health". Empty if only fields that are not stored differ.
std::vector<std::string> differing_fields(const Snapshot& a, const Snapshot& b);

} // namespace totality
