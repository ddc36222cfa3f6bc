/// Writes a sweep's HTML report and CSV tables.
#pragma once

#include "lab/sweep/aggregate.h"

namespace totality {

/// Writes `report.html`, a single self-contained file.
void write_html_report(const Aggregate& aggregate, const std::filesystem::path& folder);

/// Writes `runs.csv` and `timeline.csv`.
void write_csv_tables(const Journal& journal, const Aggregate& aggregate);

} // namespace totality
