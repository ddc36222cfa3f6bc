/// Converts a manifest to normalised key-value parameters, which do not depend on how the flags were typed. Comparing,
/// resuming, merging and replaying all use these to decide how two sweeps differ.
#pragma once

#include "core/hash.h"
#include "lab/sweep/result.h"

#include <map>

namespace totality {

/// Keyed by flag name, or by field name for a `--set`.
using SweepParams = std::map<std::string, std::string>;

/// For each arm, its value on every axis and the sweep's conditions.
std::vector<SweepParams> params_of_arms(const Manifest& manifest);

/// The union of the arms' parameters, plus the seeds, shard, mods, content hash and simulation version.
SweepParams params_of_sweep(const Manifest& manifest);

/// For each arm, a hash of everything that determines its runs except the seed.
std::vector<Hash> hashes_of_arms(const Manifest& manifest);

/// What an arm's parameter affects.
enum class SweepParamKind : std::uint8_t {
    config,  ///< who plays what, and for how long; runs that differ in this are not comparable
    content, ///< what a comparison tests
    timings  ///< only the timings, not the simulation
};
SweepParamKind kind_of_param(std::string_view key);

/// Explains why the runs of `one` and `other` cannot share a journal, ignoring shards and run counts. Empty if they
/// can.
std::string mismatch_between(const Manifest& one, const Manifest& other);

} // namespace totality
