/// The part of the content that an arm's runs can meet.
#pragma once

#include "core/hash.h"
#include "lab/sweep/design.h"

namespace totality {

/// Hashes the rules, the arm's stage, character, difficulty and gifts, all that can be offered, and whatever those
/// refer to. It goes by ids, so `content` need not be the arm's own: if two give one hash, the arm plays alike on both.
/// Models and sounds count only in a sweep that is `drawn`, and names never do.
Hash hash_of_reachable(const Content& content, const Arm& arm, bool drawn);

} // namespace totality
