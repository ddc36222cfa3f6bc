/// Reads CSV files, and escapes cells for writing.
#pragma once

#include "schema/diagnostics.h"

#include <filesystem>
#include <optional>

namespace totality {

struct CsvTable {
    char separator = ',';
    std::size_t header = 0;                     ///< the header's index in `rows`
    std::vector<std::vector<std::string>> rows; ///< includes empty rows, to match a spreadsheet's numbering
};

/// The header is the first row with an `id` cell, and the separator is the one that gives it the most cells. Cells are
/// trimmed, and an apostrophe that escapes a formula is removed.
std::optional<CsvTable> read_csv(const std::filesystem::path& file, Diagnostics& diagnostics);

/// Converts to lower case, and replaces spaces with `_`.
std::string as_key(std::string_view cell);

/// Quotes the text if needed, and prefixes an apostrophe if a spreadsheet would treat it as a formula.
std::string csv_text_cell(std::string_view text);

} // namespace totality
