/// Quantiles of a sample, such as the median.
#pragma once

#include <span>

namespace totality {

/// The value that `fraction` of the samples are at or below. Map generation uses this for the water level, so changing
/// it changes runs.
float quantile(std::span<const float> samples, float fraction);

} // namespace totality
