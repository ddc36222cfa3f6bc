#include "core/quantile.h"

#include <algorithm>
#include <vector>

namespace totality {

float quantile(std::span<const float> samples, float fraction) {
    if (samples.empty()) return 0;
    std::vector<float> ranked(samples.begin(), samples.end());
    const auto nth =
        ranked.begin() + static_cast<std::ptrdiff_t>(fraction * static_cast<float>(ranked.size() - 1) + 0.499F);
    std::nth_element(ranked.begin(), nth, ranked.end());
    return *nth;
}

} // namespace totality
