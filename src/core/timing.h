/// Times repeated work.
#pragma once

#include <algorithm>
#include <chrono>
#include <vector>

namespace totality {

/// The value that `share` of the samples are at or below. A map's water level is one, so to change this changes runs.
inline float quantile(std::vector<float> samples, float share) {
    if (samples.empty()) return 0;
    const auto nth =
        samples.begin() + static_cast<std::ptrdiff_t>(share * static_cast<float>(samples.size() - 1) + 0.499F);
    std::nth_element(samples.begin(), nth, samples.end());
    return *nth;
}

template <class Work> float milliseconds_for(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<float, std::milli>(std::chrono::steady_clock::now() - start).count();
}

} // namespace totality
