/// Counts what this thread asks of the heap.
#pragma once

#include <cstddef>

namespace totality {

std::size_t allocations_so_far();

} // namespace totality
