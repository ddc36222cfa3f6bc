/// Measures the wall-clock time of a call.
#pragma once

#include <chrono>

namespace totality {

template <class Work> float milliseconds_for(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<float, std::milli>(std::chrono::steady_clock::now() - start).count();
}

} // namespace totality
