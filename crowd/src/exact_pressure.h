/// The pressure that the fixed-point kernel leaves out, in floats: that of large bodies, targets and deep overlaps.
#pragma once

#include "kernels.h"

namespace tc {

/// Writes the pressure on each row of a chunk. `deep` lists the small bodies whose small neighbours count too.
void write_exact_pressure(const TcCrowd& crowd, const Scene& scene, RowRange range, const RowList& deep,
                          Pressure<float>& pressure);

} // namespace tc
