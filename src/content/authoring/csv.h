/// CSV text, to and from rows of cells.
#pragma once

#include "schema/diagnostics.h"

#include <filesystem>
#include <optional>

namespace totality {

struct CsvTable {
    char separator = ',';
    std::size_t header = 0;                     ///< among the rows
    std::vector<std::vector<std::string>> rows; ///< as a spreadsheet numbers them, empty ones included
};

/// The header is the first row with an `id` cell, and the separator whichever gives it most cells. Cells are trimmed,
/// and lose the apostrophe that guards a formula.
std::optional<CsvTable> read_csv(const std::filesystem::path& file, Diagnostics& diagnostics);

/// In small letters, with `_` for a space.
std::string as_key(std::string_view cell);

/// Quoted, and after an apostrophe if a spreadsheet would take it for a formula.
std::string csv_text_cell(std::string_view text);

} // namespace totality
