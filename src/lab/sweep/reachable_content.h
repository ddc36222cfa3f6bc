/// Hashes the part of the content that can affect an arm's runs.
#pragma once

#include "core/hash.h"
#include "lab/sweep/sweep_plan.h"

namespace totality {

/// Covers the rules, the arm's stage, character, difficulty and starting items, everything that can be offered, and all
/// that those refer to. References are hashed by id, so `content` need not be the arm's own: if two give the same hash,
/// the arm plays the same on both. Assets count only if `drawn`, and text never does.
Hash hash_of_reachable(const Content& content, const Arm& arm, bool drawn);

} // namespace totality
