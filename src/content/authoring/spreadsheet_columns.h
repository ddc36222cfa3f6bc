/// Lists the fields of a kind that fit in a spreadsheet: its numbers, strings and references, and those of its levels.
#pragma once

#include "content/loading/load_content.h"
#include "schema/toml_edit.h"

namespace totality {

constexpr const char* levels_key = "levels";
/// Clears a reference. A blank cell cannot, because it leaves the field unchanged.
constexpr std::string_view no_reference = "(none)";

struct SheetColumn {
    std::string heading; ///< the keys, joined by dots
    KeyPath keys;        ///< relative to the definition, or to one of its levels
    bool of_level = false;
    Field field{}; ///< with the type of its value, if that is optional

    /// `level` counts from 1.
    KeyPath path(int level) const;
    /// This column's value in a definition as `show` prints it. Empty for a level that the definition lacks.
    Value in(const Value& definition, int level) const;
};

std::vector<SheetColumn> sheet_columns(std::string_view kind);
bool has_levels(std::span<const SheetColumn> columns);
int levels_in(const Value& definition);

/// Formats a value for display. Numbers use a decimal point.
std::string cell_text(const Value& value);

} // namespace totality
