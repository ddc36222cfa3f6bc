/// The files that a sweep leaves for people and spreadsheets.
#pragma once

#include "lab/sweep/digest.h"

namespace totality {

/// `report.html`: one file, which needs nothing else.
void write_report(const Digest& digest, const std::filesystem::path& folder);

/// `runs.csv` and `timeline.csv`.
void write_tables(const Journal& journal, const Digest& digest);

} // namespace totality
