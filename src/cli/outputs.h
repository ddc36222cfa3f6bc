/// Every file that a command is going to write for the user, so that all are checked before any work begins.
#pragma once

#include "cli/options.h"

namespace totality {

/// Throws Unwritable for the first output that would destroy something else, and BadCommand for two that are one file.
void require_safe_outputs(const Options& options);

/// Where --screenshot and --frames save each frame.
std::vector<Output> screenshot_outputs(const Options& options);

/// Of one kind of content, within a folder.
Output schema_output(const std::filesystem::path& folder, std::string_view kind, const Options& options);

} // namespace totality
