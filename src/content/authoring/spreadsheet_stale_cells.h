/// Finds spreadsheet cells that predate a mod's changes, which importing would undo by accident.
#pragma once

#include "content/authoring/pending_edits.h"
#include "content/authoring/spreadsheet_cells.h"

namespace totality {

/// Only an exported table, recognised by some of its cells changing nothing, can have stale cells. A cell is stale if
/// it differs from a value that a mod sets, and either the table was saved before the mod's file, or the cell and most
/// others are as they were in `baseline`. It is also stale if it holds the value from before the mod and the table has
/// none of the mods' changes. `current` holds the definitions of this kind with `edits` applied.
std::vector<CellKey> stale_cells(const std::map<CellKey, Value>& cells, const std::map<CellKey, Value>& baseline,
                                 const std::filesystem::path& table, const std::string& kind,
                                 const DefinitionValues& current, const PendingEdits& edits);

} // namespace totality
