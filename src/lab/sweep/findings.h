/// What a designer should be told first.
#pragma once

#include "lab/sweep/digest.h"

namespace totality {

/// In words, the most important first.
std::vector<std::string> findings_in(const Digest& digest);

/// For a shard or an unfinished sweep, what part of the whole its figures are of; otherwise nothing.
std::string coverage_of(const Digest& digest);

struct OddRun {
    int run = 0;
    std::string why;
};

std::vector<OddRun> odd_runs(const StageDigest& stage);

} // namespace totality
