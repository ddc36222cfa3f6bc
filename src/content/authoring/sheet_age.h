/// Finds the cells of a table that only predate a mod's tuning, and that importing would therefore undo by accident.
#pragma once

#include "content/authoring/draft.h"
#include "content/authoring/sheet_cells.h"

namespace totality {

/// A cell is outdated if it has the value from beneath a mod that has changed it, in a table that was exported (some of
/// its cells change nothing), and that either has none of the mods' changes or was saved before the mod's file was.
/// `shown` is the kind as the draft resolves it now.
std::vector<CellKey> outdated_cells(const std::map<CellKey, Value>& cells, const std::filesystem::path& table,
                                    const std::string& kind, const Shown& shown, const Draft& draft);

} // namespace totality
