/// Makes sure that no flag is silently ignored: one that has no effect gets a warning, and one that contradicts a
/// resumed run is an error.
#pragma once

#include "cli/options.h"
#include "runner/snapshot.h"

namespace totality {

/// Prints `totality: warning: FLAG has no effect: REASON` on standard error.
void warn_no_effect(std::string_view flag, std::string_view reason);

/// Warns about flags that have no effect given the rest of the command line.
void warn_of_unused_flags(const Options& options);

/// Throws BadCommand if this processor lacks the instruction set.
void require_supported_simd(Simd simd);

/// Throws BadCommand for a flag that contradicts the suspended run's config.
void require_same_run(const Options& options, const SuspendedRun& run);

} // namespace totality
