/// The fields of a kind that fit in a spreadsheet: its numbers, words and references, and those of its levels.
#pragma once

#include "content/load.h"
#include "schema/toml_edit.h"

namespace totality {

constexpr const char* levels_key = "levels";
/// A blank cell keeps its value, so this clears a reference.
constexpr std::string_view no_reference = "(none)";

struct SheetColumn {
    std::string heading; ///< its keys, with dots between
    KeyPath keys;        ///< from the definition, or from one of its levels
    bool of_level = false;
    const Field* field = nullptr;

    /// `level` counts from 1.
    KeyPath path(int level) const;
    /// In a definition as `show` gives it. Empty for a level that it lacks.
    Value in(const Value& definition, int level) const;
};

std::vector<SheetColumn> sheet_columns(std::string_view kind);
bool has_levels(std::span<const SheetColumn> columns);
int levels_in(const Value& definition);

/// As a person reads it, with a point in any number.
std::string cell_text(const Value& value);

} // namespace totality
