/// Finds the cells of a table that only predate a mod's tuning, and that importing would therefore undo by accident.
#pragma once

#include "content/authoring/draft.h"
#include "content/authoring/sheet_cells.h"

namespace totality {

/// Only an exported table (some of its cells change nothing) has outdated cells: those that differ from a value that a
/// mod sets, if the table was saved before the mod's file was; and those with the value from beneath the mod, if the
/// table has none of the mods' changes.
/// `shown` is the kind as the draft resolves it now.
std::vector<CellKey> outdated_cells(const std::map<CellKey, Value>& cells, const std::filesystem::path& table,
                                    const std::string& kind, const Shown& shown, const Draft& draft);

} // namespace totality
