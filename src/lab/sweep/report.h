/// Writes a sweep's HTML report and CSV tables.
#pragma once

#include "lab/sweep/digest.h"

namespace totality {

/// Writes `report.html`, a single self-contained file.
void write_report(const Digest& digest, const std::filesystem::path& folder);

/// Writes `runs.csv` and `timeline.csv`.
void write_tables(const Journal& journal, const Digest& digest);

} // namespace totality
