/// Parses the cells of a spreadsheet as field values, and validates each one on its own.
#pragma once

#include "content/authoring/csv.h"
#include "content/authoring/pending_edits.h"
#include "content/authoring/spreadsheet_columns.h"

#include <map>

namespace totality {

struct CellKey {
    std::string id;
    std::size_t column = 0;
    int level = 0; ///< 0 for a field of the definition itself

    auto operator<=>(const CellKey&) const = default;
};

/// Each definition as `show` prints it, by id.
using DefinitionValues = std::map<std::string, Value>;

/// `packs` are those that `content` was loaded from.
DefinitionValues definition_values(std::string_view kind, const Content& content, std::span<const ContentPack> packs);

/// Returns every non-blank cell, with its source location. Rows that set the same field must agree.
std::map<CellKey, Value> read_cells(const CsvTable& table, const SourceLocation& file, std::string_view kind,
                                    const DefinitionValues& definitions, const IdRegistry& registry,
                                    Diagnostics& diagnostics);

/// Compares numbers as floats, colours ignoring case, and text with non-breaking spaces as plain ones.
bool same_cell(const Value& one, const Value& other, const SheetColumn& column);

} // namespace totality
