/// Functions shared by the subcommands that open a window.
#pragma once

#include "cli/options.h"
#include "client/settings.h"
#include "schema/value.h"

namespace totality {

/// Overrides settings with command-line flags, for this launch only. The result is not saved.
Settings with_flags(Settings settings, const Options& options);

void print_trace(const Value& line);

} // namespace totality
