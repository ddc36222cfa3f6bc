/// Summarises a sweep's main results as sentences, and picks out its outlier runs.
#pragma once

#include "lab/sweep/aggregate.h"

namespace totality {

/// The most important finding comes first.
std::vector<std::string> findings_in(const Aggregate& aggregate);

/// For a shard or an unfinished sweep, says what part of the full sweep the results cover. Otherwise empty.
std::string coverage_of(const Aggregate& aggregate);

struct OutlierRun {
    int run = 0;
    std::string reason;
};

std::vector<OutlierRun> outlier_runs(const StageAggregate& stage);

} // namespace totality
