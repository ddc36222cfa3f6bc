/// No flag is ignored in silence: one that has no effect gets a warning, and one that contradicts a resumed run is
/// refused.
#pragma once

#include "cli/options.h"
#include "runner/snapshot.h"

namespace totality {

/// Prints `totality: warning: FLAG has no effect: REASON` on standard error.
void warn_no_effect(std::string_view flag, std::string_view reason);

/// Warns of those that the rest of the command line makes pointless.
void warn_of_unused_flags(const Options& options);

/// Throws BadCommand for a flag that asks for another run than the suspended one.
void require_same_run(const Options& options, const Suspended& run);

} // namespace totality
