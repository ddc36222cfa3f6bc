/// Summarises a sweep's main results as sentences, and picks out its outlier runs.
#pragma once

#include "lab/sweep/digest.h"

namespace totality {

/// The most important finding comes first.
std::vector<std::string> findings_in(const Digest& digest);

/// For a shard or an unfinished sweep, says what part of the full sweep the results cover. Otherwise empty.
std::string coverage_of(const Digest& digest);

struct OddRun {
    int run = 0;
    std::string why;
};

std::vector<OddRun> odd_runs(const StageDigest& stage);

} // namespace totality
