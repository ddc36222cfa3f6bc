/// Keeps a copy of the last table that was exported from a mod or imported into it. A cell that still equals that copy
/// has not been edited since, so an import can tell it from a change.
#pragma once

#include "content/authoring/pending_edits.h"

namespace totality {

/// It is in the state folder, and need not exist. Empty if there is no such folder.
std::filesystem::path sheet_baseline_file(const PendingEdits& edits, std::string_view kind);

/// A failure to write is ignored, so that a table can still be exported.
void keep_sheet_baseline(const PendingEdits& edits, std::string_view kind, std::string_view table);

} // namespace totality
