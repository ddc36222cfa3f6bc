/// Prints warnings and diagnostics on standard error.
#pragma once

#include "schema/diagnostics.h"

namespace totality {

/// Prints `totality: warning: TEXT`.
void print_warning(std::string_view text);

/// Prints `totality: note: TEXT`.
void print_note(std::string_view text);

/// Prints one line for each error and warning, sorted by location.
void print_diagnostics(const Diagnostics& diagnostics);

} // namespace totality
