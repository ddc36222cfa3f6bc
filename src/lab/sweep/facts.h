/// A manifest as named values, in a form that does not depend on how they were typed. Whatever asks how two sweeps
/// differ (comparing, resuming, merging, replaying) asks it of these.
#pragma once

#include "core/hash.h"
#include "lab/sweep/result.h"
#include <map>

namespace totality {

/// By the name of the flag, or for a `--set` by that of the field.
using Facts = std::map<std::string, std::string>;

/// For each arm, its value on every axis and the sweep's conditions.
std::vector<Facts> facts_of_arms(const Manifest& manifest);

/// Every value that the arms have of each of those, and the seeds, shard, mods, content and simulation version.
Facts facts_of_sweep(const Manifest& manifest);

/// For each arm, of all but the seed that decides how its runs go.
std::vector<Hash> hashes_of_arms(const Manifest& manifest);

/// What one of an arm's facts affects.
enum class FactKind : std::uint8_t {
    setup,   ///< who plays what, and for how long: runs that differ in it are not alike
    content, ///< what a comparison is there to test
    timings  ///< nothing in the run itself
};
FactKind kind_of_fact(std::string_view key);

/// In words, why the runs of `one` cannot share a journal with those of `other`, apart from their shards and their
/// numbers of runs; or nothing.
std::string mismatch_between(const Manifest& one, const Manifest& other);

} // namespace totality
