/// Lists the output files that a command will write, so that all are checked before any work begins.
#pragma once

#include "cli/options.h"

namespace totality {

/// Throws Unwritable for the first output that would overwrite an unrelated file, and BadCommand if two name the same
/// file.
void require_safe_outputs(const Options& options);

/// The folders under --out that can hold a sweep: the folder itself, or each of a tuning's.
std::vector<std::filesystem::path> sweep_folders(const Options& options);

/// Where --screenshot and --frames save each frame.
std::vector<Output> screenshot_outputs(const Options& options);

/// The JSON Schema file for one content kind in `folder`.
Output schema_output(const std::filesystem::path& folder, std::string_view kind, const Options& options);

Output career_output(const Options& options);

} // namespace totality
