/// What the commands that open a window share.
#pragma once

#include "cli/options.h"
#include "client/settings.h"
#include "schema/value.h"

namespace totality {

/// Flags apply to this launch only, and are not saved.
Settings with_flags(Settings settings, const Options& options);

void print_trace(const Value& line);

} // namespace totality
