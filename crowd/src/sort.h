/// Sorts the rows into the grid: a stable counting sort, in bands of lines that each fit a core's cache.
#pragma once

#include "kernels.h"

namespace tc {

[[nodiscard]] bool reserve_sort(TcCrowd& crowd, std::size_t rows);

/// Call after the neighbour columns have been moved or copied.
void pad_cells(TcCrowd& crowd);

/// Returns false, with nothing changed, if there is no memory.
[[nodiscard]] bool sort_rows(TcCrowd& crowd, const Executor& executor);

} // namespace tc
