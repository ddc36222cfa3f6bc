/// Reads the cells of a table as the values of fields, and checks each by itself.
#pragma once

#include "content/authoring/csv.h"
#include "content/authoring/sheet_columns.h"

#include <map>

namespace totality {

struct CellKey {
    std::string id;
    std::size_t column = 0;
    int level = 0; ///< 0 for a field of the definition itself

    auto operator<=>(const CellKey&) const = default;
};

/// Each definition as `show` gives it, by id.
using Shown = std::map<std::string, Value>;

Shown shown_of(std::string_view kind, const Content& content);

/// Every cell that is not blank, with its place. Rows that give the same field must agree.
std::map<CellKey, Value> read_cells(const CsvTable& table, const Place& file, std::string_view kind, const Shown& shown,
                                    const Directory& directory, Diagnostics& diagnostics);

/// Numbers are compared as the floats that they become, colours in any case, and text with any kind of space.
bool same_cell(const Value& one, const Value& other, const SheetColumn& column);

} // namespace totality
