/// Counts the heap allocations made by the current thread.
#pragma once

#include <cstddef>

namespace totality {

std::size_t allocations_so_far();

} // namespace totality
